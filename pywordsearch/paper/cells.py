"""Where a grid's cells and letters fall on paper. Each kind of puzzle draws the rest."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterator, Sequence
from copy import copy
from functools import cached_property
from itertools import groupby, pairwise
from typing import Self

from pywordsearch.grid import Position, letters_in
from pywordsearch.letters import letters_of
from pywordsearch.paper.font import tidy
from pywordsearch.paper.marks import Letters, Mark, Point, line
from pywordsearch.paper.pen import Pen
from pywordsearch.puzzle import Puzzle

# As shares of a cell's side.
_USUAL_LETTER = 0.6
_LARGEST_LETTER = 0.85
_WIDEST_LETTER = 0.92
_WIDEST_BOLD = 0.84
_WIDEST_PAIR = 0.78

_FAINT = 0.55  # ink


class GridDrawing(ABC):
    """A grid to be drawn at some pitch, which is a cell's side in points."""

    cells_per_letter = 1.4  # of its words, in a grid that is full but not hard to make
    writable_pitch = 0.0  # the least at which a solver can write in a cell

    def __init__(self, puzzle: Puzzle, pen: Pen, padding: float = 0) -> None:
        """`padding` is in cells, between the outer ones and a border."""
        self.puzzle, self.pen, self.padding = puzzle, pen, padding
        self.rtl = puzzle.right_to_left
        self.width = len(puzzle.grid[0]) + 2 * padding  # in cells
        self.height = len(puzzle.grid) + 2 * padding
        self._shown = {cell: tidy(cell) for cell in set().union(*puzzle.grid) if cell}
        self._pairs = {x for x in self._shown if len(x) > 1 and len(letters_of(x)) > 1}
        self._letter_height = pen.font.height_of(self._shown.values())
        self._largest_letter = min(_LARGEST_LETTER, _WIDEST_LETTER / self._widest(pen.bold))

    @cached_property
    def cells(self) -> dict[Position, str]:
        return dict(letters_in(self.puzzle.grid))

    @property
    def letters_pitch(self) -> float:
        """The least at which letters have the pen's wanted size."""
        return self.pen.wanted_size / self._largest_letter

    @property
    def legible_pitch(self) -> float:
        """The least at which all that the grid shows has that size."""
        return self.letters_pitch

    def wanting(self, size: float) -> Self:
        """The same grid, for another size of letters."""
        other = copy(self)
        other.pen = self.pen._replace(wanted_size=size)
        return other

    @abstractmethod
    def unsolved(self, corner: Point, pitch: float) -> list[Mark]: ...

    @abstractmethod
    def solved(self, corner: Point, pitch: float, listed: bool) -> list[Mark]:
        """`listed` says whether the list of answers stands beside it."""

    @abstractmethod
    def unsolved_text(self, position: Position) -> str:
        """A cell, or a gap, in plain text."""

    def pitch_within(self, width: float, height: float) -> float:
        return min(width / self.width, height / self.height)

    def letter_size(self, pitch: float) -> float:
        return min(max(pitch * _USUAL_LETTER, self.pen.wanted_size), pitch * self._largest_letter)

    def least_size(self, pitch: float) -> float:
        """Of any letter, those that share a cell included."""
        return min([self.letter_size(pitch), *(self._pair_size(x, pitch) for x in self._pairs)])

    def number_size(self, pitch: float) -> float:
        """Of the numbers in the unsolved grid's cells; 0 if it has none."""
        return 0

    def explains_list(self, pitch: float) -> bool:
        """Whether the solved grid shows the numbers, if any, that its list refers to."""
        return True

    def middle(self, corner: Point, pitch: float, position: Position) -> Point:
        row, column = position
        across = len(self.puzzle.grid[0]) - 1 - column if self.rtl else column
        inset = self.padding + 0.5
        return corner[0] + (across + inset) * pitch, corner[1] + (row + inset) * pitch

    def square(self, corner: Point, pitch: float, position: Position) -> list[Point]:
        (x, y), half = self.middle(corner, pitch, position), pitch / 2
        return [(x + a * half, y + b * half) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]

    def edges(self, corner: Point, pitch: float) -> str:
        """A path along every side of every cell, in unbroken runs."""
        rows = [[bool(cell) for cell in row[:: -1 if self.rtl else 1]] for row in self.puzzle.grid]
        left, top = (start + self.padding * pitch for start in corner)
        across = (
            line((left + a * pitch, top + i * pitch), (left + b * pitch, top + i * pitch))
            for i, a, b in _runs(rows)
        )
        down = (
            line((left + i * pitch, top + a * pitch), (left + i * pitch, top + b * pitch))
            for i, a, b in _runs(list(zip(*rows, strict=True)))
        )
        return " ".join([*across, *down])

    def letters(
        self,
        corner: Point,
        pitch: float,
        positions: Container[Position],
        bold: bool = False,
        faint: bool = False,
    ) -> list[Letters]:
        """Bold only if that fits. Cells such as "Qu" are set apart, so the rest need not shrink."""
        size = self.letter_size(pitch)
        bold = bold and (self.pen.bold or size * self._widest(True) <= pitch * _WIDEST_BOLD)
        sizes = {size: self._shown.keys() - self._pairs}
        for pair in sorted(self._pairs):
            sizes.setdefault(min(size, self._pair_size(pair, pitch)), set()).add(pair)
        inset, order = (self.padding + 0.5) * pitch, -1 if self.rtl else 1
        marks = []
        for size, cells in sizes.items():
            rows = [
                [
                    self._shown[cell] if cell and cell in cells and (r, c) in positions else ""
                    for c, cell in enumerate(row)
                ][::order]
                for r, row in enumerate(self.puzzle.grid)
            ]
            baseline = corner[1] + inset + size * self._letter_height / 2
            x, ink = corner[0] + inset, _FAINT if faint else 1
            marks.append(Letters(x, baseline, size, pitch, rows, bold, self.pen.font, ink))
        return marks

    def _pair_size(self, pair: str, pitch: float) -> float:
        return pitch * _WIDEST_PAIR / max(0.1, self.pen.font.width_of(self._shown[pair], True))

    def _widest(self, bold: bool) -> float:
        singles = (shown for cell, shown in self._shown.items() if cell not in self._pairs)
        return max([0.1, *(self.pen.font.width_of(letter, bold) for letter in singles)])


def _runs(rows: Sequence[Sequence[bool]]) -> Iterator[tuple[int, int, int]]:
    """Where cells touch the lines between rows: the line, and each run's start and end."""
    outside = [False] * len(rows[0])
    for i, (above, below) in enumerate(pairwise([outside, *rows, outside])):
        start = 0
        for touched, run in groupby(map(max, above, below)):
            end = start + len(list(run))
            if touched:
                yield i, start, end
            start = end
