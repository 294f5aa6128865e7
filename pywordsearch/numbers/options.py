"""The choices that shape a number fill-in."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from pywordsearch.errors import InputError, require_choice, require_types
from pywordsearch.limits import MAX_NUMBERS_SIDE, MIN_NUMBERS_SIDE
from pywordsearch.messages import Message

Level: TypeAlias = Literal["easy", "medium", "hard"]


@dataclass(frozen=True, kw_only=True)
class Options:
    """How to make a puzzle. A choice that makes no sense raises InputError."""

    title: str = ""
    seed: int = 0
    level: Level = "medium"
    rows: int = 11
    columns: int = 11

    def __post_init__(self) -> None:
        require_types(self, title=str, seed=int, rows=int, columns=int)
        require_choice("level", self.level, get_args(Level))
        if any(side != nearest_side(side) for side in (self.rows, self.columns)):
            raise bad_size(f"{self.rows}x{self.columns}")


def nearest_side(side: int) -> int:
    return max(MIN_NUMBERS_SIDE, min(MAX_NUMBERS_SIDE, side))


def bad_size(size: str) -> InputError:
    limits = {"least": MIN_NUMBERS_SIDE, "most": MAX_NUMBERS_SIDE}
    return InputError(Message("numbers.badSize", size=size, **limits))
