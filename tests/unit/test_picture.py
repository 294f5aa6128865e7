from random import Random

import pytest

from pywordsearch import make_trails, make_wordsearch
from pywordsearch.pictures import CellFixes, PrintedLine, UnsureCell, fix_cells, pick_words
from pywordsearch.pictures.misses import search_bend
from pywordsearch.pictures.trail_words import search_trail_words
from pywordsearch.search import finish
from pywordsearch.wordsearch import Options
from tests.browser.drawn_lists import LISTS, capitals, script_of

ROWS = ["PLANETXQ", "HOUSEZWM", "NEWYORKJ", "GARDENVB", "TIGERCAT", "MOUSFKDY"]


def grid_with(changed=None):
    grid = [list(row) for row in ROWS]
    for (row, column), letter in (changed or {}).items():
        grid[row][column] = letter
    return grid


def fixes(word, changed, *unsure):
    made = fix_cells(grid_with(changed), [word], unsure).fixes
    return [(fix.position, fix.letter) for fix in made]


def listed(*blocks, confidence=0.9, changed=None, unsure=()):
    lines = [[PrintedLine(text, confidence) for text in block] for block in blocks]
    words = pick_words(grid_with(changed), lines, unsure)
    return [(word.printed, word.text) if word.printed else word.text for word in words]


def test_a_word_fixes_only_an_unsure_cell():
    assert fixes("planet", {(0, 4): "F"}, UnsureCell((0, 4))) == [((0, 4), "E")]
    assert fixes("planet", {(0, 4): "F"}, UnsureCell((0, 4), "FE", doubtful=False)) == [
        ((0, 4), "E")
    ]
    assert fixes("planet", {(0, 4): "F"}, UnsureCell((0, 4), "FP", doubtful=False)) == []
    assert fixes("planet", {(0, 4): "F"}, UnsureCell((3, 3))) == []


def test_the_fix_need_not_be_the_first_near_miss():
    # HOUSE comes first and is one letter off too.
    assert fixes("mouse", {}, UnsureCell((5, 4))) == [((5, 4), "E")]


def test_a_short_word_needs_the_reader_to_have_suspected_the_letter():
    assert fixes("cot", {}, UnsureCell((4, 6), "A")) == []
    assert fixes("cot", {}, UnsureCell((4, 6), "AO")) == [((4, 6), "O")]
    assert fixes("cot", {}, UnsureCell((4, 6), "AO", doubtful=False)) == []


def test_a_cell_that_a_word_uses_is_confirmed_and_kept():
    checked = fix_cells(grid_with(), ["louse", "house"], [UnsureCell((1, 0))])
    assert checked == CellFixes(fixes=[], confirmed=[(1, 0)])


def test_titles_and_instructions_are_not_words_but_a_missing_word_is():
    blocks = ["My Puzzle"], ["Find all of the words in the box."], ["Planet", "Zebra", "New York"]
    assert listed(*blocks) == ["Planet", "Zebra", "New York"]


def test_artwork_that_reads_as_a_short_run_of_the_grid_is_not_a_word():
    blocks = ["PLANET", "GARDEN", "CAT"], ["ZWM"], ["ga RDA"]
    assert listed(*blocks, confidence=0.5) == ["PLANET", "GARDEN", "CAT"]


def test_numbers_bullets_and_separators_are_taken_off():
    block = ["1. PLANET", "12)HOUSE", "| GARDEN", "O TIGER", "CAT, NEW YORK,"]
    assert listed(block) == ["PLANET", "HOUSE", "GARDEN", "TIGER", "CAT", "NEW YORK"]
    assert listed(["PLANET GARDEN ZEBRA TIGER"]) == ["PLANET", "GARDEN", "ZEBRA", "TIGER"]


def test_the_grid_corrects_a_word_that_was_hard_to_read():
    assert listed(["Gardan", "OPLANET"]) == [("Gardan", "Garden"), ("OPLANET", "PLANET")]
    assert listed(["Gardan"], confidence=0.96) == ["Gardan"]
    assert listed(["GARDEN"], changed={(3, 4): "F"}, unsure=[UnsureCell((3, 4))]) == ["GARDEN"]


def test_a_games_labels_are_no_list():
    assert listed(["Hint", "Share", "Settings", "Archive"], ["0 of 7 theme words found"]) == []
    assert listed(ROWS) == []


def test_a_stray_mark_is_dropped_and_the_grids_next_letter_is_not_taken_for_it():
    # Before YORK stands a W, and after TIGER a C.
    assert listed(["HOUSE", "IYORK", "TIGERI"]) == ["HOUSE", ("IYORK", "YORK"), ("TIGERI", "TIGER")]
    assert listed(["HOUSE", "KYORK"]) == ["HOUSE", "KYORK"]
    assert fixes("Iyork", {}, UnsureCell((2, 2))) == []


