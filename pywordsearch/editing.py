"""Shaping a puzzle by hand, in terms that every kind of puzzle shares.

An edit may leave faults. Making the puzzle again with `Keep` mends them.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from pywordsearch.errors import InputError
from pywordsearch.grid import Path, Position
from pywordsearch.letters import spellings
from pywordsearch.making import Made
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle, hidden_entries
from pywordsearch.search import Search
from pywordsearch.words import Word

BLANK = "·"  # a cell of a word search that has no letter yet


class Keep(NamedTuple):
    """A puzzle to change as little as possible, in place of making a new one."""

    puzzle: Puzzle
    pins: tuple[str, ...] = ()  # the texts of the entries that must not move
    shuffle: bool = False  # keep only those, and lay out the rest afresh


class Move(NamedTuple):
    """Puts a listed word's first letter in a cell, and runs it in one of `grid.DIRECTIONS`."""

    text: str
    start: Position
    direction: str


class Overwrite(NamedTuple):
    """Types a letter over a cell that no word uses."""

    cell: Position
    letter: str


class Clear(NamedTuple):
    """Empties the grid of all but the pinned words."""


Edit: TypeAlias = Move | Overwrite | Clear


class Fault(NamedTuple):
    """A broken guarantee, and the cells to mark for it."""

    message: Message
    cells: Path = ()


class Edited(NamedTuple):
    puzzle: Puzzle
    faults: list[Fault]
    notices: list[Message]  # what else the edit changed
    unplaced: dict[str, int]  # listed words that are not in the grid, and the cells of each


class Editor(NamedTuple):
    """A kind's two ways to change one puzzle, by the choices that the puzzle shows."""

    # Given the puzzle so far, an edit or None to check it only, the list and the pins.
    edit: Callable[[Puzzle, Edit | None, Sequence[Word], Sequence[str]], Search[None, Edited]]
    mend: Callable[[Sequence[Word], Keep], Search[None, Made]]


def words_of(puzzle: Puzzle) -> list[Word]:
    return [Word(entry.text, entry.clue) for entry in puzzle.entries]


def pins_in(puzzle: Puzzle, words: Iterable[str]) -> tuple[str, ...]:
    """The texts of the entries that these words name, whatever their case and punctuation."""
    texts = {spellings(entry.text)[0]: entry.text for entry in hidden_entries(puzzle)}
    pins = []
    for word in words:
        if (text := texts.get(spellings(word)[0])) is None:
            raise InputError(Message("editing.cannotPin", word=word))
        pins.append(text)
    return tuple(pins)


def moved_aside(words: Sequence[str]) -> list[Message]:
    """The notice that names these words, if there are any."""
    return [Message("editing.movedAside", words=words, count=len(words))] if words else []
