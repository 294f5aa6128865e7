"""A whole puzzle in a link's fragment, as docs/formats.md lays it out. Links open for ever.

web/src/puzzle/link.ts and link-fields.ts are this module's twins.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import Any, get_args

from pywordsearch.errors import InputError, UnmetError
from pywordsearch.grid import Grid, Path, Position, letters_along, letters_in
from pywordsearch.limits import MAX_GRID_SIDE, MAX_LINK_BYTES
from pywordsearch.messages import Message
from pywordsearch.puzzle import NEWEST_FORMAT, Entry, Kind, Puzzle

_KINDS = get_args(Kind)
_ZERO = 93
_NO_STEP = 4
_MAX_LETTERS = 0xD7FF - _ZERO  # higher numbers would be surrogates
# Latin, Greek, Cyrillic and Armenian: every version of Unicode pairs these letters alike.
_SETTLED_CASE = "\u0590"
_FRAGMENT = re.compile(r"(?:^|[#&])p=([0-9]{1,9})\.([A-Za-z0-9_-]*)")
_WRAPPING = re.compile(r"(?i)%20|%0A|%0D|\s")  # mail breaks long links into lines
_SIGN = re.compile(r"(?s)\\(.)|[\^_*+~]")
_MALFORMED = (ArithmeticError, LookupError, RecursionError, TypeError, ValueError, zlib.error)


class _TooLargeError(InputError):
    def __init__(self) -> None:
        super().__init__(Message("puzzle.linkTooLarge", megabytes=MAX_LINK_BYTES // 10**6))


def puzzle_link(puzzle: Puzzle, base_url: str) -> str:
    """A link that opens the puzzle in the page served at `base_url`."""
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"puzzle must be a Puzzle, not {type(puzzle).__name__}")
    if puzzle.images:
        raise UnmetError(Message("puzzle.linkHasImages"))
    text = json.dumps(_fields(puzzle), ensure_ascii=False, separators=(",", ":"))
    # A lone surrogate has no UTF-8 form; written as \udXXX it is JSON's own escape.
    packed = zlib.compress(text.encode(errors="backslashreplace"), 9)
    payload = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    return f"{base_url.partition('#')[0]}#p={puzzle.format}.{payload}"


def is_link(text: str) -> bool:
    """Whether the text is a puzzle's link, or its fragment, and no more."""
    return re.match(r"\s*(?:[^\s#{]*#)?(?:pupil=[^\s{]*&)?p=[0-9]+\.", text) is not None


def puzzle_from_link(link: str) -> Puzzle:
    """The puzzle in a link, or in its fragment. Raises InputError unless it is whole."""
    fragment = _FRAGMENT.search(_WRAPPING.sub("", link))
    if fragment and int(fragment[1]) > NEWEST_FORMAT:
        raise InputError(Message("puzzle.linkNewer"))
    try:
        if not fragment or not int(fragment[1]):
            raise ValueError
        return Puzzle.from_document(_read_fields(json.loads(_inflate(fragment[2]))))
    except _TooLargeError:
        raise
    except (InputError, *_MALFORMED):
        raise InputError(Message("puzzle.linkDamaged")) from None


def _fields(puzzle: Puzzle) -> list[object]:
    grid, entries, message = puzzle.grid, puzzle.entries, puzzle.message
    letters = sorted({letter for _, letter in letters_in(grid)})
    if len(letters) > _MAX_LETTERS:
        raise UnmetError(Message("puzzle.linkTooManyLetters"))
    number_of = {cell: number for number, cell in enumerate([None, *letters])}
    clues = [entry.clue for entry in entries]
    word_lengths = [entry.word_lengths for entry in entries]
    extras = {
        "rules": puzzle.rules != puzzle.implied_rules and puzzle.rules._asdict(),
        "wordBank": puzzle.word_bank,
        "unlisted": puzzle.unlisted,
        "solution": puzzle.solution and _entry(puzzle.solution, grid),
        "bonus": [_entry(entry, grid) for entry in puzzle.bonus],
    }
    used: dict[str, object] = {name: value for name, value in extras.items() if value}
    used |= {} if puzzle.spanning is None else {"spanning": puzzle.spanning}
    return [
        _KINDS.index(puzzle.kind),
        puzzle.title,
        puzzle.language,
        int(puzzle.right_to_left),
        _letters(letters),
        len(grid[0]),
        _numbers(number_of[cell] for row in grid for cell in row),
        [_text(entry, grid) for entry in entries],
        ",".join(_path(entry.cells) for entry in entries),
        clues if any(clues) else [],
        word_lengths if any(word_lengths) else [],
        _path(puzzle.given),
        message and _entry(message, grid),
        *([used] if used else []),
    ]


def _entry(entry: Entry, grid: Grid) -> list[object]:
    return [_text(entry, grid), _path(entry.cells), entry.clue, entry.word_lengths]


def _letters(letters: list[str]) -> list[int | str]:
    single = [0, *(ord(letter) for letter in letters if len(letter) == 1)]
    steps = (after - before for before, after in pairwise(single))
    return [next(steps) if len(letter) == 1 else letter for letter in letters]


