"""A word search or phrase puzzle on paper: a frame of letters, with the answers marked."""

from collections.abc import Iterator
from itertools import count, pairwise

from pywordsearch.clues import split_clue
from pywordsearch.grid import Path, Position
from pywordsearch.paper.cells import GridDrawing
from pywordsearch.paper.listing import (
    Group,
    Item,
    Listing,
    alphabetical,
    has_clues,
    spelled_by,
    word_bank,
)
from pywordsearch.paper.marks import Box, Mark, Outline, Point, capsule, line, rounded_box
from pywordsearch.paper.pen import LEAST_LINE, Pen
from pywordsearch.paper.wording import Wording
from pywordsearch.puzzle import Entry, Puzzle, hidden_entries, word_spans

# As shares of a cell's side.
_FRAME_PADDING = 0.25
_LINED_PADDING = 0.04
_CAPSULE_RADIUS = 0.42
_BAND_WIDTH = 0.68  # any wider, and two diagonals side by side would merge

_BAND_GREY = 0.2
_CELL_LINE_GREY = 0.35
_TOO_FULL_FOR_LETTERS = 0.8  # the share of cells that hold answers

_STEPS = ((0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (1, -1), (-1, -1))


def list_words(puzzle: Puzzle, wording: Wording) -> Listing:
    mirror = -1 if puzzle.right_to_left else 1
    steps = {
        (b[0] - a[0], (b[1] - a[1]) * mirror)
        for entry in hidden_entries(puzzle)
        for a, b in pairwise(entry.cells)
    }
    return _listing(puzzle, wording, wording.find_words)._replace(
        arrows=[step for step in _STEPS if step in steps],
        rules=f"{wording.find_words} {wording.wordsearch_rules}",
    )


def list_phrases(puzzle: Puzzle, wording: Wording) -> Listing:
    return _listing(puzzle, wording, wording.find_phrases)._replace(usual_title=wording.phrases)


def _listing(puzzle: Puzzle, wording: Wording, instructions: str) -> Listing:
    words = Group("", _items(puzzle))
    bonus = alphabetical(puzzle.bonus, puzzle.language)
    hint = [wording.bonus_hidden.format(len(bonus))] if bonus else []
    if puzzle.unlisted:
        remarks = [wording.unlisted.format(len(puzzle.entries))]
    else:
        remarks = word_bank(puzzle, wording, (x.entry for x in words.items if x.picture))
    return Listing(
        wording.wordsearch,
        instructions,
        groups=[] if puzzle.unlisted else [words],
        key_groups=[words, Group(wording.bonus, bonus)] if bonus else [words],
        remarks=[*remarks, *hint],
        blanks=len(puzzle.entries) * puzzle.unlisted,
        spelled=spelled_by(puzzle.message, wording.message, wording.leftovers),
    )


def _items(puzzle: Puzzle) -> list[Item]:
    """With a word bank, a picture has its own word under it."""
    images = dict(puzzle.images)
    pictures = [split_clue(x.clue, images)[0] if puzzle.word_bank else "" for x in puzzle.entries]
    pairs = list(zip(puzzle.entries, pictures, strict=True))
    if not has_clues(puzzle):
        return alphabetical(puzzle.entries, puzzle.language)
    if all(picture or not entry.clue for entry, picture in pairs):
        return [Item(entry, picture=picture) for entry, picture in pairs]
    # In the author's order: sorted by their answers, clues would hint at first letters.
    numbers = count(1)
    return [Item(entry, None if picture else next(numbers), picture) for entry, picture in pairs]


class LetterGrid(GridDrawing):
    def __init__(self, puzzle: Puzzle, pen: Pen) -> None:
        self._framed = all(map(all, puzzle.grid))
        padding = _LINED_PADDING if pen.cell_lines else _FRAME_PADDING
        super().__init__(puzzle, pen, padding if self._framed else 0)

    def unsolved(self, corner: Point, pitch: float) -> list[Mark]:
        starts = (self.middle(corner, pitch, position) for position in self.puzzle.given)
        circles = " ".join(capsule(x, x, pitch * _CAPSULE_RADIUS) for x in starts)
        return [
            *self._frame(corner, pitch, self.pen.cell_lines),
            *([Outline(circles, 1)] if circles else []),
            *self.letters(corner, pitch, self.cells, bold=self.pen.bold),
        ]

    def solved(self, corner: Point, pitch: float, listed: bool) -> list[Mark]:
        answers, keys = hidden_entries(self.puzzle), self.pen.keys
        used = {position for entry in answers for position in entry.cells}
        marks = self._frame(corner, pitch, cell_lines=False)
        # Letters alone would not tell apart answers that fill the grid.
        if keys == "answers" and len(used) < _TOO_FULL_FOR_LETTERS * len(self.cells):
            return [*marks, *self.letters(corner, pitch, used, bold=True)]
        if keys != "outlines" and answers:
            bands = " ".join(self._band(corner, pitch, entry) for entry in answers)
            marks.append(Outline(bands, pitch * _BAND_WIDTH, _BAND_GREY))
        marks += self.letters(corner, pitch, self.cells.keys() - used, faint=True)
        marks += self.letters(corner, pitch, used, bold=True)
        if keys == "outlines" and answers:
            rings = " ".join(ring for x in answers for ring in self._rings(corner, pitch, x))
            marks.append(Outline(rings, max(LEAST_LINE, min(1.1, pitch / 24))))
        return marks

    def unsolved_text(self, position: Position) -> str:
        """A marked letter is in the other case."""
        letter = self.cells.get(position, ".")
        return letter.swapcase() if position in self.puzzle.given else letter

    def _frame(self, corner: Point, pitch: float, cell_lines: bool) -> list[Mark]:
        marks: list[Mark] = []
        if cell_lines:
            marks.append(Outline(self.edges(corner, pitch), LEAST_LINE, _CELL_LINE_GREY))
        if self._framed:
            weight, radius, double = self.pen.border
            weight = max(LEAST_LINE, min(weight, pitch / 12))
            radius = 0 if self.pen.cell_lines else radius * pitch
            width, height = self.width * pitch, self.height * pitch
            for inset in (0, min(3, pitch / 7)) if double and not self.pen.cell_lines else (0,):
                inset += weight / 2
                box = Box(
                    corner[0] + inset, corner[1] + inset, width - 2 * inset, height - 2 * inset
                )
                marks.append(Outline(rounded_box(box, radius), weight))
        return marks

    def _band(self, corner: Point, pitch: float, entry: Entry) -> str:
        runs = _straight_runs(entry.cells)
        return " ".join(line(*(self.middle(corner, pitch, end) for end in run)) for run in runs)

    def _rings(self, corner: Point, pitch: float, entry: Entry) -> Iterator[str]:
        """A capsule for each straight run, and a tie from each word of a phrase to the next."""
        spans = word_spans(entry)
        radius = pitch * _CAPSULE_RADIUS
        for start, end in spans:
            for first, last in _straight_runs(entry.cells[start:end]):
                yield capsule(
                    self.middle(corner, pitch, first), self.middle(corner, pitch, last), radius
                )
        for cut, _ in spans[1:]:
            (x, y), (u, v) = (self.middle(corner, pitch, p) for p in entry.cells[cut - 1 : cut + 1])
            if distance := ((u - x) ** 2 + (v - y) ** 2) ** 0.5:
                dx, dy = ((b - a) * radius * 0.75 / distance for a, b in ((x, u), (y, v)))
                yield line((x + dx, y + dy), (u - dx, v - dy))


def _straight_runs(path: Path) -> Iterator[tuple[Position, Position]]:
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    bends = [i for i in range(1, len(steps)) if steps[i] != steps[i - 1]]
    for first, last in pairwise([0, *bends, len(steps)]):
        yield path[first], path[last]
