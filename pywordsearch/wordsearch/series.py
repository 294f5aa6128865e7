"""Word searches and phrase puzzles for books and class sets."""

from collections.abc import Sequence
from dataclasses import replace

from pywordsearch.making import Made, Settings, chosen
from pywordsearch.search import Search, quietly
from pywordsearch.words import Word
from pywordsearch.wordsearch.implied import options_of
from pywordsearch.wordsearch.maker import list_notices, search_wordsearch
from pywordsearch.wordsearch.options import LEVELS, Kind, Options


def hide_words(words: Sequence[Word], settings: Settings) -> Search[None, Made]:
    return _make(words, "wordsearch", settings)


def hide_phrases(phrases: Sequence[Word], settings: Settings) -> Search[None, Made]:
    return _make(phrases, "phrases", settings)


def _make(words: Sequence[Word], kind: Kind, settings: Settings) -> Search[None, Made]:
    options, keep = chosen(_options(kind, settings), settings), settings.keep
    puzzle = yield from quietly(search_wordsearch(words, options, keep))
    return Made(puzzle, list_notices(words, options, keep))


def _options(kind: Kind, settings: Settings) -> Options:
    options = Options.at_level(settings.level, kind=kind, size=settings.size or "comfortable")
    if settings.model:
        # A puzzle shows only the directions that its words happened to take.
        level = dict(LEVELS.get(str(settings.choices.get("level")), {}))
        options = options_of(settings.model, kind=kind, **level)
    return replace(
        options,
        preferred=settings.preferred,
        largest=settings.largest,
        title=settings.title,
        seed=settings.seed,
        banned=settings.banned,
        filler=settings.filler,
    )
