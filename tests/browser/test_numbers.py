"""A number fill-in, made and played to the end by keyboard and by finger."""

from playwright.sync_api import expect

from pywordsearch import make_numbers
from tests.browser.creating import choose_kind
from tests.browser.driving import accessibility_faults, scrolls_sideways
from tests.browser.playing import Player, Toucher, link_to

PUZZLE = make_numbers(7, level="hard", seed=1)
IN_ORDER = sorted(PUZZLE.entries, key=lambda entry: entry.cells[:2])
ACROSS = [entry for entry in IN_ORDER if entry.cells[0][0] == entry.cells[1][0]]


def test_made_with_no_list_and_played_by_keyboard(visit):
    page = visit("#create")
    choose_kind(page, "Number fill-in")
    expect(page.get_by_role("textbox", name="Words")).to_have_count(0)
    page.get_by_label("Hard").check()
    page.get_by_label("Rows").fill("7")
    page.get_by_label("Columns").fill("7")
    expect(page.get_by_text(f"7 × 7 · {len(PUZZLE.entries)} numbers")).to_be_visible()
    expect(page.get_by_text("It needs thinking ahead from the start.")).to_be_visible()
    page.get_by_role("button", name="Play").click()
    player, keys = Player(page), page.keyboard
    expect(page.get_by_role("group", name="Number pad")).to_be_hidden()
    keys.type("x")
    player.reads(ACROSS[0].cells[0], "empty")
    for entry in ACROSS:  # the page's Python has made what this one does
        row, column = entry.cells[0]
        for key in ["Control+Home", *["ArrowDown"] * row, *["ArrowRight"] * (column + 1)]:
            keys.press(key)
        keys.press("ArrowLeft")
        keys.type(entry.text)
    expect(player.status).to_have_text("Solved")


def test_played_on_the_number_pad(visit):
    player = Toucher(page := visit(link_to(PUZZLE), phone=True))
    pad = page.get_by_role("group", name="Number pad")
    expect(pad).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("textbox")).to_have_attribute("inputmode", "none")
    assert not scrolls_sideways(page)
    assert accessibility_faults(page) == []
    boxes = {x.inner_text(): x.bounding_box() for x in pad.get_by_role("button").all()}

    def press(digits):
        for box in map(boxes.get, digits):
            page.touchscreen.tap(box["x"] + 20, box["y"] + 20)

    press("0")
    player.reads(ACROSS[0].cells[0], "0, fits nothing in the list")
    pad.get_by_role("button", name="Erase").tap()
    press(ACROSS[0].text)
    expect(player.status).to_have_text(f"1 of {len(PUZZLE.entries)}")
    for entry in ACROSS[1:]:
        player.tap(entry.cells[0])
        expect(player.remark).to_contain_text("digits.")
        if "Down" in player.remark.inner_text():
            player.tap(entry.cells[0])
        expect(player.remark).to_contain_text(f"Across, {len(entry.cells)} digits.")
        press(entry.text)
    expect(player.status).to_have_text("Solved")
    expect(pad).to_have_count(0)
