import json
from dataclasses import replace
from random import Random

import pytest

from pywordsearch import Entry, InputError, Puzzle, UnmetError, make_crisscross, make_wordsearch
from pywordsearch.crisscross import Options, check_crisscross, edit_crisscross, joining
from pywordsearch.editing import Clear, Move, Overwrite
from pywordsearch.search import finish
from pywordsearch.words import Word
from tests.unit import crisscross_rules as rules


@pytest.fixture(scope="module")
def words(fixtures):
    return (fixtures / "lists/elements.txt").read_text().split()[:14]


@pytest.fixture(scope="module")
def puzzle(words):
    return make_crisscross(words, steps=30)


def edit(puzzle, change, words, pins=(), **choices):
    return finish(edit_crisscross(puzzle, change, map(Word, words), Options(**choices), pins))


def shifts(before, after, texts):
    """How far the ends of these words have gone."""
    old, new = ({x.text: x.cells for x in puzzle.entries} for puzzle in (before, after))
    pairs = [(old[text][end], new[text][end]) for text in texts for end in (0, -1)]
    return {(b[0] - a[0], b[1] - a[1]) for a, b in pairs}


def test_a_sound_puzzle_is_kept_as_it_is(words):
    puzzle = make_crisscross(words, steps=5, level="easy", case="lower", solution="lion", title="A")
    assert make_crisscross(words, keep=puzzle, seed=9) == puzzle


def test_added_words_leave_the_others_where_they_are(puzzle, words):
    for added in (["TIN"], ["GOLD", "IRON", "LEAD"]):
        after = make_crisscross(words + added, keep=puzzle)
        rules.check(after, words + added)
        assert len(shifts(puzzle, after, words)) == 1


def test_removing_a_word_moves_others_only_to_keep_the_frame_in_one_piece(puzzle, words):
    for gone in words[::3]:
        left = [word for word in words if word != gone]
        after = make_crisscross(left, keep=puzzle)
        rules.check(after, left)
        moves = [tuple(shifts(puzzle, after, [word])) for word in left]
        moved = len(left) - max(map(moves.count, moves))
        broken = edit(puzzle, None, left)
        apart = {cell for x in broken.faults if "joined" in x.message for cell in x.cells}
        assert moved <= sum(entry.cells[0] in apart for entry in broken.puzzle.entries)


def test_a_respelt_word_stays_in_its_place():
    before = make_crisscross("saturn, mars, erath, venus", steps=20)
    after = edit(before, None, ["saturn", "mars", "erath", "venusian"]).puzzle
    old, new = (next(x for x in p.entries if "venus" in x.text) for p in (before, after))
    ((down, across),) = shifts(before, after, ["saturn", "mars"])
    assert new.cells[:5] == tuple((row + down, column + across) for row, column in old.cells)


@pytest.mark.parametrize("seed", range(6))
def test_a_shuffle_moves_all_but_the_pinned_words(puzzle, words, seed):
    pins = Random(seed).sample(words, 1 + seed % 3)
    after = make_crisscross(words, keep=puzzle, pins=pins, shuffle=True, seed=seed, steps=40)
    rules.check(after, words)
    assert len(shifts(puzzle, after, pins)) == 1 < len(shifts(puzzle, after, words))


def test_pins_that_cannot_be_joined_are_named():
    words = ["cat", "art", "tea"]
    first = edit(None, Move("cat", (0, 0), "right"), words).puzzle
    both = edit(first, Move("art", (0, 3), "right"), words).puzzle
    with pytest.raises(UnmetError, match='"art" and "cat" where they are pinned'):
        make_crisscross(words, keep=both, pins="cat, art")
    rules.check(make_crisscross(words, keep=both, pins="cat"), ["CAT", "ART", "TEA"])


def test_words_side_by_side_are_crossed_where_they_lie():
    words = ["AB", "CD", "AC", "BD"]
    first = edit(None, Move("AB", (0, 0), "right"), words).puzzle
    both = edit(first, Move("CD", (1, 0), "right"), words).puzzle
    assert make_crisscross(words, keep=both, pins="AB, CD").grid == (("A", "B"), ("C", "D"))


def test_a_move_pushes_an_unpinned_word_aside_and_is_refused_by_a_pinned_one(puzzle, words):
    target, mover = puzzle.entries[0], puzzle.entries[-1]
    direction = "right" if target.cells[0][0] == target.cells[1][0] else "down"
    move = Move(mover.text, target.cells[0], direction)
    edited = edit(puzzle, move, words)
    assert target.text in edited.notices[0] and not edited.unplaced
    with pytest.raises(UnmetError, match=f'pinned word "{target.text}"'):
        edit(puzzle, move, words, pins=[target.text])


