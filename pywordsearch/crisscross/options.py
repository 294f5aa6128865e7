"""The choices that shape a criss-cross."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from pywordsearch.crisscross.layout import Size
from pywordsearch.crisscross.sizes import Bounds, FrameShape
from pywordsearch.errors import InputError, require_choice, require_types
from pywordsearch.languages import LANGUAGES
from pywordsearch.letters import letters_of
from pywordsearch.limits import MAX_PUZZLE_SIDE
from pywordsearch.messages import Message
from pywordsearch.spelling import Case

Level: TypeAlias = Literal["standard", "easy", "hard"]


@dataclass(frozen=True, kw_only=True)
class Options:
    """How to make a puzzle. A choice that makes no sense raises InputError."""

    title: str = ""
    seed: int = 0
    level: Level = "standard"
    max_rows: int = MAX_PUZZLE_SIDE
    max_columns: int = MAX_PUZZLE_SIDE
    frame: FrameShape = "any"
    accents: bool = True
    case: Case = "upper"
    language: str | None = None  # guessed from the letters if not given
    clues: bool = True  # keep the clues that come with the words
    word_bank: bool = False  # list the words as well as their clues
    solution: str = ""  # to be spelled by marked cells
    leave_out: bool | tuple[str, ...] = False  # any word that cannot be joined, or only these

    def __post_init__(self) -> None:
        require_types(self, title=str, solution=str, max_rows=int, max_columns=int)
        require_choice("level", self.level, get_args(Level))
        require_choice("frame", self.frame, get_args(FrameShape))
        require_choice("case", self.case, get_args(Case))
        if self.language:
            require_choice("language", self.language, LANGUAGES)
        rows, columns = cap = self.bounds.cap
        if min(cap) < 2 or max(cap) > MAX_PUZZLE_SIDE:
            raise InputError(
                Message("crisscross.badFrame", rows=rows, columns=columns, most=MAX_PUZZLE_SIDE)
            )
        if self.solution.strip() and not letters_of(self.solution):
            raise InputError(Message("crisscross.emptySolution", solution=[self.solution]))

    @property
    def bounds(self) -> Bounds:
        return Bounds(Size(self.max_rows, self.max_columns), self.frame)

    def may_leave_out(self, text: str) -> bool:
        return self.leave_out if isinstance(self.leave_out, bool) else text in self.leave_out
