import json
from collections import Counter
from statistics import mean

import pytest

from pywordsearch import make_wordsearch
from pywordsearch.errors import InputError
from pywordsearch.grid import DIRECTIONS, letters_in
from pywordsearch.operations import create
from pywordsearch.search import finish
from pywordsearch.words import Word
from pywordsearch.wordsearch import (
    NoFitError,
    Options,
    list_notices,
    search_wordsearch,
)
from pywordsearch.wordsearch.shapes import SHAPES, shape_outline
from tests.bench.making_judge import copies, flaws, spread
from tests.first_themes import THEMES

WORDS = THEMES["Fruit"][:16]


def size_of(puzzle):
    return len(puzzle.grid), len(puzzle.grid[0])


def leftover(puzzle):
    taken = {cell for entry in puzzle.entries for cell in entry.cells}
    return "".join(letter for at, letter in letters_in(puzzle.grid) if at not in taken)


def shared_cells(puzzle):
    cells = [cell for entry in puzzle.entries for cell in entry.cells]
    return len(cells) - len(set(cells))


def test_a_seed_repeats_and_another_differs():
    first, again, other = (make_wordsearch(WORDS, Options(seed=x)) for x in (7, 7, 8))
    assert first == again != other


@pytest.mark.parametrize(("level", "count"), [("easy", 2), ("medium", 4), ("hard", 8)])
def test_a_level_spreads_the_words_evenly_over_its_directions(level, count):
    options = Options.at_level(level)
    entries = make_wordsearch(WORDS, options).entries
    steps = Counter((x.cells[1][0] - x.cells[0][0], x.cells[1][1] - x.cells[0][1]) for x in entries)
    assert set(steps) == {DIRECTIONS[name] for name in options.directions}
    assert all(abs(uses - len(WORDS) / count) <= 1 for uses in steps.values())


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_words_are_spread_over_a_roomy_grid(level):
    options = Options.at_level(level)
    puzzles = [make_wordsearch(words, options) for words in list(THEMES.values())[:5]]
    edge, quarter, alongside = map(mean, zip(*map(spread, puzzles), strict=True))
    assert 0.85 <= edge <= 1.3 and quarter >= 0.7 and alongside <= 0.1


def test_bonus_words_are_hidden_once_and_not_listed():
    options = Options(bonus=("quince", "lime"), message="yum", case="lower")
    puzzle = make_wordsearch(WORDS, options)
    assert [x.text for x in puzzle.entries] == list(WORDS)
    answers = {x.text: x.cells for x in (*puzzle.entries, *puzzle.bonus)}
    assert flaws(puzzle.grid, [*WORDS, "quince", "lime"], answers) == set()
    assert set(puzzle.message.cells).isdisjoint(answers["quince"] + answers["lime"])


def test_filler_letters_of_ones_own_come_as_often_as_they_are_given():
    uses = Counter(leftover(make_wordsearch(WORDS, Options(filler="zzz q", size=20, decoys=True))))
    assert set(uses) == {"Z", "Q"} and 2 < uses["Z"] / uses["Q"] < 4.5


def test_overlaps_are_avoided_or_sought():
    assert shared_cells(make_wordsearch(WORDS, Options(overlaps="avoid"))) == 0
    assert shared_cells(make_wordsearch(WORDS, Options(overlaps="seek"))) >= 12


def test_decoys_begin_like_the_words():
    def false_starts(decoys):
        grid = make_wordsearch(WORDS, Options(size=(20, 20), decoys=decoys, case="lower")).grid
        return sum(len(copies(grid, word[:3])) - 1 for word in WORDS)

    assert false_starts(True) >= false_starts(False) + 20


def test_accents_are_dropped_on_request():
    puzzle = make_wordsearch(["Größe", "niño"], Options(accents=False, case="lower", language="de"))
    assert [x.text for x in puzzle.entries] == ["Größe", "niño"]
    assert ["".join(puzzle.grid[r][c] for r, c in x.cells) for x in puzzle.entries] == [
        "groesse",
        "nino",
    ]
    assert all(letter.isascii() for _, letter in letters_in(puzzle.grid))


