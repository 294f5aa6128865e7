"""Where a word or phrase lies, whatever its letters."""

from collections.abc import Sequence
from typing import NamedTuple

from pywordsearch.grid import DIRECTIONS, Path, Position, Step, line_from
from pywordsearch.puzzle import Entry, word_spans

_RIGHT = DIRECTIONS["right"]


class Place(NamedTuple):
    start: Position
    steps: tuple[Step, ...]  # one for each straight segment; the last serves any further ones

    @staticmethod
    def of(entry: Entry) -> "Place":
        lines = [line for line in straight_parts(entry) if len(line) > 1]
        steps = [(line[1][0] - line[0][0], line[1][1] - line[0][1]) for line in lines]
        return Place(entry.cells[0], tuple(steps) or (_RIGHT,))

    def lines(self, lengths: Sequence[int]) -> list[tuple[Path, Step]]:
        """Segments of these lengths, each starting on the last cell of the one before."""
        lines, start = [], self.start
        for index, length in enumerate(lengths):
            step = self.steps[min(index, len(self.steps) - 1)]
            lines.append((line := line_from(start, step, length), step))
            start = line[-1]
        return lines

    def moved(self, start: Position, step: Step) -> "Place":
        """The same shape from another cell, given quarter turns until it sets out by `step`."""
        steps = self.steps
        for _ in range(4):
            if steps[0] == step:
                return Place(start, steps)
            steps = tuple([(across, -down) for down, across in steps])
        return Place(start, (step,))


def straight_parts(entry: Entry) -> list[Path]:
    """Each word with the letter before it, which the rules for phrases put in line with it."""
    return [entry.cells[max(start - 1, 0) : end] for start, end in word_spans(entry)]
