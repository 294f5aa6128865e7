"""`classset`: a puzzle's words in different grids."""

import argparse

from pywordsearch.books import search_variants
from pywordsearch.commands.making import seed_of, size_in
from pywordsearch.commands.puzzle_file import PUZZLE_HELP, read_puzzle
from pywordsearch.commands.series import add_series_arguments, print_series
from pywordsearch.commands.style import style_from
from pywordsearch.making import LEVELS, Settings
from pywordsearch.reading import read_words

SUMMARY = "Make a class set: a puzzle's words in a different grid for everyone."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("puzzle", metavar="PUZZLE", help=PUZZLE_HELP)
    add("--count", type=int, default=25, metavar="N", help="how many sheets (default: 25)")
    add("--ban", metavar="WORDS", default="", help="more words to keep out, with commas")
    add("--level", choices=LEVELS, help="whose directions to use; by default those that it shows")
    add("--max-size", metavar="RxC", help="the most rows x columns for a criss-cross")
    add_series_arguments(parser)


def run(options: argparse.Namespace) -> None:
    choices: dict[str, object] = {"level": options.level}
    if options.max_size is not None:
        choices["maxRows"], choices["maxColumns"] = size_in(options.max_size)
    settings = Settings(
        seed=seed_of(options),
        level=options.level or "medium",
        banned=tuple(read_words(options.ban)),
        choices=choices,
    )
    model = read_puzzle(options.puzzle)
    print_series(search_variants(model, options.count, settings, style_from(options)), options)
