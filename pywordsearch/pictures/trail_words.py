"""Guessing the words of a grid of trails that has no list, from a dictionary."""

from collections.abc import Sequence
from heapq import nsmallest
from math import log2
from typing import Literal, NamedTuple

from pywordsearch.effort import Effort
from pywordsearch.grid import Grid, letters_in
from pywordsearch.pictures.misses import SHORTEST_WORD
from pywordsearch.search import Search, reported
from pywordsearch.solve import search_words
from pywordsearch.solve.tiling import choices_of

_BEAM = 800
_MOST_LEFT_OVER = 0.05  # of the cells; a word search's filler leaves more
# A guess is the cheapest account of the cells: few words, common ones, and few letters left over.
_WORD = 10.0
_SHORT_WORD = 4.0  # more, for one of the least length
_RARITY = 1.0  # more, each time that its place in the dictionary doubles
_COMMON = 4_000  # words, whose order says nothing
_AMBIGUOUS = 8.0  # more, each time that its places in the grid double: a setter leaves it one
_LEFT_OVER = 20.0
_USUAL = 1.8  # for a letter in the right words, so that accounts of more and fewer cells compare


class TrailWords(NamedTuple):
    words: list[str]  # the longest first
    bend: Literal[4, 8]


class _Piece(NamedTuple):
    takes: int  # a bit for each cell, and above those for each corner that it cuts
    cost: float
    word: str  # empty for a cell that is left over


def search_trail_words(grid: Grid, dictionary: Sequence[str]) -> Search[None, TrailWords | None]:
    """Words that between them use the grid's cells once each, uncrossed, if nearly all can be.

    The dictionary has its commonest words first.
    """
    ranks = {word: rank for rank, word in enumerate(dictionary) if len(word) >= SHORTEST_WORD}
    bend: Literal[4, 8] = 4
    laid = yield from _laid(grid, ranks, bend)
    if "" in laid:
        bend = 8
        laid = yield from _laid(grid, ranks, bend)
    if laid.count("") > _MOST_LEFT_OVER * sum(1 for _ in letters_in(grid)):
        return None
    return TrailWords(sorted(dict.fromkeys(filter(None, laid)), key=len, reverse=True), bend)


def _laid(grid: Grid, ranks: dict[str, int], bend: int) -> Search[None, tuple[str, ...]]:
    bits = {position: bit for bit, (position, _) in enumerate(letters_in(grid))}
    search = search_words(grid, ranks, bend=bend, all_paths=True)
    results = yield from reported(search, lambda _: None)
    # By their first cells.
    pieces = [[_Piece(1 << bit, _LEFT_OVER - _USUAL, "")] for bit in bits.values()]
    for word, paths, *_ in (result for result in results if result.matches):
        cost = _WORD + _SHORT_WORD * (len(word) == SHORTEST_WORD)
        cost += _RARITY * log2(max(1, ranks[word] / _COMMON))
        cost += _AMBIGUOUS * log2(len(set(map(frozenset, paths))))
        for takes, path in (yield from choices_of(paths, bits, may_cross=False)):
            pieces[_lowest(takes)].append(_Piece(takes, cost - _USUAL * len(path), word))
    return (yield from _cheapest(pieces))


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def _cheapest(pieces: list[list[_Piece]]) -> Search[None, tuple[str, ...]]:
    """A beam search that always covers the first free cell next."""
    end, effort = len(pieces), Effort()
    # By the first free cell, and then by what is taken: the least cost and its words.
    beams: list[dict[int, tuple[float, tuple[str, ...]]]] = [{} for _ in range(end + 1)]
    beams[0][0] = 0.0, ()
    for cell, options in enumerate(pieces):
        for taken, (cost, words) in nsmallest(_BEAM, beams[cell].items(), key=lambda x: x[1]):
            for piece in [x for x in options if not x.takes & taken]:
                after, total = taken | piece.takes, cost + piece.cost
                beam = beams[min(end, _lowest(~after))]
                if after not in beam or total < beam[after][0]:
                    beam[after] = total, (*words, piece.word)
            yield from effort.yields(len(options) / 4)
    return min(beams[end].values())[1]