@pytest.mark.parametrize("shape", list(SHAPES))
def test_a_shape_is_symmetric_and_fills_its_grid(shape):
    outline = shape_outline(shape, 21, 21)
    assert all(row == row[::-1] and any(row) for row in outline)
    assert any(row[0] for row in outline)


def test_a_painted_shape_is_kept_cell_for_cell():
    puzzle = make_wordsearch(["cat", "dog"], Options(mask=("###.", "#.#", "####")))
    assert ["".join("#" if x else "." for x in row) for row in puzzle.grid] == [
        "###.",
        "#.#.",
        "####",
    ]


@pytest.mark.parametrize("message", ["Eat five a day!", "An apple a day keeps the doctor away"])
def test_the_leftover_cells_spell_the_message_and_nothing_else(message):
    puzzle = make_wordsearch(WORDS, Options(message=message))
    assert leftover(puzzle) == "".join(filter(str.isalpha, message.upper()))
    assert puzzle.message.text == message


def test_in_a_larger_grid_the_message_comes_first():
    puzzle = make_wordsearch(WORDS, Options(message="a fig a day", size=(15, 15)))
    assert leftover(puzzle).startswith("AFIGADAY")
    assert "".join(puzzle.grid[r][c] for r, c in puzzle.message.cells) == "AFIGADAY"
    assert len(copies(puzzle.grid, "FIG")) == 1


def test_clues_are_kept_or_left_out():
    words = [("owl", "hunts at night"), "bat"]
    assert [x.clue for x in make_wordsearch(words).entries] == ["hunts at night", ""]
    assert [x.clue for x in make_wordsearch(words, Options(clues=False)).entries] == ["", ""]


def test_a_few_words_are_picked_from_a_list_of_any_length():
    words = [f"w{number}" for number in range(1000, 4000)]
    one, other = (
        [x.text for x in make_wordsearch(words, Options(pick=5, seed=x)).entries] for x in (1, 2)
    )
    assert len(one) == len(other) == 5
    assert one != other
    assert "fewer than 20" in list_notices(map(Word, WORDS), Options(pick=20))[0]


def test_the_tightest_size_is_tight_and_offers_its_best_so_far(fixtures):
    words = (fixtures / "lists/ai-terms.txt").read_text().split()
    assert size_of(make_wordsearch(words, Options(size="tightest"))) == (11, 11)
    reports = filter(None, search_wordsearch(map(Word, words), Options(size="tightest")))
    assert [len(x.best.grid) for x in reports] == [15, 14, 13, 12]


@pytest.mark.parametrize(
    ("words", "choices", "reason", "named"),
    [
        (["cat", "hippopotamus"], {"size": (5, 8)}, "too long", "hippopotamus"),
        (["horse"], {"size": (3, 8), "directions": ("down",)}, "too long", "horse"),
        (["lighthouse"], {"size": (10, 10), "shape": "ring"}, "too long", "lighthouse"),
        (["abc", "def", "ghi", "jkl"], {"size": (3, 3)}, "impossible", ""),
        (["abc", "cba", "bac"], {"size": (1, 5)}, "impossible", ""),
        (["cat"], {"size": (3, 3), "message": "far too long"}, "impossible", "message"),
        (WORDS + THEMES["Music"], {"size": (10, 10)}, "not found", ""),
        (["abc", "def", "ghi", "jkl"], {"size": (3, 3), "strategy": "flail"}, "dead end", ""),
    ],
)
def test_a_failure_says_why_and_offers_a_size_that_works(words, choices, reason, named):
    with pytest.raises(NoFitError, match=named or "left out") as failure:
        make_wordsearch(words, Options(**choices))
    assert failure.value.reason == reason
    size = failure.value.size_that_works
    puzzle = make_wordsearch(words, Options(**choices | {"size": size}))
    assert (size_of(puzzle), len(puzzle.entries)) == (size, len(words))


