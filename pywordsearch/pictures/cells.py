"""Correcting a grid's unsure cells from its word list."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pywordsearch.grid import Grid, Path, Position
from pywordsearch.letters import letters_of, upper
from pywordsearch.pictures.misses import SHORTEST_WORD, UnsureCell, is_in, misread_cell, search_bend
from pywordsearch.search import Search, finish
from pywordsearch.solve import NearMiss, find_words

_MOST_WORDS = 300  # a longer list is a dictionary, and some word in it would fit any guess


@dataclass(frozen=True)
class CellFix:
    position: Position
    letter: str
    word: str  # which this letter completes


@dataclass(frozen=True)
class CellFixes:
    fixes: list[CellFix]
    confirmed: list[Position]  # unsure cells that a listed word passes through


def fix_cells(grid: Grid, words: Sequence[str], unsure: Iterable[UnsureCell]) -> CellFixes:
    """New letters for the unsure cells that keep a word from being found."""
    return finish(search_cell_fixes(grid, words, unsure))


def search_cell_fixes(
    grid: Grid, words: Sequence[str], unsure: Iterable[UnsureCell]
) -> Search[None, CellFixes]:
    fixed = [list(row) for row in grid]
    left = {cell.position: cell for cell in unsure}
    words = words if len(words) <= _MOST_WORDS else []
    bend = yield from search_bend(grid, words)
    results = find_words(grid, words, bend=bend)
    fixes: list[CellFix] = []
    confirmed: list[Position] = []

    def confirm(path: Path) -> None:
        if len(path) >= SHORTEST_WORD:
            confirmed.extend(position for position in path if left.pop(position, None))

    for result in results:
        for path in result.matches:
            confirm(path)
    for word in (result.text for result in results if not result.matches):
        yield None
        if not left or is_in(fixed, word, bend):
            continue
        if bend:
            miss = yield from _misread_in_trail(fixed, word, left, bend)
        else:
            miss = misread_cell(fixed, word, left)
        if miss:
            (row, column), letter = miss.position, upper(miss.expected)
            fixed[row][column] = letter
            fixes.append(CellFix(miss.position, letter, word))
            confirm(miss.path)
    return CellFixes(fixes, confirmed)


def _misread_in_trail(
    grid: Grid, word: str, unsure: Mapping[Position, UnsureCell], bend: int
) -> Search[None, NearMiss | None]:
    """A bending word is one letter off many paths, so only suspected letters are tried."""
    wanted = set(map(upper, letters_of(word)))
    for (row, column), cell in unsure.items():
        for letter in (x for x in cell.letters if x in wanted):
            tried = [list(cells) for cells in grid]
            tried[row][column] = letter
            if paths := find_words(tried, [word], bend=bend)[0].matches:
                return NearMiss(paths[0], cell.position, letter)
            yield None
    return None
