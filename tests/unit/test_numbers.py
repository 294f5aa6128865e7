"""Number fill-ins, against rules and a solver that share no code with the maker."""

import json
from dataclasses import replace
from random import Random

import pytest

from pywordsearch import (
    Clear,
    InputError,
    Overwrite,
    UnmetError,
    check_puzzle,
    edit_puzzle,
    make_book,
    make_class_set,
    make_numbers,
    puzzle_link,
    rate_puzzle,
    read_puzzle,
)
from tests.unit import crisscross_rules as rules

LEVELS = ("easy", "medium", "hard")


def check(puzzle, rows, columns):
    at = rules.letters_at(puzzle)
    numbers, runs = [entry.text for entry in puzzle.entries], rules.runs_of(at)
    rules.check(puzzle, numbers)
    assert (len(puzzle.grid), len(puzzle.grid[0])) == (rows, columns)
    assert len(set(numbers)) == len(numbers)
    assert all(number.isdigit() and len(number) >= 3 for number in numbers)
    assert sum(map(len, runs)) == 2 * len(at) >= 1.5 * rows * columns
    assert {(rows - 1 - r, columns - 1 - c) for r, c in at} == set(at)


@pytest.mark.parametrize("seed", range(18))
def test_every_guarantee_and_the_level_hold(seed):
    rng, level = Random(seed), LEVELS[seed % 3]
    size = [(17, 17), (7, 7)][seed // 3] if seed < 6 else (rng.randint(7, 12), rng.randint(7, 17))
    puzzle = make_numbers(size, level=level, seed=seed)
    check(puzzle, *size)
    assert not any(entry.text.startswith("0") for entry in puzzle.entries)
    assert check_puzzle(puzzle) == []
    needs, free_start = rules.rating(rules.letters_at(puzzle), puzzle.given)
    assert rate_puzzle(puzzle) == (needs, free_start)
    assert needs in (("lengths", "crossings") if level == "easy" else ("lookahead",))
    assert free_start == (level != "hard")


def test_the_terminal_makes_what_python_does(command):
    puzzle = make_numbers((7, 9), level="hard", seed=4, title="Sums")
    flags = ["numbers", "--size", "7x9", "--level", "hard", "--seed", 4, "--title", "Sums"]
    document = json.loads(command(*flags, "--json").stdout)
    assert document == puzzle.to_document()
    assert (document["kind"], document["format"]) == ("numbers", 2)
    assert read_puzzle(puzzle_link(puzzle, "https://example.org/")) == puzzle
    sheet = command(*flags)
    assert sheet.stderr == "It needs thinking ahead from the start.\n"
    assert f"{len(puzzle.entries[0].text)} digits" in sheet.stdout
    assert all(entry.text in sheet.stdout for entry in puzzle.entries)
    assert "Fit every number" in command(*flags, "--svg").stdout


@pytest.mark.parametrize("size", ["6x9", "9x18", "0", "-9x9", "big", "9x9x9", "9" * 5000])
def test_a_bad_size_is_refused_with_the_range(command, size):
    done = command("numbers", f"--size={size}")
    assert (done.returncode, done.stdout) == (2, "")
    assert "each from 7 to 17" in done.stderr


def test_books_and_class_sets():
    lists = {"One": ["unused"], "Two": ["words"]}
    book = make_book(lists, kind="numbers", level="easy", choices={"rows": 8})
    assert [(x.title, len(x.grid), rate_puzzle(x).level) for x in book.puzzles] == [
        ("One", 8, "easy"),
        ("Two", 8, "easy"),
    ]
    variants = make_class_set(make_numbers((7, 8), level="hard"), 3)
    assert len({puzzle.grid for puzzle in variants}) == 3
    for puzzle in variants:
        check(puzzle, 7, 8)
        assert rate_puzzle(puzzle).level == "hard"


def test_typed_digits_change_the_list_and_mending_restores_the_guarantees():
    puzzle = make_numbers(7, level="hard", seed=1)
    first, second = puzzle.entries[:2]
    copying = [Overwrite(*pair) for pair in zip(second.cells, first.text, strict=True)]
    edited = edit_puzzle(puzzle, *copying)
    assert [entry.text for entry in edited.puzzle.entries].count(first.text) == 2
    assert {fault.cells for fault in edited.faults} >= {first.cells, second.cells}
    mended = edit_puzzle(edited.puzzle, mend=True)
    check(mended.puzzle, 7, 7)
    assert mended.notices == ["1 digit was changed, so that no number is repeated."]
    for edit in (Overwrite(first.cells[0], "x"), Overwrite((7, 0), "1"), Clear()):
        with pytest.raises(InputError):
            edit_puzzle(puzzle, edit)


def test_mending_gives_a_starter_to_a_frame_that_can_be_flipped():
    puzzle = make_numbers(7)
    rng = Random(1)
    full = replace(puzzle, grid=tuple(tuple(rng.choices("123456789", k=7)) for _ in range(7)))
    edited = edit_puzzle(replace(full, given=()), Overwrite((0, 0), "5"))
    assert [fault.message.code for fault in edited.faults] == ["crisscross.secondFill"]
    mended = edit_puzzle(edited.puzzle, mend=True).puzzle
    assert (mended.grid, len(mended.given)) == (edited.puzzle.grid, 1)
    check(mended, 7, 7)


def test_another_makers_frame_is_checked():
    grid = (("1", "2", "A"), ("4", None, None), ("7", None, None))
    puzzle = replace(make_numbers(7), grid=grid, entries=(), given=())
    codes = [fault.message.code.partition(".")[2] for fault in check_puzzle(puzzle)]
    assert codes == ["notDigits", "unchecked", "lopsided", "sparse"]
    with pytest.raises(UnmetError, match="Make a new puzzle"):
        edit_puzzle(puzzle, mend=True)
