"""The puzzles of a class set."""

from typing import NamedTuple

from pywordsearch.errors import InputError
from pywordsearch.limits import MAX_BOOK_PUZZLES
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle


class Series(NamedTuple):
    """The whole or, as progress, what has been added since the last; so a stop keeps them."""

    total: int  # how many were asked for
    puzzles: tuple[Puzzle, ...] = ()
    notices: tuple[Message, ...] = ()

    def joined(self, more: "Series") -> "Series":
        return Series(self.total, self.puzzles + more.puzzles, self.notices + more.notices)


def empty_series(total: int) -> Series:
    if total > MAX_BOOK_PUZZLES:
        raise InputError(Message("books.tooMany", count=total, most=MAX_BOOK_PUZZLES))
    if total < 1:
        raise InputError(Message("books.tooFew", count=total))
    return Series(total)
