"""Criss-crosses and crosswords by keyboard, mouse and finger. web/tests/play tests their rules."""

from dataclasses import replace

from playwright.sync_api import expect

from pywordsearch import Entry
from tests.browser.driving import accessibility_faults, scrolls_sideways
from tests.browser.keeping import open_file
from tests.browser.playing import CRISSCROSS, Player, Toucher, link_to, puzzle_of, word

# As a phone's keyboard does: the window keeps its size, and less of it is seen.
RAISE_KEYBOARD = """Object.defineProperty(visualViewport, "height", { value: 380 });
    visualViewport.dispatchEvent(new Event("resize"))"""


def test_with_a_keyboard_and_a_mouse(visit):
    player = Player(page := visit(link_to(CRISSCROSS)))
    keys = page.keyboard
    keys.type("cx")  # with no click first
    player.press("Check")
    player.reads((0, 1), "X, wrong")
    keys.press("Backspace")  # the buttons leave the focus in the grid
    player.reads((0, 1), "empty")
    page.get_by_role("link", name="Licences").focus()
    keys.type("afe")
    player.reads((0, 3), "É")
    expect(page.get_by_role("textbox")).to_have_attribute("autocorrect", "off")
    keys.press("Enter")
    keys.type("cww")
    keys.press("Delete")
    player.reads((2, 0), "empty")
    keys.press("Control+z")
    expect(player.status).to_have_text("2 of 4")
    for key in ["Control+Home", "ArrowRight", "ArrowRight", "Space", "f", "x", "Control+z"]:
        keys.press(key)
    keys.type("ig")
    expect(player.status).to_have_text("3 of 4")
    for key in ["Tab", "ArrowDown", "ArrowDown"]:  # the grid is one stop, and so is the list
        keys.press(key)
    expect(page.get_by_role("button", name="got")).to_be_focused()
    for key in ["Enter", "ArrowRight", "Enter"]:
        keys.press(key)
    expect(player.status).to_have_text("Solved")

    player.from_menu("Restart")
    player.pick("fig")
    player.tap((1, 2))
    expect(page.locator(".play-words s")).to_have_text(["fig"])
    player.press("Hint")
    expect(player.remark).to_contain_text("Only one answer of this length is left.")
    player.press("Hint")
    player.reads((0, 0), "C, given")

    for row, typed, given in [
        ("L L A M A", "lama", ((0, 0),)),
        ("B Œ U F", "boeuf", ()),
        ("क्ष मा", "क्षमा", ()),
        ("a b c", "A BC", ()),
    ]:
        entry = word(row.replace(" ", ""), (0, 0), (0, row.count(" ")))
        player.open(puzzle_of("crisscross", row, entry, given=given)).tap((0, 0))
        keys.type(typed)
        expect(player.status).to_have_text("Solved")


def test_on_a_phone(visit):
    player = Toucher(page := visit(link_to(CRISSCROSS), phone=True))

    def compose(*texts):
        for text in texts:
            ends = {"selectionStart": len(text), "selectionEnd": len(text)}
            player.devtools.send("Input.imeSetComposition", {"text": text, **ends})

    expect(page.get_by_role("textbox")).not_to_be_focused()
    player.tap((0, 0))
    expect(page.get_by_role("textbox")).to_be_focused()
    compose("c", "ca", "cax", "ca")
    player.reads((0, 1), "A")
    player.reads((0, 2), "empty")
    compose("caf", "cafe")
    player.reads((0, 3), "É")
    player.tap((0, 2))
    page.keyboard.insert_text("fig")
    expect(player.status).to_have_text("2 of 4")
    assert accessibility_faults(page) == []
    for text, position in [("got", (2, 4)), ("cow", (2, 0))]:
        player.pick(text)
        player.tap(position)
    expect(player.status).to_have_text("Solved")

    entries = (
        word("mars", (0, 0), (0, 3), "The red planet"),
        word("meteorite", (0, 0), (8, 0), "A stone from the sky"),
        word("eros", (8, 0), (8, 3), "An asteroid named for love"),
    )
    rows = " / ".join(["m a r s", *(f"{x} . . ." for x in "eteorit"), "e r o s"])
    solution = Entry("sea", ((8, 3), (1, 0), (0, 1)))
    crossword = puzzle_of("crisscross", rows, *entries, solution=solution)
    player.open(crossword)
    clue = page.locator(".clue-bar")
    expect(page.get_by_role("list", name="Across").get_by_role("button")).to_have_text(
        ["1 The red planet (4)", "2 An asteroid named for love (4)"]
    )
    expect(page.get_by_text("meteorite")).to_have_count(0)
    player.tap((0, 0))
    page.evaluate(RAISE_KEYBOARD)
    page.keyboard.type("MARS")
    player.reads((0, 1), "a, letter 3 of the solution word")
    page.get_by_role("list", name="Down").get_by_role("button").tap()
    expect(clue).to_have_text("1 Down A stone from the sky (9)")
    page.evaluate("scrollTo(0, 0)")
    page.keyboard.type("meteorite")
    expect(page.locator(".solution-word li")).to_have_text(["blank", "e", "a"])
    cell, bar = player.cell((8, 0)).bounding_box(), clue.bounding_box()
    assert cell["y"] + cell["height"] <= bar["y"] <= 381 - bar["height"]
    assert not scrolls_sideways(page)
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Next clue").tap()
    page.keyboard.type("eros")
    expect(player.remark).to_contain_text("The solution word is: sea")

    player.open(replace(crossword, word_bank=True, title="Banked", entries=entries[::-1]))
    page.get_by_role("list", name="Answers to place").get_by_role("button", name="mars").tap()
    player.cell((0, 2)).tap()
    expect(player.status).to_have_text("1 of 3")


def test_another_makers_ipuz_crossword_is_played(visit):
    crossword = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 4, "height": 3},
        "puzzle": [["#", 1, 2, 3], [4, 0, 0, 0], [5, 0, 0, None]],
        "solution": [["#", "B", "A", "D"], ["S", "EAR", "C", "O"], ["O", "D", "E", None]],
        "clues": {
            "Across": [[1, "Not <i>good</i>"], [4, "Scorch &amp; company"], [5, "Poem"]],
            "Down": [[1, "Whiskers"], [2, "Top card"], [3, "Act"], [4, "Thus"]],
        },
    }
    page = visit("#play")
    open_file(page, crossword, "mini.ipuz")
    player = Player(page)
    expect(page.locator(".clue-bar")).to_have_text("1 Across Not good (3)")
    expect(page.get_by_role("list", name="Down").get_by_role("button")).to_have_count(4)
    page.keyboard.type("bad\nsearco\node")
    expect(player.status).to_have_text("Solved")
