"""The `phrase` command."""

import argparse
import sys
from collections.abc import Iterator

from pywordsearch.commands.reading import add_reading_flags, grid_from
from pywordsearch.commands.streams import print_json, tell
from pywordsearch.errors import InputError
from pywordsearch.grid import Grid
from pywordsearch.limits import MAX_PHRASE_MATCHES
from pywordsearch.messages import Message
from pywordsearch.reading import as_text
from pywordsearch.search import Running, finish
from pywordsearch.solve import (
    PhraseMatch,
    PhraseResult,
    marked_text,
    path_text,
    phrase_words,
    search_phrase,
)

SUMMARY = "Find a phrase that may turn between its words."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("grid", metavar="GRID", help="a file with the grid, or - for stdin")
    parser.add_argument(
        "phrase", metavar="PHRASE", nargs="*", help="the phrase (default: ask until an empty line)"
    )
    parser.add_argument(
        "--all", action="store_true", help=f"give every occurrence, up to {MAX_PHRASE_MATCHES:,}"
    )
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--diagonals", action="store_true", help="let words run diagonally too")
    shape.add_argument(
        "--bend", type=int, choices=(4, 8), help="let every letter turn to 4 or 8 neighbours"
    )
    parser.add_argument("--json", action="store_true", help="print JSON, a line for each phrase")
    add_reading_flags(parser, words=False, grid=True)


def run(options: argparse.Namespace) -> None:
    if options.grid == "-" and not options.phrase:
        raise InputError(Message("terminal_finding.phraseAfterInput"))
    reading = grid_from(options.grid, options, listed=False)
    if options.phrase:
        _answer(reading.grid, " ".join(options.phrase), options)
        return
    if not options.json:
        print(marked_text(reading.grid))
    for phrase in _typed_phrases():
        try:
            _answer(reading.grid, phrase, options)
        except InputError as error:
            tell(error)


def _typed_phrases() -> Iterator[str]:
    while True:
        sys.stdout.flush()
        print("\n" + Message("terminal_finding.prompt"), end=" ", file=sys.stderr, flush=True)
        if sys.stdin.isatty():
            phrase = sys.stdin.readline().strip()
        else:
            phrase = as_text(sys.stdin.buffer.readline()).strip()
            tell(phrase)
        if not phrase:
            return
        yield phrase


def _answer(grid: Grid, phrase: str, options: argparse.Namespace) -> None:
    limit = MAX_PHRASE_MATCHES if options.all else 1
    search = search_phrase(
        grid, phrase, diagonals=options.diagonals, bend=options.bend, limit=limit
    )
    if options.json:
        result = finish(search)
        print_json(
            {
                "grid": grid,
                "words": result.words,
                "matches": result.matches,
                "capped": result.capped,
                "withoutAccents": result.without_accents,
                "partial": result.partial,
            }
        )
        return
    shown = 0
    for match in (running := Running(search)):
        if match:
            print("\n" if shown else "", _match_text(grid, phrase, match), sep="", flush=True)
            shown += 1
    _print_outcome(running.result, options.all)


def _match_text(grid: Grid, phrase: str, match: PhraseMatch) -> str:
    words = zip(phrase_words(phrase), match, strict=True)
    lines = [f"{word}: {path_text(path)}" for word, path in words]
    return "\n".join([*lines, marked_text(grid, (cell for path in match for cell in path))])


def _print_outcome(result: PhraseResult, counted: bool) -> None:
    count, got = len(result.matches), len(result.partial)
    if not count:
        print(Message("finding.notFound"))
    if got:
        row, column = result.partial[-1][-1]
        words, total = " ".join(result.words[:got]), len(result.words)
        print(
            Message(
                "terminal_finding.partial",
                words=words,
                count=got,
                total=total,
                row=row,
                column=column,
            )
        )
    if result.without_accents:
        print(Message("finding.withoutAccents"))
    if result.capped:
        print("\n" + Message("terminal_finding.capped", count=count))
    elif counted and count:
        print("\n" + Message("terminal_finding.occurrences", count=count))
