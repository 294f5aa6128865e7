"""The options that hand a puzzle out to pupils."""

import argparse

from pywordsearch.commands.streams import write_bytes
from pywordsearch.handout import PAGE_LANGUAGES, Aids, to_html, to_scorm
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle


def add_handout_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("for pupils")
    group.add_argument("--html", metavar="FILE", help="write one web page that plays offline")
    group.add_argument("--scorm", metavar="FILE", help="write a SCORM 1.2 package, a zip file")
    group.add_argument(
        "--aids",
        type=_aids,
        metavar="LIST",
        help="what pupils may use: none, or any of hints,reveal,timer (default: hints,timer);"
        " makes --link a pupil's link",
    )
    group.add_argument(
        "--page-language",
        choices=PAGE_LANGUAGES,
        default="",
        help="the language of the buttons and messages that --link, --html and --scorm show"
        " (default: that of each reader's browser)",
    )


def write_handouts(puzzle: Puzzle, options: argparse.Namespace) -> None:
    asked = [(options.html, to_html), (options.scorm, to_scorm)]
    files = [
        (name, make(puzzle, options.aids, page_language=options.page_language))
        for name, make in asked
        if name is not None
    ]
    for name, content in files:
        write_bytes(name, content)


def _aids(text: str) -> Aids:
    names = set(text.lower().replace(",", " ").split())
    if names != {"none"} and not names <= set(Aids._fields):
        raise argparse.ArgumentTypeError(Message("terminal_handout.badAids"))
    return Aids(*(name in names for name in Aids._fields))
