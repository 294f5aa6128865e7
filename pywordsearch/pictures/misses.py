"""Where printed words lie in a grid, and those that are one misread letter away from it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from pywordsearch.grid import Grid, Position
from pywordsearch.letters import letters_of, upper
from pywordsearch.pictures.shapes import LEADING_MARKS, TRAILING_MARKS, is_one_of
from pywordsearch.search import Search, finish, reported
from pywordsearch.solve import NearMiss, find_words, search_misses, search_words

Bend: TypeAlias = Literal[4, 8] | None

SHORTEST_WORD = 3  # a shorter run of letters is in any grid, by chance
_MOST_MISSES = 12
_FEWEST_BENDING_LETTERS = 16  # a game's few short labels can be traced in many grids


@dataclass(frozen=True)
class UnsureCell:
    """A cell that may have been misread."""

    position: Position
    letters: Sequence[str] = ()  # what the recogniser thinks that it may be
    doubtful: bool = True  # so unclear that it may be any letter at all


def is_in(grid: Grid, word: str, bend: Bend = None) -> bool:
    return bool(find_words(grid, [word], bend=bend)[0].matches)


def bends(letters_if_bending: int, letters_if_straight: int) -> bool:
    """Words are straight unless far more of them are there if they bend."""
    return letters_if_bending >= max(_FEWEST_BENDING_LETTERS, 1.5 * letters_if_straight)


def search_bend(grid: Grid, words: Sequence[str]) -> Search[None, Bend]:
    long_enough = [word for word in dict.fromkeys(words) if len(word) > SHORTEST_WORD]
    most = sum(len(letters_of(word)) for word in long_enough)
    letters: dict[Bend, int] = {}
    for bend in (None, 4, 8):
        results = yield from reported(search_words(grid, long_enough, bend=bend), lambda _: None)
        letters[bend] = sum(len(letters_of(x.text)) for x in results if x.matches)
        if not bends(most, letters[None]):
            return None
    if not bends(letters[8], letters[None]):
        return None
    return 4 if letters[4] == letters[8] else 8


def near_misses(grid: Grid, word: str) -> Iterator[NearMiss]:
    """The solver gives only the first, so each one's cell is made a gap to get the next."""
    rest = [list(row) for row in grid]
    for _ in range(_MOST_MISSES):
        [miss] = finish(search_misses(rest, [word]))
        if miss is None:
            return
        yield miss
        rest[miss.position[0]][miss.position[1]] = None


def may_be_stray(miss: NearMiss) -> bool:
    """Whether the letter that differs may be a mark beside the word."""
    marks = {miss.path[0]: LEADING_MARKS, miss.path[-1]: TRAILING_MARKS}
    return is_one_of(miss.expected, marks.get(miss.position, ""))


def misread_cell(grid: Grid, word: str, unsure: Mapping[Position, UnsureCell]) -> NearMiss | None:
    """A near miss that is better explained by an unsure cell than by chance."""
    for miss in near_misses(grid, word):
        cell = unsure.get(miss.position)
        if not cell or not miss.expected.isalnum():
            continue
        suspected = upper(miss.expected) in cell.letters
        # Any two of these are enough.
        enough = suspected + cell.doubtful + (len(miss.path) > SHORTEST_WORD) >= 2
        if enough and (suspected or not may_be_stray(miss)):
            return miss
    return None
