from fractions import Fraction
from itertools import pairwise, permutations
from random import Random

import pytest
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from pywordsearch import InputError, UnjoinedError, UnmetError, make_crisscross
from pywordsearch.crisscross import Options, maker, search_crisscross, starters, with_starters
from pywordsearch.crisscross.exhaustive import every_layout
from pywordsearch.crisscross.lattices import find_lattices
from pywordsearch.crisscross.layout import Layout, Size
from pywordsearch.crisscross.sizes import Bounds
from pywordsearch.crisscross.wordlist import prepare
from pywordsearch.editing import Keep
from pywordsearch.effort import Effort
from pywordsearch.search import advance, finish
from pywordsearch.words import Word
from tests.unit import crisscross_rules as rules


def word_lists(alphabet, longest, fewest, most):
    word = st.text(alphabet, min_size=2, max_size=longest)
    return st.lists(word, min_size=fewest, max_size=most, unique=True)


@pytest.fixture
def listed(fixtures):
    return lambda name: (fixtures / f"lists/{name}.txt").read_text(encoding="utf-8").splitlines()


def search(words, keep=None, steps=2000, improve=False, **choices):
    return search_crisscross(
        map(Word, words), Options(**choices), keep, steps=steps, improve=improve
    )


def improvements(words, **choices):
    return advance(search(words, **choices), float("inf"))


@settings(phases=[Phase.generate], max_examples=30)
@given(st.integers(10, 24), st.integers(0, 9999), st.sampled_from([(100, 100), (15, 22), (28, 12)]))
def test_every_improvement_keeps_the_rules_and_is_no_worse(count, seed, cap):
    rng = Random(seed)
    words = sorted({"".join(rng.choices("AEINRST", k=rng.randint(2, 8))) for _ in range(count + 2)})
    progress, result = improvements(words, seed=seed, steps=25, max_rows=cap[0], max_columns=cap[1])
    for made in progress:
        rules.check(made.puzzle, words)
        assert len(made.puzzle.grid) <= cap[0] and len(made.puzzle.grid[0]) <= cap[1]
    ranks = [(rules.score_of(rules.letters_at(x.puzzle)), -len(x.puzzle.given)) for x in progress]
    assert all(earlier < later for earlier, later in pairwise(ranks))
    assert result == progress[-1]
    assert not result.best_possible


@settings(phases=[Phase.generate], max_examples=25)
@given(word_lists("ABC", 4, 5, 8), st.integers(0, 99))
def test_starters_are_the_fewest(words, seed):
    try:
        puzzle = make_crisscross(words, seed=seed, steps=1)
    except UnmetError:
        assume(False)
    rules.check(puzzle, words)
    assert len(puzzle.given) == rules.fewest_starters(rules.letters_at(puzzle))


@settings(phases=[Phase.generate], max_examples=60)
@given(word_lists("ABCD", 4, 2, 4), st.sampled_from([(100, 100), (3, 4), (5, 2)]))
def test_trying_every_layout_agrees_with_brute_force(words, cap):
    spelled = prepare(map(Word, words), Options()).joinable(Size(*cap))
    assume(len(spelled.words) > 1)
    best = [None]

    def wanted(crossings, area):
        return best[-1] is None or Fraction(crossings, area) > best[-1]

    for layout in filter(None, every_layout(spelled.words, Bounds(Size(*cap)), wanted)):
        assert layout.size.rows <= cap[0] and layout.size.columns <= cap[1]
        best.append(Fraction(layout.crossings, layout.size.area))
    assert best[-1] == rules.best_score([word.text for word in spelled.typed], *cap)


@pytest.mark.parametrize(
    "words",
    ["AB CD AC BD", "CAT ART TAR RAT", "MARS EARTH VENUS SATURN", "ONE TEN NET TON TOE"],
)
def test_the_best_possible_is_the_best_by_brute_force(words):
    made = finish(search(words.split()))
    assert made.best_possible
    rules.check(made.puzzle, words.split())
    assert rules.score_of(rules.letters_at(made.puzzle)) == rules.best_score(words.split())


def test_an_unfinished_proof_claims_nothing(listed):
    assert not finish(search(listed("planets"), steps=150)).best_possible


def test_look_alike_words_get_one_fill_when_the_minimum_is_out_of_reach(monkeypatch):
    monkeypatch.setattr(starters, "_STEPS", 1)
    words = [f"{number:05b}" for number in range(1, 15)]
    puzzle = make_crisscross(words, steps=1)
    rules.check(puzzle, words)
    assert 0 < len(puzzle.given) < len(rules.letters_at(puzzle)) * 0.7


@pytest.mark.parametrize(
    ("name", "steps", "crossings", "area"),
    [("animals-ru", 300, 12, 80), ("states", 500, 81, 832), ("everyday100", 500, 134, 1107)],
)
def test_layouts_are_dense(listed, name, steps, crossings, area):
    puzzle = make_crisscross(listed(name), steps=steps)
    at = rules.letters_at(puzzle)
    assert rules.spelled(at) == sorted(listed(name))
    assert rules.score_of(at) >= Fraction(crossings, area)


