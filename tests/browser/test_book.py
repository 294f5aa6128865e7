import json
import re

from playwright.sync_api import expect

from pywordsearch import make_book, read_book
from tests.browser.driving import accessibility_faults, downloaded, scrolls_sideways
from tests.browser.printing import as_blocks, choose, themed_lists, unfold
from tests.browser.solving import box, choose_mode, press, upload
from tests.reading_back import glyph_lines, read_pdf


def book_of(page):
    expect(page.get_by_role("button", name="Download PDF")).to_be_enabled()
    unfold(page, "Other formats")
    book = read_book(downloaded(page, "Book file"))
    unfold(page, "Other formats")
    return book


def open_part(page, name):
    page.get_by_role("list", name="Contents").get_by_role("button", name=name).click()


def test_a_book_is_made_revised_edited_kept_and_printed(visit):
    lists = themed_lists(4, words=8)
    page = visit("#print", phone=True)
    choose_mode(page, "Book")
    box(page, "Book title").fill("Rainy days")
    box(page, "Word lists").fill(as_blocks(lists))
    choose(page, "Paper", "6 × 9 in")
    press(page, "Make the book")
    expect(page.get_by_role("button", name="Download PDF")).to_be_in_viewport()
    first = book_of(page)
    assert [puzzle.title for puzzle in first.puzzles] == list(lists)

    lists["Theme 2"].append("umbrella")
    upload(page, "lists.txt", as_blocks(lists).encode())
    expect(page.get_by_role("button", name="Download PDF")).to_be_disabled()
    page.get_by_role("button", name="Update the book").first.click()
    expect(page.get_by_text("unchanged: 3. Changed: 1.")).to_be_visible()

    choose_mode(page, "Contents")
    open_part(page, "3. Theme 3")
    box(page, "Line under the puzzle").fill("Halfway there")
    chosen = page.get_by_role("img").filter(has_text="Halfway there")
    expect(chosen).to_be_visible()
    place = chosen.bounding_box()  # it is the second page of its spread, and a phone shows one
    assert 0 < place["x"] < 360 - place["width"]
    press(page, "Edit in Create")
    expect(box(page, "Title")).to_have_value("Theme 3")
    box(page, "Words").fill("\n".join([*lists["Theme 3"], "fog"]))
    page.reload()
    press(page, "Put it back in the book")
    expect(page.get_by_role("img").filter(has_text="fog")).to_contain_text("Halfway there")
    page.get_by_text("Add a puzzle or a page").click()
    press(page, "Copyright page")
    page.get_by_text("to look at before printing").click()
    expect(page.get_by_role("list", name=re.compile("before printing"))).to_contain_text("24")
    assert (accessibility_faults(page), scrolls_sideways(page)) == ([], False)
    book = book_of(page)
    assert [a == b for a, b in zip(first.puzzles, book.puzzles, strict=True)] == [1, 0, 0, 1]
    pages = read_pdf(downloaded(page, "Download PDF"))
    assert list(map(glyph_lines, pages)) == list(map(glyph_lines, read_pdf(book.to_pdf())))

    press(page, "New book")
    page.get_by_role("link", name="Library", exact=True).click()
    exported = downloaded(page, "Export")
    assert [read_book(json.dumps(x)) for x in json.loads(exported)["books"]] == [book]
    page.get_by_label("Actions for Rainy days").click()
    press(page, "Delete")
    expect(page.get_by_role("list", name="Earlier work")).to_contain_text("Book of 4 puzzles")
    upload(page, "library.json", exported)
    page.get_by_role("link", name="Rainy days").click()
    press(page, "Thumbnails")
    expect(page.get_by_role("region", name="Preview").get_by_role("img")).to_have_count(len(pages))
    assert book_of(page) == book


def test_a_book_file_is_opened_reordered_added_to_and_fixed(visit):
    pairs = themed_lists(3, words=20)
    made = make_book(as_blocks(pairs), seed=1)
    page = visit("#create")
    expect(page.get_by_text("12 words")).to_be_visible()
    document = made.to_document()
    document["design"]["gutter"] = 0.25
    upload(page, "book.json", json.dumps(document).encode())
    assert book_of(page).puzzles == made.puzzles

    rows = page.get_by_role("list", name="Contents").get_by_role("button")
    page.get_by_text("to look at before printing").click()
    # Playwright would scroll to the target with the button held, and so drag another row.
    page.evaluate("scrollTo(0, 0)")
    rows.filter(has_text="Theme 3").drag_to(rows.filter(has_text="Theme 1"))
    expect(rows.filter(has_text="1. Theme 3")).to_be_visible()
    press(page, "Fix it")
    expect(page.get_by_role("button", name="Fix it")).to_have_count(0)
    assert book_of(page).to_document()["design"]["gutter"] is None
    page.get_by_role("link", name="Create", exact=True).click()
    page.get_by_label("More actions").click()
    press(page, "Add to the book")
    expect(rows.filter(has_text="4. On the farm")).to_be_visible()
    before = book_of(page).puzzles
    assert [x.title for x in before] == ["Theme 3", "Theme 1", "Theme 2", "On the farm"]

    choose_mode(page, "Design")
    choose(page, "Paper", "5 × 8 in")
    choose(page, "Look", "Large print")
    page.get_by_text("to look at before printing").click()
    remake = page.get_by_role("button", name="Make again to fit")
    remake.first.click()
    expect(page.get_by_role("button", name="Download PDF")).to_be_enabled()
    assert book_of(page).puzzles != before
    press(page, "Undo")
    assert book_of(page).puzzles == before
    press(page, "Make every puzzle again")
    assert book_of(page).puzzles[0] != before[0]
