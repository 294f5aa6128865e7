"""How a finished puzzle is written, alike for every command that has one."""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from pywordsearch.commands.handout import add_handout_arguments, write_handouts
from pywordsearch.commands.streams import print_json, read_bytes, tell, write_bytes
from pywordsearch.commands.style import add_style_arguments, style_from
from pywordsearch.handout import in_language, pupil_link
from pywordsearch.link import puzzle_link
from pywordsearch.paper.font import own_font
from pywordsearch.pdf import require_extra, to_pdf
from pywordsearch.puzzle import Puzzle
from pywordsearch.sheets import Printout, Style, lay_out, to_csv, to_ipuz, to_svg, to_text


def add_output_arguments(parser: argparse.ArgumentParser) -> None:
    output = parser.add_argument_group("output", "Text for people, unless a format is chosen.")
    formats = output.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="write the puzzle document")
    formats.add_argument("--svg", action="store_true", help="write the sheet as a picture")
    formats.add_argument("--ipuz", action="store_true", help="write ipuz, for puzzle programs")
    formats.add_argument("--csv", action="store_true", help="write a table, for spreadsheets")
    output.add_argument(
        "--link", metavar="BASE_URL", help="write only a link to the page at this address"
    )
    add_sheet_arguments(output)
    add_handout_arguments(parser)
    add_style_arguments(parser)


def add_sheet_arguments(output: "argparse._ArgumentGroup") -> None:
    output.add_argument("--answers", action="store_true", help="add the key to text, SVG or PDF")
    add_pdf_arguments(output)


def add_pdf_arguments(output: "argparse._ArgumentGroup") -> None:
    add = output.add_argument
    add(
        "--pdf",
        type=_pdf_name,
        metavar="FILE",
        help="write the pages to a file, or - for standard output",
    )
    add(
        "--font",
        type=_font_in,
        metavar="FILE",
        dest="own_font",
        help="a TrueType or OpenType font for the pages",
    )


def _pdf_name(name: str) -> str:
    require_extra()  # now, and not after the puzzles have been made
    return name


def _font_in(name: str) -> bytes:
    return own_font(read_bytes(name)).content


def sheet_style(options: argparse.Namespace) -> Style:
    style = style_from(options, Style(keys_per_page=int(options.answers)))
    return replace(style, own_font=options.own_font)


def print_puzzle(puzzle: Puzzle, options: argparse.Namespace) -> None:
    files = {options.pdf, options.html, options.scorm} - {None}
    write_handouts(puzzle, options)
    if options.pdf is not None:
        write_pdf(options.pdf, laid_out([puzzle], sheet_style(options)), puzzle.title)
    if "-" in files:
        return
    if options.link is not None and options.aids:
        print(pupil_link(puzzle, options.link, options.aids, page_language=options.page_language))
    elif options.link is not None:
        print(puzzle_link(puzzle, in_language(options.link, options.page_language)))
    elif options.json:
        print_json(puzzle.to_document())
    elif options.svg:
        print_svg([puzzle], sheet_style(options))
    elif options.ipuz:
        print(to_ipuz(puzzle), end="")
    elif options.csv:
        print(to_csv(puzzle), end="")
    elif not files:
        print(to_text(puzzle, options.answers), end="")


def laid_out(puzzles: Sequence[Puzzle], style: Style) -> Printout:
    """With its warnings on standard error."""
    printout = lay_out(puzzles, style)
    tell(*printout.warnings)
    return printout


def print_svg(puzzles: Sequence[Puzzle], style: Style) -> None:
    print(to_svg(laid_out(puzzles, style).pages), end="")


def write_pdf(name: str, printout: Printout, title: str, author: str = "") -> None:
    write_bytes(name, to_pdf(printout.pages, title, author, printout.rtl))
