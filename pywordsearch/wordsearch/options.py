"""The choices that shape a word search."""

import re
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypedDict, get_args

from pywordsearch.errors import InputError, require_choice
from pywordsearch.grid import DIRECTIONS, Size, steps_named
from pywordsearch.languages import LANGUAGES
from pywordsearch.letters import letters_of
from pywordsearch.limits import MAX_PUZZLE_SIDE
from pywordsearch.messages import Message
from pywordsearch.spelling import Case
from pywordsearch.wordsearch.shapes import SHAPES

Kind: TypeAlias = Literal["wordsearch", "phrases"]
Fit: TypeAlias = Literal["comfortable", "tightest"]
Overlaps: TypeAlias = Literal["avoid", "allow", "seek"]
Strategy: TypeAlias = Literal["tuned", "backtrack", "flail"]


class Level(TypedDict):
    directions: tuple[str, ...]
    overlaps: Overlaps
    decoys: bool


LEVELS: dict[str, Level] = {
    "easy": {"directions": ("right", "down"), "overlaps": "avoid", "decoys": False},
    "medium": {
        "directions": ("right", "down", "down-right", "up-right"),
        "overlaps": "allow",
        "decoys": False,
    },
    "hard": {"directions": tuple(DIRECTIONS), "overlaps": "seek", "decoys": True},
}


@dataclass(frozen=True, kw_only=True)
class Options:
    """How to make a puzzle. A choice that makes no sense raises InputError."""

    kind: Kind = "wordsearch"
    title: str = ""
    seed: int = 0
    size: Size | int | Fit = "comfortable"
    preferred: Size | None = None  # where an automatic size starts
    largest: Size | None = None  # an automatic size passes it only if the words need more
    directions: tuple[str, ...] = tuple(DIRECTIONS)
    overlaps: Overlaps = "allow"
    decoys: bool = False  # fill with near-misses of the words
    case: Case = "upper"
    accents: bool = True
    shape: str = "rectangle"
    mask: tuple[str, ...] = ()  # a painted shape, in place of size and shape: "." is a gap
    message: str = ""  # spelled by the leftover cells, row by row
    clues: bool = True  # keep the clues that come with the words
    word_bank: bool = False  # list the words as well as their clues or pictures
    first_letters: bool = False  # mark where each word starts
    bonus: tuple[str, ...] = ()  # words that are hidden but not listed
    filler: str = ""  # letters to fill with, in place of the words' own
    pick: int | None = None  # hide only this many of the words, chosen by the seed
    banned: tuple[str, ...] = ()
    language: str | None = None  # guessed from the letters if not given
    strategy: Strategy = "tuned"

    @staticmethod
    def at_level(level: str, **choices: Any) -> "Options":
        """The preset "easy", "medium" or "hard", with any other choices laid over it."""
        require_choice("level", level, tuple(LEVELS))
        return Options(**{**LEVELS[level], **choices})

    @property
    def has_phrases(self) -> bool:
        return self.kind == "phrases"

    @property
    def fixed_size(self) -> Size | None:
        """None if the maker is to choose it."""
        if self.mask:
            return len(self.mask), max(map(len, self.mask))
        return None if isinstance(self.size, str | int) else (self.size[0], self.size[1])

    def __post_init__(self) -> None:
        require_choice("kind", self.kind, get_args(Kind))
        require_choice("overlaps", self.overlaps, get_args(Overlaps))
        require_choice("case", self.case, get_args(Case))
        require_choice("shape", self.shape, tuple(SHAPES))
        require_choice("strategy", self.strategy, get_args(Strategy))
        if self.language is not None:
            require_choice("language", self.language, LANGUAGES)
        steps_named(self.directions)
        if isinstance(self.size, int):
            object.__setattr__(self, "size", (self.size, self.size))
        if isinstance(self.size, str):
            require_choice("size", self.size, get_args(Fit))
        elif isinstance(self.size, tuple | list) and list(map(type, self.size)) == [int, int]:
            require_size(*self.size)
        else:
            raise TypeError(f"size is {self.size!r}, not a number, (rows, columns) or a name")
        for size in filter(None, (self.preferred, self.largest)):
            require_size(*size)
        for name in ("banned", "bonus"):
            if isinstance(text := getattr(self, name), str):
                object.__setattr__(self, name, tuple(re.findall(r"[^,\s][^,\n]*", text)))
        if self.filler.strip() and not letters_of(self.filler):
            raise InputError(Message("wordsearch.badFiller", letters=self.filler))
        if self.mask:
            require_size(len(self.mask), max(map(len, self.mask)))
            if not "".join(self.mask).strip(". "):
                raise InputError(Message("wordsearch.emptyMask"))
        if self.pick is not None and self.pick < 1:
            raise InputError(Message("wordsearch.badPick", count=self.pick))
        if self.has_phrases and self.strategy != "tuned":
            raise InputError(Message("terminal_create.phraseStrategy"))


def require_size(rows: int, columns: int) -> None:
    if not (1 <= rows <= MAX_PUZZLE_SIDE and 1 <= columns <= MAX_PUZZLE_SIDE):
        raise InputError(
            Message("wordsearch.badSize", rows=rows, columns=columns, most=MAX_PUZZLE_SIDE)
        )
