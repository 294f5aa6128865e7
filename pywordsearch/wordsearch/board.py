"""The grid while it is being built.

Cells are numbered row by row, with a border, so that a direction is one integer step. A set of
cells is an integer with a bit for each: one shift and one AND then try a letter at every position.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import NamedTuple

from pywordsearch.grid import Position, Step
from pywordsearch.spelling import Letters
from pywordsearch.wordsearch.forbidden import ForbiddenWords
from pywordsearch.wordsearch.shapes import Outline

_NO_CODE = " "


class Run(NamedTuple):
    """A straight word on the board."""

    letters: Letters
    start: int
    step: int

    @property
    def cells(self) -> range:
        return range(self.start, self.start + len(self.letters) * self.step, self.step)


class Board:
    def __init__(self, outline: Outline, forbidden: ForbiddenWords) -> None:
        self.outline = outline
        self._forbidden = forbidden
        # At least three wide, or two directions would have the same step.
        self.width = max(len(outline[0]) + 1, 3)
        self.axes = (1, self.width, self.width + 1, self.width - 1)
        self._origin = 2 * self.width + 2
        self.usable = bits_of(
            self.cell_at((row, column))
            for row, cells in enumerate(outline)
            for column, inside in enumerate(cells)
            if inside
        )
        self.free = self.usable
        self.holding: defaultdict[str, int] = defaultdict(int)  # the cells with each letter
        self.runs: dict[int, Run] = {}
        size = len(outline) * self.width + 2 * self._origin
        self.letters = [""] * size
        self.owners: list[tuple[int, ...]] = [()] * size  # the keys of the runs through each cell
        self._codes = [_NO_CODE] * size

    def cell_at(self, position: Position) -> int:
        return self._origin + position[0] * self.width + position[1]

    def position_of(self, cell: int) -> Position:
        return divmod(cell - self._origin, self.width)

    def has(self, position: Position) -> bool:
        row, column = position
        inside = 0 <= row < len(self.outline) and 0 <= column < len(self.outline[0])
        return inside and self.outline[row][column]

    def leftover(self) -> list[int]:
        """The cells that no word uses, row by row."""
        return [cell for cell in cells_of(self.usable) if not self.owners[cell]]

    def step_of(self, step: Step) -> int:
        return step[0] * self.width + step[1]

    def write(self, cell: int, letter: str) -> None:
        self.letters[cell] = letter
        self.holding[letter] |= 1 << cell
        self.free ^= 1 << cell
        self._codes[cell] = self._forbidden.codes[letter]

    def erase(self, cell: int) -> None:
        self.holding[self.letters[cell]] ^= 1 << cell
        self.letters[cell] = ""
        self.free |= 1 << cell
        self._codes[cell] = _NO_CODE

    def put(self, key: int, run: Run) -> list[int]:
        """Lays a run that agrees with the board. Returns the cells that were free."""
        fresh = []
        for cell, letter in zip(run.cells, run.letters, strict=True):
            self.owners[cell] += (key,)
            if not self.letters[cell]:
                self.write(cell, letter)
                fresh.append(cell)
        self.runs[key] = run
        return fresh

    def lift(self, key: int) -> Run:
        run = self.runs.pop(key)
        owners = self.owners
        for cell in run.cells:
            if len(owners[cell]) == 1:
                owners[cell] = ()
                self.erase(cell)
            else:
                owners[cell] = tuple([other for other in owners[cell] if other != key])
        return run

    def try_put(self, key: int, run: Run) -> bool:
        """Lays a run unless that would break a guarantee."""
        fresh = self.put(key, run)
        if self.is_nested(key) or self.forbidden_word(fresh, or_avoided=True):
            self.lift(key)
            return False
        return True

    def put_all(self, runs: Mapping[int, Run]) -> None:
        for key, run in runs.items():
            self.put(key, run)

    def lift_all(self, keys: Iterable[int]) -> None:
        for key in keys:
            self.lift(key)

    def try_put_all(self, runs: Mapping[int, Run]) -> bool:
        """Lays all the runs or, if one disagrees with the board or breaks a guarantee, none."""
        if any(map(self.clashes, runs.values())):
            return False
        self.put_all(runs)
        if any(self.is_nested(key) or self.forbidden_word(run.cells) for key, run in runs.items()):
            self.lift_all(runs)
            return False
        return True

    def clashes(self, run: Run) -> list[int]:
        """The keys of the runs that have another letter in one of this run's cells."""
        spelled = zip(run.cells, run.letters, strict=True)
        wrong = [cell for cell, letter in spelled if self.letters[cell] != letter]
        return list(dict.fromkeys([key for cell in wrong for key in self.owners[cell]]))

    def is_nested(self, key: int) -> bool:
        """Whether a run lies wholly inside another, or another inside it."""
        runs = self.runs
        length = len(runs[key].letters)
        crossing = [
            other for cell in runs[key].cells for other in self.owners[cell] if other != key
        ]
        return any(crossing.count(x) in (length, len(runs[x].letters)) for x in crossing)

    def forbidden_word(self, cells: Iterable[int], or_avoided: bool = False) -> range | None:
        """A forbidden word through one of these cells that is not wholly inside a run."""
        owners = self.owners
        index = self._forbidden.avoided if or_avoided else self._forbidden.forbidden
        for cell in cells:
            for line, spelling in index.words_through(self._codes, cell, self.axes):
                if spelling and spelling != tuple([self.letters[x] for x in line]):
                    continue
                if not any(key in owners[line[-1]] for key in owners[line[0]]):
                    return line
        return None

    def starts(self, letters: Letters, steps: list[int]) -> dict[int, int]:
        """For each step with room, the cells from which the letters agree with the board."""
        free, holding = self.free, self.holding
        last, *others = [free | holding[letter] for letter in reversed(letters)]
        found = {}
        for step in steps:
            starts = last
            for allowed in others:
                starts = (starts >> step if step > 0 else starts << -step) & allowed
                if not starts:
                    break
            if starts:
                found[step] = starts
        return found

    def near_starts(self, letters: Letters, step: int) -> tuple[int, int]:
        """The cells from which at most two letters disagree with the board, and at most three."""
        usable = one = two = three = self.usable
        none = self.free | self.holding[letters[-1]]
        for letter in letters[-2::-1]:
            allowed = self.free | self.holding[letter]
            if step > 0:
                none, one, two, three = none >> step, one >> step, two >> step, three >> step
            else:
                none, one, two, three = none << -step, one << -step, two << -step, three << -step
            three = three & allowed | two & usable
            two = two & allowed | one & usable
            one = one & allowed | none & usable
            none &= allowed
        return two, three

    def by_overlap(self, letters: Letters, step: int, starts: int) -> list[int]:
        """Of some starts, those that share no letter with the board, those that share one, ..."""
        layers = [starts]
        for i, letter in enumerate(letters):
            held = self.holding[letter]
            if shared := starts & (held >> i * step if step > 0 else held << i * -step):
                carried = 0
                for count, layer in enumerate(layers):
                    moving = layer & shared
                    layers[count] = layer ^ moving | carried
                    carried = moving
                if carried:
                    layers.append(carried)
        return layers


def bits_of(cells: Iterable[int]) -> int:
    bits = 0
    for cell in cells:
        bits |= 1 << cell
    return bits


def cells_of(bits: int) -> list[int]:
    return [cell for cell, digit in enumerate(reversed(f"{bits:b}")) if digit == "1"]


def shuffled_cells(bits: int, rng: Random) -> Iterator[int]:
    """The cells in random order, each found only when it is asked for."""
    for count in range(bits.bit_count(), 0, -1):
        rest, cell, skip = bits, 0, rng.randrange(count) if count > 1 else 0
        while skip:
            half = rest.bit_length() // 2
            low = rest & (1 << half) - 1
            if (below := low.bit_count()) > skip:
                rest = low
            else:
                rest, cell, skip = rest >> half, cell + half, skip - below
        cell += (rest & -rest).bit_length() - 1
        bits ^= 1 << cell
        yield cell
