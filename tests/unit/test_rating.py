"""The reasoning that a frame needs. web/tests/play/hints.test.ts gives the page the same cases."""

import json
from pathlib import Path
from random import Random

import pytest

from pywordsearch import (
    Entry,
    Puzzle,
    UnjoinedError,
    make_book,
    make_crisscross,
    make_wordsearch,
    rate_puzzle,
)
from pywordsearch.kinds import row_of
from pywordsearch.ready_made import Order
from pywordsearch.search import finish
from tests.unit import crisscross_rules as rules

CASES = json.loads((Path(__file__).parent.parent / "fixtures/ratings.json").read_bytes())
PAIRED = ["mars", "moon", "earth", "venus", "comet", "saturn", "uranus", "meteor"]


def look_alikes(seed):
    """Few letters and two lengths, so that there is much to reason about."""
    rng = Random(seed)
    return sorted({"".join(rng.choices("AEST", k=4 + n % 2)) for n in range(12)})


def rating_of(puzzle):
    rating = rules.rating(rules.letters_at(puzzle), puzzle.given)
    assert rate_puzzle(puzzle) == rating
    return rating


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["grid"][:20])
def test_the_cases_that_the_page_shares(case):
    grid = tuple(tuple(None if x == "." else x for x in row) for row in case["grid"].split())
    at = rules.letters_at(Puzzle("crisscross", grid, ()))
    entries = tuple(Entry("".join(map(at.get, run)), run) for run in rules.runs_of(at))
    puzzle = Puzzle("crisscross", grid, entries, tuple(map(tuple, case["given"])))
    assert rating_of(puzzle) == (case["needs"], case["free"])


@pytest.mark.parametrize("seed", range(8))
def test_easy_needs_no_guess_and_hard_has_no_free_start(seed):
    words = look_alikes(seed)
    easy, hard = (make_crisscross(words, seed=seed, steps=40, level=x) for x in ("easy", "hard"))
    for puzzle in (easy, hard):
        rules.check(puzzle, words)
    assert rating_of(easy) in [("lengths", True), ("crossings", True)]
    assert not rating_of(hard)[1]


def test_hard_names_the_words_that_would_be_a_free_start():
    with pytest.raises(UnjoinedError, match=r"sun.*same length") as refusal:
        make_crisscross([*PAIRED, "sun"], steps=30, level="hard")
    assert [word.text for word in refusal.value.left_out] == ["sun"]
    puzzle = make_crisscross([*PAIRED, "sun"], steps=30, level="hard", leave_out=True)
    assert (len(puzzle.entries), rate_puzzle(puzzle).level) == (8, "hard")


def test_hard_says_when_every_layout_has_a_free_start(command):
    done = command("crisscross", "-", "--level", "hard", stdin="cat\ncot\n")
    assert done.returncode == 0
    assert "easier than Hard" in done.stderr
    assert done.stderr.endswith("Lengths and crossings are enough to solve it.\n")


def test_a_hard_book_keeps_every_word():
    lists = {"A": PAIRED, "B": [*PAIRED, "sun"]}
    with pytest.warns(match="easier than Hard"):
        book = make_book(lists, kind="crisscross", level="hard").puzzles
    assert [(len(x.entries), rate_puzzle(x).free_start) for x in book] == [(8, False), (9, True)]


@pytest.mark.parametrize("kind", ["crisscross", "numbers"])
def test_of_the_puzzles_that_play_makes_only_the_hard_have_no_free_start(kind):
    for level, more in (("easy", ()), ("medium", ()), ("hard", ("sun",))):
        puzzle = finish(
            row_of(kind).ready_made.make(Order((*more, *PAIRED), "", "en", level, 1, True))
        )
        assert rating_of(puzzle)[1] == (level != "hard")


def test_only_what_is_filled_from_a_list_is_rated():
    crossword = make_crisscross([("sun", "A star"), ("moon", "It orbits")], steps=5, level="hard")
    assert rate_puzzle(crossword) is rate_puzzle(make_wordsearch(PAIRED)) is None
