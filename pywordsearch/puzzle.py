"""The puzzle document: one finished puzzle, as files, links, printing and play all see it.

web/src/puzzle/validate.ts is the twin of `Puzzle.from_document`.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, Literal, TypeAlias, get_args

from pywordsearch.errors import InputError
from pywordsearch.grid import Grid, Path, letters_along, letters_in
from pywordsearch.languages import spells
from pywordsearch.letters import is_right_to_left, letters_of
from pywordsearch.limits import MAX_GRID_SIDE
from pywordsearch.messages import Message
from pywordsearch.rules import Rules, strictest_rules

NEWEST_FORMAT = 2

# Links number the kinds in this order.
Kind: TypeAlias = Literal["wordsearch", "phrases", "crisscross", "trails", "numbers"]
_FORMAT_1_KINDS = ("wordsearch", "phrases", "crisscross")

_UNSTATED = Rules()
# A language, a script and a region. The page's Intl throws on a malformed tag.
_LANGUAGE_TAG = re.compile(r"(?ai)[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?(?=-|\Z)")
_IMAGE = re.compile(r"data:image/(png|jpeg);base64,[A-Za-z0-9+/]+={0,2}")


@dataclass(frozen=True)
class Entry:
    """A word or phrase as typed, and the cells that spell it."""

    text: str
    cells: Path
    clue: str = ""
    word_lengths: tuple[int, ...] = ()  # of a phrase: the cells that each of its words takes


@dataclass(frozen=True)
class Puzzle:
    kind: Kind
    grid: Grid
    entries: tuple[Entry, ...]
    given: Path = ()  # a criss-cross's starter letters, or a word search's marked ones
    title: str = ""
    language: str = "en"
    message: Entry | None = None  # spelled by the leftover cells
    rules: Rules = _UNSTATED  # `implied_rules`, unless they are given
    word_bank: bool = False  # the words are listed as well as their clues
    solution: Entry | None = None  # spelled by marked cells of the answers
    bonus: tuple[Entry, ...] = ()  # hidden, but not listed
    rtl: bool | None = None  # overrules the letters in `right_to_left`
    unlisted: bool = False  # the solver is told only how many words there are
    images: tuple[tuple[str, str], ...] = ()  # the name and data URL of each that a clue shows
    spanning: int | None = None  # of trails: the entry that spans the grid and names the theme

    def __post_init__(self) -> None:
        if self.rules is _UNSTATED:
            object.__setattr__(self, "rules", self.implied_rules)

    # Sheets are built on this module, so they are imported only when a puzzle is shown.

    def __str__(self) -> str:
        from pywordsearch.sheets import to_text

        return to_text(self).rstrip("\n")

    def _repr_svg_(self) -> str:
        """What a notebook draws."""
        from pywordsearch.sheets import Style, lay_out, to_svg

        return to_svg(lay_out([self], Style(keys_per_page=0)).pages)

    @property
    def implied_rules(self) -> Rules:
        """The rules of a document that states none."""
        bending, diagonals = _needed_rules(self)
        return Rules(bending, diagonals or self.kind == "wordsearch")

    @cached_property
    def right_to_left(self) -> bool:
        """Whether column 0 is drawn on the right."""
        return _reads_right_to_left(self.grid) if self.rtl is None else self.rtl

    @property
    def format(self) -> int:
        """The oldest format whose readers play this puzzle rightly."""
        if self.kind not in _FORMAT_1_KINDS:
            return 2
        cells = {cell for row in self.grid for cell in row if cell}
        digraphs = any(len(cell) > 1 and len(letters_of(cell)) > 1 for cell in cells)
        extras = self.word_bank, self.solution, self.bonus, self.unlisted, self.images
        return 2 if any(extras) or digraphs else 1

    def to_document(self) -> dict[str, Any]:
        """The puzzle as JSON values."""
        optional = {
            "message": self.message and _entry_document(self.message),
            "wordBank": self.word_bank,
            "solution": self.solution and _entry_document(self.solution),
            "bonus": [_entry_document(entry) for entry in self.bonus],
            "unlisted": self.unlisted,
            "images": dict(self.images),
        }
        return {
            "format": self.format,
            "kind": self.kind,
            "title": self.title,
            "language": self.language,
            "rtl": self.right_to_left,
            "rules": self.rules._asdict(),
            "grid": [list(row) for row in self.grid],
            "entries": [_entry_document(entry) for entry in self.entries],
            "given": [list(position) for position in self.given],
            **({} if self.spanning is None else {"spanning": self.spanning}),
        } | {name: value for name, value in optional.items() if value}

    @staticmethod
    def from_document(document: object) -> "Puzzle":
        """The puzzle in parsed JSON. Raises InputError unless it is whole and safe to use."""
        if not isinstance(document, dict) or not _is_whole(document.get("format")):
            refuse_collection(document)
            raise _damaged(Message("puzzle.noFormat"))
        if document["format"] > NEWEST_FORMAT:
            raise InputError(Message("puzzle.newer"))
        if document.get("kind") not in get_args(Kind):
            raise _damaged(Message("puzzle.unknownKind"))
        grid = _grid(document.get("grid"))
        message, solution, rtl = map(document.get, ("message", "solution", "rtl"))
        entries = _list(document.get("entries"), "entries")
        spanning = document.get("spanning")
        puzzle = Puzzle(
            kind=document["kind"],
            grid=grid,
            entries=tuple(_entry(x, grid) for x in entries),
            given=_path(document.get("given", []), "given", grid),
            title=_text(document.get("title", ""), "title"),
            language=_language(document.get("language", "en")),
            message=None if message is None else _entry(message, grid),
            rules=_rules(document["rules"]) if "rules" in document else _UNSTATED,
            word_bank=_flag(document.get("wordBank", False), "wordBank"),
            solution=None if solution is None else _entry(solution, grid),
            bonus=tuple(_entry(x, grid) for x in _list(document.get("bonus", []), "bonus")),
            rtl=rtl if isinstance(rtl, bool) and rtl != _reads_right_to_left(grid) else None,
            unlisted=_flag(document.get("unlisted", False), "unlisted"),
            images=_images(document.get("images", {})),
            spanning=next(
                (i for i in range(len(entries)) if _is_whole(spanning) and i == spanning), None
            ),
        )
        if not puzzle.rules.allow(_needed_rules(puzzle)):
            raise _damaged(Message("puzzle.breaksRules"))
        return puzzle


def hidden_entries(puzzle: Puzzle) -> tuple[Entry, ...]:
    """The listed entries, and then the bonus ones."""
    return (*puzzle.entries, *puzzle.bonus)


def leftover_cells(puzzle: Puzzle) -> Path:
    """The cells that no hidden entry uses, row by row."""
    used = {cell for entry in hidden_entries(puzzle) for cell in entry.cells}
    return tuple([cell for cell, _ in letters_in(puzzle.grid) if cell not in used])


def word_spans(entry: Entry) -> list[tuple[int, int]]:
    """Where each word of a phrase starts and ends among its cells. Any other entry is one word."""
    return list(pairwise(accumulate(entry.word_lengths or (len(entry.cells),), initial=0)))


def _needed_rules(puzzle: Puzzle) -> Rules:
    return strictest_rules((x.cells, x.word_lengths) for x in hidden_entries(puzzle))


def _reads_right_to_left(grid: Grid) -> bool:
    return is_right_to_left(letter for _, letter in letters_in(grid))


def _entry_document(entry: Entry) -> dict[str, Any]:
    optional = {"clue": entry.clue, "wordLengths": list(entry.word_lengths)}
    cells = [list(position) for position in entry.cells]
    return {"text": entry.text, "cells": cells} | {k: v for k, v in optional.items() if v}


def refuse_collection(document: object) -> None:
    """Names a file of ours that holds many puzzles, where one puzzle or a list is wanted."""
    match document:
        case {"book": int(), "parts": list()}:
            raise InputError(Message("puzzle.isBook"))
        case {"library": int(), "records": list()}:
            raise InputError(Message("puzzle.isLibrary"))
        case {"puzzles": [{"format": int(), "entries": list()}, *_]}:
            raise InputError(Message("puzzle.isSet"))


def _damaged(cause: Message) -> InputError:
    return InputError(Message("puzzle.damaged", cause=cause))


def _is_whole(value: object) -> bool:
    """JavaScript cannot tell 1.0 from 1."""
    return type(value) is int or (type(value) is float and value.is_integer())


def _list(value: object, field: str) -> list[Any]:
    if not isinstance(value, list):
        raise _damaged(Message("puzzle.notList", field=field))
    return value


def _text(value: object, field: str) -> str:
    if not isinstance(value, str):
        raise _damaged(Message("puzzle.notText", field=field))
    return value


def _flag(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise _damaged(Message("puzzle.notFlag", field=field))
    return value


def _language(value: object) -> str:
    tag = _LANGUAGE_TAG.match(_text(value, "language"))
    return tag[0] if tag else "en"


def _rules(value: object) -> Rules:
    stated = value if isinstance(value, dict) else {}
    return Rules(*(_flag(stated.get(name), f"rules.{name}") for name in Rules._fields))


def _images(value: object) -> tuple[tuple[str, str], ...]:
    if not isinstance(value, dict) or not all(
        isinstance(url, str) and _IMAGE.fullmatch(url) for url in value.values()
    ):
        raise _damaged(Message("puzzle.notImage"))
    return tuple(value.items())


def _grid(value: object) -> Grid:
    rows = tuple(tuple(_list(row, "grid")) for row in _list(value, "grid"))
    if not rows or not rows[0] or any(len(row) != len(rows[0]) for row in rows):
        raise _damaged(Message("puzzle.raggedRows"))
    if max(len(rows), len(rows[0])) > MAX_GRID_SIDE:
        raise _damaged(Message("puzzle.gridTooLarge", side=MAX_GRID_SIDE))
    if not all(cell is None or (isinstance(cell, str) and cell) for row in rows for cell in row):
        raise _damaged(Message("puzzle.notLetter"))
    return rows


def _path(value: object, field: str, grid: Grid) -> Path:
    positions = []
    for position in _list(value, field):
        if not isinstance(position, list) or list(map(_is_whole, position)) != [True, True]:
            raise _damaged(Message("puzzle.notPosition"))
        row, column = map(int, position)
        if not (0 <= row < len(grid) and 0 <= column < len(grid[0]) and grid[row][column]):
            raise _damaged(Message("puzzle.outsideGrid"))
        positions.append((row, column))
    return tuple(positions)


def _entry(value: object, grid: Grid) -> Entry:
    if not isinstance(value, dict):
        raise _damaged(Message("puzzle.noWord"))
    cells = _path(value.get("cells"), "cells", grid)
    lengths = _list(value.get("wordLengths", []), "wordLengths")
    if not cells:
        raise _damaged(Message("puzzle.noCells"))
    if lengths and (not all(_is_whole(n) and n > 0 for n in lengths) or sum(lengths) != len(cells)):
        raise _damaged(Message("puzzle.wrongLengths"))
    text = _text(value.get("text"), "text")
    letters = letters_along(cells, grid)
    if not spells(letters, text) and not _has_unknown_characters(text + "".join(letters)):
        raise _damaged(Message("puzzle.misspelt", word=[text]))
    return Entry(text, cells, _text(value.get("clue", ""), "clue"), tuple(map(int, lengths)))


def _has_unknown_characters(text: str) -> bool:
    """Whether its maker knew a later version of Unicode, whose cases cannot be checked here."""
    return any(unicodedata.category(char) == "Cn" for char in set(text))
