"""Criss-crosses for books and class sets."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from pywordsearch.crisscross.check import rate_crisscross
from pywordsearch.crisscross.implied import options_of
from pywordsearch.crisscross.layout import Size
from pywordsearch.crisscross.maker import CrissCross, search_crisscross
from pywordsearch.crisscross.options import Level, Options
from pywordsearch.crisscross.sizes import shape_of
from pywordsearch.errors import PuzzleError, UnmetError
from pywordsearch.grid import size_of
from pywordsearch.letters import letters_of
from pywordsearch.making import Made, Settings, chosen
from pywordsearch.messages import Message
from pywordsearch.search import Search, quietly
from pywordsearch.words import Word

_LEVELS: dict[str, Level] = {"easy": "easy", "hard": "hard"}
_STEPS = 200  # far fewer than for a single puzzle, since a book has many
_SCALES = (1, 1.15, 1.35, 1.65)  # of the largest size, which is passed by as little as may be
_LEAST_CELLS_PER_LETTER = 1.5  # a search in fewer is slow, and seldom succeeds


def join_words(words: Sequence[Word], settings: Settings) -> Search[None, Made]:
    asked = settings.choices.get("level", settings.level)
    options = Options(level=_LEVELS.get(str(asked), "standard"))
    if model := settings.model:
        options = options_of(model, frame=shape_of(Size(*size_of(model.grid))))
        if (rating := (yield from rate_crisscross(model))) and not rating.free_start:
            options = replace(options, level="hard")
    options = chosen(replace(options, seed=settings.seed, title=settings.title), settings)
    if options.level != "hard":
        return (yield from _fit(words, options, settings))
    with suppress(UnmetError):  # a puzzle that is easier than was asked is better than none
        return (yield from _fit(words, options, settings))
    puzzle, notices = yield from _fit(words, replace(options, level="standard"), settings)
    return Made(puzzle, [*notices, Message("crisscross.notMadeHard")])


def _fit(words: Sequence[Word], options: Options, settings: Settings) -> Search[None, Made]:
    steps = int(_STEPS * settings.effort)
    search = within_largest(
        lambda within: search_crisscross(words, within, settings.keep, steps=steps),
        words,
        options,
        settings.largest,
    )
    made = yield from quietly(search)
    return Made(made.puzzle, made.notices)


def within_largest(
    search: Callable[[Options], Search[CrissCross, CrissCross]],
    words: Sequence[Word],
    options: Options,
    largest: tuple[int, int] | None,
) -> Search[CrissCross, CrissCross]:
    """A grid that is too large for the page is better than none, or than one that lacks words."""
    sizes = [(round(largest[0] * x), round(largest[1] * x)) for x in _SCALES] if largest else []
    letters = sum(len(letters_of(word.text)) for word in words)
    for size in sizes:
        if size[0] * size[1] < letters * _LEAST_CELLS_PER_LETTER:
            continue
        rows, columns = map(min, options.bounds.cap, size)
        with suppress(PuzzleError):
            within = replace(options, max_rows=rows, max_columns=columns, leave_out=False)
            return (yield from search(within))
    return (yield from search(options))
