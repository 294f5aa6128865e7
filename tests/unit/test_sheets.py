import re
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from pywordsearch.errors import InputError
from pywordsearch.kinds import row_of
from pywordsearch.link import puzzle_link
from pywordsearch.making import Settings
from pywordsearch.paper.marks import Code, Letters, Outline, Shade, Text
from pywordsearch.paper.wording import LANGUAGES
from pywordsearch.puzzle import Entry, Kind, Puzzle
from pywordsearch.search import finish
from pywordsearch.sheets import PAPERS, Book, Captioned, Matter, Style, lay_out, search_faults
from pywordsearch.sheets.parts import MatterKind
from pywordsearch.sheets.style import LookName, paper_size
from pywordsearch.words import Word
from tests.unit.marks import (
    FRAME,
    LOGO,
    arrows,
    assert_clean,
    bounds,
    lines,
    marks,
    outlines,
    search,
)

WEB = Path(__file__).parents[2] / "web"

words = st.text("Wim", min_size=1, max_size=12) | st.sampled_from(
    ["W" * 90, "ש ל " * 40, "Wm " * 200, "猫" * 50]
)
styles = st.builds(
    Style,
    paper=st.sampled_from([*PAPERS, "100x150mm", "11x8.5in"]),
    large_print=st.booleans(),
    instructions=st.none() | words,
    name_and_date=st.booleans(),
    keys_per_page=st.sampled_from([0, 1, 2, 4, 6]),
    language=st.sampled_from(LANGUAGES),
    play_url=st.sampled_from([None, "https://example.org/"]),
    book=st.none() | st.builds(Book, words, words, words),
    look=st.sampled_from(get_args(LookName)),
    cell_lines=st.none() | st.booleans(),
    list_case=st.just("typed"),
    list_columns=st.integers(0, 6),
    logo=st.sampled_from([None, LOGO]),
    footer=st.sampled_from(["", "Oak Lane School", "Wm " * 60]),
    writing_lines=st.booleans(),
    two_up=st.booleans(),
    facing_lists=st.booleans(),
)


@settings(max_examples=40, phases=[Phase.generate])
@given(
    st.lists(words, max_size=12),
    st.integers(2, 30),
    st.sampled_from(["AWI", "אבג", "猫犬"]),
    words,
    st.none() | words,
    styles,
)
def test_nothing_is_lost_or_clipped_or_overlaps(listed, side, letters, title, message, style):
    message = message and Entry(message, ((1, 0), (1, 1)) * 30)
    puzzle = search(listed, side, letters, title=title, message=message)
    matter = [Matter(kind, title, title) for kind in get_args(MatterKind)] if style.book else []
    pages = list(lay_out([*matter, Captioned(puzzle, title)], style).pages)
    for page in pages:
        assert_clean(page)
    printed = "".join(lines(*pages))
    for letter in "Wש猫":
        assert printed.count(letter) >= "".join([title, *listed]).count(letter)


@pytest.mark.parametrize("kind", ["wordsearch", "crisscross"])
def test_a_long_list_runs_on_in_order(kind):
    listed = [f"word{i:04}" for i in range(400)]
    puzzle = replace(search(listed[::-1], title="Long"), kind=kind)
    pages = lay_out([puzzle], Style("6x9", keys_per_page=0)).pages
    assert len(pages) > 2
    assert [line for line in lines(*pages) if line.startswith("word")] == listed
    assert all(lines(page)[0] == "Long" for page in pages)
    assert_clean(pages[1])


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("book", [None, Book()])
def test_a_usual_puzzle_takes_one_page(paper, book):
    puzzle = search([f"Mississippi{i}" for i in range(20)])
    printout = lay_out(
        [puzzle], Style(paper, name_and_date=True, book=book, play_url="https://example.org/")
    )
    assert len(printout.pages) == (4 if book else 2)
    assert printout.warnings == []


@pytest.mark.parametrize("paper", PAPERS)
def test_large_print_is_18_points_or_more(paper):
    style = Style(paper, large_print=True, name_and_date=True, book=Book())
    printout = lay_out([search(side=12)], style)
    assert min(mark.size for page in printout.pages for mark in marks(page, Text | Letters)) >= 18
    assert printout.warnings == []


def test_a_grid_too_large_to_read_gets_a_warning():
    assert "too small to read" in lay_out([search(side=80)], Style()).warnings[0]
    [warning] = lay_out([search(), search(side=30)], Style(large_print=True)).warnings
    assert warning.startswith("No. 2: ")
    assert "short of large print" in warning


def test_words_are_sorted_as_their_language_sorts():
    puzzle = search(["öl", "zon", "ål", "Arm"], language="sv")
    assert lines(lay_out([puzzle], Style()).pages[0])[-4:] == ["Arm", "zon", "ål", "öl"]


def test_a_crisscross_shows_only_its_starters_and_groups_words_by_length():
    sheet, key = lay_out([FRAME], Style(clues=False)).pages
    assert lines(sheet)[2:] == ["3 letters", "cow", "ten", "4 letters", "cats"]
    assert ["".join(row) for row in marks(sheet, Letters)[0].rows] == ["", "", "W"]
    assert ["".join(row) for row in marks(key, Letters)[0].rows] == ["CATS", "OE", "WN"]


