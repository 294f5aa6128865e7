"""Makes the puzzles of a book that are due, to fit its pages."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pywordsearch.books.book import BookPuzzle, Part
from pywordsearch.clues import with_images_of
from pywordsearch.editing import Keep
from pywordsearch.errors import PuzzleError, UnmetError
from pywordsearch.grid import size_of
from pywordsearch.kinds import row_of
from pywordsearch.making import LEVELS, Made, Settings
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search
from pywordsearch.sheets import Finding, Printout, Style, even_size, largest_grid

Sizes = Mapping[str, tuple[int, int]]

_PAGE_LETTERS = 30  # across a page, at a size that is pleasant to solve
_LISTS_MEASURED = 40
_SIZING_CHOICES = ("size", "shape", "mask", "message", "pick")  # with which a size must vary


class Outcome(NamedTuple):
    id: str
    puzzle: Puzzle | None
    problem: Message | None  # why there is none
    notices: Sequence[Message]


def even_sizes(parts: Sequence[Part], style: Style, before: Sizes) -> dict[str, tuple[int, int]]:
    """One size for all grids of each kind that has one. It holds while any of them stays."""
    puzzles = [part for part in parts if isinstance(part, BookPuzzle)]
    sizes = dict[str, tuple[int, int]]()
    for kind in dict.fromkeys(part.recipe.kind for part in puzzles):
        own = [part for part in puzzles if part.recipe.kind == kind]
        size = before.get(kind) if any(part.due != "afresh" for part in own) else None
        sample = [part.recipe.words for part in own[:: len(own) // _LISTS_MEASURED + 1]]
        if size := size or even_size(style, kind, sample):
            sizes[kind] = size
    return sizes


def search_due(parts: Sequence[Part], style: Style, sizes: Sizes) -> Search[Outcome, None]:
    """Yields an outcome for each. One that fails does not stop the rest."""
    for part in parts:
        if isinstance(part, BookPuzzle) and (part.due or not part.puzzle):
            try:
                puzzle, notices = yield from _make(part, style, sizes)
            except PuzzleError as error:
                yield Outcome(part.id, None, error.message, ())
            else:
                yield Outcome(part.id, puzzle, None, (*notices, *_long_words(puzzle)))


def with_outcomes(parts: Sequence[Part], outcomes: Sequence[Outcome]) -> tuple[Part, ...]:
    """A puzzle that could not be made again stays as it was, and is still due."""
    made = {outcome.id: outcome.puzzle for outcome in outcomes if outcome.puzzle}
    return tuple(
        replace(x, puzzle=made[x.id], due=None) if isinstance(x, BookPuzzle) and x.id in made else x
        for x in parts
    )


def remarks_on(outcome: Outcome, parts: Sequence[Part]) -> list[Message]:
    """Its problem and its notices, each with the puzzle's name."""
    remarks = [outcome.problem] if outcome.problem else outcome.notices
    puzzles = [part for part in parts if isinstance(part, BookPuzzle)] if remarks else []
    return [
        Message("books.about", number=number, title=part.recipe.title, remark=remark)
        for number, part in enumerate(puzzles, 1)
        if part.id == outcome.id
        for remark in remarks
    ]


def search_faults_of(puzzle: Puzzle, place: int, printout: Printout) -> Search[None, list[Finding]]:
    """What the solver finds wrong with the part at this place, such as a word hidden twice."""
    faults = yield from row_of(puzzle.kind).check(puzzle)
    pages, fix = (printout.starts[place],), Message("books.mendPuzzle")
    return [Finding(pages, fault.message, fix, (place,)) for fault in faults]


def _make(part: BookPuzzle, style: Style, sizes: Sizes) -> Search[None, Made]:
    recipe, choices = part.recipe, part.recipe.choices or {}
    old = part.puzzle if part.puzzle and part.puzzle.kind == recipe.kind else None
    even = None if any(map(choices.get, _SIZING_CHOICES)) else sizes.get(recipe.kind)
    largest = largest_grid(style, recipe.kind, recipe.words, even)
    settings = Settings(
        title=recipe.title,
        seed=recipe.seed,
        level=next((level for level in LEVELS if level == choices.get("level")), "medium"),
        preferred=even and (min(even[0], largest[0]), min(even[1], largest[1])),
        largest=largest,
        model=old if recipe.choices is None else None,
        choices=choices,
    )

    def make(settings: Settings) -> Search[None, Made]:
        made = yield from row_of(recipe.kind).make(recipe.words, settings)
        return made._replace(puzzle=with_images_of(part.puzzle, made.puzzle))

    pins = tuple(word.text for word in recipe.words if word.text in recipe.pins)
    if old and (pins or part.due == "revised"):
        try:
            keep = Keep(old, pins, shuffle=part.due == "afresh")
            return (yield from make(replace(settings, keep=keep)))
        except UnmetError:
            if pins:
                raise
    return (yield from make(settings))


def _long_words(puzzle: Puzzle) -> list[Message]:
    """Among many pages, nobody would notice the one grid that a long word has blown up."""
    return [
        Message("books.longWord", word=entry.text, count=len(entry.cells))
        for entry in puzzle.entries
        if _PAGE_LETTERS < len(entry.cells) <= max(size_of(puzzle.grid))
    ]
