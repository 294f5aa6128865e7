"""A word search or phrase puzzle as an ipuz word search, and the way back."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pywordsearch.errors import InputError
from pywordsearch.grid import Grid, Path, letters_along
from pywordsearch.ipuz.intro import with_intro
from pywordsearch.ipuz.values import (
    Fields,
    as_drawn,
    as_html,
    in_reading_order,
    keyed,
    letter_in,
    listed,
    paths_for,
    plain,
    rows_of,
)
from pywordsearch.languages import spells
from pywordsearch.letters import letters_of
from pywordsearch.making import Made
from pywordsearch.messages import Message
from pywordsearch.numbering import answer_lengths
from pywordsearch.puzzle import Entry, Puzzle, leftover_cells
from pywordsearch.rules import strictest_rules
from pywordsearch.solve import find_words


def wordsearch_fields(puzzle: Puzzle) -> Fields:
    width, rtl = len(puzzle.grid[0]), puzzle.right_to_left
    solution = {
        "".join(letters_along(entry.cells, puzzle.grid)): {
            "cells": [[width - c if rtl else c + 1, r + 1] for r, c in entry.cells]
        }
        for entry in puzzle.entries
    }
    return {
        "kind": ["http://ipuz.org/wordsearch#1"],
        "puzzle": as_drawn(puzzle.grid, rtl),
        "solution": solution,
        "zigzag": strictest_rules((entry.cells, ()) for entry in puzzle.entries).bending,
    } | ({"explanation": as_html(puzzle.message.text)} if puzzle.message else {})


def read_wordsearch(fields: Fields) -> Made:
    drawn = [[letter_in(x, fields) or None for x in row] for row in rows_of(fields.get("puzzle"))]
    if not any(map(any, drawn)):
        raise InputError(Message("ipuz.noLetters"))
    grid, rtl = in_reading_order(drawn)
    paths = {
        text: next((x for x in paths_for(cells, grid, rtl) if _holds(grid, x, text)), None)
        for text, cells in _words(fields.get("solution"))
        if text
    }
    if unplaced := [text for text, path in paths.items() if not path]:
        paths |= _located(grid, unplaced, bend=8 if fields.get("zigzag") is True else None)
    entries = [Entry(text, path) for text, path in paths.items() if path]
    puzzle = Puzzle("wordsearch", grid, with_intro(entries, grid, fields))
    missing = [text for text, path in paths.items() if not path]
    notices = [Message("ipuz.notFound", words=missing)] if missing else []
    notices += [] if paths else [Message("ipuz.noWords")]
    message = _message(puzzle, plain(fields.get("explanation")))
    return Made(replace(_as_phrases(puzzle) or puzzle, message=message), notices)


def _words(solution: object) -> Iterator[tuple[str, object]]:
    """Each word, with its cells if they are given."""
    for item in listed(solution) or [solution]:
        if isinstance(item, dict):
            yield from ((plain(text), keyed(group).get("cells")) for text, group in item.items())
        else:
            yield plain(item), None


def _holds(grid: Grid, path: Path, text: str) -> bool:
    joined = all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(path))
    return joined and spells(letters_along(path, grid), text)


def _located(grid: Grid, words: list[str], bend: int | None) -> dict[str, Path | None]:
    return {x.text: next(iter(x.matches), None) for x in find_words(grid, words, bend=bend)}


def _as_phrases(puzzle: Puzzle) -> Puzzle | None:
    """A phrase puzzle, if the answers turn, and only between their words."""
    entries = tuple(replace(x, word_lengths=tuple(answer_lengths(x))) for x in puzzle.entries)
    phrases = Puzzle("phrases", puzzle.grid, entries)
    return phrases if puzzle.rules.bending and not phrases.rules.bending else None


def _message(puzzle: Puzzle, text: str) -> Entry | None:
    """The explanation, if the leftover cells spell it."""
    leftover = leftover_cells(puzzle)
    # Dropping accents can make two cells of one letter, as AE of Ä.
    letters = letters_of(text)
    lengths = range(len(letters), len(letters) + sum(not x.isascii() for x in letters[:200]) + 1)
    paths = (leftover[:length] for length in lengths if length)
    return next(
        (Entry(text, x) for x in paths if spells(letters_along(x, puzzle.grid), text)), None
    )
