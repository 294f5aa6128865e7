"""One list at three levels, for a class in which some need support and some need stretching."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil, sqrt

from pywordsearch.books.series import Series
from pywordsearch.clues import with_images
from pywordsearch.clues.finding import has_picture, with_pictures
from pywordsearch.grid import size_of
from pywordsearch.kinds import row_of
from pywordsearch.letters import letters_of
from pywordsearch.limits import MAX_PUZZLE_SIDE
from pywordsearch.making import Settings, lettering_of
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search
from pywordsearch.words import Word

_SUPPORT_SHARE = 0.8  # of its cells hold words: about as full as a grid can be without crossings
_FEWEST_ROWS = 5


def search_levels(
    words: Sequence[Word],
    settings: Settings,
    *,
    images: Mapping[str, bytes | str],
    find_pictures: bool = True,
    count_only: bool = False,
) -> Search[Series, Series]:
    """Support, core and stretch: three word searches, each with every word.

    Stars after the title tell them apart, so that no child's sheet names a level. They take only
    their lettering from `settings.model`.
    """
    yield (series := Series(3))
    model, choices = settings.model, dict(settings.choices)
    if model:
        choices |= lettering_of(model)
        if model.language == "en":  # which any list without telling letters is taken for
            choices["language"] = None
    if find_pictures:
        words = with_pictures(words, str(choices.get("language") or "") or None)
    notices = _notices(words, count_only)
    is_clued = not count_only and _mostly_clued(words)

    def level(
        stars: int, listed: Sequence[Word], own: Settings, **more: object
    ) -> Search[Series, Puzzle]:
        nonlocal series
        title, seed = f"{settings.title} {'★' * stars}".strip(), settings.seed + stars
        own = replace(own, title=title, seed=seed, model=None, choices=choices | more)
        puzzle, told = yield from row_of("wordsearch").make(listed, own)
        puzzle = replace(with_images(puzzle, images), unlisted=stars == 3 and not is_clued)
        step = Series(3, (puzzle,), notices=(*told, *notices) if stars == 1 else ())
        series = series.joined(step)
        yield step
        return puzzle

    plain = [Word(word.text) for word in words]
    pictured = [word if has_picture(word) else Word(word.text) for word in words]
    small = replace(settings, level="easy", preferred=_small_size(words))
    support = yield from level(1, pictured, small, wordBank=True, firstLetters=True)
    core = yield from level(2, plain, _larger_than(support, replace(settings, level="medium")))
    hard = _larger_than(core, replace(settings, level="hard"))
    yield from level(3, words if is_clued else plain, hard)
    return series


def _mostly_clued(words: Sequence[Word]) -> bool:
    return 2 * sum(bool(word.clue) for word in words) > len(words)


def _notices(words: Sequence[Word], count_only: bool) -> list[Message]:
    notices = []
    without = [word.text for word in words if not has_picture(word)]
    if without and len(without) < len(words):
        notices.append(Message("levels.someWithoutPictures", words=without))
    elif without:
        notices.append(Message("levels.noPictures"))
    if not count_only and not _mostly_clued(words):
        notices.append(Message("levels.counted"))
    elif not count_only and (unclued := [word.text for word in words if not word.clue]):
        notices.append(Message("levels.unclued", words=unclued))
    return notices


def _small_size(words: Sequence[Word]) -> tuple[int, int]:
    """Square, unless a long word needs it wider."""
    lengths = [len(letters_of(word.text)) for word in words]
    cells = sum(lengths) / _SUPPORT_SHARE
    columns = max(_FEWEST_ROWS, ceil(sqrt(cells)), *lengths, 0)
    return _within_limit(max(_FEWEST_ROWS, ceil(cells / columns)), columns)


def _larger_than(easier: Puzzle, settings: Settings) -> Settings:
    rows, columns = size_of(easier.grid)
    side = max(columns, ceil(sqrt(rows * columns)) + 2)
    most_rows, most_columns = settings.largest or (side, side)
    size = max(rows, min(side, most_rows)), max(columns, min(side, most_columns))
    return replace(settings, preferred=_within_limit(*size))


def _within_limit(rows: int, columns: int) -> tuple[int, int]:
    return min(rows, MAX_PUZZLE_SIDE), min(columns, MAX_PUZZLE_SIDE)
