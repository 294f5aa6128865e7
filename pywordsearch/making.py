"""What can be asked of a maker of any kind, and what it gives."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from pywordsearch.codec import MismatchError, decode, fields_of
from pywordsearch.errors import InputError
from pywordsearch.grid import letters_along, letters_in
from pywordsearch.languages import LANGUAGES
from pywordsearch.letters import fold, is_turkish, letters_of
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle, hidden_entries

if TYPE_CHECKING:
    from pywordsearch.editing import Keep

Options = TypeVar("Options", bound=Any)

LEVELS = ("easy", "medium", "hard")
_SET_APART = ("kind", "title", "seed", "level")


@dataclass(frozen=True, kw_only=True)
class Settings:
    """A kind ignores those that mean nothing to it."""

    title: str = ""
    seed: int = 0
    level: str = "medium"
    size: tuple[int, int] | None = None
    # Where `size` is not given: the size to try first, and one to pass only if the words need it.
    preferred: tuple[int, int] | None = None
    largest: tuple[int, int] | None = None
    model: Puzzle | None = None  # its size, shape, lettering, directions and extras are kept
    banned: tuple[str, ...] = ()
    filler: str = ""
    effort: float = 1  # below 1, a search for the best layout is cut shorter, and so varies more
    choices: Mapping[str, object] = field(default_factory=dict)  # for `chosen`
    keep: "Keep | None" = None


class Made(NamedTuple):
    puzzle: Puzzle
    notices: Sequence[Message]


def chosen(options: Options, settings: Settings) -> Options:
    """A kind's options, with those of `settings.choices` that it has. They are JSON values."""
    record: Any = type(options)
    changes = {}
    for key, (name, hint, _) in fields_of(record).items():
        if (value := settings.choices.get(key)) is None or key in _SET_APART:
            continue
        if isinstance(value, str) and hint == tuple[str, ...]:
            value = [item.strip() for item in re.findall(r"[^,\s][^,\n]*", value)]
        try:
            changes[name] = decode(hint, value, key)
        except MismatchError:
            raise InputError(Message("books.badChoice", name=key, value=str(value))) from None
    return replace(options, **changes)


def lettering_of(puzzle: Puzzle) -> dict[str, Any]:
    """The case, accents and language that spell a puzzle's words as its grid has them."""
    letters = "".join([letter for _, letter in letters_in(puzzle.grid)])
    # A mere guess at Turkish has not given i its dotted capital, and naming it would.
    is_sure = puzzle.language in LANGUAGES and (puzzle.language != "tr" or is_turkish(letters))
    return {
        "case": "lower" if letters.islower() else "upper",
        "accents": has_typed_accents(puzzle),
        "language": puzzle.language if is_sure else None,
    }


def has_typed_accents(puzzle: Puzzle) -> bool:
    """Whether the grid spells every word as it was typed, but for case."""
    return all(
        "".join(map(fold, letters_along(entry.cells, puzzle.grid)))
        == "".join(map(fold, letters_of(entry.text)))
        for entry in hidden_entries(puzzle)
    )
