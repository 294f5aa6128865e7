"""A criss-cross as an ipuz crossword, and any ipuz crossword as a criss-cross."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pywordsearch.errors import InputError
from pywordsearch.grid import Grid, Path, Position, letters_along, letters_in
from pywordsearch.ipuz.intro import with_intro
from pywordsearch.ipuz.values import (
    Fields,
    as_drawn,
    as_html,
    in_reading_order,
    keyed,
    letter_in,
    listed,
    paths_for,
    plain,
    rows_of,
    spaced,
)
from pywordsearch.languages import spells
from pywordsearch.letters import fold, letters_of
from pywordsearch.making import Made
from pywordsearch.messages import Message
from pywordsearch.numbering import answer_lengths, clue_numbers, is_across
from pywordsearch.puzzle import Entry, Puzzle

_STEPS = {"across": (0, 1), "down": (1, 0)}
_ENUMERATION = re.compile(r"\(([0-9][0-9, -]{0,40})\)$")
_NO_CLUE = "?"  # an entry without any would be listed by its answer


def crossword_fields(puzzle: Puzzle) -> Fields:
    numbers = clue_numbers(puzzle.entries)
    number_at = {x.cells[0]: n for x, n in zip(puzzle.entries, numbers, strict=True)}
    given, solution = set(puzzle.given), puzzle.solution
    order_at = {cell: n for n, cell in enumerate(solution.cells if solution else (), 1)}

    def labelled(position: Position, letter: str) -> object:
        extras: Fields = {"value": letter} if position in given else {}
        if position in order_at:
            extras["style"] = {"shapebg": "circle", "mark": {"BR": str(order_at[position])}}
        number = number_at.get(position, 0)
        return {"cell": number} | extras if extras else number

    frame = [
        [letter and labelled((r, c), letter) for c, letter in enumerate(row)]
        for r, row in enumerate(puzzle.grid)
    ]
    clues: dict[str, list[object]] = {"Across": [], "Down": []}
    for entry in sorted(puzzle.entries, key=lambda entry: entry.cells[0]):
        clues["Across" if is_across(entry) else "Down"].append(
            _written_clue(entry, number_at[entry.cells[0]])
        )
    return {
        "kind": ["http://ipuz.org/crossword#1"],
        "puzzle": as_drawn(frame, puzzle.right_to_left),
        "solution": as_drawn(puzzle.grid, puzzle.right_to_left),
        "clues": clues,
    } | ({"answer": solution.text} if solution else {})


def _written_clue(entry: Entry, number: int) -> object:
    lengths = answer_lengths(entry)
    if not entry.clue or len(lengths) == 1:
        return [number, as_html(entry.clue) or f"({len(entry.cells)})"]
    enumeration = ",".join(map(str, lengths))
    return {"number": number, "clue": as_html(entry.clue), "enumeration": enumeration}


class _Square(NamedTuple):
    label: str
    given: bool
    style: Fields


def read_crossword(fields: Fields) -> Made:
    grid, rtl, squares = _frame(fields)
    bars = {cell: plain(x.style.get("barred")).upper() for cell, x in squares.items()}
    slots = {name: list(_slots(grid, bars, name, rtl)) for name in _STEPS}
    clues, strays = _clues(fields, grid, rtl, squares, slots)
    entries = tuple(
        _entry(path, grid, clues.get(path, {"clue": _NO_CLUE} if clues else {}))
        for paths in slots.values()
        for path in paths
    )
    if not entries:
        raise InputError(Message("ipuz.noAnswers"))
    entries = with_intro(entries, grid, fields)
    marked = {
        cell: square.style
        for cell, square in squares.items()
        if square.style.get("shapebg") or square.style.get("highlight")
    }
    solution = _solution(plain(fields.get("answer")), grid, marked)
    # A letter that is in no word could not be found by solving.
    unchecked = squares.keys() - {cell for entry in entries for cell in entry.cells}
    given = tuple(cell for cell, square in squares.items() if square.given or cell in unchecked)
    notices = [Message("ipuz.strayClues", clues=strays)] if strays else []
    notices += [Message("ipuz.bars")] if any(bars.values()) else []
    notices += [Message("ipuz.marks")] if marked and not solution else []
    return Made(Puzzle("crisscross", grid, entries, given, solution=solution), notices)


def _frame(fields: Fields) -> tuple[Grid, bool, dict[Position, _Square]]:
    """The answers, whether they were drawn from the right, and what each box is drawn with."""
    frame, answers = rows_of(fields.get("puzzle")), rows_of(fields.get("solution"))
    if not answers or list(map(len, frame)) != list(map(len, answers)):
        raise InputError(Message("ipuz.noAnswers"))
    block = fields.get("block", "#")

    def letter(square: object, answer: object) -> str | None:
        label = square.get("cell", 0) if isinstance(square, dict) else square
        found = None if label == block else letter_in(answer, fields)
        if found == "" and label is not None:
            raise InputError(Message("ipuz.noAnswers"))
        return found or None

    grid, rtl = in_reading_order(
        [list(map(letter, *rows)) for rows in zip(frame, answers, strict=True)]
    )
    cells, named = as_drawn(frame, rtl), keyed(fields.get("styles"))
    squares = {}
    for (row, column), _ in letters_in(grid):
        cell = cells[row][column]
        square = cell if isinstance(cell, dict) else {"cell": cell}
        style = square.get("style")
        squares[row, column] = _Square(
            plain(square.get("cell")),
            bool(letter_in(square, fields)),
            keyed(named.get(style) if isinstance(style, str) else style),
        )
    return grid, rtl, squares


def _slots(grid: Grid, bars: dict[Position, str], direction: str, rtl: bool) -> Iterator[Path]:
    """Each run of two boxes or more between gaps and bars, in the order of their numbers."""
    down, across = _STEPS[direction]
    ahead, behind = "BT" if down else "LR" if rtl else "RL"

    def joined(row: int, column: int) -> bool:
        here, then = bars.get((row, column)), bars.get((row + down, column + across))
        return here is not None and then is not None and ahead not in here and behind not in then

    for (row, column), _ in letters_in(grid):
        if joined(row, column) and not joined(row - down, column - across):
            path = [(row, column)]
            while joined(*path[-1]):
                path.append((path[-1][0] + down, path[-1][1] + across))
            yield tuple(path)


def _clues(
    fields: Fields,
    grid: Grid,
    rtl: bool,
    squares: dict[Position, _Square],
    slots: dict[str, list[Path]],
) -> tuple[dict[Path, Fields], list[str]]:
    """Each slot's clue, and the texts of the clues that belong to no slot."""
    every = {path for paths in slots.values() for path in paths}
    counted = {start: str(n) for n, start in enumerate(sorted({path[0] for path in every}), 1)}
    labelled = {
        (direction, label): path
        for label_at in (counted.get, lambda start: squares[start].label)  # the file's own win
        for direction, paths in slots.items()
        for path in paths
        if (label := label_at(path[0]))
    }
    found: dict[Path, Fields] = {}
    strays = []
    for heading, items in keyed(fields.get("clues")).items():
        direction = heading.partition(":")[0].lower()
        for index, item in enumerate(listed(items)):
            clue = _as_fields(item)
            label = plain(clue.get("number", next(iter(listed(clue.get("numbers"))), None)))
            candidates = [
                *paths_for(clue.get("cells"), grid, rtl),
                labelled.get((direction, label)),
            ]
            candidates += [] if label else slots.get(direction, [])[index : index + 1]
            path = next((x for x in candidates if x and x in every and x not in found), None)
            if not path:
                strays.append(plain(clue.get("clue")))
                continue
            found[path] = clue
            for part in map(keyed, listed(clue.get("continued"))):
                where = plain(part.get("direction")).lower(), plain(part.get("number"))
                if where in labelled:
                    found.setdefault(labelled[where], {"clue": f"→ {label}"})
    return found, list(filter(None, strays))