def test_every_lattice_is_found_and_is_a_valid_layout():
    rng = Random(3)
    words = sorted({tuple(rng.choices(range(2), k=5)) for _ in range(8)})
    lines = (0, 2, 4)
    found = finish(find_lattices(words, lines, lines, Effort(), rng))
    expected = {
        six
        for six in permutations(range(len(words)), 6)
        if all(words[six[i]][2 * j] == words[six[3 + j]][2 * i] for i in range(3) for j in range(3))
    }
    assert expected and {tuple(x.word for x in lattice) for lattice in found} == expected
    assert {Layout.of(lattice, words).crossings for lattice in found} == {9}


def test_a_budget_only_chooses_where_to_leave_the_sequence(listed):
    words = listed("elements")
    short, long = (improvements(words, seed=5, steps=steps)[0] for steps in (20, 120))
    assert short == long[: len(short)] != long
    assert improvements(words[::-1], seed=5, steps=20)[0] == short
    assert improvements(words, seed=6, steps=20)[0] != short


def test_a_search_goes_on_from_an_earlier_puzzle(listed):
    words = listed("elements")
    first = make_crisscross(words, steps=1)
    progress, result = improvements(words, steps=100, seed=1, keep=Keep(first), improve=True)
    assert progress[0].puzzle == first
    rules.check(result.puzzle, words)
    assert rules.score_of(rules.letters_at(result.puzzle)) > rules.score_of(rules.letters_at(first))


def test_easy_reveals_a_whole_word_as_well(listed):
    standard, easy = (
        make_crisscross(listed("months"), steps=20, level=x) for x in ("standard", "easy")
    )
    assert easy.grid == standard.grid
    assert any(set(easy.given) == {*standard.given, *entry.cells} for entry in easy.entries)


@pytest.mark.parametrize(
    ("typed", "capitals", "accents"),
    [
        ("Fuß,Käse,Löwe,Straße", "FUẞ KÄSE LÖWE STRAẞE", True),
        ("nube,oso,ñandú,oveja,oso polar", "NUBE OSO ÑANDÚ OVEJA OSOPOLAR", True),
        ("été,mère,tête", "ETE MERE TETE", False),
        ("año,cañón,niño", "AÑO CAÑON NIÑO", False),
        ("Bäume,Tür,Füße", "BAEUME TUER FUESSE", False),
        ("მზე,ზღვა", "მზე ზღვა", True),
        ("ılık,ilik,kilim", "ILIK İLİK KİLİM", True),
        ("şehir,çiğ,kuş", "ŞEHİR ÇİĞ KUŞ", True),
        ("מלך,ילדה,שלום", "מלכ ילדה שלומ", True),
        ("12,230,3141", "12 230 3141", True),
    ],
)
def test_any_alphabet_and_digits(typed, capitals, accents):
    puzzle = make_crisscross(typed.split(","), steps=10, accents=accents)
    rules.check(puzzle, capitals.split())
    assert sorted(entry.text for entry in puzzle.entries) == sorted(typed.split(","))


def test_the_list_is_grouped_by_length_and_alphabetical_in_its_language():
    puzzle = make_crisscross(["oveja", "ñandú", "nutria", "nieve", "oso", "Árbol"], steps=10)
    assert [x.text for x in puzzle.entries] == ["oso", "Árbol", "nieve", "ñandú", "oveja", "nutria"]


@pytest.mark.parametrize(
    ("words", "options", "left_out", "reason"),
    [
        ("CAT ART TEA ZOO", {}, "ZOO", "no letter in common with any other word"),
        ("CAT ART TEA ZOO MOON", {}, "ZOO MOON", "the largest group"),
        ("CAT ART A", {}, "A", "at least two letters"),
        ("CAT ART TEACHER", {"max_rows": 5, "max_columns": 6}, "TEACHER", "too long for 5 x 6"),
    ],
)
def test_a_word_that_cannot_join_is_named_and_can_be_left_out(words, options, left_out, reason):
    with pytest.raises(UnjoinedError, match=reason) as refusal:
        make_crisscross(words.split(), **options)
    assert [word.text for word in refusal.value.left_out] == left_out.split()
    made = finish(search(words.split(), leave_out=True, steps=10, **options))
    rules.check(made.puzzle, [word for word in words.split() if word not in left_out.split()])
    assert made.notices[0] in str(refusal.value)


def test_words_that_want_the_same_letter_are_proved_not_to_join():
    with pytest.raises(UnjoinedError, match="every layout was tried") as refusal:
        make_crisscross(["AB", "AC", "AD"])
    assert len(refusal.value.left_out) == 1


