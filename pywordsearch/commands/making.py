"""What the commands that make puzzles share: their words, seed, size and common choices."""

import argparse
import re
import sys
from random import SystemRandom
from typing import Any

from pywordsearch.commands.reading import list_from
from pywordsearch.commands.streams import read_bytes, tell
from pywordsearch.crisscross.check import rate_crisscross
from pywordsearch.editing import words_of
from pywordsearch.errors import InputError
from pywordsearch.grid import Size
from pywordsearch.messages import Message
from pywordsearch.puzzle import Kind, Puzzle
from pywordsearch.search import finish
from pywordsearch.themes import Theme, theme_named
from pywordsearch.typed_lists import has_whole_lines, read_typed
from pywordsearch.words import Word


def add_words_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("words", nargs="?", metavar="WORDS", help="a word list, or - for standard input")
    add("--theme", metavar="NAME", help="in place of WORDS: one that the themes command lists")


def words_from(
    options: argparse.Namespace, kind: Kind, kept: Puzzle | None = None, whole_theme: bool = False
) -> list[Word]:
    """Those of the theme or the file that was named, or else of the kept puzzle."""
    if theme := _theme_from(options):
        return theme.entries if whole_theme else theme.usual
    if options.words is not None and has_whole_lines(kind):
        return read_typed(read_bytes(options.words), kind)
    if options.words is not None:
        return list_from(options.words, options)
    if kept is None:
        raise InputError(Message("terminal_create.wordsOrTheme"))
    return words_of(kept)


def _theme_from(options: argparse.Namespace) -> Theme | None:
    """The theme that was named, whose title and language then stand in for those not given."""
    if options.theme is None:
        return None
    if options.words is not None:
        raise InputError(Message("terminal_create.wordsOrTheme"))
    theme = theme_named(options.theme, options.language)
    if options.title is None:
        options.title = theme.name
    options.language = options.language or theme.language
    return theme


def choices_from(options: argparse.Namespace, *own: str) -> dict[str, Any]:
    """The fields of Options that flags have set: those of every maker, and a kind's `own`."""
    flags = {name: getattr(options, name) for name in ("title", "language", "word_bank", *own)} | {
        "seed": seed_of(options),
        "clues": not options.no_clues,
        "case": "lower" if options.lower else None,
        "accents": False if options.drop_accents else None,
    }
    return {name: value for name, value in flags.items() if value is not None}


def seed_of(options: argparse.Namespace) -> int:
    return SystemRandom().randrange(10**9) if options.seed is None else int(options.seed)


def check_seconds(seconds: float | None) -> None:
    if seconds is not None and not seconds > 0:
        raise InputError(Message("terminal_making.noSeconds", seconds=f"{seconds:g}"))


def size_in(text: str, refusal: InputError | None = None) -> Size:
    """Rows and columns from "12x15", or from "12" for a square."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×]\s*(\d{1,9})\s*)?", text, re.IGNORECASE)
    if not match:
        raise refusal or InputError(Message("terminal_trails.badSize", text=text))
    return int(match[1]), int(match[2] or match[1])


def tell_rating(puzzle: Puzzle) -> None:
    if rating := finish(rate_crisscross(puzzle)):
        sys.stdout.flush()
        tell(Message("crisscross.rating", needs=rating.needs, free=rating.free_start))
