"""The `create` command."""

import argparse
import sys
import time
from dataclasses import replace
from typing import Any, get_args

from pywordsearch.clues import with_images
from pywordsearch.commands.clues import add_pictures_argument, image_files, pictured
from pywordsearch.commands.keeping import add_keep_arguments, keep_from, warn_of
from pywordsearch.commands.making import (
    add_words_arguments,
    check_seconds,
    choices_from,
    size_in,
    words_from,
)
from pywordsearch.commands.output import add_output_arguments, print_puzzle
from pywordsearch.commands.reading import add_reading_flags
from pywordsearch.commands.streams import read_bytes, tell
from pywordsearch.commands.style import largest_for
from pywordsearch.editing import Clear, Keep
from pywordsearch.effort import Budget
from pywordsearch.errors import InputError, UnmetError
from pywordsearch.grid import DIRECTIONS, Size
from pywordsearch.languages import LANGUAGES
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle
from pywordsearch.reading import as_text, read_words
from pywordsearch.search import Running, Search, finish
from pywordsearch.words import Word
from pywordsearch.wordsearch import (
    Options,
    Progress,
    edit_wordsearch,
    list_notices,
    moved_notices,
    options_of,
    search_wordsearch,
)
from pywordsearch.wordsearch.failure import out_of_time
from pywordsearch.wordsearch.model import State, apply_rule, describe_state
from pywordsearch.wordsearch.options import LEVELS, Fit, Overlaps, Strategy
from pywordsearch.wordsearch.shapes import SHAPES
from pywordsearch.wordsearch.strategies import describe_choice
from pywordsearch.wordsearch.watch import Change, watch_wordsearch

SUMMARY = "Make a word search in which every word appears exactly once."

_QUIET_SECONDS = 1  # a search that ends sooner tells nothing to a pipe or a log


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_words_arguments(parser)
    add_pictures_argument(parser)
    add("--title", metavar="TEXT")
    add("--size", metavar="RxC", help="rows x columns, comfortable (the default) or tightest")
    add("--level", choices=tuple(LEVELS), help="a preset of directions, overlaps and decoys")
    add("--seed", type=int, metavar="N", help="the same seed gives the same puzzle")
    add("--phrases", action="store_true", help="hide phrases that turn between their words")

    add = parser.add_argument_group("words").add_argument
    add("--pick", type=int, metavar="N", help="hide only N words, chosen at random")
    add("--bonus", metavar="WORDS", action="append", help="words to hide but not list, with commas")
    add("--no-clues", action="store_true", help='list "word: clue" entries by their word')
    add("--word-bank", action=argparse.BooleanOptionalAction, help="list the words with the clues")
    add("--first-letters", action=argparse.BooleanOptionalAction, help="mark where words start")
    add("--drop-accents", action="store_true", help="write É as E in the grid")
    add("--ban", metavar="WORDS", action="append", help="more words to keep out, with commas")
    add("--language", metavar="CODE", help=f"guessed if not given: {', '.join(LANGUAGES)}")

    add = parser.add_argument_group("grid").add_argument
    add("--directions", metavar="LIST", help=f"some of {','.join(DIRECTIONS)}")
    add("--overlaps", choices=get_args(Overlaps))
    add("--decoys", action=argparse.BooleanOptionalAction, help="fill with near-misses")
    add("--filler", metavar="LETTERS", help="fill with these; a repeated letter comes more often")
    add("--lower", action="store_true", help="lower-case letters")
    add("--shape", choices=tuple(SHAPES))
    add("--mask", metavar="FILE", help="a shape drawn in text: . is a gap, # a cell")
    add("--message", metavar="TEXT", help="spelled by the leftover cells")
    add("--empty", action="store_true", help="an empty grid, for the edit command to fill")
    add_keep_arguments(parser)

    add = parser.add_argument_group("search").add_argument
    add("--strategy", choices=get_args(Strategy))
    add("--trace", action="store_true", help="tell every move")
    add("--seconds", type=float, metavar="S", help="give up after this long")
    add_output_arguments(parser)
    add_reading_flags(parser)


