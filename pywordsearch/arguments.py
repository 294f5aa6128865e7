"""What a programmer may pass to `api`, turned into the one form that the features take."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from types import NoneType
from typing import IO, Any, TypeAlias

from pywordsearch.grid import Grid
from pywordsearch.letters import split_characters
from pywordsearch.limits import MAX_FILE_BYTES
from pywordsearch.puzzle import Kind, Puzzle
from pywordsearch.reading import Reading, read_grid
from pywordsearch.typed_lists import read_typed
from pywordsearch.words import Word

Source: TypeAlias = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]
Words: TypeAlias = (
    str | bytes | os.PathLike[str] | Mapping[str, str] | Iterable[str | Sequence[str]]
)
AnyGrid: TypeAlias = Grid | Source | Reading | Puzzle

_FILE_NAME = re.compile(r"(?i)[^\n,]+\.(txt|csv|tsv|json|ipuz|html?|xlsx|ods|docx|pdf)")
_SPACED_ROW = re.compile(r"\S( \S)+")


def got(value: object) -> str:
    return f"{type(value).__name__}: {value!r:.60}"


def content_of(source: object, name: str) -> str | bytes:
    """Cut just past the size at which readers refuse it. A string is never a file's name."""
    if isinstance(source, os.PathLike):
        with Path(source).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    content = source.read(MAX_FILE_BYTES + 1) if hasattr(source, "read") else source
    if isinstance(content, bytearray | memoryview):
        return bytes(content)
    if not isinstance(content, str | bytes):
        raise TypeError(f"{name} must be text, bytes, a Path or an open file, not {got(source)}")
    return content


def text_or_file(source: object, name: str) -> str | bytes:
    """`content_of`, where a file's name would otherwise pass for a word or a row."""
    if isinstance(source, str) and _FILE_NAME.fullmatch(source):
        raise TypeError(f"{name} is taken as text. To read a file, pass Path({source!r})")
    return content_of(source, name)


def words_in(words: object, kind: Kind = "wordsearch") -> list[Word]:
    if isinstance(words, str | bytes | os.PathLike) or hasattr(words, "read"):
        return read_typed(text_or_file(words, "words"), kind)
    if not isinstance(words, Iterable):
        raise TypeError(f"words must be text, a Path, a list or a dict of clues, not {got(words)}")
    listed = list(map(_word, words.items() if isinstance(words, Mapping) else words))
    # A set's order differs from run to run, and a seed must give one puzzle.
    return sorted(listed) if isinstance(words, set | frozenset) else listed


def _word(item: object) -> Word:
    match item:
        case str(text) | [str(text)] | [str(text), None]:
            return Word(text)
        case [str(text), str(clue)]:
            return Word(text, clue)
    raise TypeError(
        f"each word must be a string or a (word, clue) pair of strings, not {got(item)}"
    )


def texts_in(words: object) -> list[str]:
    """The words without their clues, quickly even for a dictionary."""
    if isinstance(words, Iterable) and not isinstance(words, str | bytes):
        words = list(words)
        if set(map(type, words)) <= {str}:
            return words
    return [word.text for word in words_in(words)]


def names_in(names: str | Iterable[str]) -> Iterable[str]:
    return re.findall(r"[^,\s][^,]*", names) if isinstance(names, str) else names


def size_in(size: object) -> tuple[int, int]:
    match size:
        case int(side):
            return side, side
        case [int(rows), int(columns)]:
            return rows, columns
    raise TypeError(f"size must be a number or (rows, columns), not {got(size)}")


def grid_in(grid: object) -> Grid:
    if isinstance(grid, Reading | Puzzle):
        return grid.grid
    if isinstance(grid, str | bytes | os.PathLike) or hasattr(grid, "read"):
        return read_grid(text_or_file(grid, "grid")).grid
    if not isinstance(grid, Iterable) or isinstance(grid, Mapping):
        raise TypeError(f"grid must be text, a Path, a Puzzle or a list of rows, not {got(grid)}")
    rows = [row.rstrip("\r\n") if isinstance(row, str) else row for row in grid]
    if all(isinstance(row, str) and _SPACED_ROW.fullmatch(row) for row in rows):
        return [row.split() for row in rows]
    return list(map(_row, rows))


def _row(row: Any) -> Sequence[str | None]:
    if isinstance(row, str):
        return row if row.isascii() else split_characters(row)
    cells = list(row) if isinstance(row, Iterable) else [row]
    if isinstance(row, Iterable) and all(
        issubclass(x, str | NoneType) for x in {*map(type, cells)}
    ):
        return cells
    raise TypeError(f"each row must be a string, or letters with None for a gap, not {got(row)}")