def test_a_frame_is_built_from_an_empty_grid(puzzle, words):
    built = edit(puzzle, Clear(), words)
    assert not built.puzzle.entries and built.unplaced == {x: len(x) for x in words}
    corner = None
    for entry in puzzle.entries:
        (row, column), (below, _) = entry.cells[:2]
        if corner is None:
            corner = (0, 0)
        else:
            ((*corner,),) = shifts(puzzle, built.puzzle, [puzzle.entries[0].text])
        start = (row + corner[0], column + corner[1])
        built = edit(
            built.puzzle, Move(entry.text, start, "down" if below > row else "right"), words
        )
    assert built.puzzle.grid == puzzle.grid
    assert bool(built.faults) == bool(puzzle.given)


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        (Move("BORON", (0, 0), "up"), InputError, "right or down"),
        (Move("TIN", (0, 0), "down"), InputError, "not on the list"),
        (Move("BORON", (10**9, 0), "down"), UnmetError, "over 100 cells"),
        (Overwrite((0, 0), "A"), InputError, "belongs to a word"),
    ],
)
def test_edits_that_make_no_sense_are_refused(puzzle, words, change, error, message):
    with pytest.raises(error, match=message):
        edit(puzzle, change, words)


def test_a_puzzle_of_another_kind_cannot_be_kept():
    with pytest.raises(InputError, match="not a criss-cross"):
        make_crisscross("cat, art", keep=make_wordsearch("cat, art"))


def test_a_cell_of_two_letters_survives_an_edit():
    grid = (("IJ", "S"), ("L", None))
    entries = Entry("ijs", ((0, 0), (0, 1))), Entry("ijl", ((0, 0), (1, 0)))
    after = make_crisscross("ijs, ijl, bus", keep=Puzzle("crisscross", grid, entries))
    assert sum(row.count("IJ") for row in after.grid) == 1


def test_a_solution_word_that_loses_its_letter_is_a_fault(puzzle, words):
    marked = make_crisscross(words, keep=puzzle, solution="box")
    edited = edit(marked, None, [word for word in words if "X" not in word], solution="box")
    assert edited.puzzle.solution is None and 'too few of "X"' in edited.faults[-1].message


def test_an_answer_that_is_no_run_is_a_fault():
    entries = Entry("ab", ((0, 0), (0, 1))), Entry("ba", ((0, 1), (0, 0)))
    (fault,) = finish(check_crisscross(Puzzle("crisscross", (("A", "B"),), entries)))
    assert fault.cells == entries[1].cells


def faults_by_brute_force(puzzle, words):
    at = rules.letters_at(puzzle)
    runs = rules.runs_of(at)
    strays = set(runs) - {entry.cells for entry in puzzle.entries}
    given = {cell: at[cell] for cell in puzzle.given}
    found = {
        "editing.unplaced": len(puzzle.entries) < len(words),
        "crisscross.strayRun": strays,
        "crisscross.apart": at and not rules.is_connected(at),
        "crisscross.secondFill": not strays
        and any(fill != at for fill in rules.fills(runs, rules.spelled(at), given)),
    }
    return {code for code, present in found.items() if present}, strays


def test_the_live_check_agrees_with_brute_force_and_every_fault_is_mended(monkeypatch):
    monkeypatch.setattr(joining, "_STEPS_TO_DO_BETTER", 10)
    seen = []
    for seed in range(25):
        rng = Random(seed)

        def new_word(rng=rng):
            return "".join(rng.choices("ABCD", k=rng.randint(3, 4)))

        words = sorted({new_word() for _ in range(6)})
        puzzle = make_crisscross(words, seed=seed, steps=1)
        for _ in range(12):
            change, chance = None, rng.random()
            if chance < 0.6:
                start = rng.randint(-2, len(puzzle.grid)), rng.randint(-2, len(puzzle.grid[0]))
                change = Move(rng.choice(words), start, rng.choice(["right", "down"]))
            elif chance < 0.75:
                words = sorted({*words[1:], new_word(), new_word()})[:7]
            elif chance < 0.95:
                puzzle = replace(puzzle, given=puzzle.given[1:])
            else:
                change = Clear()
            puzzle, faults, _, unplaced = edit(puzzle, change, words)
            assert Puzzle.from_document(json.loads(json.dumps(puzzle.to_document()))) == puzzle
            assert sorted([*unplaced, *(entry.text for entry in puzzle.entries)]) == words
            codes, strays = faults_by_brute_force(puzzle, words)
            assert {fault.message.code for fault in faults} == codes
            assert {x.cells for x in faults if x.message.code == "crisscross.strayRun"} == strays
            seen += codes or ["none"]
            if rng.random() < 0.4:
                puzzle = make_crisscross(words, keep=puzzle, seed=seed, steps=1)
                rules.check(puzzle, words)
                assert not finish(check_crisscross(puzzle))
    assert len(set(seen)) == 5 and min(map(seen.count, seen)) > 10
