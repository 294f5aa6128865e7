"""How the making of a puzzle is going, and why it failed."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict

from pywordsearch.errors import UnmetError
from pywordsearch.grid import Size
from pywordsearch.messages import Message, sentences
from pywordsearch.puzzle import Puzzle

Reason: TypeAlias = Literal["too long", "impossible", "not found", "dead end"]


@dataclass(frozen=True)
class Progress:
    """A report from a search that is taking a while."""

    size: Size  # being tried
    total: int  # words to hide
    unplaced: tuple[str, ...]  # left out of the fullest layout so far
    size_that_works: Size | None = None
    best: Puzzle | None = None  # on the way to the tightest size: a finished, larger puzzle


class NoFitDetails(TypedDict):
    reason: Reason
    words: tuple[str, ...]
    size: Size | None


class NoFitError(UnmetError):
    """The words do not fit: which, why, and a size at which the same request succeeds."""

    def __init__(self, reason: Reason, progress: Progress, message: Message) -> None:
        self.reason = reason
        self.words = progress.unplaced
        self.size_that_works = progress.size_that_works
        super().__init__(message)

    def details(self) -> NoFitDetails:
        return {"reason": self.reason, "words": self.words, "size": self.size_that_works}


def no_room(reason: Reason, progress: Progress) -> Message:
    """The cause, where it is the size of the grid."""
    (rows, columns), words = progress.size, progress.unplaced
    if reason == "too long":
        return Message("refusal.tooLong", words=words, count=len(words), rows=rows, columns=columns)
    code = {
        "impossible": "refusal.impossible",
        "not found": "refusal.notFound",
        "dead end": "refusal.deadEnd",
    }[reason]
    cause = Message(code, rows=rows, columns=columns)
    return sentences(cause, Message("refusal.leftOut", words=words)) if words else cause


def out_of_time(progress: Progress) -> NoFitError:
    way_out = (
        size_works(size) if (size := progress.size_that_works) else Message("refusal.moreTime")
    )
    return NoFitError("not found", progress, sentences(no_room("not found", progress), way_out))


def size_works(size: Size) -> Message:
    return Message("refusal.sizeWorks", rows=size[0], columns=size[1])
