import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import accessibility_faults, downloaded, scrolls_sideways
from tests.browser.keeping import (
    another_tab,
    find_word,
    open_file,
    sample,
    standing,
)
from tests.browser.solving import box, press, results

LINK, ISLANDS = sample("links")["wordsearch"], sample("wordsearch")
ID = sample("ids")["wordsearch"]

_WITH_STORE = """async (use) => {
    const request = indexedDB.open(`pywordsearch:${location.pathname}:library`);
    await new Promise((opened) => (request.onsuccess = opened));
    use(request.result.transaction("records", "readwrite").objectStore("records"));
}"""
_REFUSE = "() => { throw new DOMException('No.', '%s') }"
FULL = (
    f"IDBObjectStore.prototype.put = Storage.prototype.setItem = {_REFUSE % 'QuotaExceededError'}"
)
FORBIDDEN = f"""
    for (const name of ["indexedDB", "localStorage", "sessionStorage", "BroadcastChannel"])
        Object.defineProperty(window, name, {{ get: {_REFUSE % "SecurityError"} }})"""


def titles(page):
    return page.get_by_role("list", name="Saved puzzles").get_by_role("heading")


def card(page, title):
    items = page.get_by_role("list", name="Saved puzzles").get_by_role("listitem")
    return items.filter(has_text=title)


def earlier(page):
    return page.get_by_role("list", name="Earlier work").get_by_role("listitem")


def act(page, title, action):
    card(page, title).get_by_label("Actions for").click()
    press(page, action)


def go_to(page, view):
    page.get_by_role("navigation").get_by_role("link", name=view).click()


def test_a_frozen_library_opens_resumes_and_exports_unchanged(visit):
    page = visit("#library", phone=True)
    expect(page.get_by_text("No puzzles yet")).to_be_visible()
    assert accessibility_faults(page) == []
    open_file(page, sample("library"))
    expect(titles(page)).to_have_text(["Islands", "Sayings", "Planets", "מילים"])
    expect(card(page, "Islands")).to_contain_text("2 of 5")
    expect(card(page, "Sayings")).to_contain_text("Solved in")
    exported = json.loads(downloaded(page, "Export"))
    for record in exported["records"]:
        del record["puzzle"]["rules"]  # which the first release did not state
    assert exported == sample("library")
    assert accessibility_faults(page) == []
    assert not scrolls_sideways(page)

    card(page, "Islands").click()
    expect(standing(page)).to_contain_text("2 of 5")
    assert page.url.endswith(f"#play/{ID}")
    page.go_back()
    expect(titles(page)).to_have_count(4)
    page.go_forward()
    expect(standing(page)).to_contain_text("2 of 5")

    page.go_back()
    act(page, "מילים", "Rename…")
    box(page, "Title").fill("First now")
    page.keyboard.press("Enter")
    expect(titles(page).first).to_have_text("First now")
    expect(page.get_by_label("Actions for First now")).to_be_focused()


def test_rename_delete_and_undo_keep_the_progress_and_reach_other_tabs(visit):
    page = visit(LINK)
    find_word(page, ISLANDS["entries"][0])
    watching = another_tab(page, "#library")
    page.bring_to_front()
    go_to(page, "Library")
    act(page, "Islands", "Rename…")
    expect(box(page, "Title")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_label("Actions for Islands")).to_be_focused()
    act(page, "Islands", "Rename…")
    expect(box(page, "Title")).to_be_focused()
    page.keyboard.type("<b>Isles</b>\n")
    expect(titles(watching)).to_have_text(["<b>Isles</b>"])
    expect(page.get_by_label("Actions for <b>Isles</b>")).to_be_focused()

    act(page, "<b>Isles</b>", "Delete")
    expect(watching.get_by_text("No puzzles yet")).to_be_visible()
    press(page, "Undo")
    expect(card(watching, "Isles")).to_contain_text("1 of 5")
    page.keyboard.press("ControlOrMeta+z")
    expect(titles(watching)).to_have_text(["Islands"])
    page.keyboard.press("ControlOrMeta+Shift+z")

    again = another_tab(page, LINK)
    expect(standing(again)).to_contain_text("1 of 5")
    find_word(again, ISLANDS["entries"][1])
    expect(card(watching, "Isles")).to_contain_text("2 of 5")
    expect(titles(watching)).to_have_text(["<b>Isles</b>"])

    page.bring_to_front()
    act(page, "<b>Isles</b>", "Delete")
    expect(earlier(watching)).to_have_count(1)
    page.reload()
    expect(earlier(page)).to_contain_text(["Deleted puzzle · Word search · 2 of 5"])
    assert accessibility_faults(page) == []
    press(page, "Restore")
    expect(card(watching, "Isles")).to_contain_text("2 of 5")
    expect(earlier(watching)).to_have_count(0)


