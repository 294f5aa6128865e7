"""The list and the options that a finished puzzle implies."""

from collections import Counter
from itertools import pairwise
from typing import Any, cast, get_args

from pywordsearch.errors import InputError
from pywordsearch.grid import DIRECTIONS, size_of
from pywordsearch.making import lettering_of
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle, hidden_entries
from pywordsearch.wordsearch.options import Kind, Options
from pywordsearch.wordsearch.shapes import SHAPES, painted_outline, shape_outline


def options_of(puzzle: Puzzle, **given: Any) -> Options:
    """The options that give puzzles like this one, with any others laid over them."""
    hidden = hidden_entries(puzzle)
    steps = {(b[0] - a[0], b[1] - a[1]) for x in hidden for a, b in pairwise(x.cells)}
    uses = Counter(cell for entry in hidden for cell in entry.cells)
    directions = [name for name, step in DIRECTIONS.items() if step in steps]
    implied: dict[str, Any] = {
        **lettering_of(puzzle),
        "kind": kind_of(puzzle),
        "title": puzzle.title,
        "size": size_of(puzzle.grid),
        "directions": tuple(directions or DIRECTIONS),
        "overlaps": "allow" if uses.total() > len(uses) else "avoid",
        "message": puzzle.message.text if puzzle.message else "",
        "bonus": tuple(entry.text for entry in puzzle.bonus),
        "word_bank": puzzle.word_bank,
        "first_letters": bool(puzzle.given),
    }
    outline = _outline(puzzle)
    if "size" in given or "shape" in given:
        outline.pop("mask", None)
    return Options(**(implied | outline | given))


def overlaid(puzzle: Puzzle, options: Options) -> Options:
    """The puzzle's options, but for those that `options` sets to other than their defaults."""
    defaults = vars(Options())
    return options_of(puzzle, **{k: v for k, v in vars(options).items() if v != defaults[k]})


def kind_of(puzzle: Puzzle) -> Kind:
    if puzzle.kind not in get_args(Kind):
        raise InputError(Message("wordsearch.otherKind"))
    return cast(Kind, puzzle.kind)


def _outline(puzzle: Puzzle) -> dict[str, Any]:
    """The shape by name if it has one, so that it can be drawn at another size."""
    mask = tuple("".join(["#" if cell else "." for cell in row]) for row in puzzle.grid)
    outline = painted_outline(mask)
    for shape in SHAPES:
        if shape_outline(shape, len(mask), len(mask[0])) == outline:
            return {"shape": shape}
    return {"mask": mask}
