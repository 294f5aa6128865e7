"""The `edit` command."""

import argparse
import re
from collections.abc import Sequence
from typing import Any

from pywordsearch.commands.keeping import read_puzzle_or_grid, warn_of
from pywordsearch.commands.output import add_output_arguments, print_puzzle
from pywordsearch.commands.streams import tell
from pywordsearch.editing import Clear, Edit, Move, Overwrite, pins_in
from pywordsearch.errors import InputError
from pywordsearch.grid import Position
from pywordsearch.messages import Message
from pywordsearch.revising import revise
from pywordsearch.search import finish

SUMMARY = "Change a puzzle by hand, and check or mend it."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "puzzle",
        metavar="PUZZLE",
        help="a puzzle file, a link, a grid with its words, or - for standard input",
    )
    parser.set_defaults(edits=[])
    edits = parser.add_argument_group("edits", "They are made in the order given.")
    edits.add_argument(
        "--move",
        action=_AddEdit,
        nargs=3,
        metavar=("WORD", "ROW,COLUMN", "DIRECTION"),
        help="put a word, listed or new, at a cell",
    )
    edits.add_argument(
        "--type",
        action=_AddEdit,
        nargs=2,
        metavar=("ROW,COLUMN", "LETTER"),
        help="type over a filler letter, or a fill-in's digit",
    )
    edits.add_argument("--clear", action=_AddEdit, nargs=0, help="remove all but the pinned words")
    parser.add_argument("--pin", metavar="WORD", action="append", help="never push this word aside")
    parser.add_argument("--mend", action="store_true", help="then put right any fault")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for the new letters")
    add_output_arguments(parser)


def run(options: argparse.Namespace) -> None:
    puzzle = read_puzzle_or_grid(options.puzzle)
    pins = pins_in(puzzle, options.pin or ())
    done = finish(revise(puzzle, options.edits, pins, options.mend, options.seed))
    tell(*done.notices)
    warn_of(done.faults)
    print_puzzle(done.puzzle, options)


class _AddEdit(argparse.Action):
    """Collects the edits of every flag in one list, so that they keep their order."""

    def __call__(
        self, _: argparse.ArgumentParser, options: argparse.Namespace, values: Any, *__: Any
    ) -> None:
        options.edits = [*options.edits, _edit(values)]


def _edit(values: Sequence[str]) -> Edit:
    match values:
        case [word, cell, direction]:
            return Move(word, _position(cell), direction.lower())
        case [cell, letter]:
            return Overwrite(_position(cell), letter)
    return Clear()


def _position(text: str) -> Position:
    if found := re.fullmatch(r"\(?\s*(-?\d{1,4})\s*,\s*(-?\d{1,4})\s*\)?", text):
        return int(found[1]), int(found[2])
    raise InputError(Message("terminal_editing.badCell", text=text))
