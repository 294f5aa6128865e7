"""The flags that keep an earlier puzzle, and the warning of faults, alike for every maker."""

import argparse
from collections.abc import Sequence

from pywordsearch.commands.streams import read_bytes, tell
from pywordsearch.editing import Fault, Keep, pins_in
from pywordsearch.errors import InputError
from pywordsearch.link import is_link
from pywordsearch.making import Made
from pywordsearch.messages import Message, sentences
from pywordsearch.puzzle import Puzzle
from pywordsearch.puzzle_file import open_puzzle
from pywordsearch.reading import read_grid
from pywordsearch.solve import find_words
from pywordsearch.solve.playable import word_puzzle
from pywordsearch.words import Word

_FAULTS_TOLD = 20


def add_keep_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("keeping a puzzle").add_argument
    add("--keep", metavar="PUZZLE", help="leave its words, filler and choices as they are")
    add("--pin", metavar="WORD", action="append", help="never move this word; may be repeated")
    add("--shuffle", action="store_true", help="lay out afresh all that is not pinned")


def keep_from(options: argparse.Namespace) -> Keep | None:
    if puzzle := kept_puzzle(options):
        return Keep(puzzle, pins_in(puzzle, options.pin or ()), options.shuffle)
    if options.pin or options.shuffle:
        raise InputError(Message("terminal_editing.needsKeep"))
    return None


def kept_puzzle(options: argparse.Namespace) -> Puzzle | None:
    if options.keep == options.words == "-":
        raise InputError(Message("terminal_editing.twoInputs"))
    return None if options.keep is None else read_puzzle_or_grid(options.keep)


def read_puzzle_or_grid(name: str) -> Puzzle:
    """A puzzle file or link, or else a grid with any words listed beside it."""
    source = name if is_link(name) else read_bytes(name)
    try:
        puzzle, notices = open_puzzle(source)
    except InputError as error:
        if error.message.code != "terminal_printing.notPuzzle":
            raise
        puzzle, notices = _solved(source)
    tell(*notices)
    return puzzle


def _solved(source: str | bytes) -> Made:
    read = read_grid(source)
    results, notices = find_words(read.grid, read.words), list(read.notes)
    if missing := [result.text for result in results if not result.matches]:
        notices.append(Message("terminal_editing.notInGrid", words=missing))
    clued = map(Word, read.words, read.clues)
    puzzle = word_puzzle(read.grid, results, title=read.title, bend=None, clued=clued)
    return Made(puzzle or Puzzle(read.kind, read.grid, (), title=read.title), notices)


def warn_of(faults: Sequence[Fault]) -> None:
    for message, cells in faults[:_FAULTS_TOLD]:
        if cells:
            first, last = (f"({row},{column})" for row, column in (cells[0], cells[-1]))
            message = sentences(message, Message("terminal_editing.where", first=first, last=last))
        tell(message)
    if len(faults) > _FAULTS_TOLD:
        count = len(faults) - _FAULTS_TOLD
        tell(Message("editing.moreFaults", count=count))
