"""Making and checking trails for the page."""

from typing import Any, NamedTuple, Required, TypedDict

from pywordsearch.editing import Fault, words_of
from pywordsearch.grid import Size
from pywordsearch.messages import Message
from pywordsearch.operations import operation
from pywordsearch.operations.editing import ShownPuzzle
from pywordsearch.puzzle import Puzzle
from pywordsearch.reading import Corrections, list_text, read_list
from pywordsearch.search import Search
from pywordsearch.trails import Options, check_trails, options_of, search_trails
from pywordsearch.trails.options import Bend
from pywordsearch.wordsearch.options import Case


class TrailChoices(TypedDict, total=False):
    """Fields of Options."""

    seed: int
    size: Size | None
    bend: Bend
    span: str
    word_bank: bool
    leave_out: bool
    clues: bool
    case: Case
    accents: bool
    language: str | None


class TrailsRequest(TrailChoices, total=False):
    words: Required[str]
    corrections: Corrections
    keep: Puzzle


class MadeTrails(NamedTuple):
    puzzle: Puzzle
    notices: list[Message]


class TrailsRecipe(NamedTuple):
    words: str
    choices: TrailChoices


@operation
def make(request: TrailsRequest) -> Search[None, MadeTrails]:
    given: Any = {k: v for k, v in request.items() if k in TrailChoices.__annotations__}
    words = read_list(request["words"], request.get("corrections")).words
    puzzle, notices = yield from search_trails(words, Options(**given), request.get("keep"))
    return MadeTrails(puzzle, list(notices))


@operation
def check(request: ShownPuzzle) -> Search[None, list[Fault]]:
    return check_trails(request.puzzle)


@operation
def choices(request: ShownPuzzle) -> TrailsRecipe:
    """The list and the choices that a puzzle from anywhere implies."""
    options = options_of(request.puzzle, size=None)
    implied: Any = {name: getattr(options, name) for name in TrailChoices.__annotations__}
    return TrailsRecipe(list_text(words_of(request.puzzle)), implied)