def test_clues_stand_in_for_words_until_the_key():
    sheet, key = lay_out([FRAME], Style()).pages
    clues = ["Across", "1. Pets (4)", "Down", "1. Gives milk (3)", "2. A number (3)"]
    assert lines(sheet)[2:] == ["1", "2", *clues]
    assert lines(key)[-3:] == ["Down", "1. cow", "2. ten"]


def test_a_key_rings_each_answer_and_tells_the_message():
    entries = (
        Entry("aw", ((0, 0), (1, 1), (2, 2))),
        Entry("a w", ((4, 0), (4, 1), (5, 1)), "", (2, 1)),
    )
    puzzle = replace(search(message=Entry("hi", ((0, 1), (0, 2)))), entries=entries)
    sheet, key = lay_out([puzzle], Style()).pages
    assert len(outlines(sheet)) == 3  # the arrows, the frame and the blanks
    assert len(marks(sheet, Letters)) == 1
    assert lines(sheet)[-1] == "The unused letters spell:"
    assert outlines(sheet)[-1].path.count("M") == 2  # a blank for each letter
    assert lines(key)[-1] == "Hidden message: hi"
    grid, rings = marks(key, Letters)[0], outlines(key)[1].path.split("Z")
    left, top, _, _ = bounds(grid)
    cells = [
        [
            round((x - origin) / grid.pitch)
            for x, origin in zip(bounds(Outline(ring, 1)), (left, top) * 2, strict=True)
        ]
        for ring in rings[:-1]
    ]
    assert cells == [[0, 0, 3, 3], [0, 4, 2, 5], [1, 5, 2, 6]]


def test_a_hebrew_sheet_runs_from_the_right():
    puzzle = search(["אב", "גד"], 3, "אבג", language="he")
    sheet = lay_out([puzzle], Style(name_and_date=True)).pages[0]
    assert marks(sheet, Letters)[0].rows[0] == ["ג", "ב", "א"]
    assert lines(sheet)[:2] == ["שם", "תאריך"]
    assert arrows(sheet) == [(0, -1)]
    assert all(mark.rtl for mark in marks(sheet, Text))


@pytest.mark.parametrize(("letters", "spine_of_odd_pages"), [("AWI", 0), ("אבג", 1)])
def test_a_book_has_mirrored_margins_page_numbers_and_keys_at_the_back(letters, spine_of_odd_pages):
    style = Style("6x9", keys_per_page=6, book=Book("Pets", "Seven puzzles", "Ann"))
    pages = lay_out([search(letters=letters)] * 7, style).pages
    assert lines(*pages[:2]) == ["Pets", "Seven puzzles", "Ann"]
    assert [lines(page)[0] for page in pages[2:]] == [str(n) for n in range(3, 12)]
    assert [len(marks(page, Letters)) for page in pages[2:]] == [1] * 7 + [8, 6]
    for number, page in enumerate(pages[2:9], 3):
        left, _, right, _ = bounds(marks(page, Outline)[0])
        margins = [round(left), round(page.width - right)]
        assert margins == ([54, 36] if number % 2 != spine_of_odd_pages else [36, 54])
    assert_clean(pages[9])