def test_an_import_merges_and_a_bad_file_changes_nothing(visit):
    library = sample("library")
    islands, sayings, *_ = library["records"]
    page = visit("#library")
    behind = {"puzzle": sayings["puzzle"] | {"title": "Mine"}, "updated": 2e12}
    open_file(page, {"library": 1, "records": [islands, behind]})
    expect(titles(page)).to_have_count(2)

    islands["progress"]["summary"]["done"] = 1
    islands["updated"] = 3e12
    library["records"] += [{"puzzle": {"format": 1}}, None]
    open_file(page, library)
    expect(page.get_by_role("alert")).to_contain_text(
        "Added 2 puzzles. 2 were here already. The furthest progress is kept. 2 are damaged"
    )
    page.get_by_role("alert").get_by_role("button").click()
    expect(card(page, "Islands")).to_contain_text("2 of 5")
    expect(card(page, "Mine")).to_contain_text("Solved")

    for content, message in [
        (json.dumps(library).encode()[:-9], "not a whole puzzle or library file"),
        (library | {"library": 2}, "newer version"),
        (ISLANDS | {"given": [[9, 9]]}, "outside the grid"),
    ]:
        open_file(page, content)
        expect(page.get_by_role("alert")).to_contain_text(message)
        page.get_by_role("alert").get_by_role("button").click()
    expect(titles(page)).to_have_count(4)

    many = [ISLANDS | {"title": f"No. {n}", "given": [[n // 8, n % 8]]} for n in range(60)]
    open_file(page, {"library": 1, "records": [{"puzzle": puzzle} for puzzle in many]})
    expect(page.get_by_role("heading", name="64 puzzles")).to_be_visible()
    press(page, "Show more")
    expect(titles(page)).to_have_count(64)
    page.get_by_label("Find by title or word").fill("jupi")
    expect(titles(page)).to_have_text(["Planets"])


def test_a_damaged_record_leaves_the_others_and_its_link_mends_it(visit):
    page = visit("#library")
    open_file(page, sample("library"))
    expect(titles(page)).to_have_count(4)
    page.evaluate(f"""({_WITH_STORE})((store) => {{
        store.put({{ puzzle: {{ format: 1, grid: 7 }} }}, "{ID}");
        store.put("rubbish", "other");
    }})""")
    go_to(page, "Play")
    go_to(page, "Library")
    expect(page.get_by_text("2 saved puzzles are damaged")).to_be_visible()
    expect(titles(page)).to_have_count(3)
    another_tab(page, LINK)
    expect(titles(page)).to_have_count(4)
    page.bring_to_front()
    press(page, "Remove for good")
    expect(page.get_by_text("damaged")).to_have_count(0)
    expect(titles(page)).to_have_count(4)


@pytest.mark.parametrize("leave", ["reload", "close"])
def test_a_move_that_was_never_committed_outlasts_its_page(visit, leave):
    page = visit(LINK)
    expect(standing(page)).to_contain_text("0 of 5")
    other = another_tab(page, "#library")
    expect(titles(other)).to_have_count(1)
    # A transaction that lasts as long as the page, so that the move's own has to wait.
    page.evaluate(f"""({_WITH_STORE})(function hold(store) {{
        store.count().onsuccess = () => hold(store);
    }})""")
    find_word(page, ISLANDS["entries"][0])
    getattr(page, leave)()
    expect(card(other, "Islands")).to_contain_text("1 of 5")
    if leave == "reload":
        expect(standing(page)).to_contain_text("1 of 5")


@pytest.mark.parametrize("storage", [FULL, FORBIDDEN], ids=["full", "forbidden"])
def test_without_storage_there_is_one_warning_and_everything_goes_on(visit, storage):
    page = visit(LINK, before=storage)
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot save")
    press(page, "Dismiss")
    for entry in ISLANDS["entries"][:2]:
        find_word(page, entry)
    go_to(page, "Library")
    act(page, "Islands", "Delete")
    press(page, "Undo")
    (record,) = json.loads(downloaded(page, "Export"))["records"]
    assert record["progress"]["summary"]["done"] == 2
    card(page, "Islands").click()
    expect(standing(page)).to_contain_text("2 of 5")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_saved_puzzle_goes_on_to_create_and_to_print(visit):
    page = visit(sample("solve-link")["link"])
    expect(results(page)).to_have_count(2)
    page.get_by_label("More actions").click()
    press(page, "Save to library")
    press(page, "Show")
    act(page, "cat, dog", "Edit in Create")
    expect(box(page, "Words")).to_have_value("cat\ndog")
    page.go_back()
    act(page, "cat, dog", "Print or export…")
    expect(page.get_by_role("button", name="Download PDF")).to_be_enabled()
