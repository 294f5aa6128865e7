"""`levels`: one list as three word searches."""

import argparse

from pywordsearch.books.levels import search_levels
from pywordsearch.commands.clues import image_files
from pywordsearch.commands.making import add_words_arguments, seed_of, words_from
from pywordsearch.commands.reading import add_reading_flags
from pywordsearch.commands.series import add_series_arguments, print_series
from pywordsearch.commands.style import style_from
from pywordsearch.languages import LANGUAGES
from pywordsearch.making import Settings
from pywordsearch.sheets import Style, largest_grid

SUMMARY = "Make a word search at three levels: support, core and stretch."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_words_arguments(parser)
    add("--title", metavar="TEXT")
    add("--language", choices=LANGUAGES, metavar="CODE", help="guessed from the words by default")
    add("--lower", action="store_true", help="lower-case letters")
    add("--no-pictures", action="store_true", help="find none for the words that have none")
    add("--count-only", action="store_true", help="stretch gives the number of words, not clues")
    add_series_arguments(parser)
    add_reading_flags(parser)


def run(options: argparse.Namespace) -> None:
    words = words_from(options, "wordsearch")
    settings = Settings(
        title=options.title or "",
        seed=seed_of(options),
        largest=largest_grid(style_from(options, Style()), "wordsearch", words),
        choices={"language": options.language, "case": "lower" if options.lower else "upper"},
    )
    search = search_levels(
        words,
        settings,
        images=image_files(words, options.words),
        find_pictures=not options.no_pictures,
        count_only=options.count_only,
    )
    print_series(search, options)
