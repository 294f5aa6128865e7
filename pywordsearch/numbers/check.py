"""The guarantees that a number fill-in breaks, whoever made it."""

from collections import Counter
from string import digits

from pywordsearch.crisscross.check import check_crisscross, runs_in
from pywordsearch.editing import Fault
from pywordsearch.grid import letters_in, size_of
from pywordsearch.messages import Message
from pywordsearch.numbers.frames import LEAST_OPEN, SHORTEST
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search


def check_numbers(puzzle: Puzzle) -> Search[None, list[Fault]]:
    if faults := frame_faults(puzzle):
        return faults
    uses = Counter(entry.text for entry in puzzle.entries)
    faults = [
        Fault(Message("numbers.repeated", number=entry.text), entry.cells)
        for entry in puzzle.entries
        if uses[entry.text] > 1
    ]
    return faults + (yield from check_crisscross(puzzle))


def frame_faults(puzzle: Puzzle) -> list[Fault]:
    """Those that no other choice of digits or starters would mend."""
    cells = dict(letters_in(puzzle.grid))
    rows, columns = size_of(puzzle.grid)
    runs = Counter(cell for run in runs_in(cells) if len(run) >= SHORTEST for cell in run)
    allowed = set(digits)
    marked = {
        Message("numbers.notDigits"): [x for x in cells if cells[x] not in allowed],
        Message("numbers.unchecked"): [x for x in cells if runs[x] < 2],
        Message("numbers.lopsided"): [
            (r, c) for r, c in cells if (rows - 1 - r, columns - 1 - c) not in cells
        ],
    }
    faults = [Fault(message, tuple(found)) for message, found in marked.items() if found]
    if len(cells) < LEAST_OPEN * rows * columns:
        faults.append(Fault(Message("numbers.sparse")))
    return faults
