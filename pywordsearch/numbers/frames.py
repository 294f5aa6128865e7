"""Frames with half-turn symmetry. A set of cells is an integer, with a spare bit after each row."""

from itertools import count
from random import Random

from pywordsearch.grid import Position
from pywordsearch.search import Search
from pywordsearch.solve.bitboards import members

SHORTEST = 3
LEAST_OPEN = 0.75

_LONGEST = 9  # a longer number is hard to hold in mind
_LONGEST_IF_SMALL = 7  # or nearly every number would run from edge to edge
_SMALL_SIDE = 9
_MOST_OPEN = 0.88
_MOST_BLOCKED_AT_ONCE = 6  # more would leave a lump of blocks
_TRIES_PER_RELAXING = 30


def search_frame(rows: int, columns: int, rng: Random) -> Search[None, list[Position]]:
    """The open cells: in one piece, and each in a run of three or more across and down."""
    board = _Board(rows, columns)
    longest = _LONGEST_IF_SMALL if max(rows, columns) <= _SMALL_SIDE else _LONGEST
    for tries in count():
        cells = board.with_blocks(longest + tries // _TRIES_PER_RELAXING, rng)
        yield None
        if cells:
            break
    return [divmod(bit, board.stride) for bit in members(cells)]


class _Board:
    def __init__(self, rows: int, columns: int) -> None:
        self.stride, self._area = columns + 1, rows * columns
        self._last = rows * self.stride - 2
        self._top = (1 << columns) - 1
        self._left = sum(1 << row * self.stride for row in range(rows))

    def with_blocks(self, longest: int, rng: Random) -> int:
        """Blocks pairs of cells until no run is too long and there are enough. 0 if it is stuck."""
        cells = self._top * self._left
        while True:
            across, down = (_in_runs(cells, step, longest + 1) for step in (1, self.stride))
            if not across | down and cells.bit_count() <= _MOST_OPEN * self._area:
                return cells
            # A block that parts two long runs leaves more blocks for the others.
            choices = [
                bit
                for group in (across & down, across ^ down if across | down else cells)
                for bit in rng.sample(list(members(group)), group.bit_count())
            ]
            cells = next(filter(None, (self._blocked(cells, bit) for bit in choices)), 0)
            if not cells:
                return 0

    def _blocked(self, before: int, bit: int) -> int:
        """Without a cell, its opposite, and the runs that they leave too short. 0 if it is bad."""
        cells, previous = before & ~(1 << bit | 1 << self._last - bit), before
        while cells != previous:
            previous = cells
            cells = _in_runs(cells, 1, SHORTEST) & _in_runs(cells, self.stride, SHORTEST)
        is_sound = (
            (before ^ cells).bit_count() <= _MOST_BLOCKED_AT_ONCE
            and cells.bit_count() >= LEAST_OPEN * self._area
            and cells & self._top
            and cells & self._left
            and self._is_one_piece(cells)
        )
        return cells if is_sound else 0

    def _is_one_piece(self, cells: int) -> bool:
        piece, previous, stride = cells & -cells, 0, self.stride
        while piece != previous:
            previous = piece
            piece = cells & (piece | piece << 1 | piece >> 1 | piece << stride | piece >> stride)
        return piece == cells


def _in_runs(cells: int, step: int, length: int) -> int:
    """The cells that lie in a run of at least this length."""
    starts, covered = cells, 0
    for i in range(1, length):
        starts &= cells >> i * step
    for i in range(length):
        covered |= starts << i * step
    return covered
