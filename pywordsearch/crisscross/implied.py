"""What a finished puzzle implies: its choices, and the starter letters that it would need."""

from dataclasses import replace
from typing import Any

from pywordsearch.crisscross.check import frame_of
from pywordsearch.crisscross.options import Options
from pywordsearch.crisscross.starters import starters
from pywordsearch.errors import InputError
from pywordsearch.making import lettering_of
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search


def options_of(puzzle: Puzzle, **given: Any) -> Options:
    """The options that give puzzles like this one, with any others laid over them."""
    if puzzle.kind != "crisscross":
        raise InputError(Message("crisscross.otherKind"))
    reveals_a_word = any(set(puzzle.given).issuperset(entry.cells) for entry in puzzle.entries)
    implied: dict[str, Any] = {
        **lettering_of(puzzle),
        "title": puzzle.title,
        "level": "easy" if reveals_a_word else "standard",
        "word_bank": puzzle.word_bank,
        "solution": puzzle.solution.text if puzzle.solution else "",
    }
    if puzzle.language == "en":  # which any list without telling letters is taken for
        implied["language"] = None
    return Options(**(implied | given))


def with_starters(puzzle: Puzzle) -> Search[None, Puzzle]:
    """With starter letters that leave one fill, as a crossword needs once its clues are hidden."""
    if not puzzle.entries:
        return puzzle
    cells = yield from starters(frame_of(puzzle))
    return replace(puzzle, given=tuple(sorted({*puzzle.given, *cells})))
