"""Placing one word so that the words lie evenly: over the directions, and over the grid."""

from collections.abc import Iterable
from itertools import islice
from math import ceil
from random import Random

from pywordsearch.grid import Position
from pywordsearch.spelling import Letters
from pywordsearch.wordsearch.board import Board, Run, bits_of, shuffled_cells
from pywordsearch.wordsearch.options import Overlaps

_CANDIDATES = 10  # of each kind, are priced for a word
_TRIES = 6  # places of one kind that a word tries before it looks elsewhere
_CROSSING_CHANCE = 0.25  # that a word looks for a crossing, where overlaps are merely allowed

# What a place costs. The first two are multiplied by the used share of each letter's region.
_QUARTER = 2.0
_EDGE = 3.0
_CROWDING = 0.1  # for each used cell beside it
_ALONGSIDE = 8.0  # for lying beside a parallel word
_CROSSING = 2.5  # taken off for each shared letter, where crossings are wanted


class Spreader:
    """Prices a few places for each word by how crowded they are, and takes the cheapest."""

    def __init__(self, board: Board, steps: list[int], rng: Random) -> None:
        self._board, self._steps, self._rng = board, steps, rng
        self._regions = _regions(board)
        self._lines: dict[tuple[int, int], int] = {}
        self.alongside = 0  # words laid beside a parallel one, since the last survey
        self._uses: dict[int, int] = {}
        self._on_axis: dict[int, int] = {}  # the cells of the words along each axis

    def survey(self) -> None:
        """Takes note of the words on the board. Call it after others have changed them."""
        self.alongside = 0
        self._uses = dict.fromkeys(self._steps, 0)
        self._on_axis = dict.fromkeys(self._board.axes, 0)
        for run in self._board.runs.values():
            self._note(run)

    def evenness(self) -> float:
        """The share of the words that do not exceed their direction's equal share."""
        count = sum(self._uses.values())
        share = ceil(count / len(self._steps))
        return sum([min(uses, share) for uses in self._uses.values()]) / count

    def place(self, key: int, word: Letters, overlaps: Overlaps, spread: bool = True) -> bool:
        """Lays a word in the least used direction that has room, and says whether it could."""
        board, rng = self._board, self._rng
        starts = board.starts(word, self._steps)
        crosses = overlaps == "seek" or (overlaps == "allow" and rng.random() < _CROSSING_CHANCE)
        steps = sorted(starts, key=lambda step: self._uses[step] + rng.random())

        def layers(step: int) -> list[int]:
            return board.by_overlap(word, step, starts[step])

        if spread:
            least_used = {x: layers(x) for x in steps[:2] if self._uses[x] == self._uses[steps[0]]}
            for run in self._cheapest(word, least_used, overlaps, crosses):
                if self._try(key, run):
                    return True
        choices: Iterable[tuple[int, int, int]] = (
            (rank, step, layer)
            for step in steps
            for rank, layer in enumerate(layers(step)[:: -1 if crosses else 1])
        )
        if overlaps == "avoid":
            choices = sorted(choices, key=lambda choice: choice[0])
        return any(
            self._try(key, Run(word, start, step))
            for _, step, layer in choices
            for start in islice(shuffled_cells(layer, rng), _TRIES)
        )

    def _cheapest(
        self, word: Letters, layers: dict[int, list[int]], overlaps: Overlaps, crosses: bool
    ) -> list[Run]:
        """The best of some random places. `layers` has each step's starts, by shared letters."""
        used = self._board.usable ^ self._board.free
        prices = [
            (cells, weight * (cells & used).bit_count() / size)
            for cells, size, weight in self._regions
        ]
        priced = []
        for step, by_shared in layers.items():
            parallel = self._beside(self._on_axis[abs(step)])
            alongside = _meeting_thrice(parallel, len(word), step)
            for shared, starts in enumerate(by_shared[:1] if overlaps == "avoid" else by_shared):
                apart = starts & ~alongside
                for start in islice(shuffled_cells(apart or starts, self._rng), _CANDIDATES):
                    run = Run(word, start, step)
                    cells = self._cells_of(run)
                    cost = _CROWDING * (self._beside(cells) & used).bit_count()
                    cost += _ALONGSIDE * (alongside >> start & 1)
                    cost += _CROSSING * (-shared if crosses else shared / 2)
                    for region, price in prices:
                        cost += price * (cells & region).bit_count()
                    priced.append((cost, run))
        return [run for _, run in sorted(priced)[:_TRIES]]

    def _try(self, key: int, run: Run) -> bool:
        if placed := self._board.try_put(key, run):
            parallel = self._beside(self._on_axis[abs(run.step)])
            self.alongside += (self._cells_of(run) & parallel).bit_count() >= 3
            self._note(run)
        return placed

    def _note(self, run: Run) -> None:
        self._uses[run.step] = self._uses.get(run.step, 0) + 1
        self._on_axis[abs(run.step)] |= self._cells_of(run)

    def _cells_of(self, run: Run) -> int:
        shape = len(run.letters), abs(run.step)
        if shape not in self._lines:
            self._lines[shape] = bits_of(range(0, shape[0] * shape[1], shape[1]))
        return self._lines[shape] << min(run.start, run.cells[-1])

    def _beside(self, cells: int) -> int:
        down = self._board.width
        return cells << 1 | cells >> 1 | cells << down | cells >> down


def _meeting_thrice(cells: int, length: int, step: int) -> int:
    """The starts of the lines that pass through three or more of these cells."""
    once = twice = thrice = 0
    for i in range(length):
        starts = cells >> i * step if step > 0 else cells << i * -step
        once, twice, thrice = once | starts, twice | once & starts, thrice | twice & starts
    return thrice


def _regions(board: Board) -> list[tuple[int, int, float]]:
    """The cells, size and weight of each part that should be used as much as the others."""
    rows, columns = len(board.outline), len(board.outline[0])

    def block(top_left: Position) -> int:
        line = (1 << columns // 2) - 1 << board.cell_at(top_left)
        return board.usable & sum(line << row * board.width for row in range(rows // 2))

    cells, down = board.usable, board.width
    inner = cells & cells << 1 & cells >> 1 & cells << down & cells >> down
    corners = [(r, c) for r in (0, rows - rows // 2) for c in (0, columns - columns // 2)]
    quarters = list(map(block, corners))
    between = cells ^ sum(quarters)  # the middle lines of an odd grid
    weighted = [(x, _QUARTER) for x in (*quarters, between)]
    weighted += [(inner, _EDGE), (cells ^ inner, _EDGE)]
    return [(region, region.bit_count(), weight) for region, weight in weighted if region]
