"""Shaping a puzzle by hand, by mouse, touch and keyboard."""

import json
import re

from playwright.sync_api import expect

from tests.browser.creating import (
    OVERHEAR,
    button,
    choose_kind,
    chosen,
    entries,
    picture,
    set_size,
    shown,
)
from tests.browser.driving import accessibility_faults, cell_centre, scrolls_sideways
from tests.browser.printing import choose, unfold
from tests.browser.solving import box, press, upload

MARGIN = 2  # round a criss-cross that is being edited


def places(page):
    return {entry["text"]: entry["cells"] for entry in shown(page)["entries"]}


def across(row, column, length):
    return [[row, column + at] for at in range(length)]


def tap(page, row, column):
    page.locator(".board").evaluate("(board) => board.scrollIntoView({ block: 'center' })")
    page.touchscreen.tap(*cell_centre(page, row, column))


def drag(page, start, end):
    page.mouse.move(*cell_centre(page, *start))
    page.mouse.down()
    page.mouse.move(*cell_centre(page, *end), steps=3)
    page.mouse.up()


def test_a_word_search_is_laid_out_by_hand_and_a_second_copy_is_warned_of_and_mended(visit):
    page = visit("#create", phone=True, before=OVERHEAR)
    box(page, "Words").fill("heron\nwren\nswift")
    set_size(page, 8)
    shown(page, "8 × 8 · 3 words")
    press(page, "Edit")
    press(page, "Start from an empty grid")
    press(page, "wren")
    tap(page, 0, 0)
    assert places(page) == {"wren": across(0, 0, 4)}
    press(page, "heron")
    tap(page, 2, 0)
    shown(page, "2 words")
    drag(page, (2, 1), (7, 3))
    assert places(page)["heron"] == across(7, 2, 5)
    press(page, "Pin")
    assert accessibility_faults(page) == []
    assert not scrolls_sideways(page)

    tap(page, 0, 1)
    page.keyboard.press("Shift+ArrowRight")
    assert places(page)["wren"] == across(0, 1, 4)
    press(page, "Finish it for me")
    shown(page, "3 words")
    finished = places(page)
    assert (finished["wren"], finished["heron"]) == (across(0, 1, 4), across(7, 2, 5))

    used = [cell for cells in finished.values() for cell in cells]
    runs = (across(row, column, 4) for row in range(8) for column in range(5))
    tap(page, *next(run for run in runs if not any(cell in used for cell in run))[0])
    before = shown(page)["grid"]
    spelt = {"text": "zhong", "selectionStart": 5, "selectionEnd": 5}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", spelt)
    assert shown(page)["grid"] != before
    page.keyboard.insert_text("w")  # what the input method makes of it
    rows = zip(before, shown(page)["grid"], strict=True)
    assert sum(a != b for old, new in rows for a, b in zip(old, new, strict=True)) <= 1
    page.keyboard.type("ren")
    expect(page.get_by_text("“wren” appears a second time.")).to_be_visible()
    expect(page.get_by_text("Each hidden once")).to_have_count(0)
    press(page, "Share")
    expect(page.get_by_role("dialog")).to_contain_text("wren")
    page.keyboard.press("Escape")
    press(page, "Fix it")
    shown(page, "Each hidden once")
    assert places(page) == finished

    press(page, "Shuffle")
    shuffled = places(page)
    assert shuffled["heron"] == finished["heron"] and shuffled != finished
    press(page, "Undo")
    press(page, "Undo")
    expect(button(page, "Fix it")).to_be_visible()


def test_a_list_with_columns_becomes_a_crossword_whose_words_can_be_moved(visit):
    page = visit("#create", before=OVERHEAR)
    choose_kind(page, "Criss-cross")
    rows = ["Marte\tmars", "Tierra\tearth", "Saturno\tsaturn", "Urano\turanus", "Luna\tmoon"]
    box(page, "Words").fill("\n".join(rows))
    table = page.get_by_role("table")
    table.get_by_role("combobox").last.select_option(label="Word")
    expect(
        entries(page, "Across").or_(entries(page, "Down")).get_by_text("Luna (4)")
    ).to_be_visible()
    table.get_by_role("checkbox").last.uncheck()
    expect(button(page, "Keep looking")).to_be_visible()
    before = places(page)
    assert sorted(before) == ["earth", "mars", "saturn", "uranus"]
    clues = entries(page, "Across").all_inner_texts() + entries(page, "Down").all_inner_texts()
    assert any(re.match(r"\d\s+Tierra \(5\) earth", clue) for clue in clues)

    choose(page, "The list shows", "Clues and words")
    unfold(page, "More choices")
    box(page, "Solution word").fill("star")
    puzzle = shown(page, "crossings")
    assert (puzzle["wordBank"], puzzle["solution"]["text"], places(page)) == (True, "star", before)
    assert accessibility_faults(page) == []

    press(page, "Edit")
    sound = picture(page)
    entries(page, "Across").first.click()
    start = min(cells[0] for cells in before.values() if cells[0][0] == cells[1][0])
    drag(page, [at + MARGIN for at in start], (0, 0))
    press(page, "Fix it")
    assert len(shown(page, "crossings")["entries"]) == 4
    press(page, "Undo")
    press(page, "Undo")
    page.keyboard.press("Escape")
    entries(page, "Across").first.click()
    assert picture(page) == sound


def test_another_programs_ipuz_and_a_phrase_puzzle_open_as_their_own_kinds(visit, fixtures):
    crossword = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Tiny",
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [["C", "A", "T"], ["O", "#", "O"], ["W", "A", "Y"]],
        "clues": {
            "Across": [[1, "It purrs, mostly"], [3, "Route"]],
            "Down": [[1, "It moos"], [2, "Plaything"]],
        },
    }
    page = visit("#create")
    upload(page, "tiny.ipuz", json.dumps(crossword).encode())
    shown(page, "3 × 3 · 4 crossings")
    box(page, "Words").fill(box(page, "Words").input_value().replace("Route", "Road"))
    expect(entries(page, "Across")).to_contain_text(["It purrs, mostly (3)", "Road (3)"])
    shown(page, "3 × 3 · 4 crossings")
    expect(box(page, "Title")).to_have_value("Tiny")

    upload(page, "phrases.json", (fixtures / "formats/phrases.json").read_bytes())
    shown(page, "phrase")
    expect(chosen(page, "Kind of puzzle")).to_have_text("Phrases")