@pytest.mark.parametrize(
    ("words", "choices", "complaint"),
    [
        ([], {}, "no words"),
        (["!!"], {}, "no words"),
        ([f"w{x}" for x in range(1001)], {}, "at most 1,000"),
        (["cat"], {"size": (101, 5)}, "1 to 100"),
        (["cat"], {"size": (0, 5)}, "1 to 100"),
        (["cat"], {"directions": ()}, "No direction"),
        (["cat"], {"shape": "blob"}, 'not a choice for "shape"'),
        (["cat"], {"mask": ("..",)}, "no cells"),
        (["cat"], {"filler": "?!"}, "no letters"),
        (["cat"], {"pick": 0}, "at least one"),
        (["cat"], {"language": "xx"}, "language"),
        (["cat"], {"strategy": "backtrack", "size": (50, 50)}, "900 cells"),
        (["a cat"], {"kind": "phrases", "directions": ("up-left",)}, "right, down"),
    ],
)
def test_bad_requests_are_refused(words, choices, complaint):
    with pytest.raises(InputError, match=complaint):
        make_wordsearch(words, Options(**choices))


@pytest.mark.parametrize("strategy", ["tuned", "backtrack", "flail"])
def test_a_replay_ends_in_the_puzzle_that_its_strategy_makes(strategy):
    words = ["sun", "sunny", "star", "rats", "moon", "comet"]
    size = (7, 7) if strategy == "flail" else (5, 5)
    request = {"words": "\n".join(words), "size": size, "strategy": strategy, "case": "lower"}
    puzzle = finish(create.wordsearch(request)).puzzle
    answers = {x.text: x.cells for x in puzzle.entries}
    assert flaws(puzzle.grid, words, answers) == set()
    steps = finish(create.watch(request)).steps
    assert {words[step.word]: step.cells for step in steps} == answers
    assert any(not step.cells for step in steps) == (strategy != "flail")


def test_phrases_are_read_one_to_a_line_and_what_they_must_spell_is_theirs():
    request = {"kind": "phrases", "words": "1. Easy come, easy go\n\nlet it be: a song"}
    entries = finish(create.wordsearch(request)).puzzle.entries
    assert [(x.text, x.clue) for x in entries] == [
        ("Easy come, easy go", ""),
        ("let it be", "a song"),
    ]


def test_the_command_takes_its_choices(command):
    flags = "--size 6x9 --seed 3 --lower --directions down --drop-accents --title Pets --json"
    done = command("create", "-", *flags.split(), stdin="Bär\ncat: purrs\ncat\n")
    options = Options(
        size=(6, 9), seed=3, case="lower", directions=("down",), accents=False, title="Pets"
    )
    expected = make_wordsearch(["Bär", ("cat", "purrs")], options).to_document()
    assert (done.returncode, json.loads(done.stdout)) == (0, expected)
    assert "more than once" in done.stderr


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        ("--size 8x8", 1, "too long"),
        ("--size 18x18 --seconds 0.5", 1, "time"),
        ("--size big", 2, "not a size"),
        ("--theme Space", 2, "either"),
    ],
)
def test_the_command_explains_a_failure(command, fixtures, flags, status, said):
    done = command("create", fixtures / "lists/states.txt", *flags.split())
    assert (done.returncode, done.stdout) == (status, "")
    assert said in done.stderr


def test_the_command_traces_flailing_to_its_dead_end(command):
    flags = "--size 1x3 --strategy flail --trace"
    done = command("create", "-", *flags.split(), stdin="cat\ndog\n")
    assert "Rules that apply: 4" in done.stdout
    assert "Chosen: Place" in done.stdout
    assert done.returncode == 1
    assert "dead end" in done.stderr
