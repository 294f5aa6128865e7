"""What the makers' operations share: choices, the kept puzzle, an edit and its result."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict

from pywordsearch.editing import Clear, Edit, Edited, Fault, Keep, Move, Overwrite
from pywordsearch.grid import Position
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle


class Keeping(TypedDict, total=False):
    keep: Puzzle
    pins: tuple[str, ...]
    shuffle: bool


class MoveEdit(NamedTuple):
    type: Literal["move"]
    text: str
    start: Position
    direction: str


class OverwriteEdit(NamedTuple):
    type: Literal["overwrite"]
    cell: Position
    letter: str


class ClearEdit(NamedTuple):
    type: Literal["clear"]


PageEdit: TypeAlias = MoveEdit | OverwriteEdit | ClearEdit


class Unplaced(NamedTuple):
    text: str
    length: int


class EditResult(NamedTuple):
    puzzle: Puzzle
    faults: list[Fault]
    notices: list[Message]
    unplaced: list[Unplaced]


class ShownPuzzle(NamedTuple):
    puzzle: Puzzle


def choices_in(request: Mapping[str, object], options: Any) -> dict[str, Any]:
    """The part of a request that is fields of a kind's Options."""
    return {x.name: request[x.name] for x in fields(options) if x.name in request}


def keep_from(request: Keeping) -> Keep | None:
    if "keep" not in request:
        return None
    return Keep(request["keep"], request.get("pins", ()), request.get("shuffle", False))


def edit_from(edit: PageEdit | None) -> Edit | None:
    match edit:
        case MoveEdit(_, text, start, direction):
            return Move(text, start, direction)
        case OverwriteEdit(_, cell, letter):
            return Overwrite(cell, letter)
        case ClearEdit():
            return Clear()
    return None


def result_of(edited: Edited) -> EditResult:
    unplaced = [Unplaced(*word) for word in edited.unplaced.items()]
    return EditResult(edited.puzzle, edited.faults, edited.notices, unplaced)
