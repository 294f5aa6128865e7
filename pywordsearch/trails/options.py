"""What can be chosen for trails, and what a finished puzzle shows of that."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from pywordsearch.errors import InputError, require_types
from pywordsearch.grid import Size, size_of
from pywordsearch.limits import MAX_TRAILS_SIDE
from pywordsearch.making import lettering_of
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle
from pywordsearch.spelling import Case
from pywordsearch.wordsearch import options as wordsearch

Bend: TypeAlias = Literal[4, 8]

LEVELS: dict[str, dict[str, Any]] = {
    "easy": {"bend": 4, "word_bank": True},
    "medium": {"bend": 4},
    "hard": {"bend": 8},
}


@dataclass(frozen=True, kw_only=True)
class Options:
    title: str = ""
    seed: int = 0
    size: Size | None = None  # None to use every word, in a grid that is shaped to suit
    largest: Size | None = None  # that shape stays within this if it can
    bend: Bend = 8
    span: str = ""  # a word that touches two opposite sides and names the theme
    word_bank: bool = False  # the solver is shown the words
    leave_out: bool = False  # rather than refuse a word that lies inside another
    clues: bool = True
    case: Case = "upper"
    accents: bool = True
    language: str | None = None
    banned: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        require_types(self, title=str, seed=int, span=str)
        if self.bend not in (4, 8):
            raise InputError(Message("finding.badBend", count=self.bend))
        if self.size and not 2 <= min(self.size) <= max(self.size) <= MAX_TRAILS_SIDE:
            rows, columns = self.size
            raise InputError(
                Message("trails.badSize", rows=rows, columns=columns, most=MAX_TRAILS_SIDE)
            )

    @property
    def spelling(self) -> wordsearch.Options:
        """Words become letters, and are kept out, as they are in a word search."""
        return wordsearch.Options(
            clues=self.clues,
            case=self.case,
            accents=self.accents,
            language=self.language,
            banned=self.banned,
        )


def options_of(puzzle: Puzzle, **given: Any) -> Options:
    """The options that give puzzles like this one, with any others laid over them."""
    size = size_of(puzzle.grid)
    is_full = all(map(all, puzzle.grid)) and 2 <= min(size) <= max(size) <= MAX_TRAILS_SIDE
    implied: dict[str, Any] = {
        **lettering_of(puzzle),
        "title": puzzle.title,
        "size": size if is_full else None,
        "largest": size,
        "bend": bend_of(puzzle),
        "span": "" if puzzle.spanning is None else puzzle.entries[puzzle.spanning].text,
        "word_bank": puzzle.word_bank,
    }
    return Options(**(implied | given))


def bend_of(puzzle: Puzzle) -> Bend:
    return 8 if puzzle.rules.diagonals else 4
