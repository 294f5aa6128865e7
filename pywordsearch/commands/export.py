"""`export`: a saved puzzle in another format."""

import argparse

from pywordsearch.commands.output import add_output_arguments, print_puzzle
from pywordsearch.commands.puzzle_file import PUZZLE_HELP, read_puzzle
from pywordsearch.commands.streams import tell
from pywordsearch.search import finish
from pywordsearch.sheets import search_faults

SUMMARY = "Write a saved puzzle as text, JSON, SVG, ipuz, CSV or a link."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("puzzle", metavar="PUZZLE", help=PUZZLE_HELP)
    add_output_arguments(parser)


def run(options: argparse.Namespace) -> None:
    puzzle = read_puzzle(options.puzzle)
    tell(*finish(search_faults([puzzle])))
    print_puzzle(puzzle, options)
