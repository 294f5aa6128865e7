"""Finding trails: a path for each word, such that together they use every cell once."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pywordsearch.effort import Effort, OutOfEffortError
from pywordsearch.grid import Grid, Path, Position, letters_in, size_of
from pywordsearch.limits import MAX_PUZZLE_SIDE, MAX_PUZZLE_WORDS
from pywordsearch.search import Search, quietly
from pywordsearch.solve.words import WordResult, search_words

_STEPS = 2_000


class Tiled(NamedTuple):
    results: list[WordResult]  # with one path for each word that is there
    bend: int


class _Choice(NamedTuple):
    """A path, and a bit for each thing that no other path may then take."""

    takes: int
    path: Path


def corners_cut(path: Path) -> Iterator[Position]:
    """The 2 x 2 squares that a path cuts across, by their top left cells."""
    for (a, b), (c, d) in pairwise(path):
        if a != c and b != d:
            yield min(a, c), min(b, d)


def search_tiling(
    grid: Grid, words: Sequence[str], bend: int | None = None
) -> Search[None, Tiled | None]:
    """The tiling by all the words that can be traced, if they have one; uncrossed, if it can be.

    Without `bend`, 4 neighbours are tried and then 8.
    """
    if not grid or len(words) > MAX_PUZZLE_WORDS or max(size_of(grid)) > MAX_PUZZLE_SIDE:
        return None
    bits = {position: bit for bit, (position, _) in enumerate(letters_in(grid))}
    # A letter takes at most two cells, as SS for ß.
    if sum(len(word) if word.isascii() else 2 * len(word) for word in words) < len(bits):
        return None
    for ways in [bend] if bend else [4, 8]:
        firsts = yield from quietly(search_words(grid, words, bend=ways))
        # A word that is listed twice has the same first path, and is laid once.
        texts = {result.matches[0]: result.text for result in firsts if result.matches}
        if not texts or sum(map(len, texts)) != len(bits):
            continue
        search = search_words(grid, texts.values(), bend=ways, all_paths=True)
        every = yield from quietly(search)
        for may_cross in (False, True)[: ways // 4]:
            choices = []
            for result in every:
                choices.append((yield from choices_of(result.matches, bits, may_cross)))
            if paths := (yield from _cover(choices, (1 << len(bits)) - 1)):
                laid = dict(zip(texts, paths, strict=True))
                return Tiled(
                    [x._replace(matches=[laid[path] for path in x.matches]) for x in firsts], ways
                )
    return None


def choices_of(
    paths: Sequence[Path], bits: dict[Position, int], may_cross: bool
) -> Search[None, list[_Choice]]:
    distinct: dict[int, Path] = {}
    for count, path in enumerate(paths):
        corners = [] if may_cross else list(corners_cut(path))
        if len(set(corners)) == len(corners):
            takes = sum(1 << bits[cell] for cell in path)
            takes += sum(1 << len(bits) + row * MAX_PUZZLE_SIDE + column for row, column in corners)
            distinct.setdefault(takes, path)
        if count % 100 == 0:
            yield None
    return list(map(_Choice._make, distinct.items()))


def _cover(choices: list[list[_Choice]], cells: int) -> Search[None, list[Path] | None]:
    """Exact cover, taking first the word with the fewest paths left."""
    effort = Effort()
    effort.allow(_STEPS)
    stack: list[tuple[dict[int, list[_Choice]], int, dict[int, Path]]]
    stack = [(dict(enumerate(choices)), 0, {})]
    try:
        while stack:
            before, taken, laid = stack.pop()
            yield from effort.yields(5 + sum(map(len, before.values())) / 4)
            left = {
                word: [x for x in paths if not x.takes & taken]
                for word, paths in before.items()
                if word not in laid
            }
            reached = taken
            for paths in left.values():
                for choice in paths:
                    reached |= choice.takes
            if cells & ~reached:
                continue
            if not left:
                return [laid[word] for word in range(len(choices))]
            word = min(left, key=lambda x: len(left[x]))
            stack += [(left, taken | x.takes, laid | {word: x.path}) for x in reversed(left[word])]
    except OutOfEffortError:
        pass
    return None
