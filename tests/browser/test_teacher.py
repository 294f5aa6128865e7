"""From a list to a worksheet on a phone, in the teacher's language, with no scrolling."""

from playwright.sync_api import expect

from tests.browser.creating import UNTIL_STOPPED, choose_kind, shown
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


def test_the_actions_cover_neither_a_tall_grid_nor_stop_and_their_menu_stays_in_sight(visit, host):
    page = visit("#create", phone=True, before=UNTIL_STOPPED)
    shown(page)
    choose_kind(page, "Criss-cross")
    stop, actions = page.locator(".progress button"), page.locator(".actions")
    for language in ("ru", "de", "ar"):
        page.goto(f"{host.url}?lang={language}#create")
        page.locator(".create-tools > button").last.click()
        expect(page.locator(".create-current .progress")).to_be_visible()
        for part in (stop, page.locator(".board-scroller")):
            box = part.bounding_box()
            assert box["y"] + box["height"] <= actions.bounding_box()["y"], language
        stop.click()
        for view, puzzle in {"create": ".board", "print": ".print-pages svg"}.items():
            page.goto(f"{host.url}?lang={language}#{view}")
            page.locator(puzzle).first.wait_for()
            page.locator(f".{view}-stage .menu summary").click()
            expect(page.locator(".menu > div"), language).to_be_in_viewport(ratio=1)
