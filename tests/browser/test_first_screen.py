"""What a newcomer sees: the welcome, the solved example and Help."""

import re

from playwright.sync_api import expect

from tests.browser.driving import accessibility_faults, cell_centre, scrolls_sideways, tinted_cells
from tests.browser.solving import box, heading, press, results

NO_PYTHON = "window.Worker = class {}"
SMALL_PHONE = {"phone": True, "viewport": {"width": 360, "height": 640}}


def test_the_example_is_drawn_solved_on_a_phone_while_python_is_still_to_come(visit):
    page = visit(cold=True, before=NO_PYTHON, **SMALL_PHONE)
    expect(heading(page)).to_have_text("9 of 9 words found")
    expect(results(page)).to_have_count(9)
    assert len(tinted_cells(page, 11, 11)) > 40
    for part in (page.get_by_text("Solve, make, print and play"), page.locator(".board")):
        expect(part).to_be_in_viewport(ratio=1)
    assert (accessibility_faults(page), scrolls_sideways(page)) == ([], False)

    box(page, "Words").click()
    page.keyboard.type("wren")
    expect(page.get_by_text("Solve, make, print and play")).to_have_count(0)
    expect(box(page, "Words")).to_have_value("wren")
    expect(box(page, "Words")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_text("Getting ready")).to_be_visible()
    press(page, "Undo")
    press(page, "Undo")
    page.get_by_role("link", name="Make a puzzle").click()
    expect(page).to_have_title("Create · pywordsearch")


def test_help_is_fetched_when_asked_for_and_answers_for_the_open_view(visit, host):
    def fetched():
        files = [host.folder / x for x in set(host.requests) if x.endswith((".js", ".json"))]
        return any("I want a worksheet" in file.read_text("utf-8") for file in files)

    page = visit(**SMALL_PHONE)
    expect(results(page)).to_have_count(9)
    assert not fetched()
    press(page, "Help")
    dialog = page.get_by_role("dialog", name="Help")
    expect(dialog.get_by_text("Tick “Hide answers”")).to_be_in_viewport()
    assert fetched()
    expect(dialog.get_by_text("In this browser")).to_be_hidden()
    dialog.get_by_text("Where is my work kept?").click()
    assert accessibility_faults(page) == []
    dialog.get_by_role("button", name="Library").click()
    expect(page).to_have_title("Library · pywordsearch")
    press(page, "Help")
    expect(dialog.get_by_text("In this browser")).to_be_in_viewport()


def test_an_untouched_example_follows_the_language_and_own_work_does_not(visit):
    page = visit()
    words, language = page.get_by_role("textbox").last, page.get_by_role("banner").locator("select")
    results(page).first.click()
    language.select_option("ar")
    expect(words).to_have_value(re.compile("بومة"))
    assert cell_centre(page, 0, 0)[0] > cell_centre(page, 0, 10)[0]
    words.fill("صقر")
    expect(page.locator(".solve-result")).to_have_count(1)
    language.select_option("en")
    expect(heading(page)).to_have_text("1 of 1 word found")
    expect(words).to_have_value("صقر")


def test_the_first_screen_fits_a_small_phone_in_every_language(visit):
    page = visit(cold=True, before=NO_PYTHON, **SMALL_PHONE)
    expect(results(page)).to_have_count(9)
    address, grids = page.url, set()
    languages = page.locator("header option").evaluate_all("(all) => all.map((x) => x.value)")
    for language in languages:
        page.goto(f"{address}?lang={language}")
        expect(page.locator(".board"), language).to_be_in_viewport(ratio=1)
        assert page.get_by_role("banner").bounding_box()["height"] < 64, language
        assert not scrolls_sideways(page), language
        grids.add(page.get_by_role("textbox").first.input_value())
    assert len(grids) == len(languages) >= 8
