"""A puzzle as plain text, for a terminal or a file."""

import unicodedata
from collections.abc import Callable

from pywordsearch.grid import Position, letters_in
from pywordsearch.kinds import row_of
from pywordsearch.messages import Message
from pywordsearch.paper.font import tidy
from pywordsearch.paper.listing import Group, Item
from pywordsearch.paper.pen import Pen
from pywordsearch.paper.wording import wording_for
from pywordsearch.puzzle import Puzzle, hidden_entries


def to_text(puzzle: Puzzle, answers: bool = False) -> str:
    """The title, the grid and the list; then, if asked for, the key."""
    row, wording = row_of(puzzle.kind), wording_for(puzzle.language)
    listing = row.list(puzzle, wording)
    grid = _grid(puzzle, row.draw(puzzle, Pen()).unsolved_text)
    blocks = [tidy(puzzle.title), grid, *map(_listed, listing.groups), *listing.remarks]
    if puzzle.solution:
        # Text cannot circle a cell, so it says where each one is.
        cells = [
            f"{order}. " + Message("sheets.cell", row=r + 1, column=c + 1)
            for order, (r, c) in enumerate(puzzle.solution.cells, 1)
        ]
        blocks.append("\n".join([wording.solution, *cells]))
    if answers:
        place = _trail if _is_tiled(puzzle) else _place
        places = "\n".join(place(item) for group in listing.key_groups for item in group.items)
        blocks += [wording.answers, _key_grid(puzzle), places]
        blocks += [listing.spelled.answer] if listing.spelled else []
    return "\n\n".join(block for block in blocks if block) + "\n"


def _key_grid(puzzle: Puzzle) -> str:
    used = {position for entry in hidden_entries(puzzle) for position in entry.cells}

    def text_at(position: Position) -> str:
        cell = puzzle.grid[position[0]][position[1]]
        return " " if cell is None else cell if position in used else "·"

    return _grid(puzzle, text_at)


def _grid(puzzle: Puzzle, text_at: Callable[[Position], str]) -> str:
    rows = [[tidy(text_at((r, c))) for c in range(len(row))] for r, row in enumerate(puzzle.grid)]
    width = max(_columns(cell) for row in rows for cell in {*row, "_"})
    return "\n".join(
        " ".join(cell + " " * (width - _columns(cell)) for cell in row).rstrip() for row in rows
    )


def _listed(group: Group) -> str:
    return "\n".join(filter(None, [group.heading, *(item.prompt for item in group.items)]))


def _place(item: Item) -> str:
    first, last = item.entry.cells[0], item.entry.cells[-1]
    return Message(
        "sheets.span",
        word=item.answer,
        row=first[0] + 1,
        column=first[1] + 1,
        lastRow=last[0] + 1,
        lastColumn=last[1] + 1,
    )


def _is_tiled(puzzle: Puzzle) -> bool:
    """Bending words that use every letter once leave nothing for the key's grid to mark."""
    used = sorted(position for entry in puzzle.entries for position in entry.cells)
    return puzzle.rules.bending and used == [position for position, _ in letters_in(puzzle.grid)]


def _trail(item: Item) -> str:
    if between := item.entry.cells[1:-1]:
        cells = " ".join(f"({row + 1},{column + 1})" for row, column in between)
        return Message("sheets.trail", span=_place(item), cells=cells)
    return _place(item)


def _columns(cell: str) -> int:
    """How much of a terminal's line a cell takes."""
    spacing = (char for char in cell if unicodedata.category(char) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)
