"""From a list to a worksheet on a phone, in the teacher's language, with no scrolling."""

from playwright.sync_api import expect

from tests.browser.creating import shown
from tests.browser.driving import accessibility_faults, downloaded, scrolls_sideways
from tests.reading_back import glyph_lines, read_pdf


def test_a_german_teacher_needs_one_screen(visit):
    page = visit("#create", phone=True, locale="de-AT")
    words, pdf = page.locator("textarea"), page.get_by_role("button", name="PDF speichern")
    shown(page, "Bauernhof")
    words.fill("Haus\nBaum\nSonne\nMond")  # no letter shows that these are German
    shown(page, "4 Wörter")
    for part in (words, page.locator(".board"), pdf, page.locator(".actions .menu")):
        expect(part).to_be_in_viewport(ratio=1)
    for line in (".create-tools", ".actions"):
        assert page.locator(line).bounding_box()["height"] < 60
    assert (accessibility_faults(page), scrolls_sideways(page)) == ([], False)
    sheet, _ = read_pdf(downloaded(page, "PDF speichern"))
    assert (glyph_lines(sheet)[:2], round(sheet.mediabox.width)) == (["Name", "Datum"], 595)

    page.get_by_role("button", name="Themen").click()
    language = page.get_by_role("dialog").get_by_label("Sprache")
    expect(language.locator("option:checked")).to_have_text("Deutsch")
    language.select_option(label="Französisch")
    page.get_by_role("dialog").get_by_role("button", name="Fruits").first.click()
    shown(page, "12 Wörter")
    expect(page.locator(".board")).to_be_in_viewport(ratio=0.9)
    page.get_by_role("link", name="Drucken").click()
    preview = page.locator(".print-pages svg").first
    expect(preview).to_contain_text("Nom")
    for part in (pdf, preview):
        expect(part).to_be_in_viewport(ratio=1)
