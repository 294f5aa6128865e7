"""The making of a puzzle, told move by move in the model's terms."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal, NamedTuple

from pywordsearch.editing import Keep
from pywordsearch.errors import InputError
from pywordsearch.grid import DIRECTIONS, Grid, Path, line_from
from pywordsearch.letters import is_right_to_left
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Running, Search
from pywordsearch.spelling import Speller
from pywordsearch.words import Word
from pywordsearch.wordsearch.attempt import Attempt
from pywordsearch.wordsearch.board import Run
from pywordsearch.wordsearch.failure import NoFitError, Progress
from pywordsearch.wordsearch.maker import load_maker
from pywordsearch.wordsearch.model import Rule, State, describe_rule
from pywordsearch.wordsearch.options import Options
from pywordsearch.wordsearch.plain import empty_state

_MOST_REPLAYED = 5_000


class Change(NamedTuple):
    action: Literal["apply", "undo"]
    rule: Rule
    sentence: Message


class ReplayStep(NamedTuple):
    word: int
    cells: Path  # none if the word is taken back
    sentence: Message


class Replay(NamedTuple):
    grid: Grid  # at the start
    rtl: bool
    words: list[list[str]]  # the letters of each
    steps: list[ReplayStep]
    ending: Message


def watch_wordsearch(
    words: Iterable[Word], options: Options, keep: Keep | None = None
) -> Search[State | Change | Progress, Puzzle]:
    """`search_wordsearch`, with the initial state and then every change to it reported too."""
    if options.has_phrases:
        raise InputError(Message("terminal_create.phraseTrace"))
    maker = yield from load_maker(words, options, keep)
    size = yield from maker.choose_size()
    running = Running(maker.at_size(size))
    start: State | None = None
    shown: dict[int, Run] = {}
    for progress in running:
        if maker.leading and start is None:
            yield (start := empty_state(maker.leading.board, maker.plan))
        if maker.leading and start:
            yield from _changes(shown, maker.leading, start)
        yield progress
    if maker.leading and start:
        yield from _changes(shown, maker.leading, start)
    return running.result


def replay_wordsearch(
    words: Iterable[Word], options: Options, keep: Keep | None = None
) -> Search[None, Replay]:
    """The first few thousand changes, for drawing. A failure is the replay's ending."""
    listed = list(words)
    start = State((), (), ())
    steps: list[ReplayStep] = []
    ending = Message("wordsearch.allPlaced")
    try:
        for progress in watch_wordsearch(listed, options, keep):
            if isinstance(progress, State):
                start = progress
            elif isinstance(progress, Change):
                word, row, col, dh, dv = progress.rule
                length = len(start.words[word].letters) if progress.action == "apply" else 0
                cells = line_from((row, col), (dv, dh), length)
                steps.append(ReplayStep(word, cells, progress.sentence))
            if len(steps) >= _MOST_REPLAYED:
                ending = Message("wordsearch.replayEnds", steps=len(steps))
                break
            yield None
    except NoFitError as error:
        if not steps:
            raise
        ending = error.message
    speller = Speller([word.text for word in listed], options)
    shown = [list(map(speller.shown, word.letters)) for word in start.words]
    return Replay(start.grid, is_right_to_left(chain(*shown)), shown, steps, ending)


def _changes(shown: dict[int, Run], attempt: Attempt, start: State) -> Iterator[Change]:
    """Brings `shown` up to date with the attempt's board."""
    runs = attempt.board.runs
    steps = {attempt.board.step_of(step): step for step in DIRECTIONS.values()}

    def rule_of(key: int, run: Run) -> Rule:
        dv, dh = steps[run.step]
        return Rule(key, *attempt.board.position_of(run.start), dh, dv)

    if shown == runs:
        return
    for key in [key for key in reversed(shown) if shown[key] != runs.get(key)]:
        yield Change(
            "undo",
            rule_of(key, shown.pop(key)),
            Message("wordsearch.takeBack", word=start.words[key].text),
        )
    for key in [key for key in runs if key not in shown]:
        shown[key] = runs[key]
        rule = rule_of(key, runs[key])
        yield Change("apply", rule, describe_rule(rule, start))
