"""What Play asks of each kind: a puzzle to play at once, with no choices to make."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search

Needs: TypeAlias = Literal["words", "sayings", "nothing"]
Way: TypeAlias = Literal["listed", "unlisted", "bonus", "message"]


class Order(NamedTuple):
    """Asks for a puzzle to play at once. Each kind chooses its own size."""

    words: tuple[str, ...]  # a whole theme, shuffled: a kind takes what it needs from the front
    title: str
    language: str
    level: str
    seed: int
    upright: bool  # the screen is taller than it is wide
    way: Way = "listed"
    saying: str = ""  # for the leftover letters to spell


class ReadyMade(NamedTuple):
    """How a kind makes the puzzles that Play offers."""

    make: Callable[[Order], Search[None, Puzzle]]
    needs: Needs = "words"
    ways: tuple[Way, ...] = ("listed",)
