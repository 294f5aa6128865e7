"""The `solve` command."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from itertools import islice

from pywordsearch.commands.reading import add_reading_flags, grid_from, list_from
from pywordsearch.commands.streams import tell
from pywordsearch.errors import InputError
from pywordsearch.grid import DIRECTIONS, Grid
from pywordsearch.letters import letters_of
from pywordsearch.messages import Message
from pywordsearch.search import finish
from pywordsearch.solve import (
    NearMiss,
    WordResult,
    find_words,
    leftover_letters,
    marked_text,
    path_text,
    search_misses,
    search_tiling,
)

SUMMARY = "Find words in a grid."

_NEAR_MISSES_SHOWN = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("grid", metavar="GRID", help="a file with the grid, or - for stdin")
    parser.add_argument(
        "typed", metavar="WORD", nargs="*", help="words to find (default: those listed in GRID)"
    )
    parser.add_argument("--words", metavar="FILE", help="a file of words to find")
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument(
        "--directions",
        metavar="NAME,...",
        default=",".join(DIRECTIONS),
        help=f"any of {', '.join(DIRECTIONS)} (default: all)",
    )
    shape.add_argument(
        "--bend", type=int, choices=(4, 8), help="let words turn to any of 4 or 8 neighbours"
    )
    parser.add_argument("--all", action="store_true", help="with --bend, give every path")
    parser.add_argument(
        "--min-length", metavar="N", type=int, default=0, help="skip words of fewer letters"
    )
    parser.add_argument(
        "--found-only", action="store_true", help="leave out words that are not there"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_reading_flags(parser, grid=True)


def run(options: argparse.Namespace) -> None:
    if options.grid == options.words == "-":
        raise InputError(Message("terminal_finding.twoInputs"))
    reading = grid_from(options.grid, options, listed=options.words is None and not options.typed)
    if options.words is not None:
        words = options.typed + [x.text for x in list_from(options.words, options, reading)]
    else:
        words = options.typed or reading.words
    if options.min_length > 0:
        words = [word for word in words if len(letters_of(word)) >= options.min_length]
    directions = options.directions.lower().replace(",", " ").split()
    results = find_words(
        reading.grid, words, directions=directions, bend=options.bend, all_paths=options.all
    )
    tiled = None
    if not options.all and (options.bend or not all(result.matches for result in results)):
        tiled = finish(search_tiling(reading.grid, words, options.bend))
    if tiled and options.bend:
        results = tiled.results
    shown = [result for result in results if result.matches or not options.found_only]
    if options.json:
        sys.stdout.writelines(_json_parts(reading.grid, shown))
    else:
        _print_results(reading.grid, shown, None if options.bend else directions)
        _print_summary(reading.grid, results)
        if tiled and options.bend:
            print(Message("finding.tiled"))
    if tiled and not options.bend:
        tell(Message("terminal_trails.tryBending", bend=tiled.bend))
    elif reading.kind == "phrases" and not all(result.matches for result in results):
        tell(Message("terminal_finding.tryPhrase"))


def _json_parts(grid: Grid, results: Sequence[WordResult]) -> Iterator[str]:
    """The answer a word at a time, since millions of positions need not be held at once."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    yield f'{{"grid": {encode(grid)}, "results": ['
    for index, result in enumerate(results):
        fields = {
            "text": result.text,
            "matches": list(result.matches),
            "withoutAccents": result.without_accents,
            "capped": result.capped,
        }
        yield (", " if index else "") + encode(fields)
    yield "]}\n"


def _print_results(grid: Grid, results: Sequence[WordResult], directions: list[str] | None) -> None:
    """`directions` is None for bending words, which have no near misses."""
    missing = list(islice((x.text for x in results if not x.matches), _NEAR_MISSES_SHOWN + 1))
    hints = {}
    if directions and len(missing) <= _NEAR_MISSES_SHOWN:
        misses = finish(search_misses(grid, missing, directions=directions))
        hints = {
            word: _hint(grid, miss) for word, miss in zip(missing, misses, strict=True) if miss
        }
    not_found = Message("finding.notFound")
    for result in results:
        places = "; ".join(map(path_text, result.matches))
        if result.capped:
            places = Message("terminal_finding.andMore", places=places)
        if result.without_accents:
            places = Message("terminal_finding.withoutAccents", places=places)
        print(f"{result.text}: {places or hints.get(result.text, not_found)}")


def _hint(grid: Grid, miss: NearMiss) -> Message:
    row, column = miss.position
    return Message(
        "terminal_finding.nearest",
        path=path_text(miss.path),
        found=grid[row][column] or "",
        expected=miss.expected,
        row=row,
        column=column,
    )


def _print_summary(grid: Grid, results: Sequence[WordResult]) -> None:
    if results:
        print()
    print(marked_text(grid, (x for result in results for path in result.matches for x in path)))
    print()
    if not results:
        print(Message("terminal_finding.noWords"))
        return
    found = sum(1 for result in results if result.matches)
    print(Message("terminal_finding.found", found=found, total=len(results)))
    leftover = "".join(letter for _, letter in leftover_letters(grid, results)) if found else ""
    if leftover and not any(result.capped for result in results):
        print(Message("terminal_finding.leftover", letters=leftover))
