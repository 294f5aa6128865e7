"""The editing board's gestures that Create's own journeys leave out: a finger's drag, and keys."""

from playwright.sync_api import expect

from tests.browser.creating import shown
from tests.browser.driving import cell_centre
from tests.browser.keeping import open_file
from tests.browser.playing import Toucher, puzzle_of, word

ROWS = "H E R O N Q / Q Q Q Q Q Q / Q Q Q Q Q Q / Q Q Q Q Q Q / Q Q Q Q Q Q / W R E N Q Q"
BIRDS = puzzle_of("wordsearch", ROWS, word("heron", (0, 0), (0, 4)), word("wren", (5, 0), (5, 3)))


def test_words_are_moved_by_finger_and_by_key(visit):
    page = visit("#create", phone=True)
    expect(page.get_by_role("textbox", name="Words")).to_be_visible()
    open_file(page, BIRDS.to_document())
    shown(page, "6 × 6 · 2 words")
    page.get_by_role("button", name="Edit", exact=True).click()
    editor, said = Toucher(page), page.locator(".edit-tools [aria-live]")
    page.locator(".board").evaluate("(board) => board.scrollIntoView({ block: 'center' })")
    top = page.evaluate("scrollY")

    editor.drag((0, 1), (1, 1), (2, 2))
    expect(said).to_have_text("heron heads right from row 3, column 2.")
    editor.reads((2, 1), "H, in heron")
    assert page.evaluate("scrollY") == top
    editor.press("Move")
    editor.tap((1, 0))
    expect(said).to_have_text("heron heads right from row 2, column 1.")

    keys = page.keyboard
    keys.press("Shift+ArrowUp")
    keys.press("Shift+ArrowRight")
    expect(said).to_have_text("heron heads right from row 1, column 2.")
    expect(page.locator(".letter-box:focus")).to_have_accessible_name(
        "H, in heron, row 1, column 2"
    )
    keys.press("Space")
    expect(said).to_contain_text("heron heads down")
    keys.press("Shift+Enter")
    expect(said).to_contain_text("and is pinned")
    keys.press("Control+End")
    expect(said).to_have_text("Type the letter for row 6, column 6.")
    keys.type("z")
    editor.reads((5, 5), "Z")
    keys.press("Home")
    keys.press("Enter")
    expect(said).to_contain_text("wren heads right")

    x, y = cell_centre(page, 3, 0)  # no word lies there, so the page scrolls
    top = page.evaluate("scrollY")
    editor.touch(*([(x, y + down)] for down in range(0, 120, 20)))
    page.wait_for_function(f"scrollY < {top}")
