"""Typing over a fill-in's digits. The result may have faults, which mending puts right."""

from dataclasses import replace
from random import Random
from unicodedata import decimal

from pywordsearch.crisscross import with_starters
from pywordsearch.crisscross.check import pieces_of, runs_in
from pywordsearch.editing import Edit, Edited, Editor, Overwrite
from pywordsearch.errors import InputError, UnmetError
from pywordsearch.grid import letters_in, size_of
from pywordsearch.limits import MAX_NUMBERS_SIDE
from pywordsearch.making import Made
from pywordsearch.messages import Message
from pywordsearch.numbers.check import check_numbers, frame_faults
from pywordsearch.numbers.digits import Digits, puzzle_of, without_repeats
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search


def numbers_editor(_: Puzzle, seed: int) -> Editor:
    return Editor(
        lambda puzzle, edit, _words, _pins: edit_numbers(puzzle, edit),
        lambda _words, keep: mend_numbers(keep.puzzle, seed),
    )


def edit_numbers(puzzle: Puzzle, edit: Edit | None) -> Search[None, Edited]:
    """The two numbers that cross at a retyped cell change with it. None only checks."""
    if isinstance(edit, Overwrite):
        digits = _digits_of(puzzle)
        if edit.cell not in digits:
            raise InputError(Message("numbers.noBox"))
        if len(edit.letter) != 1 or not edit.letter.isdecimal():
            raise InputError(Message("numbers.notDigit", typed=[edit.letter]))
        puzzle = _with_digits(puzzle, digits | {edit.cell: decimal(edit.letter)})
    elif edit is not None:
        raise InputError(Message("numbers.onlyDigits"))
    return Edited(puzzle, (yield from check_numbers(puzzle)), [], {})


def mend_numbers(puzzle: Puzzle, seed: int) -> Search[None, Made]:
    """Changes a digit of each repeated number, and reveals what it takes to leave one fill."""
    before = _digits_of(puzzle)
    digits = without_repeats(before, list(runs_in(dict(letters_in(puzzle.grid)))), Random(seed))
    mended = _with_digits(puzzle, digits)
    if (yield from check_numbers(mended)):
        mended = yield from with_starters(mended)
    changed = sum(digits[cell] != before[cell] for cell in digits)
    return Made(mended, [Message("numbers.changed", count=changed)] if changed else [])


def _digits_of(puzzle: Puzzle) -> Digits:
    cells = dict(letters_in(puzzle.grid))
    is_large = max(size_of(puzzle.grid)) > MAX_NUMBERS_SIDE
    if is_large or frame_faults(puzzle) or len(list(pieces_of(cells))) > 1:
        raise UnmetError(Message("numbers.badFrame"))
    return {cell: int(digit) for cell, digit in cells.items()}


def _with_digits(puzzle: Puzzle, digits: Digits) -> Puzzle:
    made = puzzle_of(digits, size_of(puzzle.grid), puzzle.given, puzzle.title)
    return replace(made, language=puzzle.language)