def test_a_refusal_says_first_all_that_would_go_and_its_ways_out_work(listed, monkeypatch):
    monkeypatch.setattr(maker, "_JOINING_STEPS", 60)
    words, small = [*listed("elements")[:20], "polar bear"], {"max_rows": 8, "max_columns": 8}
    with pytest.raises(UnjoinedError, match=r"^Words that would be left out: \d+ of 21") as refusal:
        make_crisscross(words, steps=1, **small)
    gone = tuple(word.text for word in refusal.value.left_out)
    assert "polar bear" in gone and len(gone) > 8 and "within 8 x 8 cells" in str(refusal.value)
    without = make_crisscross(words, steps=1, leave_out=gone, **small)
    rules.check(without, [word for word in words if word not in gone])
    with pytest.raises(UnjoinedError):
        make_crisscross(words, steps=1, leave_out=("polar bear",), **small)
    rows, columns = refusal.value.size
    assert rows * columns <= 18 * 18
    assert len(make_crisscross(words, steps=1, max_rows=rows, max_columns=columns).entries) == 21


@pytest.mark.parametrize(
    "words", [["cat", "art", "a" * 120], [str(n) for n in range(1, 11)], ["cat", "art", "zoo"]]
)
def test_a_larger_frame_is_not_offered_where_it_cannot_help(words):
    with pytest.raises(UnmetError) as refusal:
        make_crisscross(words, max_rows=10)
    assert "larger" not in str(refusal.value) and refusal.value.size is None


@pytest.mark.parametrize(
    ("frame", "least", "most"),
    [("upright", 1.15, 1.7), ("square", 0.83, 1.2), ("wide", 0.58, 0.87)],
)
def test_the_frame_has_the_shape_that_was_asked_for(listed, frame, least, most):
    for seed, words in enumerate(
        [listed("elements")[:18], listed("states")[:24], listed("months")]
    ):
        grid = make_crisscross(words, frame=frame, seed=seed, steps=60).grid
        assert least <= len(grid) / len(grid[0]) <= most


def test_a_short_list_is_turned_to_suit_its_frame():
    shapes = [make_crisscross("strawberry, pear, plum", frame=x).grid for x in ("upright", "wide")]
    assert [len(grid) > len(grid[0]) for grid in shapes] == [True, False]


def test_a_chain_of_words_that_each_share_one_letter_is_joined():
    words = ["".join(chr(0x4E00 + 3 * link + i) for i in range(4)) for link in range(20)]
    rules.check(make_crisscross(words, steps=20), words)


def test_clues_take_the_place_of_starter_letters():
    clues = {"cat": "It purrs", "cot": "A bed", "cut": "", "coconut": "From a palm"}
    crossword = make_crisscross(clues, word_bank=True)
    assert {entry.text: entry.clue for entry in crossword.entries} == clues
    assert (crossword.given, crossword.word_bank, crossword.format) == ((), True, 2)
    plain = make_crisscross(clues, clues=False, word_bank=True)
    assert plain.given and plain.format == 1 and not any(entry.clue for entry in plain.entries)
    rules.check(finish(with_starters(crossword)), [word.upper() for word in clues])


def test_a_solution_word_is_spelt_by_marked_cells_of_different_words(listed):
    puzzle = make_crisscross(listed("elements"), steps=5, solution="Atoms!", case="lower")
    marks = puzzle.solution.cells
    assert [puzzle.grid[row][column] for row, column in marks] == list("atoms")
    assert max(len(set(marks) & set(entry.cells)) for entry in puzzle.entries) == 1


def test_a_crossing_never_takes_a_letter_that_the_solution_word_needs():
    for seed in range(5):
        marks = make_crisscross("rat, tiger, tail", solution="ttt", seed=seed).solution.cells
        assert len(set(marks)) == 3


def test_a_repeated_word_is_used_once_and_reported():
    made = finish(search(["ice cream", "cone", "Ice-cream"]))
    rules.check(made.puzzle, ["ICECREAM", "CONE"])
    assert made.notices == ['"Ice-cream" is listed again, and is used once.']


@pytest.mark.parametrize(
    ("words", "options", "error", "message"),
    [
        ([], {}, InputError, "at least two"),
        (["cat", "CAT"], {}, InputError, "at least two"),
        ([str(n) for n in range(100, 401)], {}, InputError, "301 words"),
        (["cat", "art"], {"level": "fiendish"}, InputError, 'not a choice for "level"'),
        (["cat", "art"], {"max_rows": 1}, InputError, "from 2 to 100"),
        (["9", "10"], {}, UnmetError, '"10": it is the only word left'),
        (["cat", "dog"], {}, UnmetError, '"cat" and "dog"'),
        (["cat", "ant"], {"max_rows": 2}, UnmetError, "words fit in 3 x 100"),
        (["cat", "art"], {"solution": "taxi"}, UnmetError, 'too few of "X" and "I"'),
        (["cat", "dot"], {"solution": "tt"}, UnmetError, 'too few of "T"'),
        (["cat", "art"], {"solution": "?"}, InputError, "has no letters"),
        (["cat", "art"], {"frame": "tall"}, InputError, 'not a choice for "frame"'),
    ],
)
def test_refusals(words, options, error, message):
    with pytest.raises(error, match=message):
        make_crisscross(words, **options)
