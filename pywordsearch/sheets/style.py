"""The choices that shape a printout."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from pywordsearch.errors import InputError, require_choice, require_types
from pywordsearch.messages import Message
from pywordsearch.paper.font import FontName
from pywordsearch.paper.pen import Keys
from pywordsearch.paper.wording import LANGUAGES

LookName: TypeAlias = Literal["classic", "children", "large-print", "magazine", "elegant"]
ListCase: TypeAlias = Literal["typed", "upper", "lower"]

INCH = 72
PAPERS = {
    "a4": (595.28, 841.89),
    "letter": (612, 792),
    "a5": (419.53, 595.28),
    "5x8": (360, 576),
    "5.5x8.5": (396, 612),
    "6x9": (432, 648),
    "7x10": (504, 720),
    "8x10": (576, 720),
    "8.5x8.5": (612, 612),
    "8.5x11": (612, 792),
}
KEYS_PER_PAGE = (0, 1, 2, 4, 6)
MOST_COLUMNS = 6

_MM, _CM = INCH / 25.4, INCH / 2.54
_UNITS = {"in": INCH, "mm": _MM, "мм": _MM, "مم": _MM, "cm": _CM, "см": _CM, "سم": _CM}
# The sign between the sides may be the Cyrillic letter, and the digits those of any script.
_OWN_SIZE = re.compile(
    rf"(\d{{1,4}}(?:\.\d+)?)[x×*\u0445](\d{{1,4}}(?:\.\d+)?)({'|'.join(_UNITS)})"
)
_SHORTEST_SIDE, _LONGEST_SIDE = 100, 600  # mm
_NARROWEST_GUTTER, _WIDEST_GUTTER = 0.25, 1.25  # inches
_LONGEST_FOOTER = 200  # characters


@dataclass(frozen=True)
class Book:
    """What a book's title page says."""

    title: str = ""
    subtitle: str = ""
    author: str = ""
    title_page: bool = True


@dataclass(frozen=True)
class Style:
    paper: str = "a4"  # one of PAPERS, or a size such as "7x9in" or "150x210mm"
    large_print: bool = False  # in any look
    instructions: str | None = None  # None for the usual ones, "" for none
    name_and_date: bool = False
    clues: bool = True  # in place of their words, where a puzzle has any
    keys_per_page: int = 1  # 0 for no keys
    language: str | None = None  # of the sheet's own words, such as "Name"
    play_url: str | None = None  # the page that each sheet's QR code opens, if it is to have one
    book: Book | None = None
    word_bank: bool | None = None  # the words as well as their clues; None as the puzzle has it
    look: LookName | None = None  # None for classic or, in large print, for that look
    # For these four, None is as the look has it.
    font: FontName | None = None
    cell_lines: bool | None = None
    list_case: ListCase | None = None
    keys: Keys | None = None
    own_font: bytes | None = None  # a font file, in place of `font`
    list_columns: int = 0  # 0 for as many as suit the list
    logo: bytes | None = None  # PNG or JPEG
    footer: str = ""
    writing_lines: bool = False
    two_up: bool = False  # two sheets to a page; not in a book
    # These three are a book's.
    answer_pages: bool = True  # "Answer on page 64"
    facing_lists: bool = False  # also for lists that would fit under their grids
    gutter: float | None = None  # the inside margin in inches; None to suit the number of pages

    def __post_init__(self) -> None:
        require_types(self, paper=str, footer=str)
        object.__setattr__(self, "paper", self.paper.lower())
        paper_size(self.paper)
        require_choice("keys per page", self.keys_per_page, KEYS_PER_PAGE)
        require_choice("list columns", self.list_columns, range(MOST_COLUMNS + 1))
        for name, value, choices in (
            ("language", self.language, LANGUAGES),
            ("look", self.look, get_args(LookName)),
            ("font", self.font, get_args(FontName)),
            ("list case", self.list_case, get_args(ListCase)),
            ("keys", self.keys, get_args(Keys)),
        ):
            if value is not None:
                require_choice(name, value, choices)
        if self.gutter is not None and not _NARROWEST_GUTTER <= self.gutter <= _WIDEST_GUTTER:
            raise InputError(
                Message("sheets.badGutter", least=_NARROWEST_GUTTER, most=_WIDEST_GUTTER)
            )
        if len(self.footer) > _LONGEST_FOOTER:
            raise InputError(Message("sheets.longFooter", most=_LONGEST_FOOTER))


def paper_size(paper: str) -> tuple[float, float]:
    """Width and height in points."""
    if paper in PAPERS:
        return PAPERS[paper]
    own = _OWN_SIZE.fullmatch(paper.lower().replace(" ", "").replace(",", ".").replace("٫", "."))
    if not own:
        raise InputError(Message("sheets.unknownPaper", value=paper))
    width, height = (round(float(side) * _UNITS[own[3]], 2) for side in own.group(1, 2))
    if not all(_SHORTEST_SIDE <= round(x / _MM) <= _LONGEST_SIDE for x in (width, height)):
        raise InputError(Message("sheets.badPaper", least=_SHORTEST_SIDE, most=_LONGEST_SIDE))
    return width, height
