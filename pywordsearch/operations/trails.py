"""Making and checking trails for the page."""

from typing import Any, NamedTuple, Required, TypedDict

from pywordsearch.editing import Fault, words_of
from pywordsearch.grid import Size
from pywordsearch.making import Made
from pywordsearch.operations import operation
from pywordsearch.operations.editing import ShownPuzzle, choices_in
from pywordsearch.puzzle import Puzzle
from pywordsearch.reading import Corrections
from pywordsearch.search import Search
from pywordsearch.spelling import Case
from pywordsearch.trails import Options, check_trails, options_of, search_trails
from pywordsearch.trails.options import Bend
from pywordsearch.typed_lists import as_typed, read_typed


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


class TrailsRecipe(NamedTuple):
    words: str
    choices: TrailChoices


@operation
def make(request: TrailsRequest) -> Search[None, Made]:
    words = read_typed(request["words"], "trails", request.get("corrections"))
    return search_trails(words, Options(**choices_in(request, Options)), request.get("keep"))


@operation
def check(request: ShownPuzzle) -> Search[None, list[Fault]]:
    return check_trails(request.puzzle)


@operation
def choices(request: ShownPuzzle) -> TrailsRecipe:
    """The list and the choices that a puzzle from anywhere implies."""
    options = options_of(request.puzzle, size=None)
    implied: Any = {name: getattr(options, name) for name in TrailChoices.__annotations__}
    return TrailsRecipe(as_typed(words_of(request.puzzle), "trails"), implied)