def run(options: argparse.Namespace) -> None:
    check_seconds(options.seconds)
    keep = keep_from(options)
    kept = keep.puzzle if keep else None
    kind = "phrases" if options.phrases else kept.kind if kept else "wordsearch"
    words = []
    if kept or options.words or options.theme or not options.empty:
        words = pictured(words_from(options, kind, kept, whole_theme=bool(options.pick)), options)
    images, choices = image_files(words, options.words, kept), _choices(options, keep)
    choices = replace(choices, largest=largest_for(options, choices.kind, words))
    tell(*list_notices(words, choices, keep))
    if options.empty:
        edited = finish(edit_wordsearch(kept, Clear(), words, choices, keep.pins if keep else ()))
        warn_of(edited.faults)
        print_puzzle(edited.puzzle, options)
        return
    if options.trace:
        search = _traced(words, choices, keep, options)
    else:
        search = search_wordsearch(words, choices, keep)
    puzzle = _within(options.seconds, search)
    tell(*moved_notices(keep, puzzle))
    print_puzzle(with_images(puzzle, images), options)


def _choices(options: argparse.Namespace, keep: Keep | None) -> Options:
    """The flags that were given, laid over the level, laid over the kept puzzle's choices."""
    if options.mask and (options.size or options.shape):
        raise InputError(Message("terminal_create.maskAndSize"))
    own = ("pick", "overlaps", "decoys", "shape", "message", "filler", "strategy", "first_letters")
    given: dict[str, Any] = {**LEVELS.get(options.level, {}), **choices_from(options, *own)}
    given["banned"] = tuple(read_words("\n".join(options.ban or [])))
    if options.bonus is not None:
        given["bonus"] = ",".join(options.bonus)
    if options.phrases:
        given["kind"] = "phrases"
    if options.size is not None:
        given["size"] = _size(options.size)
    if options.directions is not None:
        given["directions"] = tuple(options.directions.replace(",", " ").split())
    if options.mask:
        given["mask"] = tuple(as_text(read_bytes(options.mask)).rstrip().splitlines()) or (".",)
    return options_of(keep.puzzle, **given) if keep else Options(**given)


def _size(text: str) -> Size | str:
    if text in get_args(Fit):
        return text
    return size_in(text, InputError(Message("terminal_create.badSize", text=text)))


def _within(seconds: float | None, search: Search[Progress, Puzzle]) -> Puzzle:
    """The search's puzzle or, if time runs out or Ctrl+C is pressed, the best that it had."""
    budget, quiet_until = Budget(None, seconds), time.monotonic() + _QUIET_SECONDS
    latest = logged = None
    try:
        for progress in (running := Running(search)):
            if progress:
                latest = progress
                _show_on_terminal(_status(progress))
            is_better = latest and latest.best and latest.best is not logged
            if latest and is_better and time.monotonic() > quiet_until and not sys.stderr.isatty():
                logged = latest.best
                print(_status(latest), file=sys.stderr, flush=True)
            if budget.is_spent():
                break
        else:
            return running.result
    except KeyboardInterrupt:
        if not (latest and latest.best):
            raise
    finally:
        _show_on_terminal("")
    if latest is None:
        raise UnmetError(Message("terminal_create.outOfTime", seconds=f"{seconds:g}"))
    if latest.best:
        return latest.best
    raise out_of_time(latest)


def _status(progress: Progress) -> Message:
    if best := progress.best:
        return Message("terminal_create.best", rows=len(best.grid), columns=len(best.grid[0]))
    total, (rows, columns) = progress.total, progress.size
    counts = {
        "placed": total - len(progress.unplaced),
        "total": total,
        "rows": rows,
        "columns": columns,
    }
    if works := progress.size_that_works:
        return Message(
            "terminal_create.progressWithSize", worksRows=works[0], worksColumns=works[1], **counts
        )
    return Message("terminal_create.progress", **counts)


def _show_on_terminal(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:<72}\r", end="", file=sys.stderr, flush=True)


def _traced(
    words: list[Word], choices: Options, keep: Keep | None, options: argparse.Namespace
) -> Search[Progress, Puzzle]:
    # Beside a format for machines, the trace keeps out of the way.
    stream = sys.stderr if options.json or options.link else sys.stdout
    running = Running(watch_wordsearch(words, choices, keep))
    is_flailing = choices.strategy == "flail" and not keep
    state, steps, backtracks = None, 0, 0
    try:
        for progress in running:
            if isinstance(progress, State):
                state = progress
            elif isinstance(progress, Change):
                steps += 1
                backtracks += progress.action == "undo"
                if state and is_flailing:
                    print(describe_choice(state, progress.rule), end="\n\n", file=stream)
                    state = apply_rule(progress.rule, state)
                else:
                    print(f"{steps}. {progress.sentence}", file=stream)
            else:
                yield progress
        return running.result
    finally:
        if state and is_flailing:
            print(describe_state(state), file=stream)
        totals = Message("terminal_create.traceTotals", steps=steps, backtracks=backtracks)
        print(totals, end="\n\n", file=stream)
