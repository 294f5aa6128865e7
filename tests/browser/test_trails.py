"""Trails by finger and by keyboard, and from Create to Solve. web/tests/play tests their rules."""

import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from pywordsearch import Puzzle
from tests.browser.creating import choose_kind
from tests.browser.driving import accessibility_faults, scrolls_sideways
from tests.browser.playing import Toucher, Typist, link_to


@pytest.fixture
def birds(fixtures):
    return Puzzle.from_document(json.loads((fixtures / "formats/trails.json").read_bytes()))


def test_by_touch_with_a_hint_earned_and_no_python(visit, birds):
    player = Toucher(page := visit(link_to(birds), phone=True, cold=True))
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    expect(page.get_by_role("heading", name="On the wing")).to_be_visible()
    expect(player.status).to_have_text("8 words left")
    expect(page.get_by_text("heron")).to_have_count(0)
    player.tap((6, 1), (6, 2))
    expect(page.get_by_text("Find 3 other words")).to_be_visible()
    player.tap((5, 2), (5, 3), (5, 3))
    expect(player.remark).to_have_text("SONG is a word! 2 more earn a hint.")
    player.drag((4, 1), (4, 2), (5, 2), (5, 3))
    expect(player.remark).to_have_text("BING is not one of the theme's words.")
    player.drag((4, 3), (4, 2), (5, 2), (5, 3))
    player.drag((4, 0), (3, 0), (3, 1), (3, 2))
    expect(player.remark).to_contain_text("HERE earns you a hint.")
    player.reads((4, 0), "H, hint")
    assert accessibility_faults(page) == [] and not scrolls_sideways(page)
    for count, entry in enumerate(birds.entries):
        expect(player.status).to_contain_text(f"{8 - count} word")
        (player.tap if count % 3 == 1 else player.drag)(*entry.cells)
    expect(player.status).to_have_text("Solved")
    expect(player.remark).to_contain_text("no hints")
    assert not [url for url in fetched if "pyodide" in url]


def test_by_keyboard_and_on_to_solve_and_create(visit, birds):
    player = Typist(page := visit(link_to(birds)))
    player.tap((4, 0), (5, 0))
    page.keyboard.press("Backspace")
    expect(player.remark).to_have_text("H…")
    page.keyboard.press("Escape")
    cursor = (4, 0)
    for entry in birds.entries:
        for (row, column), (to_row, to_column) in pairwise([cursor, *entry.cells]):
            keys = ["ArrowDown"] * (to_row - row) + ["ArrowUp"] * (row - to_row)
            keys += ["ArrowRight"] * (to_column - column) + ["ArrowLeft"] * (column - to_column)
            for key in [*keys, "Enter"]:
                page.keyboard.press(key)
        cursor = entry.cells[-1]
    expect(player.status).to_have_text("Solved")

    page.goto(page.url.partition("#")[0] + "#solve")
    page.get_by_role("textbox", name="Grid").fill("\n".join(map(" ".join, birds.grid)))
    page.get_by_role("textbox", name="Words").fill("\n".join(x.text for x in birds.entries))
    expect(page.get_by_text("together use every letter once")).to_be_visible()

    page.goto(page.url.partition("#")[0] + "#create")
    choose_kind(page, "Trails")
    page.get_by_role("textbox", name="Words", exact=True).fill("kansas\narkansas\nohio\nutah")
    page.get_by_role("button", name="Leave them out").click()
    expect(page.get_by_text("4 × 4 · 3 words")).to_be_visible()
    expect(page.get_by_text("or around one: kansas")).to_be_visible()
