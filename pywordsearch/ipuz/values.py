"""The values that both kinds of ipuz file are made of. Anything may stand in any field.

Rows run from left to right as drawn, in any script, and texts are HTML.
"""

import html
import re
from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

from pywordsearch.errors import InputError
from pywordsearch.grid import Grid, Path, size_of
from pywordsearch.letters import is_right_to_left, normalise
from pywordsearch.limits import MAX_GRID_SIDE
from pywordsearch.messages import Message

Fields: TypeAlias = dict[str, Any]
Cell = TypeVar("Cell")

_BREAK = re.compile(r"(?i)</?(?:br|p|div|li)\b[^<>]*>")
_TAG = re.compile(r"(?i)</?(?:a|b|i|u|s|em|strong|big|small|sub|sup|span|font|img)\b[^<>]*>")
_LONGEST_ENTITY = re.compile(r"&#[0-9]{9,};?")  # past any character, and slow to convert


def as_html(text: str) -> str:
    return html.escape(text, quote=False)


def plain(value: object) -> str:
    """The text of an HTML field, on one line."""
    if not isinstance(value, str):
        return str(value) if type(value) is int else ""
    text = _LONGEST_ENTITY.sub("", _TAG.sub("", _BREAK.sub(" ", value)))
    return " ".join(html.unescape(text).split())


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def keyed(value: object) -> Fields:
    return value if isinstance(value, dict) else {}


def as_drawn(rows: Sequence[Sequence[Cell]], rtl: bool) -> list[list[Cell]]:
    """Mirrored if the script runs from the right. Doing it twice gives the rows back."""
    return [list(row[:: -1 if rtl else 1]) for row in rows]


def rows_of(value: object) -> list[list[Any]]:
    """A grid field, with its short rows filled out by omitted cells."""
    rows = [list(row) if isinstance(row, str) else listed(row) for row in listed(value)]
    width = max(map(len, rows), default=0)
    if max(width, len(rows)) > MAX_GRID_SIDE:
        raise InputError(Message("ipuz.tooLarge", side=MAX_GRID_SIDE))
    return [row + [None] * (width - len(row)) for row in rows]


def letter_in(value: object, fields: Fields) -> str | None:
    """A cell's letter; "" if it is empty; None for a block or an omitted cell."""
    if isinstance(value, dict):
        value = value.get("value", "")
    if isinstance(value, list):  # any of them is right
        value = value[0] if value else ""
    if value is None or value == fields.get("block", "#"):
        return None
    if value == fields.get("empty", 0) or type(value) not in (str, int):
        return ""
    return normalise(str(value)).strip()


def in_reading_order(drawn: Grid) -> tuple[Grid, bool]:
    """The grid as a puzzle holds it, and whether that is its mirror image."""
    rtl = is_right_to_left(cell for row in drawn for cell in row if cell)
    return tuple(map(tuple, as_drawn(drawn, rtl))), rtl


def paths_for(cells: object, grid: Grid, rtl: bool) -> list[Path]:
    """What a list of [column, row] may mean: programs count from 1 or from 0."""
    pairs = [x for x in listed(cells) if [type(number) for number in listed(x)] == [int, int]]
    height, width = size_of(grid)
    paths = []
    for first in (1, 0) if pairs else ():
        path = tuple((r - first, width - 1 - (c - first) if rtl else c - first) for c, r in pairs)
        if all(0 <= r < height and 0 <= c < width and grid[r][c] for r, c in path):
            paths.append(path)
    return paths


def spaced(letters: Sequence[str], lengths: str) -> str | None:
    """The answer as an enumeration such as "5,3" or "4-2" divides it, if that adds up."""
    parts = re.findall(r"([0-9]{1,4})\s*(-?)", lengths)
    if sum(int(length) for length, _ in parts) != len(letters):
        return None
    text, start = "", 0
    for length, hyphen in parts:
        text += "".join(letters[start : (start := start + int(length))]) + (hyphen or " ")
    return text.rstrip("- ")
