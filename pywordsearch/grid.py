"""Grids, positions and directions."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from pywordsearch.errors import InputError
from pywordsearch.messages import Message

Cell: TypeAlias = str | None  # one letter, or None for a gap
Grid: TypeAlias = Sequence[Sequence[Cell]]  # rows of equal length, each in reading order
Position: TypeAlias = tuple[int, int]  # row, column
Size: TypeAlias = tuple[int, int]  # rows, columns
Path: TypeAlias = tuple[Position, ...]
Step: TypeAlias = tuple[int, int]  # change in row, change in column

# Searches try directions in this order.
DIRECTIONS: dict[str, Step] = {
    "right": (0, 1),
    "down": (1, 0),
    "left": (0, -1),
    "up": (-1, 0),
    "down-right": (1, 1),
    "down-left": (1, -1),
    "up-left": (-1, -1),
    "up-right": (-1, 1),
}


def steps_named(names: Iterable[str]) -> tuple[Step, ...]:
    """The steps of the named directions, in search order."""
    chosen = set(names)
    choices = list(DIRECTIONS)
    if unknown := sorted(chosen - DIRECTIONS.keys()):
        raise InputError(Message("puzzle.unknownDirection", name=unknown[0], choices=choices))
    if not chosen:
        raise InputError(Message("puzzle.noDirection", choices=choices))
    return tuple(step for name, step in DIRECTIONS.items() if name in chosen)


def line_from(start: Position, step: Step, length: int) -> Path:
    (row, column), (down, across) = start, step
    return tuple([(row + down * i, column + across * i) for i in range(length)])


def letters_in(grid: Grid) -> Iterator[tuple[Position, str]]:
    """Every letter with its position, row by row."""
    for row, cells in enumerate(grid):
        for column, cell in enumerate(cells):
            if cell is not None:
                yield (row, column), cell


def letters_along(path: Path, grid: Grid) -> list[str]:
    return [grid[row][column] or "" for row, column in path]


def size_of(grid: Grid) -> Size:
    return len(grid), len(grid[0])
