"""A puzzle as CSV, for a spreadsheet."""

import csv
import io
import re

from pywordsearch.paper.font import tidy
from pywordsearch.puzzle import Puzzle, hidden_entries

# Where a formula could start: a cell's first sign, or one after a semicolon, at which a
# spreadsheet in much of Europe splits the line.
_FORMULA = re.compile('(^|;)(?=[\\s"]*[=+\\-@＝＋－＠])')


def to_csv(puzzle: Puzzle) -> str:
    """The title, the grid a letter to a cell, then each word with its clue."""
    words = hidden_entries(puzzle)
    rows = [[puzzle.title], []] if puzzle.title else []
    rows += [[cell or "." for cell in row] for row in puzzle.grid]
    rows += [[], *([e.text, e.clue] if e.clue else [e.text] for e in words)]
    table = io.StringIO()
    csv.writer(table, lineterminator="\n").writerows(
        [_FORMULA.sub(r"\1'", tidy(cell)) for cell in row] for row in rows
    )
    return table.getvalue()
