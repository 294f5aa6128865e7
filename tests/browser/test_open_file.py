"""Any file opens from any view."""

import json

from playwright.sync_api import expect

from pywordsearch import Puzzle
from pywordsearch.sheets.ipuz import to_ipuz
from tests.browser.keeping import sample, standing
from tests.browser.solving import box, heading

_DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""
_COVERED = """() => [...document.querySelectorAll("main .button, nav a")].filter((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const shown = button.checkVisibility();
    return shown && document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".toast");
}).map((button) => button.textContent)"""


def test_each_file_goes_to_the_view_that_suits_it(visit):
    page = visit("#play", phone=True)

    def drop(view, name, text):
        page.evaluate(f"location.hash = '{view.lower()}'")  # a game hides a phone's tabs
        expect(page).to_have_title(f"{view} · pywordsearch")
        page.evaluate(_DROP, [name, text])

    drop("Play", "library.json", json.dumps(sample("library")))
    expect(page.get_by_role("heading", name="4 puzzles")).to_be_visible()

    drop("Solve", "islands.json", json.dumps(sample("wordsearch")))
    expect(standing(page)).to_contain_text("2 of 5")
    page.evaluate(_DROP, ["cut.json", json.dumps(sample("wordsearch"))[:-9]])
    expect(page.get_by_role("alert")).to_contain_text("cut.json is not a whole puzzle")
    assert page.evaluate(_COVERED) == []

    drop("Play", "planets.ipuz", to_ipuz(Puzzle.from_document(sample("crisscross"))))
    expect(page.get_by_role("heading", name="Planets")).to_be_visible()

    drop("Library", "birds.txt", "heron\nrobin\nwren")
    expect(box(page, "Words")).to_have_value("heron\nrobin\nwren")
    expect(page).to_have_title("Create · pywordsearch")

    drop("Print", "grid.txt", "OWLX\nXBAT\nFOXQ\n\nWords: owl, bat")
    expect(heading(page)).to_contain_text("2 of 2")

    drop("Create", "sayings.json", json.dumps(sample("phrases")))
    expect(box(page, "Title")).to_have_value("Sayings")
    expect(page.get_by_label("Kind of puzzle").locator("option:checked")).to_have_text("Phrases")