def test_what_may_be_a_mark_or_a_misread_letter_is_left_as_it_was_read():
    assert listed(["HOUSE", "IIGER"]) == ["HOUSE", "IIGER"]


def test_a_mark_that_the_grid_happens_to_spell_goes_with_the_others():
    words = listed(["OHOUSE", "OGARDEN", "OYORK"], changed={(2, 2): "O"})
    assert [text for _, text in words] == ["HOUSE", "GARDEN", "YORK"]
    words = listed(["|HOUSE", "lGARDEN", "IYORK"], changed={(2, 2): "I"})
    assert words == ["HOUSE", ("lGARDEN", "GARDEN"), ("IYORK", "YORK")]
    words = listed(["O HOUSE", "O GARDEN", "O YORK"], changed={(2, 2): "O"})
    assert words == ["HOUSE", "GARDEN", "YORK"]


def test_a_letter_that_was_read_twice_or_with_another_accent_is_mended():
    words = listed(["GARDdEN", "Planèt", "housé"], changed={(0, 4): "Ė"})
    assert words == [("GARDdEN", "GARDEN"), ("Planèt", "Planėt"), "housé"]


def test_a_zero_in_a_word_is_its_letter_and_not_its_number():
    assert listed(["9.0USE", "NEWY0", "10HOUSE"]) == ["OUSE", "NEWYO", "HOUSE"]


def test_a_list_of_numbers_is_read():
    grid = [list(row) for row in ("48213", "90571", "33862")]
    lines = [PrintedLine(text, 0.9) for text in ("1. 48213", "9057, 3862", "7777")]
    assert [word.text for word in pick_words(grid, [lines])] == ["48213", "9057", "3862", "7777"]


MARKS = {
    "latin": (["I", "l", "O", "o", "|", "•", "[]", "O ", "7.", "12) ", "-", "Į"], "IlV|-✓"),
    "greek": (["Ι", "Ο", "Φ", "ΓΙ", "ἰ", "|", "3."], "Ιν|"),
    "cyrillic": (["І", "О", "Ф", "|І", "• ", "3."], "Іу|"),
}


@pytest.mark.parametrize("language", ["en", "es", "pl", "el", "ru", "uk"])
def test_marks_at_either_end_never_make_a_word(language):
    words = [capitals(word, language) for word in LISTS[language]]
    leading, trailing = MARKS[script_of(language)]
    mended = 0
    for seed in range(12):
        random = Random(seed)
        grid = make_wordsearch(words, Options(size=12, seed=seed)).grid
        before, after = random.choice(leading), random.choice(trailing)
        often_before, often_after = random.choice([(1, 0), (0, 1), (0.2, 0), (0, 0.2), (0.5, 0.5)])
        texts = [
            before * (random.random() < often_before) + x + after * (random.random() < often_after)
            for x in words
        ]
        lines = [PrintedLine(text, random.uniform(0.3, 0.97)) for text in texts]
        picked = pick_words(grid, [lines[:8], lines[8:]])
        assert len(picked) == len(words), seed
        assert {word.text for word in picked if word.printed} <= set(words), seed
        mended += sum(word.text in words for word in picked)
    assert mended >= 0.9 * 12 * len(words)


BIRDS = ["heron", "swan", "goose", "robin", "wren", "eagle", "sparrow", "pelican", "falcon"]


@pytest.mark.parametrize("bend", [4, 8])
def test_a_list_of_trails_is_read_and_mends_a_suspected_cell(bend):
    puzzle = make_trails(BIRDS, bend=bend, seed=1)
    blocks = [["Hint", "Share"], BIRDS[:5], [*BIRDS[5:8], "Qfalcon"]]
    lines = [[PrintedLine(text, 0.9) for text in block] for block in blocks]
    assert [word.text for word in pick_words(puzzle.grid, lines)] == BIRDS
    assert finish(search_bend(puzzle.grid, BIRDS)) == bend

    [(row, column), *_] = next(x.cells for x in puzzle.entries if x.text == "pelican")
    grid = [list(cells) for cells in puzzle.grid]
    grid[row][column] = "F"
    [fix] = fix_cells(grid, BIRDS, [UnsureCell((row, column), "FP")]).fixes
    assert (fix.position, fix.letter) == ((row, column), "P")
    assert fix_cells(grid, BIRDS, [UnsureCell((row, column), "FE")]).fixes == []


@pytest.mark.parametrize("bend", [4, 8])
def test_the_words_of_trails_are_guessed_from_a_dictionary(bend):
    grid = make_trails(BIRDS, bend=bend, seed=2).grid
    others = ["her", "hero", "rob", "bin", "spar", "row", "arrow", "can", "con", "goo", "wan"]
    guess = finish(search_trail_words(grid, others + BIRDS))
    assert (sorted(guess.words), guess.bend) == (sorted(BIRDS), bend)
    assert finish(search_trail_words(grid, BIRDS[2:])) is None