def _as_fields(clue: object) -> Fields:
    if isinstance(clue, list):
        return dict(zip(("number", "clue", "enumeration"), clue, strict=False))
    return clue if isinstance(clue, dict) else {"clue": clue}


def _entry(path: Path, grid: Grid, clue: Fields) -> Entry:
    letters, text = letters_along(path, grid), plain(clue.get("clue"))
    answer = spaced(letters, plain(clue.get("enumeration")))
    # Lengths are shown beside every clue, so those written into one would stand twice.
    if (ending := _ENUMERATION.search(text)) and (divided := spaced(letters, ending[1])):
        answer, text = divided, text[: ending.start()].rstrip()
    stated = plain(clue.get("answer"))
    answer = stated if " " in stated and spells(letters, stated) else answer
    return Entry(answer or "".join(letters), path, text)


def _solution(answer: str, grid: Grid, marked: dict[Position, Fields]) -> Entry | None:
    """The marked cells in the order that spells the file's final answer, if they can."""
    letters = letters_of(answer)
    if not letters or len(letters) != len(marked):
        return None
    orders = {cell: plain(keyed(style.get("mark")).get("BR")) for cell, style in marked.items()}
    unused: dict[str, list[Position]] = {}
    for row, column in sorted(marked, key=lambda x: (len(orders[x]), orders[x], x), reverse=True):
        unused.setdefault(fold(grid[row][column] or ""), []).append((row, column))
    cells = tuple(found.pop() for letter in letters if (found := unused.get(fold(letter))))
    return Entry(answer, cells) if len(cells) == len(letters) else None
