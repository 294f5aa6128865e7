"""The flags that shape pages, alike for every command that lays any out."""

import argparse
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Any, get_args

from pywordsearch.commands.streams import read_content
from pywordsearch.grid import Size
from pywordsearch.paper.font import FontName
from pywordsearch.paper.pen import Keys
from pywordsearch.puzzle import Kind
from pywordsearch.sheets.fit import largest_grid
from pywordsearch.sheets.style import KEYS_PER_PAGE, PAPERS, ListCase, LookName, Style, paper_size
from pywordsearch.words import Word

_PREFIX = "style_"  # keeps the flags' names apart from those of the makers


def add_style_arguments(parser: argparse.ArgumentParser, book: bool = False) -> None:
    group = parser.add_argument_group("pages", "For PDF and SVG.")

    def add(flag: str, field: str, **more: Any) -> None:
        group.add_argument(flag, dest=_PREFIX + field, default=None, **more)

    switch = partial(add, action=argparse.BooleanOptionalAction)
    add(
        "--paper",
        "paper",
        help=f"{', '.join(PAPERS)}, or a size such as 7x9in or 150x210mm (default: a4)",
        type=_paper,
        metavar="PAPER",
    )
    add("--look", "look", help="the design (default: classic)", choices=get_args(LookName))
    switch("--large-print", "large_print", help="type of 18 pt or more")
    add("--typeface", "font", help="in place of the look's", choices=get_args(FontName))
    switch("--cell-lines", "cell_lines", help="lines between the letters")
    add("--list-case", "list_case", help="of the listed words", choices=get_args(ListCase))
    add("--list-columns", "list_columns", help="0 to suit the list", type=int, metavar="N")
    add("--key-style", "keys", help="how keys show the answers", choices=get_args(Keys))
    add("--keys-per-page", "keys_per_page", help="0 for no keys", type=int, choices=KEYS_PER_PAGE)
    add("--footer", "footer", help="a line at the foot of each page", metavar="TEXT")
    add("--logo", "logo", help="a PNG or JPEG picture", metavar="FILE")
    switch("--writing-lines", "writing_lines", help="a line to write each word on")
    if book:
        switch("--answer-pages", "answer_pages", help="say on which page each answer is")
        switch("--facing-lists", "facing_lists", help="put every list on the page facing its grid")
        add("--gutter", "gutter", help="the inside margin", type=float, metavar="INCHES")
    else:
        switch("--name-and-date", "name_and_date", help="lines for a pupil's name and the date")
        switch("--two-up", "two_up", help="two sheets to a page")


def _paper(name: str) -> str:
    paper_size(name.lower())  # refused now, whatever the format, and not after the making
    return name.lower()


def largest_for(options: argparse.Namespace, kind: Kind, words: Sequence[Word]) -> Size | None:
    """None unless the page was chosen, so that a seed gives one puzzle in every format."""
    chosen = (getattr(options, _PREFIX + name) for name in ("paper", "look", "large_print"))
    return largest_grid(style_from(options), kind, words) if any(chosen) else None


def style_from(options: argparse.Namespace, base: Style | None = None) -> Style:
    """`base`, with whatever the flags change."""
    flags = {field.name: getattr(options, _PREFIX + field.name, None) for field in fields(Style)}
    given = {name: value for name, value in flags.items() if value is not None}
    if "logo" in given:
        given["logo"] = read_content(given["logo"]) if given["logo"] else None
    if "font" in given:
        given["own_font"] = None
    return replace(base or Style(), **given)
