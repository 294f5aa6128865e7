"""Different grids from one list, so that neighbours cannot copy."""

from collections.abc import Sequence
from dataclasses import replace

from pywordsearch.books.series import Series, empty_series
from pywordsearch.clues import with_images_of
from pywordsearch.editing import words_of
from pywordsearch.errors import PuzzleError
from pywordsearch.kinds import row_of
from pywordsearch.making import Settings
from pywordsearch.messages import Message
from pywordsearch.puzzle import Kind, Puzzle
from pywordsearch.search import Search
from pywordsearch.sheets import Style, largest_grid
from pywordsearch.words import Word

_REPEATS_TO_GIVE_UP = 20
_FAILURES_TO_GIVE_UP = 3
_EFFORT_AFTER_FAILURE = 10


def search_variants(
    model: Puzzle, count: int, settings: Settings, style: Style | None = None
) -> Search[Series, Series]:
    """A class set of puzzles that differ from `model` only in their grids.

    `settings.choices` hold what a puzzle does not show, such as its level and its limit of size.
    """
    like_model = replace(settings, model=model, title=model.title)
    return search_class_set(words_of(model), model.kind, count, like_model, style)


def search_class_set(
    words: Sequence[Word], kind: Kind, count: int, settings: Settings, style: Style | None = None
) -> Search[Series, Series]:
    """Gives fewer puzzles than `count`, with a notice, if the words allow no more."""
    series = empty_series(count)
    yield series
    if style:
        settings = replace(settings, largest=largest_grid(style, kind, words))
    grids: set[object] = set()
    seed, repeats, failures = settings.seed, 0, 0
    while len(grids) < count and repeats < _REPEATS_TO_GIVE_UP:
        # Long searches all end at the same few best layouts, so a repeat shortens the next one.
        # A failure lengthens it: the model has shown that the words do fit within its limits.
        effort = _EFFORT_AFTER_FAILURE if failures else 0.25**repeats
        own = replace(settings, seed=(seed := seed + 1), effort=effort)
        repeats += 1
        try:
            puzzle, notices = yield from row_of(kind).make(words, own)
        except PuzzleError:
            failures += 1
            if not grids and (not settings.model or failures == _FAILURES_TO_GIVE_UP):
                raise
            continue
        failures = 0
        if (grid := tuple(map(tuple, puzzle.grid))) not in grids:
            if model := settings.model:
                puzzle = with_images_of(model, puzzle)
                puzzle = replace(puzzle, word_bank=model.word_bank, unlisted=model.unlisted)
            step = Series(count, (puzzle,), notices=() if grids else tuple(notices))
            grids.add(grid)
            series, repeats = series.joined(step), 0
            yield step
    if len(grids) < count:
        step = Series(count, notices=(Message("books.fewGrids", count=len(grids)),))
        series = series.joined(step)
        yield step
    return series