def _numbers(numbers: Iterable[int]) -> str:
    return "".join(chr(_ZERO + number) for number in numbers)


def _path(path: Path) -> str:
    runs: list[int] = []
    for i, (row, column) in enumerate(path):
        down, across = row - path[i - 1][0], column - path[i - 1][1]
        direction = 3 * (down + 1) + across + 1
        if runs and max(abs(down), abs(across)) == 1 and runs[-2] in (_NO_STEP, direction):
            runs[-2:] = direction, runs[-1] + 1
        else:
            runs += row, column, _NO_STEP, 1
    return _numbers(runs)


def _text(entry: Entry, grid: Grid) -> str:
    cells = letters_along(entry.cells[::-1], grid)
    text, at, parts = entry.text, 0, []
    while at < len(text):
        cell = cells[-1] if cells else ""
        if cell and text.startswith(cell, at):
            part, taken = "^", cell
        elif text[at] == _other_case(cell) and max(cell, text[at]) < _SETTLED_CASE:
            part, taken = "_", text[at]
        else:
            taken = text[at]
            part = ("\\" if taken in "^_*+~\\" else "~" if cell and taken.isalnum() else "") + taken
        if part[0] in "^_~":
            cells.pop()
        parts.append(part)
        at += len(taken)
    if not cells and parts[-1:] in (["_"], ["^"]):
        last = parts[-1]
        while parts[-1:] == [last]:
            parts.pop()
        parts.append("*" if last == "_" else "+")
    return "".join(parts)


def _other_case(cell: str) -> str:
    return cell.upper() if cell.lower() == cell else cell.lower()


def _inflate(payload: str) -> bytes:
    stream = zlib.decompressobj()
    text = stream.decompress(base64.urlsafe_b64decode(payload + "=="), MAX_LINK_BYTES + 1)
    if len(text) > MAX_LINK_BYTES:
        raise _TooLargeError
    if not stream.eof:
        raise ValueError
    return text


def _read_fields(fields: Any) -> dict[str, object]:
    """The document that the fields stand for. Malformed ones raise any of `_MALFORMED`."""
    kind, title, language, rtl, letters, width, numbers, *answers = fields
    texts, paths, clues, word_lengths, given, message, *later = answers
    extras = dict(later[0]) if later else {}
    allowance = MAX_LINK_BYTES  # a few bytes can stand for a thousand cells

    def counted(cell: str | None) -> str | None:
        nonlocal allowance
        allowance -= len(cell or " ")
        if allowance < 0:
            raise _TooLargeError
        return cell

    def read_cells(path: str) -> list[list[int]]:
        cells = []
        for row, column in _read_path(path):
            counted(grid[row][column])
            cells.append([row, column])
        return cells

    def read_entry(text: str, path: str, clue: str, lengths: list[int]) -> dict[str, object]:
        cells = read_cells(path)
        typed = _read_text(text, (grid[row][column] or "" for row, column in cells))
        return {"text": typed, "cells": cells, "clue": clue, "wordLengths": lengths}

    alphabet = dict(enumerate([None, *_read_letters(letters)]))
    flat = [counted(alphabet[ord(number) - _ZERO]) for number in numbers]
    if len(flat) / width > MAX_GRID_SIDE:
        raise ValueError
    grid = [flat[start : start + width] for start in range(0, len(flat), width)]
    count = len(texts)
    parts = texts, str.split(paths, ","), clues or [""] * count, word_lengths or [[]] * count
    solution = extras.get("solution")
    return extras | {
        "format": NEWEST_FORMAT,
        "kind": dict(enumerate(_KINDS))[kind],
        "title": title,
        "language": language,
        "rtl": rtl == 1,
        "grid": grid,
        "entries": [read_entry(*entry) for entry in zip(*parts, strict=count > 0)],
        "given": read_cells(given),
        "message": message and read_entry(*message),
        "solution": solution and read_entry(*solution),
        "bonus": [read_entry(*entry) for entry in extras.get("bonus", [])],
    }


def _read_letters(letters: list[int | str]) -> Iterator[str]:
    code = 0
    for letter in letters:
        yield letter if isinstance(letter, str) else chr(code := code + letter)


def _read_path(path: str) -> Iterator[Position]:
    numbers = (ord(number) - _ZERO for number in path)
    for row, column, direction, count in zip(*[numbers] * 4, strict=True):
        down, across = direction // 3 - 1, direction % 3 - 1
        yield from ((row + down * i, column + across * i) for i in range(count))


def _read_text(text: str, cells: Iterator[str]) -> str:
    def borrow(sign: re.Match[str]) -> str:
        if sign[1]:
            return sign[1]
        taken = list(cells if sign[0] in "*+" else islice(cells, 1))
        if sign[0] == "~":
            return ""
        return "".join(map(_other_case, taken) if sign[0] in "_*" else taken)

    return _SIGN.sub(borrow, text)
