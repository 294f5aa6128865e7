"""Whole errands, across views."""

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.creating import chosen
from tests.browser.driving import accessibility_faults, scrolls_sideways
from tests.browser.solving import box, heading, press


def go_to(page, view):
    page.get_by_role("link", name=view, exact=True).click()


def more(page, action):
    page.get_by_label("More actions").click()
    press(page, action)


def test_a_teacher_takes_one_spanish_puzzle_through_every_view(visit, fixtures):
    # 640 x 400 is a 1280 x 800 window at 200% zoom.
    page = visit("?lang=en#create", locale="es-ES", viewport={"width": 640, "height": 400})
    words = (fixtures / "lists/spanish.txt").read_text("utf-8")

    def is_sound():
        return accessibility_faults(page) == [] and not scrolls_sideways(page)

    box(page, "Words").fill(words)
    box(page, "Title").fill("Con eñe")
    expect(page.get_by_role("heading", name="Con eñe")).to_be_visible()
    expect(page.get_by_text("7 words")).to_be_visible()
    assert is_sound()

    go_to(page, "Print")
    with page.expect_download() as download:
        press(page, "Download PDF")
    sheet, key = (x.extract_text() for x in PdfReader(download.value.path()).pages)
    assert all(word in sheet for word in ["Nombre", *words.splitlines()])
    assert "Con eñe" in key
    assert is_sound()

    press(page, "Play")
    expect(page.get_by_role("status")).to_contain_text("0 of 7")
    assert is_sound()

    more(page, "Open in Solve")
    expect(heading(page)).to_have_text("7 of 7 words found")
    assert is_sound()

    go_to(page, "Library")
    expect(page.get_by_text("Con eñe")).to_have_count(1)
    assert is_sound()


def test_a_frozen_library_reopens_in_create_with_its_choices(visit, fixtures):
    page = visit("#library")
    page.get_by_label("Open file").set_input_files(fixtures / "formats/library-recipes.json")

    def edit(title):
        go_to(page, "Library")
        page.get_by_label(f"Actions for {title}").click()
        page.get_by_role("button", name="Edit").click()
        expect(box(page, "Title")).to_have_value(title)

    edit("Corazón")
    expect(box(page, "Words")).to_have_value("niño: un chico\noso polar\nárbol\ncorazón")
    expect(page.get_by_role("radio", name="Hard")).to_be_checked()
    expect(page.get_by_label("Shape").locator("option:checked")).to_have_text("Heart")

    edit("Planets")
    expect(box(page, "Words")).to_have_value("mars\nearth\nvenus\nsaturn")
    expect(chosen(page, "Kind of puzzle")).to_have_text("Criss-cross")
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()
    expect(page.get_by_text("6 × 6 · 3 crossings")).to_be_visible()
