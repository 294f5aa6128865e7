"""The `numbers` command."""

import argparse
from typing import get_args

from pywordsearch.commands.making import seed_of, size_in, tell_rating
from pywordsearch.commands.output import add_output_arguments, print_puzzle
from pywordsearch.numbers import Options, search_numbers
from pywordsearch.numbers.options import Level, bad_size
from pywordsearch.search import finish

SUMMARY = "Make a number fill-in with one solution."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--size", metavar="RxC", default="11x11", help="from 7x7 to 17x17 (default: 11x11)")
    add(
        "--level",
        choices=get_args(Level),
        default="medium",
        help="easy needs no looking ahead; hard has no free start (default: medium)",
    )
    add("--title", metavar="TEXT", default="")
    add("--seed", type=int, metavar="N", help="the same seed gives the same puzzle")
    add_output_arguments(parser)


def run(options: argparse.Namespace) -> None:
    rows, columns = size_in(options.size, bad_size(options.size))
    choices = Options(
        title=options.title, seed=seed_of(options), level=options.level, rows=rows, columns=columns
    )
    puzzle = finish(search_numbers(choices))
    print_puzzle(puzzle, options)
    if not options.json and options.link is None:
        tell_rating(puzzle)
