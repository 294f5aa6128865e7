"""How a class set is made and written."""

import argparse

from pywordsearch.books import Series
from pywordsearch.commands.output import (
    add_sheet_arguments,
    laid_out,
    print_svg,
    sheet_style,
    write_pdf,
)
from pywordsearch.commands.streams import print_json, tell
from pywordsearch.commands.style import add_style_arguments
from pywordsearch.errors import UnmetError
from pywordsearch.messages import Message
from pywordsearch.search import Search
from pywordsearch.sheets import to_text


def add_series_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, metavar="N", help="the same seed gives the same puzzles"
    )
    output = parser.add_argument_group("output", "Text for people, unless a format is chosen.")
    formats = output.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="write the puzzle documents")
    formats.add_argument("--svg", action="store_true", help="write the pages as one picture")
    add_sheet_arguments(output)
    add_style_arguments(parser)


def print_series(search: Search[Series, Series], options: argparse.Namespace) -> None:
    """Writes what could be made, also after Ctrl+C, and then fails if that is not all."""
    made = Series(0)
    try:
        for step in filter(None, search):
            made = step._replace(puzzles=made.puzzles + step.puzzles)
            tell(*step.notices)
    except KeyboardInterrupt:
        if not made.puzzles:
            raise
    if made.puzzles:
        _write(made, options)
    if len(made.puzzles) < made.total:
        raise UnmetError(
            Message("terminal_printing.incomplete", done=len(made.puzzles), total=made.total)
        )


def _write(made: Series, options: argparse.Namespace) -> None:
    style = sheet_style(options)
    if options.pdf is not None:
        write_pdf(options.pdf, laid_out(made.puzzles, style), made.puzzles[0].title)
    if options.pdf == "-":
        return
    if options.json:
        print_json({"puzzles": [puzzle.to_document() for puzzle in made.puzzles]})
    elif options.svg:
        print_svg(made.puzzles, style)
    elif options.pdf is None:
        print(*(to_text(puzzle, options.answers) for puzzle in made.puzzles), sep="\n\n", end="")
