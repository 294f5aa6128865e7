"""Word searches and phrases by mouse, finger and keyboard. web/tests/play tests their rules."""

from dataclasses import replace

from playwright.sync_api import expect

from pywordsearch import Entry, Options, make_wordsearch
from tests.browser.driving import accessibility_faults, scrolls_sideways, tinted_cells
from tests.browser.playing import (
    PHRASES,
    SEARCH,
    Player,
    Toucher,
    Typist,
    line,
    link_to,
    puzzle_of,
    word,
)
from tests.first_themes import THEMES


def test_with_a_mouse(visit):
    player = Player(page := visit(link_to(SEARCH), color_scheme="dark"))
    expect(page.get_by_role("gridcell")).to_have_count(16)
    player.drag((3, 0), (0, 1))
    expect(player.remark).to_have_text("Found cowl.")
    expect(page.locator(".play-words s")).to_have_text(["cowl"])
    player.reads((1, 0), "O, in COWL")
    page.emulate_media(color_scheme="light")
    player.pick("dog")
    assert tinted_cells(page, 4, 4) == set(line((0, 0), (3, 0)))
    player.from_menu("Reveal an answer")
    expect(page.locator(".play-words s")).to_have_text(["cowl", "dog"])
    player.from_menu("Reveal all")
    expect(player.status).to_have_text("Solved")
    expect(page.locator(".play-confetti")).to_have_count(0)
    page.keyboard.press("Control+z")
    player.press("Undo")
    expect(player.status).to_have_text("1 of 3 found")
    page.keyboard.press("Control+Shift+z")
    expect(player.status).to_have_text("2 of 3 found")
    for position in [(0, 0), (0, 2)]:  # as a screen reader does
        player.cell(position).evaluate(
            "cell => new Promise(x => setTimeout(() => x(cell.click()), 150))"
        )
    expect(player.remark).to_contain_text("You took 1 hint.The leftover letters say: We!")
    expect(page.locator(".play-confetti")).to_be_visible()
    page.emulate_media(reduced_motion="reduce")
    expect(page.locator(".play-confetti")).to_be_hidden()

    player.open(PHRASES).drag((0, 2), (0, 4))
    expect(page.locator(".play-words s")).to_have_text("the")
    player.from_menu("Restart")
    player.drag((0, 2), (0, 4), (3, 4))  # round the corner in one drag
    player.find_all(replace(PHRASES, entries=PHRASES.entries[1:]))

    bent, bonus = Entry("quit", ((0, 0), (0, 1), (1, 0))), word("to", (1, 0), (2, 0))
    player.open(puzzle_of("wordsearch", "Qu I X / T X X / O X X", bent, bonus=(bonus,)))
    player.drag(*bent.cells)
    expect(player.status).to_have_text("Solved")
    player.drag(*bonus.cells)
    expect(page.locator(".play-note")).to_have_text(
        "Bonus words, not in the list: 1 of 1 found. to"
    )

    tag = "<img src=x onerror=alert(1)>"
    entry = word(tag, (0, 0), (0, 19))
    clued = word("dog", (1, 0), (1, 2), f"<i>{tag}")
    letters = " ".join(filter(str.isalnum, tag))
    message = word(tag, (2, 0), (2, 19))
    rows = f"{letters} / D O G {'. ' * 17} / {letters}"
    marked_up = puzzle_of("wordsearch", rows, entry, clued, title=tag, message=message)
    page.emulate_media(color_scheme="dark")
    player.open(marked_up).find_all(marked_up)
    for part in [page.get_by_role("heading", level=2), player.remark]:
        expect(part).to_contain_text(tag)
    expect(page.get_by_role("listitem")).to_contain_text([tag, tag])
    expect(page.locator("main img")).to_have_count(0)
    assert accessibility_faults(page) == []