def test_a_key_too_large_to_share_a_page_gets_more_room():
    pages = lay_out([search(side=60), *[search()] * 4], Style(keys_per_page=4)).pages[5:]
    assert [len(marks(page, Letters)) // 2 for page in pages] == [1, 4]


def test_the_code_holds_the_link_unless_it_is_too_long():
    style = Style(play_url="https://example.org/")
    [code] = marks(lay_out([search()], style).pages[0], Code)
    assert code.link == puzzle_link(search(), style.play_url)
    printout = lay_out([search([str(i**7) for i in range(400)])], style)
    assert not marks(printout.pages[0], Code)
    assert "QR code" in printout.warnings[0]


def test_bad_choices_are_refused():
    with pytest.raises(InputError, match="not a paper size"):
        Style("a7")
    with pytest.raises(InputError, match="from 1 to 1,000"):
        lay_out([], Style())
    with pytest.raises(InputError, match="300 x 300"):
        lay_out([search(side=301)], Style())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_its_headings(language):
    sheet = lay_out([FRAME], Style(language=language, clues=False)).pages[0]
    assert "3" in lines(sheet)[2]
    assert (lines(sheet)[1] == "Fit every word into the grid.") == (language == "en")


@pytest.mark.parametrize(("letter", "hole_column"), [("A", 1), ("א", 3)])
def test_only_the_gaps_that_boxes_enclose_are_shaded(letter, hole_column):
    rows = ["#####", "#.#..", "#####"]
    grid = [[letter if cell == "#" else None for cell in row] for row in rows]
    puzzle = Puzzle(
        "crisscross", grid, (Entry(letter * 3, ((0, 0), (1, 0), (2, 0))),), given=((0, 0),)
    )
    sheet, key = lay_out([puzzle], Style(keys_per_page=1)).pages
    for page in (sheet, key):
        [hole], [letters] = marks(page, Shade), marks(page, Letters)
        (left, top, _, _), pitch = bounds(letters), letters.pitch
        x, y = left + hole_column * pitch, top + pitch
        assert bounds(hole) == pytest.approx((x, y, x + pitch, y + pitch), abs=0.1)
    assert not marks(lay_out([FRAME], Style()).pages[0], Shade)


def test_a_crossword_offers_its_word_bank_and_circles_its_solution_word():
    puzzle = replace(
        FRAME, given=(), word_bank=True, solution=Entry("net", ((2, 2), (1, 2), (0, 2)))
    )
    sheet, key = lay_out([puzzle], Style()).pages
    assert lines(sheet)[:2] == ["Crossword", "Solve the clues to fill the grid."]
    assert lines(sheet)[-2:] == [
        "Word bank: cats\u00a0· cow\u00a0· ten",
        "The circled letters, in order, spell:",
    ]
    assert lines(key)[-1] == "Solution word: net"
    for page in (sheet, key):
        grid = marks(page, Letters)[0]
        left, top, _, _ = bounds(grid)

        def cell_at(x, y, left=left, top=top, pitch=grid.pitch):
            return int((y - top) // pitch), int((x - left) // pitch)

        orders = [(x.text, cell_at(x.x, x.y)) for x in marks(page, Text) if x.align == "right"]
        assert orders == [("1", (2, 2)), ("2", (1, 2)), ("3", (0, 2))]
        circles = map(bounds, outlines(page)[1:4])
        assert [cell_at((a + c) / 2, (b + d) / 2) for a, b, c, d in circles] == [
            x for _, x in orders
        ]
    assert "Word bank" not in "".join(lines(*lay_out([puzzle], Style(word_bank=False)).pages))


def test_bonus_words_are_counted_on_the_sheet_and_named_only_on_the_key():
    puzzle = search(["cat"], bonus=(Entry("secret", ((5, 5), (6, 5))),))
    sheet, key = lay_out([puzzle], Style()).pages
    assert lines(sheet)[-2:] == ["cat", "Bonus words, hidden but not listed: 1"]
    assert arrows(sheet) == [(0, 1), (1, 0)]
    assert lines(key)[-2:] == ["Bonus words", "secret"]
    assert outlines(key)[1].path.count("Z") == 2


def test_a_cell_of_two_letters_fits_and_the_others_keep_their_size():
    [plain] = marks(lay_out([search()], Style()).pages[0], Letters)
    singles, pairs = marks(lay_out([search(letters=["A", "WW", "W"])], Style()).pages[0], Letters)
    assert singles.size == plain.size
    assert {cell for row in pairs.rows for cell in row} == {"", "WW"}
    assert pairs.font.width_of("WW") * pairs.size < 0.8 * pairs.pitch


@pytest.mark.parametrize(
    "kind", [x for x in get_args(Kind) if row_of(x).ready_made.needs != "nothing"]
)
def test_every_kind_is_made_drawn_and_listed_from_its_row(kind):
    words = [Word("red cat", "Purrs"), Word("old dog")]
    puzzle = finish(row_of(kind).make(words, Settings(title="Pets"))).puzzle
    assert (puzzle.kind, finish(search_faults([puzzle]))) == (kind, [])
    sheet, key = (" ".join(lines(page)) for page in lay_out([puzzle], Style()).pages)
    assert ("Purrs (3, 3)" in sheet, "red cat" in sheet, "red cat" in key) == (True, False, True)


def test_a_crossword_printed_without_its_clues_gets_the_starters_that_it_needs():
    grid = (tuple("CAT"), ("O", None, None), ("W", None, None))
    entries = (Entry("cat", ((0, 0), (0, 1), (0, 2)), "Purrs"), FRAME.entries[2])
    for clues, count in ((True, 0), (False, 1)):
        sheet = lay_out([Puzzle("crisscross", grid, entries)], Style(clues=clues)).pages[0]
        assert len("".join(map("".join, marks(sheet, Letters)[0].rows))) == count


def test_a_dense_crossword_is_a_rectangle_whose_blocks_are_all_shaded():
    rows = ["..###", "#####", "##.##", "#####", "##..."]
    grid = [["A" if cell == "#" else None for cell in row] for row in rows]
    sheet = lay_out([Puzzle("crisscross", grid, ())], Style()).pages[0]
    assert marks(sheet, Shade)[0].path.count("Z") == 6
    assert outlines(sheet)[0].path.endswith("Z")


def test_the_page_offers_the_languages_that_sheets_have():
    offered = re.search(
        r'WORDING_LANGUAGES =\s*"(.*?)"', (WEB / "src/print/wording.ts").read_text()
    )
    assert sorted(offered[1].split(",")) == sorted(LANGUAGES)


@pytest.mark.parametrize("typed", ["17,5 × 24 cm", "175 \u0445 240 мм", "١٧٫٥ × ٢٤ سم"])
def test_a_paper_size_may_be_typed_in_the_pages_languages(typed):
    assert paper_size(typed) == paper_size("175x240mm")
