"""The `themes` command."""

import argparse
from typing import get_args

from pywordsearch.commands.streams import print_json, tell
from pywordsearch.messages import Message
from pywordsearch.themes import THEME_LANGUAGES, Grade, themes_in

SUMMARY = "List or search the built-in word lists."

_SHOWN_WORDS = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("query", nargs="*", metavar="WORD", help="only themes with these in their name or words")
    add("--language", choices=THEME_LANGUAGES, default="en")
    add("--grade", choices=get_args(Grade))
    add("--json", action="store_true", help="write the themes with all their words")


def run(options: argparse.Namespace) -> None:
    themes = themes_in(options.language, " ".join(options.query), options.grade)
    if options.json:
        print_json({"themes": [theme._asdict() for theme in themes]})
        return
    for theme in themes:
        words = ", ".join(" ".join(filter(None, x)) for x in theme.entries[:_SHOWN_WORDS])
        print(f"{theme.id:<26}{theme.name:<27}{theme.grade:<9}{len(theme.words):>3}  {words}…")
    tell(Message("themes.credit") if themes else Message("themes.none"))
