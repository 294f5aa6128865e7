"""The `crisscross` command."""

import argparse
import sys
from typing import get_args

from pywordsearch.clues import with_images
from pywordsearch.commands.clues import add_pictures_argument, image_files, pictured
from pywordsearch.commands.keeping import add_keep_arguments, keep_from
from pywordsearch.commands.making import (
    add_words_arguments,
    check_seconds,
    choices_from,
    tell_rating,
    words_from,
)
from pywordsearch.commands.output import add_output_arguments, print_puzzle
from pywordsearch.commands.reading import add_reading_flags
from pywordsearch.commands.streams import tell
from pywordsearch.commands.style import largest_for
from pywordsearch.crisscross import (
    DEFAULT_STEPS,
    CrissCross,
    NoCrossingError,
    Options,
    UnjoinedError,
    options_of,
    search_crisscross,
)
from pywordsearch.crisscross.options import Level
from pywordsearch.crisscross.series import within_largest
from pywordsearch.crisscross.sizes import FrameShape
from pywordsearch.errors import InputError, UnmetError
from pywordsearch.grid import size_of
from pywordsearch.languages import LANGUAGES
from pywordsearch.messages import Message, sentences
from pywordsearch.search import Running, Search

SUMMARY = "Make a criss-cross (fill-in) puzzle with one solution, or with clues a crossword."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_words_arguments(parser)
    add_pictures_argument(parser)
    add("--title", metavar="TEXT")
    add("--level", choices=get_args(Level), help="easy needs no guess; hard has no free start")
    add("--frame", choices=get_args(FrameShape), help="its shape; any gives the densest")
    add("--max-rows", type=int, metavar="N")
    add("--max-columns", type=int, metavar="N")
    add("--leave-out", action="store_true", help="do without the words that cannot be joined")
    add("--no-clues", action="store_true", help="list the words, not their clues")
    add("--word-bank", action=argparse.BooleanOptionalAction, help="list the words with the clues")
    add("--solution", metavar="WORD", help="spelled by marked cells")
    add("--lower", action="store_true", help="lower-case letters")
    add("--drop-accents", action="store_true", help="write É as E in the grid")
    add("--language", choices=LANGUAGES, metavar="CODE", help="guessed from the letters by default")
    add_keep_arguments(parser)

    add = parser.add_argument_group("search", "Ctrl+C keeps the best layout so far.").add_argument
    add("--seed", type=int, metavar="N", help="the same seed and steps give the same puzzle")
    add("--steps", type=int, metavar="N", help=f"each about 1 ms; {DEFAULT_STEPS} by default")
    add("--seconds", type=float, metavar="S", help="search for this long instead")
    add("--trace", action="store_true", help="tell each improvement")
    add_output_arguments(parser)
    add_reading_flags(parser)


def run(options: argparse.Namespace) -> None:
    if options.steps is not None and options.steps <= 0:
        raise InputError(Message("terminal_crisscross.noSteps", steps=options.steps))
    check_seconds(options.seconds)
    keep = keep_from(options)
    kept = keep.puzzle if keep else None
    words = pictured(words_from(options, "crisscross", kept), options)
    images = image_files(words, options.words, kept)
    given = choices_from(
        options, "level", "frame", "max_rows", "max_columns", "solution", "leave_out"
    )
    choices = options_of(kept, **given) if kept else Options(**given)
    steps = options.steps or (None if options.seconds else DEFAULT_STEPS)
    search = within_largest(
        lambda within: search_crisscross(words, within, keep, steps=steps, seconds=options.seconds),
        words,
        choices,
        None if keep else largest_for(options, "crisscross", words),
    )
    try:
        made = _best_of(search, options.trace)
    except (NoCrossingError, UnjoinedError) as error:
        raise UnmetError(sentences(error.message, *_flags_that_help(error))) from None
    tell(*made.notices)
    print_puzzle(with_images(made.puzzle, images), options)
    if not options.json and options.link is None:
        sys.stdout.flush()
        tell(_measure(made))
        tell_rating(made.puzzle)


def _flags_that_help(error: NoCrossingError | UnjoinedError) -> list[Message]:
    flags = [Message("terminal_crisscross.leaveOut")] if isinstance(error, UnjoinedError) else []
    if error.size:
        rows, columns = error.size
        flags.append(Message("terminal_crisscross.largerFrame", rows=rows, columns=columns))
    return flags


def _best_of(search: Search[CrissCross, CrissCross], trace: bool) -> CrissCross:
    latest = None
    try:
        for improvement in (running := Running(search)):
            if improvement:
                latest = improvement
                if trace:
                    tell(_measure(improvement))
        return running.result
    except KeyboardInterrupt:
        if latest is None:
            raise
        return latest


def _measure(made: CrissCross) -> Message:
    rows, columns = size_of(made.puzzle.grid)
    measure = Message(
        "terminal_crisscross.measure",
        crossings=made.crossings,
        rows=rows,
        columns=columns,
        score=f"{made.crossings / (rows * columns):.3f}",
    )
    if made.best_possible:
        return sentences(measure, Message("terminal_crisscross.bestPossible"))
    return measure
