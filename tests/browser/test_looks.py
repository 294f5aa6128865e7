"""The style form, from a look to the PDF."""

from playwright.sync_api import expect

from pywordsearch import Options, make_wordsearch
from tests.browser.driving import accessibility_faults, downloaded, scrolls_sideways
from tests.browser.printing import choose, unfold, with_sheet
from tests.browser.solving import box, press
from tests.reading_back import glyph_lines, read_pdf
from tests.unit.marks import LOGO

BIRDS = make_wordsearch("heron, wren, robin, swift, finch, owl", Options(title="Birds"))


def test_a_look_is_chosen_adjusted_and_kept(visit):
    page = visit("#print", before=with_sheet(BIRDS), phone=True)
    choose(page, "Look", "Children’s")
    choose(page, "Paper", "Another size…")
    box(page, "Width and height, in mm, cm or in").fill("2 x 3 cm")
    expect(page.get_by_role("alert")).to_contain_text("from 100 to 600 mm")
    box(page, "Width and height, in mm, cm or in").fill("8 x 12 in")
    unfold(page, "What is on the page")
    page.get_by_label("Two sheets to a page").check()
    page.get_by_label("Lines to write the words on").check()
    page.get_by_text("Adjust the look").click()
    choose(page, "Listed words", "In capitals")
    picture = {"name": "logo.png", "mimeType": "image/png", "buffer": LOGO}
    page.get_by_label("Use a font file").set_input_files(picture)
    expect(page.get_by_role("alert")).to_contain_text("font")
    page.get_by_label("Add a logo or picture").set_input_files(picture)
    expect(page.get_by_role("button", name="Remove the logo")).to_be_visible()
    box(page, "Footer").fill("Year 4")
    assert (accessibility_faults(page), scrolls_sideways(page)) == ([], False)

    sheet, _ = read_pdf(downloaded(page, "Download PDF"))
    assert (sheet.mediabox.width, sheet.mediabox.height, len(sheet.images)) == (864, 576, 1)
    assert [glyph_lines(sheet).count(text) for text in ("HERON", "Year 4")] == [2, 2]
    assert all(
        "Lexend" in x.get_object()["/BaseFont"] for x in sheet["/Resources"]["/Font"].values()
    )

    choose(page, "Look", "Classic")
    expect(page.get_by_role("img", name="Birds", exact=True)).to_contain_text("heron")
    press(page, "Undo")
    expect(page.get_by_role("img", name="Birds", exact=True)).to_contain_text("HERON")
