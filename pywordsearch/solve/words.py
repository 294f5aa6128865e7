"""Finding a list of words."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice, repeat
from typing import Any, NamedTuple

from pywordsearch.effort import Effort
from pywordsearch.errors import InputError
from pywordsearch.grid import DIRECTIONS, Grid, Path, steps_named
from pywordsearch.limits import MAX_LIST_WORDS
from pywordsearch.messages import Message
from pywordsearch.search import Search, finish, quietly, reported
from pywordsearch.solve.bending import search_bending
from pywordsearch.solve.encoded import EncodedGrid, encode_grid
from pywordsearch.solve.ordering import put_in_order
from pywordsearch.solve.paths import BendingPaths, Paths, StraightPaths
from pywordsearch.solve.straight import search_straight
from pywordsearch.solve.tally import Tally

MAX_WORD_CHARACTERS = 10_000
_BATCH = 1_000


class WordResult(NamedTuple):
    text: str  # as typed
    matches: Sequence[Path]
    without_accents: bool = False  # it is there only if accents are ignored
    capped: bool = False  # it has more matches than these


class _Pass(NamedTuple):
    """One search of a grid for some words."""

    encoded: EncodedGrid
    words: list[str]
    firsts: list[str]  # each word's pattern
    alternatives: dict[
        int, list[str]
    ]  # by index, the other patterns of the few words that have any
    tally: Tally[Any]

    def found(self, index: int) -> list[str]:
        patterns = [self.firsts[index], *self.alternatives.get(index, ())]
        return [pattern for pattern in patterns if pattern in self.tally.matches]


def find_words(
    grid: Grid,
    words: Iterable[str],
    *,
    directions: Iterable[str] = tuple(DIRECTIONS),
    bend: int | None = None,
    all_paths: bool = False,
) -> list[WordResult]:
    """A result for each word, in order.

    Every straight copy in the given directions is found. With `bend`, words turn to any of 4 or
    8 neighbours instead, and only the first path of each is given unless `all_paths` is set.
    """
    return finish(search_words(grid, words, directions=directions, bend=bend, all_paths=all_paths))


def search_words(
    grid: Grid,
    words: Iterable[str],
    *,
    directions: Iterable[str] = tuple(DIRECTIONS),
    bend: int | None = None,
    all_paths: bool = False,
) -> Search[float, list[WordResult]]:
    """`find_words` as a search whose progress is the fraction done."""
    listed = list(words)
    if len(listed) > MAX_LIST_WORDS:
        raise InputError(Message("finding.tooManyWords", count=len(listed), most=MAX_LIST_WORDS))
    if max(map(len, listed), default=0) > MAX_WORD_CHARACTERS:
        raise InputError(Message("finding.wordTooLong", most=MAX_WORD_CHARACTERS))
    steps = steps_named(directions)

    def look(
        encoded: EncodedGrid, words: list[str], begin: float, end: float
    ) -> Search[float, _Pass]:
        firsts, alternatives, patterns = yield from _spell(encoded, words)
        search: Search[float, Tally[Any]] = (
            search_straight(encoded, patterns, steps)
            if bend is None
            else search_bending(encoded, patterns, bend, all_paths)
        )
        tally = yield from reported(search, lambda done: begin + done * (end - begin))
        return _Pass(encoded, words, firsts, alternatives, tally)

    encoded = yield from encode_grid(grid)
    may_retry = encoded.has_accents or not all(map(str.isascii, listed))
    passes = [(yield from look(encoded, listed, 0, 0.5 if may_retry else 1))]
    retry = (yield from _worth_retrying(passes[0])) if may_retry else []
    if retry:
        plain = yield from encoded.without_accents()
        passes.append((yield from look(plain, [listed[index] for index in retry], 0.5, 1)))
    if bend is None:
        yield from put_in_order(encoded, [one.tally.matches for one in passes])
    shape = StraightPaths if bend is None else BendingPaths
    most = 1 if bend and not all_paths else None
    results = yield from _results(passes[0], shape, most)
    if retry:
        for index, result in zip(retry, (yield from _results(passes[1], shape, most)), strict=True):
            results[index] = result
    return results


def search_spelled(
    grid: Grid, words: Iterable[Sequence[str]], bend: int | None = None
) -> Search[None, list[WordResult]]:
    """Every path of words that come as their cells, for a maker to check its work."""
    # Letters other than ASCII are typed apart, so that none can combine with its neighbour.
    texts = [joined if (joined := "".join(word)).isascii() else " ".join(word) for word in words]
    return quietly(search_words(grid, texts, bend=bend, all_paths=True))


def _spell(
    encoded: EncodedGrid, words: list[str]
) -> Search[Any, tuple[list[str], dict[int, list[str]], list[str]]]:
    """The `firsts` and `alternatives` of a pass, and all its distinct patterns."""
    firsts: list[str] = []
    alternatives: dict[int, list[str]] = {}
    distinct: dict[str, None] = {}
    effort = Effort()
    for start in range(0, len(words), _BATCH):
        batch = words[start : start + _BATCH]
        patterns = encoded.ascii_patterns(batch)
        if patterns is None:
            patterns = []
            for index, word in enumerate(batch, start):
                first, *others = encoded.patterns(word)
                patterns.append(first)
                if others:
                    alternatives[index] = others
                    distinct.update(dict.fromkeys(others))
                if effort.spend(len(word) + 2):
                    yield None
        firsts += patterns
        distinct.update(dict.fromkeys(patterns))
        yield None
    distinct.pop("", None)
    return firsts, alternatives, list(distinct)


def _worth_retrying(exact: _Pass) -> Search[Any, list[int]]:
    """The indexes of the missing words that ignoring accents could help."""
    retry = []
    for index, word in enumerate(exact.words):
        if not exact.found(index) and exact.encoded.worth_retrying(word):
            retry.append(index)
        if index % 250 == 0:
            yield None
    return retry


def _results(
    done: _Pass, shape: type[Paths[Any]], most: int | None
) -> Search[Any, list[WordResult]]:
    paths: dict[str, Sequence[Path]] = {}
    for pattern, matches in done.tally.matches.items():
        paths[pattern] = shape(matches, len(pattern), done.encoded)
        if len(paths) % _BATCH == 0:
            yield None
    results: list[WordResult] = []
    for start in range(0, len(done.words), _BATCH):
        firsts = done.firsts[start : start + _BATCH]
        fields = zip(
            done.words[start : start + _BATCH],
            map(paths.get, firsts, repeat(())),
            map(paths.__contains__, firsts) if done.encoded.plain else repeat(False),
            map(done.tally.capped.__contains__, firsts),
            strict=False,
        )
        # WordResult(...) runs Python code, which would outweigh the search for a long list.
        results += map(tuple.__new__, repeat(WordResult), fields)
        yield None
    for index in done.alternatives:
        if found := done.found(index):
            merged = paths[found[0]]
            if len(found) > 1:
                merged = tuple(islice(chain(*map(paths.__getitem__, found)), most))
            capped = not done.tally.capped.isdisjoint(found)
            results[index] = WordResult(done.words[index], merged, done.encoded.plain, capped)
        yield None
    return results
