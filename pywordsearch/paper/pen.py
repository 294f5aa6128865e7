"""How a grid is to be drawn, whatever its kind."""

from typing import Literal, NamedTuple, TypeAlias

from pywordsearch.paper.font import SANS, Font

Keys: TypeAlias = Literal["bands", "outlines", "answers"]

# The least that print-on-demand services accept.
LEAST_TYPE = 7  # points
LEAST_LINE = 0.75  # points
LEAST_GREY = 0.1

LARGE_PRINT = 18  # points


class Border(NamedTuple):
    weight: float = 1
    radius: float = 0  # of its corners, in cells
    double: bool = False


class Pen(NamedTuple):
    font: Font = SANS
    wanted_size: float = LEAST_TYPE  # of letters: it is worth crowding the cells for
    bold: bool = False
    cell_lines: bool = False
    keys: Keys = "outlines"
    border: Border = Border()
