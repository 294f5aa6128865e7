"""Editing a puzzle of any kind from Python and the terminal."""

import json

import pytest

from pywordsearch import (
    Clear,
    Move,
    Options,
    Overwrite,
    Puzzle,
    check_puzzle,
    edit_puzzle,
    make_crisscross,
    make_trails,
    make_wordsearch,
)

WORDS = ["mars", "earth", "venus", "saturn"]


@pytest.mark.parametrize("make", [make_wordsearch, lambda words: make_crisscross(words, steps=5)])
def test_a_cleared_puzzle_names_its_missing_words_and_is_mended_around_the_pinned_one(make):
    puzzle = make(WORDS)
    cleared = edit_puzzle(puzzle, Clear(), pins=["MARS"])
    assert cleared.unplaced == {"earth": 5, "venus": 5, "saturn": 6} and cleared.faults
    mended = edit_puzzle(puzzle, Clear(), pins=["MARS"], mend=True)
    assert sorted(x.text for x in mended.puzzle.entries) == sorted(WORDS)
    assert mended.faults == check_puzzle(mended.puzzle) == []


def test_a_message_that_is_typed_over_is_a_fault_and_is_mended():
    puzzle = make_wordsearch(WORDS, Options(size=8, message="hello"))
    typo = Overwrite(puzzle.message.cells[0], "j")
    (fault,) = edit_puzzle(puzzle, typo).faults
    assert (fault.message.code, fault.cells) == ("wordsearch.brokenMessage", puzzle.message.cells)
    assert edit_puzzle(puzzle, typo, mend=True).puzzle == puzzle


def test_a_kept_puzzles_choices_hold_beside_those_that_are_given():
    puzzle = make_wordsearch(WORDS, Options(size=(9, 12), case="lower", title="Planets"))
    after = make_wordsearch([*WORDS, "moon"], Options(seed=3, title="Sky"), keep=puzzle)
    assert (after.entries[:4], after.title) == (puzzle.entries, "Sky")
    assert (len(after.grid), len(after.grid[0])) == (9, 12) and after.grid[0][0].islower()


@pytest.mark.parametrize("wrong", [("mars", (0, 0), "right"), Move("mars", "0,0", "right")])
def test_what_is_not_an_edit_is_a_type_error(wrong):
    with pytest.raises(TypeError, match="must be"):
        edit_puzzle(make_wordsearch(WORDS), wrong)


def test_the_command_fills_an_empty_grid_warns_of_faults_and_mends_them(command):
    empty = command("create", "--empty", "--size", "3x5", "--json").stdout
    edits = ["--move", "owl", "0,0", "right", "--type", "1,0", "w", "--type", "(2,0)", "l"]
    faulty = command("edit", "-", *edits, stdin=empty)
    assert faulty.stdout.startswith("O W L · ·\nW · · · ·\nL · · · ·\n")
    assert faulty.stderr.count('"owl" appears a second time. See (0,0) to (2,0).') == 1
    done = command("edit", "-", *edits, "--mend", "--json", stdin=empty)
    mended = Puzzle.from_document(json.loads(done.stdout))
    assert (mended.entries[0].cells[-1], done.stderr, check_puzzle(mended)) == ((0, 2), "", [])


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [("--type A1 x", 2, "not a cell"), ("--move mars 0,0 up", 1, "off the grid")],
)
def test_the_command_refuses_an_edit_that_cannot_be_made(command, flags, status, said):
    saved = json.dumps(make_wordsearch(WORDS).to_document())
    done = command("edit", "-", *flags.split(), stdin=saved)
    assert (done.returncode, done.stdout) == (status, "") and said in done.stderr


@pytest.mark.parametrize("make", [make_crisscross, make_trails])
@pytest.mark.parametrize(
    ("words", "choices"),
    [
        (["niño", "camión", "salón", "monte"], {"accents": False}),  # Ñ stays
        (["kedi", "inek", "balina"], {"language": "tr"}),
    ],
)
def test_a_kept_puzzle_is_spelled_as_it_was(make, words, choices):
    first = make(words, **choices)
    assert make(words, keep=first).grid == first.grid
