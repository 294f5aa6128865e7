"""The sizes of grid that a page takes, so that puzzles can be made to fit it."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from pywordsearch.grid import Size
from pywordsearch.letters import letters_of
from pywordsearch.limits import MAX_PUZZLE_SIDE
from pywordsearch.puzzle import Entry, Kind, Puzzle
from pywordsearch.sheets.arrangement import head_of, least_list_size
from pywordsearch.sheets.blocks import height_of
from pywordsearch.sheets.flow import Flow
from pywordsearch.sheets.looks import Design
from pywordsearch.sheets.sheet import GAP, Sheet
from pywordsearch.sheets.style import Style
from pywordsearch.words import Word

_COMFORTABLE = 2  # cells of a word search for each letter of its words
_SMALLEST_EVEN = 8
_MOST_MEASURED = 400  # words; no page holds more


class _Fit(NamedTuple):
    under: Size  # with the list under the grid
    alone: Size  # with the list on another page
    letters: int
    longest: int
    cells_needed: float
    has_filler: bool

    def holds(self, size: Size) -> bool:
        return size[0] * size[1] >= self.cells_needed and max(size) >= self.longest

    @property
    def largest(self) -> Size:
        return self.under if self.holds(self.under) else self.alone


def largest_grid(style: Style, kind: Kind, words: Sequence[Word], even: Size | None = None) -> Size:
    """With room for the list under it, unless the words or a book's even size need more."""
    fit = _fit(Flow(Design(style), rtl=False), kind, words)
    return fit.alone if even and even[0] > fit.under[0] else fit.largest


def even_size(style: Style, kind: Kind, lists: Sequence[Sequence[Word]]) -> Size | None:
    """One size for all these lists, square if the page allows; None if words alone shape a grid."""
    flow = Flow(Design(style), rtl=False)
    fits = [_fit(flow, kind, words) for words in lists or [()]]
    if not fits[0].has_filler:
        return None
    rows, columns = min(fit.largest for fit in fits)
    if 2 * sum(fit.largest != fit.under for fit in fits) >= len(fits):
        rows, columns = min(fit.alone for fit in fits)
    # A few lists that are far longer than the rest get larger grids of their own.
    most = int(len(fits) * 0.9)
    area = _COMFORTABLE * sorted(fit.letters for fit in fits)[most]
    longest = sorted(fit.longest for fit in fits)[most]
    side = max(_SMALLEST_EVEN, ceil(sqrt(area)), longest)
    if side <= min(rows, columns):
        return side, side
    if rows >= columns:
        return min(rows, max(columns, longest, ceil(area * 0.85 / columns))), columns
    return rows, min(columns, max(rows, longest, ceil(area * 0.85 / rows)))


def _fit(flow: Flow, kind: Kind, words: Sequence[Word]) -> _Fit:
    """Measures a stand-in that has the puzzle's list, and its letters in one row."""
    spelled = [(word, letters_of(word.text)) for word in words[:_MOST_MEASURED]]
    lengths = [len(letters) for _, letters in spelled]
    row = (*{x.upper(): None for _, letters in spelled for x in letters}, "W")
    row += ("W",) * (max(lengths, default=0) - len(row))
    design, style = flow.design, flow.design.style
    entries = tuple(
        Entry(word.text, tuple((0, i) for i in range(len(letters))), word.clue * style.clues)
        for word, letters in spelled
        if letters
    )
    sheet = Sheet(Puzzle(kind, (row,), entries, word_bank=bool(style.word_bank)), flow)
    grid = sheet.grid
    pitch = max(design.look.least_pitch, grid.legible_pitch, grid.writable_pitch)
    # The real instructions may take a line more, and a real QR code is larger.
    slack = design.text_size * 1.4 + 30 * (style.play_url is not None)
    head = head_of(flow, [sheet]) + slack
    beside = height_of(sheet.heading) + GAP if flow.bound else head + design.size(10) * 3

    def cells(length: float) -> int:
        return max(2, min(MAX_PUZZLE_SIDE, int(length / pitch - 2 * grid.padding)))

    columns = cells(flow.width)
    alone = cells(flow.height - beside), columns
    under = (
        cells(flow.height - head - sheet.below(least_list_size(flow) + (not design.large))),
        columns,
    )
    letters = sum(lengths)
    under = alone if flow.bound and style.facing_lists else under
    needed = letters * grid.cells_per_letter
    return _Fit(
        under,
        alone,
        letters,
        max(lengths, default=0),
        needed,
        grid.cells_per_letter > 1 and grid.padding > 0,
    )
