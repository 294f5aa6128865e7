"""Making and editing word searches and phrase puzzles for the page."""

from typing import Any, NamedTuple, NotRequired, Required, TypedDict

from pywordsearch.editing import words_of
from pywordsearch.grid import Size
from pywordsearch.languages import LANGUAGES
from pywordsearch.making import Made
from pywordsearch.messages import Message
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
from pywordsearch.reading import Corrections, read_words
from pywordsearch.search import Search, reported
from pywordsearch.spelling import Case
from pywordsearch.typed_lists import as_typed, read_typed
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
from pywordsearch.wordsearch.options import LEVELS, Fit, Kind, Level, Overlaps, Strategy
from pywordsearch.wordsearch.shapes import SHAPES
from pywordsearch.wordsearch.watch import Replay, replay_wordsearch


class Choices(TypedDict, total=False):
    """The fields of Options, laid over a level. Lists of words are text, as typed."""

    kind: Kind
    level: str
    title: str
    seed: int
    size: Size | Fit
    directions: tuple[str, ...]
    overlaps: Overlaps
    decoys: bool
    case: Case
    accents: bool
    shape: str
    mask: tuple[str, ...]
    message: str
    clues: bool
    word_bank: bool
    first_letters: bool
    bonus: str
    filler: str
    pick: int
    banned: str
    language: str
    strategy: Strategy


class MakeRequest(Choices, Keeping, total=False):
    words: Required[str]
    corrections: Corrections


class EditRequest(MakeRequest):
    edit: NotRequired[PageEdit]


class MakingProgress(NamedTuple):
    size: Size
    total: int
    unplaced: tuple[str, ...]
    size_that_works: Size | None
    best: Puzzle | None
    notices: list[Message]


class Catalogue(NamedTuple):
    levels: dict[str, Level]
    shapes: list[str]
    languages: tuple[str, ...]


class Recipe(NamedTuple):
    words: str
    choices: Choices


@operation
def catalogue() -> Catalogue:
    """Everything that the Create view offers to choose from."""
    return Catalogue(LEVELS, list(SHAPES), LANGUAGES)


@operation
def wordsearch(request: MakeRequest) -> Search[MakingProgress, Made]:
    (words, options), keep = _list_and_options(request), keep_from(request)
    notices = list_notices(words, options, keep)

    def report(now: Progress) -> MakingProgress:
        return MakingProgress(
            now.size, now.total, now.unplaced, now.size_that_works, now.best, notices
        )

    puzzle = yield from reported(search_wordsearch(words, options, keep), report)
    return Made(puzzle, notices + moved_notices(keep, puzzle))


@operation
def edit(request: EditRequest) -> Search[None, EditResult]:
    edited = yield from edit_wordsearch(
        request.get("keep"),
        edit_from(request.get("edit")),
        *_list_and_options(request),
        request.get("pins", ()),
    )
    return result_of(edited)


@operation
def watch(request: MakeRequest) -> Search[None, Replay]:
    return replay_wordsearch(*_list_and_options(request), keep_from(request))


@operation
def choices(request: ShownPuzzle) -> Recipe:
    """The list and the choices that a puzzle from anywhere implies."""
    options = options_of(request.puzzle)
    implied: Any = {
        name: value
        for name in Choices.__annotations__
        if (value := getattr(options, name, None)) not in (None, ())
    }
    implied["bonus"] = as_typed(list(map(Word, options.bonus)), options.kind)
    return Recipe(as_typed(words_of(request.puzzle), options.kind), implied)


def _list_and_options(request: MakeRequest) -> tuple[list[Word], Options]:
    given, kind = choices_in(request, Options), request.get("kind", "wordsearch")
    given["banned"] = tuple(read_words(request.get("banned", "")))
    given["bonus"] = tuple(word.text for word in read_typed(request.get("bonus", ""), kind))
    level = request.get("level")
    options = Options.at_level(level, **given) if level else Options(**given)
    return read_typed(request["words"], kind, request.get("corrections")), options
