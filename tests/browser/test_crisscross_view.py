import re
from itertools import islice

from playwright.sync_api import expect

from pywordsearch.crisscross import Options, search_crisscross
from pywordsearch.words import Word
from tests.browser.creating import (
    OVERHEAR,
    UNTIL_STOPPED,
    button,
    choose_kind,
    gallery,
    picture,
    shown,
)
from tests.browser.driving import accessibility_faults, scrolls_sideways
from tests.browser.printing import unfold


def open_maker(visit, words, **options):
    page = visit("#create", **options)
    page.get_by_role("textbox", name="Words").fill(words)
    choose_kind(page, "Criss-cross")
    return page


def measures(page):
    """Score, crossings, rows and columns of each layout in the gallery."""
    return [re.findall(r"[\d.]+", text) for text in gallery(page).all_inner_texts()]


def expect_shown(page, measure):
    _, crossings, rows, columns = measure
    heading = f"{rows} × {columns} · {crossings} crossings"
    expect(page.get_by_text(heading)).to_be_visible()


def test_the_gallery_keeps_every_improvement_and_any_can_be_played(visit, fixtures):
    words = (fixtures / "lists/states.txt").read_text()
    page = open_maker(visit, words, before=UNTIL_STOPPED)
    expect(gallery(page).nth(2)).to_be_attached()
    button(page, "Stop").click()
    expect(page.get_by_text("There may be a better layout.")).to_be_visible()
    found = measures(page)
    scores = [int(crossings) / (int(rows) * int(columns)) for _, crossings, rows, columns in found]
    assert scores == sorted(scores) and scores[0] < scores[-1]
    expect_shown(page, found[-1])
    search = search_crisscross(list(map(Word, words.split())), Options(seed=1), steps=None)
    in_cpython = islice(filter(None, search), len(found))
    assert [[int(number) for number in measure[1:]] for measure in found] == [
        [made.crossings, len(made.puzzle.grid), len(made.puzzle.grid[0])] for made in in_cpython
    ]

    gallery(page).first.click()
    expect_shown(page, found[0])
    page.keyboard.press("ArrowRight")
    expect_shown(page, found[1])
    button(page, "Better layout").click()
    expect_shown(page, found[2])

    filled = picture(page)
    button(page, "Answers").click()
    expect(page.get_by_role("img", name="boxes for 50 words")).to_be_visible()
    assert picture(page) != filled
    expect(page.get_by_role("list", name="4 letters").get_by_role("button")).to_have_text(
        ["IOWA", "OHIO", "UTAH"]
    )
    assert accessibility_faults(page) == []

    button(page, "Keep looking").click()
    expect(gallery(page).nth(len(found))).to_be_attached()
    gallery(page).first.click()
    button(page, "Stop").click()
    assert measures(page)[: len(found)] == found

    button(page, "Play").click()
    expect(page.get_by_role("grid").get_by_role("row")).to_have_count(int(found[0][2]))
    page.get_by_label("More actions").click()
    button(page, "Edit in Create").click()
    expect(gallery(page)).to_have_count(1)
    expect_shown(page, found[0])


def test_a_word_that_cannot_join_is_named_and_a_short_list_is_proved_best(visit):
    words = "mars\nearth\nvenus\nsaturn\npool"
    page = open_maker(visit, words, phone=True, color_scheme="dark", before=OVERHEAR)
    expect(page.get_by_role("alert")).to_contain_text("“pool”: no letter in common")
    button(page, "Make it without “pool”").click()
    expect(page.get_by_text("No better layout is possible.")).to_be_visible()
    expect(page.get_by_text("Cannot use “pool”")).to_be_visible()
    expect(button(page, "Keep looking")).to_have_count(0)
    expect(page.get_by_role("textbox", name="Words")).to_have_value(re.compile("pool"))

    page.get_by_role("radio", name="Easy").check()
    assert 4 <= len(shown(page, "One solution")["given"]) <= 6
    assert not scrolls_sideways(page)
    assert accessibility_faults(page) == []

    unfold(page, "More choices")
    page.get_by_label("Limit the size").check()
    page.get_by_label("Rows").fill("5")
    page.get_by_label("Columns").fill("5")
    expect(page.get_by_text("“saturn”: too long for 5 × 5 cells")).to_be_visible()