def test_with_a_keyboard(visit):
    player = Typist(page := visit(link_to(SEARCH)))
    player.find_all(SEARCH)
    player.open(PHRASES).find_all(PHRASES)

    entries = word("שלום", (0, 0), (0, 3)), word("ים", (1, 0), (1, 1))
    player.open(puzzle_of("wordsearch", "ש ל ו ם / י מ א ב", *entries))
    assert player.cell((0, 0)).bounding_box()["x"] > player.cell((0, 1)).bounding_box()["x"]
    for key in ["Enter", *["ArrowLeft"] * 3, "Enter"]:
        page.keyboard.press(key)
    expect(player.remark).to_have_text("Found \u2068שלום\u2069.")
    player.cell((1, 0)).drag_to(player.cell((1, 1)))
    expect(player.status).to_have_text("Solved")


def test_on_a_phone(visit):
    puzzle = make_wordsearch([*THEMES["Animals"], "moose", "beaver"], Options(size=(15, 15)))
    player = Toucher(page := visit(link_to(puzzle), phone=True))
    more = page.get_by_role("button", name="More", exact=True)
    for part in [page.get_by_role("grid"), page.get_by_role("listitem").last]:
        expect(part).to_be_in_viewport(ratio=1)
    expect(more).to_have_count(0)
    assert not scrolls_sideways(page)
    assert accessibility_faults(page) == []

    page.set_viewport_size({"width": 360, "height": 480})
    page.evaluate("scrollTo(0, 90)")
    upright = next(x for x in puzzle.entries if abs(x.cells[0][0] - x.cells[-1][0]) > 4)
    player.select(upright.cells)
    expect(player.status).to_have_text("1 of 20 found")
    assert page.evaluate("scrollY") == 90

    clued = tuple(replace(entry, clue="An animal") for entry in puzzle.entries)
    page.set_viewport_size({"width": 360, "height": 740})
    player.open(replace(puzzle, entries=clued))
    more.tap()
    expect(page.get_by_role("listitem").first).not_to_be_in_viewport()
    page.get_by_role("listitem").last.scroll_into_view_if_needed()
    expect(more).to_have_count(0)

    hint = player.open(SEARCH).page.get_by_role("button", name="Hint").bounding_box()
    x, y = player.point((0, 3))
    player.touch(*([(x, y + down)] for down in range(0, 150, 25)))
    player.touch([(hint["x"] + 9, hint["y"] + 9)])  # which must not be spent on stopping a fling
    expect(player.remark).to_contain_text("starts at the marked letter")
    player.find_all(SEARCH)
    player.open(PHRASES).find_all(PHRASES)

    rows = [["X"] * 100 for _ in range(100)]
    rows[4][6:9], rows[99][97:] = "CAT", "DOG"
    entries = word("cat", (4, 6), (4, 8)), word("dog", (99, 97), (99, 99))
    player.open(puzzle_of("wordsearch", "/".join(map(" ".join, rows)), *entries))
    expect(page.locator("[role=gridcell]")).to_have_count(100 * 100)
    width = "document.querySelector('.board-cells').offsetWidth"
    before = page.evaluate(width)
    player.spread((4, 7))
    assert page.evaluate(width) > 1.5 * before
    assert page.evaluate("visualViewport.scale") == 1
    player.select(entries[0].cells)
    expect(player.status).to_have_text("1 of 2 found")
    page.locator("[role=grid]").focus()
    page.keyboard.press("Control+End")
    player.tap((99, 99), (99, 97))
    expect(player.status).to_have_text("Solved")
    expect(page.locator("[aria-label*=', in ']")).to_have_count(6)

    rows = "/".join(["X " * 9] * 4 + ["X X X C A T X X X"] + ["X " * 9] * 4)
    small = puzzle_of("wordsearch", rows, word("cat", (4, 3), (4, 5)))
    player.open(small).spread((4, 4))  # which zooms the page, since the grid fits
    assert page.evaluate("visualViewport.scale") > 1.3
    player.find_all(small)
