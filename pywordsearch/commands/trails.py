"""The `trails` command."""

import argparse

from pywordsearch.clues import with_images
from pywordsearch.commands.clues import add_pictures_argument, image_files, pictured
from pywordsearch.commands.keeping import kept_puzzle
from pywordsearch.commands.making import add_words_arguments, choices_from, size_in, words_from
from pywordsearch.commands.output import add_output_arguments, print_puzzle
from pywordsearch.commands.reading import add_reading_flags
from pywordsearch.commands.streams import tell
from pywordsearch.errors import UnmetError
from pywordsearch.languages import LANGUAGES
from pywordsearch.messages import Message, sentences
from pywordsearch.search import finish
from pywordsearch.trails import search_with_choices

SUMMARY = "Make trails: words that bend from cell to cell, and together use every letter once."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_words_arguments(parser)
    add_pictures_argument(parser)
    add("--title", metavar="TEXT", help="the theme")
    add("--size", metavar="RxC", help="take words that fill this grid exactly (default: use all)")
    add("--bend", type=int, choices=(4, 8), help="the neighbours of a cell (default: 8)")
    add("--span", metavar="WORD", help="a word that touches two opposite sides and names the theme")
    add("--seed", type=int, metavar="N", help="the same seed gives the same puzzle")
    add("--word-bank", action=argparse.BooleanOptionalAction, help="show the solver the words")
    add("--no-clues", action="store_true", help="ignore the list's clues")
    add("--leave-out", action="store_true", help="leave out a word that lies inside another")
    add("--lower", action="store_true", help="lower-case letters")
    add("--drop-accents", action="store_true", help="write É as E in the grid")
    add("--language", metavar="CODE", help=f"guessed if not given: {', '.join(LANGUAGES)}")
    add("--keep", metavar="PUZZLE", help="keep its choices, and its trails if the words fit them")
    add_output_arguments(parser)
    add_reading_flags(parser)


def run(options: argparse.Namespace) -> None:
    kept = kept_puzzle(options)
    words = pictured(words_from(options, "trails", kept, whole_theme=bool(options.size)), options)
    images = image_files(words, options.words, kept)
    given = choices_from(options, "bend", "span", "leave_out")
    if options.size is not None:
        given["size"] = size_in(options.size)
    try:
        puzzle, notices = finish(search_with_choices(words, kept, **given))
    except UnmetError as error:
        if error.message.code != "trails.nested":
            raise
        raise UnmetError(sentences(error.message, Message("terminal_trails.leaveOut"))) from None
    tell(*notices)
    print_puzzle(with_images(puzzle, images), options)
