"""Making and editing a criss-cross for the page."""

from typing import Any, NamedTuple, NotRequired, Required, TypedDict

from pywordsearch.crisscross import (
    DEFAULT_STEPS,
    CrissCross,
    Options,
    edit_crisscross,
    options_of,
    search_crisscross,
)
from pywordsearch.crisscross.options import Level
from pywordsearch.crisscross.sizes import FrameShape
from pywordsearch.editing import Keep, words_of
from pywordsearch.operations import operation
from pywordsearch.operations.editing import (
    EditResult,
    Keeping,
    PageEdit,
    ShownPuzzle,
    choices_in,
    edit_from,
    keep_from,
    result_of,
)
from pywordsearch.puzzle import Puzzle
from pywordsearch.reading import Corrections
from pywordsearch.search import Running, Search
from pywordsearch.spelling import Case
from pywordsearch.typed_lists import as_typed, read_typed
from pywordsearch.words import Word

_STEPS_PER_REPORT = 20


class Choices(TypedDict, total=False):
    """The fields of Options."""

    title: str
    seed: int
    level: Level
    max_rows: int
    max_columns: int
    frame: FrameShape
    accents: bool
    case: Case
    language: str
    clues: bool
    word_bank: bool
    solution: str
    leave_out: bool | tuple[str, ...]


class Request(Choices, Keeping, total=False):
    words: Required[str]
    corrections: Corrections


class MakeRequest(Request, total=False):
    steps: int
    start: Puzzle  # the layout to beat, in place of `keep`


class EditRequest(Request):
    edit: NotRequired[PageEdit]


class Improvement(NamedTuple):
    improvement: CrissCross


class StepsTaken(NamedTuple):
    fraction: float


class Recipe(NamedTuple):
    words: str
    choices: Choices


@operation
def make(request: MakeRequest) -> Search[Improvement | StepsTaken, CrissCross]:
    steps, start = request.get("steps", DEFAULT_STEPS), request.get("start")
    keep = Keep(start, request.get("pins", ())) if start else keep_from(request)
    search = search_crisscross(
        _words(request), _options(request), keep, improve=start is not None, steps=steps
    )
    taken = 0
    for improvement in (running := Running(search)):
        if improvement:
            yield Improvement(improvement)
        else:
            taken += 1
            yield None if taken % _STEPS_PER_REPORT else StepsTaken(taken / max(steps, taken))
    return running.result


@operation
def edit(request: EditRequest) -> Search[None, EditResult]:
    puzzle, change, pins = request.get("keep"), request.get("edit"), request.get("pins", ())
    search = edit_crisscross(puzzle, edit_from(change), _words(request), _options(request), pins)
    return result_of((yield from search))


@operation
def choices(request: ShownPuzzle) -> Recipe:
    """The list and the choices that a puzzle from anywhere implies."""
    options = options_of(request.puzzle)
    shown = ("title", "level", "accents", "case", "language", "word_bank", "solution")
    implied: Any = {name: x for name in shown if (x := getattr(options, name)) is not None}
    return Recipe(as_typed(words_of(request.puzzle), request.puzzle.kind), implied)


def _words(request: Request) -> list[Word]:
    return read_typed(request["words"], "crisscross", request.get("corrections"))


def _options(request: Choices) -> Options:
    return Options(**choices_in(request, Options))
