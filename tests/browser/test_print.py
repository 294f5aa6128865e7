import io
import json
import re
import unicodedata
from xml.etree import ElementTree

import ipuz
from PIL import Image
from playwright.sync_api import expect

from pywordsearch import Options, make_crisscross, make_wordsearch
from pywordsearch.link import puzzle_link
from pywordsearch.puzzle import Entry, Puzzle
from pywordsearch.sheets import to_csv, to_ipuz, to_text
from tests.browser.driving import accessibility_faults, downloaded, scrolls_sideways
from tests.browser.keeping import (
    another_tab,
    cached_files,
    eventually,
    expose,
    library_held_up,
    open_file,
    sample,
)
from tests.browser.printing import choose, unfold, with_sheet
from tests.browser.solving import box, choose_mode, press
from tests.reading_back import glyph_lines, read_pdf
from tests.unit.test_link import fields_of, opened
from tools.environment import NODE_MODULES

WORDS = ["Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune"]
PLANETS = make_wordsearch(WORDS, Options(title="<b>Planets</b>", message="far away"))


def pdf_of(page):
    return read_pdf(downloaded(page, "Download PDF"))


def library_boxes(page):
    return page.get_by_role("list", name="Puzzles in the library").get_by_role("checkbox")


def go_to(page, view):
    page.get_by_role("link", name=view, exact=True).click()


def pdf_button(page):
    return page.get_by_role("button", name="Download PDF")


def size_of(sheet):
    return round(sheet.mediabox.width), round(sheet.mediabox.height)


def letters_on(sheet):
    return re.sub(r"\s", "", sheet.extract_text())


def curves_on(sheet):
    return sum(operator == b"c" for _, operator in sheet.get_contents().operations)


def decoded_code(page, picture):
    corner = picture.convert("RGBA").crop((picture.width - 700, 0, picture.width, 700))
    page.evaluate((NODE_MODULES / "jsqr/dist/jsQR.js").read_text(encoding="utf-8") + ";0")
    decode = "(hex) => jsQR(new Uint8ClampedArray(Uint8Array.fromHex(hex)), 700, 700)?.data"
    return page.evaluate(decode, corner.tobytes().hex())


def test_a_sheet_in_every_format(visit, host):
    page = visit("#print", before=with_sheet(PLANETS), locale="en-GB", color_scheme="dark")
    expect(page.get_by_role("img", name="<b>Planets</b>", exact=True)).to_be_visible()
    assert accessibility_faults(page) == []
    grid = "".join("".join(row) for row in PLANETS.grid)

    sheet, key = pdf_of(page)
    assert size_of(sheet) == size_of(key) == (595, 842)
    assert all(text in letters_on(sheet) for text in [*WORDS, grid, "Name", "<b>Planets</b>"])
    assert ("faraway" in letters_on(sheet), "faraway" in letters_on(key)) == (False, True)
    assert (curves_on(sheet), curves_on(key)) == (4, 4 + 4 * len(WORDS))  # the frame, and capsules
    assert not sheet.images
    fonts = [
        font["/DescendantFonts"][0]
        for font in map(sheet["/Resources"]["/Font"].__getitem__, sheet["/Resources"]["/Font"])
    ]
    assert ["/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts] == [True] * 3

    printed = read_pdf(page.pdf(prefer_css_page_size=True))
    assert [size_of(x) for x in printed] == [(595, 842)] * 2
    assert [sorted(unicodedata.normalize("NFKC", letters_on(x))) for x in printed] == [
        sorted(letters_on(x)) for x in (sheet, key)
    ]

    unfold(page, "Other formats")
    assert downloaded(page, "Text").decode() == to_text(PLANETS, answers=True)
    assert downloaded(page, "CSV").decode() == "\ufeff" + to_csv(PLANETS)
    assert len(ipuz.read(downloaded(page, "ipuz").decode())["solution"]) == len(WORDS)
    assert json.loads(downloaded(page, "Puzzle file")) == PLANETS.to_document()
    assert grid in "".join(ElementTree.fromstring(downloaded(page, "Page 1 as SVG")).itertext())

    choose(page, "Paper", "6 × 9 in")
    choose(page, "Answer key", "None")
    unfold(page, "What is on the page")
    page.get_by_label("QR code").check()
    assert [size_of(x) for x in pdf_of(page)] == [(432, 648)]
    picture = Image.open(io.BytesIO(downloaded(page, "Page 1 as PNG")))
    assert (picture.size, round(picture.info["dpi"][0])) == ((1800, 2700), 300)
    link = decoded_code(page, picture)
    assert link.startswith(host.url + "#p=1.")
    assert fields_of(link) == fields_of(puzzle_link(PLANETS, host.url))


def test_other_scripts_are_set_and_what_no_font_has_is_named(visit, tmp_path):
    clues = [("שלום", "Ωμέγα ёжик żółć"), ("כלב", "יש לו 42 (dog) שיניים")]
    puzzle = make_wordsearch(clues, Options(title="כיתה 12 ABC", size=(5, 5)))
    page = visit("#print", before=with_sheet(puzzle), phone=True)
    lines = glyph_lines(pdf_of(page)[0])  # in which a mirrored bracket is the one that was typed
    assert {"ABC 12 התיכ", "1. Ωμέγα ёжик żółć (4)", ")3( םייניש )dog( 42 ול שי .2"} <= set(lines)
    assert "".join(puzzle.grid[0][::-1]) in "".join(lines)
    assert not scrolls_sideways(page)

    unfold(page, "What is on the page")
    box(page, "Your own instructions").fill("قط 猫 कि \U00013000")
    press(page, "Download PDF")
    expect(page.get_by_role("alert")).to_contain_text("\U00013000 (U+13000)")
    box(page, "Your own instructions").fill("قط 猫 कि")
    assert "猫 कि طق" in glyph_lines(pdf_of(page)[0])

    page.get_by_text("Adjust the look").click()
    font, logo = (page.locator(f"input[accept='{x}']") for x in (".ttf,.otf", "image/*"))
    for box_for_file, refusal in [(font, "not a font"), (logo, "not a picture")]:
        box_for_file.set_input_files(NODE_MODULES / "jsqr/package.json")
        expect(page.get_by_text(refusal)).to_be_visible()
    font.set_input_files(NODE_MODULES / "dejavu-fonts-ttf/ttf/DejaVuSerif.ttf")
    expect(page.get_by_label("Font", exact=True)).to_contain_text("Your own")
    Image.new("RGB", (2400, 1200), "red").save(file := tmp_path / "logo.webp")
    logo.set_input_files(file)
    expect(page.locator(".print-pages image").first).to_be_visible()
    sheet = pdf_of(page)[0]
    assert [x.image.size for x in sheet.images] == [(1200, 600)]
    assert any("DejaVuSerif" in x["/BaseFont"] for x in sheet["/Resources"]["/Font"].values())
    unfold(page, "Other formats")
    svg = downloaded(page, "Page 1 as SVG").decode()
    held = set(re.findall("@font-face{font-family:'(own|Noto Sans SC)", svg))
    assert (held, len(svg) < 300_000) == ({"own", "Noto Sans SC"}, True)
    page.evaluate("window.print = () => (document.title = 'printed'); 0")
    press(page, "Print")
    expect(page).to_have_title("printed")


def test_one_click_works_offline_once_used_and_leads_on_to_a_class_set_and_a_book(
    visit, host, site
):
    puzzle = make_crisscross(WORDS, steps=20, title="Planets")
    page = visit(puzzle_link(puzzle, ""), offline_copy=True, locale="en-US")
    expect(page.get_by_text("Ready to work offline")).to_be_visible()
    assert not [name for name in host.requests if re.search("pdf-writer|[ot]tf$", name)]
    host.missing.add("pdf-writer")
    press(page, "Download PDF")
    expect(page.get_by_role("alert")).to_contain_text("PDF writer could not be downloaded")
    host.missing.clear()
    pdf_of(page)
    eventually(page, lambda: any("NotoSerif" in url for url in cached_files(page)))
    fetched = {name.split("/")[-1] for name in host.requests if re.search("writer|[ot]tf$", name)}
    assert {"pdf-writer.zip.xz", "NotoSans.ttf", "Lexend.ttf"} <= fetched
    assert sum(next(site.rglob(name)).stat().st_size for name in fetched) < 3_000_000
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    sheet, key = pdf_of(page)
    assert size_of(sheet) == (612, 792)
    assert "7lettersJupiterMercuryNeptune" in letters_on(sheet)
    assert sum(len(line) == 1 for line in glyph_lines(sheet)) == len(puzzle.given)
    assert "".join(cell or "" for row in puzzle.grid for cell in row) in letters_on(key)

    page.get_by_role("link", name="Print").click()
    unfold(page, "What is on the page")
    box(page, "Your own instructions").fill("แมว")
    press(page, "Download PDF")
    expect(page.get_by_text("Noto Sans Thai could not be downloaded")).to_be_visible()
    press(page, "Dismiss")
    choose_mode(page, "Class set")
    page.get_by_label("Number of sheets").fill("3")
    choose(page, "Answer key", "1 to a page")
    press(page, "Make the set")
    sheets = [glyph_lines(sheet) for sheet in pdf_of(page)]
    assert [lines[2] for lines in sheets[:3]] == [f"{n}. Planets" for n in (1, 2, 3)]
    assert [lines[0] for lines in sheets[3:]] == [f"{n}. Planets – Answers" for n in (1, 2, 3)]
    assert len({tuple(lines[1:]) for lines in sheets[3:]}) == 3

    unfold(page, "Other formats")
    press(page, "Add these puzzles to the library")
    expect(page.get_by_text("Added 3 puzzles")).to_be_visible()
    choose_mode(page, "Book")
    page.get_by_text("Start without lists").click()
    press(page, "From the library")
    for row in (0, 1):
        library_boxes(page).nth(row).check()
    expect(page.get_by_text("Chosen: 2")).to_be_visible()
    press(page, "Add to the book")
    assert len(pdf_of(page)) == 2 + 2 + 1
    assert accessibility_faults(page) == []


def test_a_slow_library_is_never_listed_as_it_used_to_be(visit):
    page = expose(visit("#print"))
    save = "(puzzle) => app.savePuzzle({ puzzle })"
    page.evaluate(save, PLANETS.to_document())
    expect(page.get_by_label("Puzzle", exact=True)).to_contain_text("Planets")
    choose_mode(page, "Book")
    page.get_by_text("Start without lists").click()
    press(page, "From the library")
    expect(library_boxes(page)).to_have_count(1)
    press(page, "Close")
    go_to(page, "Play")
    page.evaluate(save, make_wordsearch(["oak", "elm"]).to_document())
    with library_held_up(page):
        go_to(page, "Print")
        page.get_by_text("Start without lists").click()
        press(page, "From the library")
        expect(page.get_by_role("dialog")).to_be_visible()
        assert library_boxes(page).count() == 0
        assert page.get_by_text("The library is empty").count() == 0
    expect(library_boxes(page)).to_have_count(2)


def test_the_next_puzzle_is_never_mixed_up_with_the_last(visit, host):
    page = visit("#print", before=with_sheet(PLANETS), locale="en-GB")
    unfold(page, "What is on the page")
    box(page, "Your own instructions").fill("Ring the planets.")
    choose(page, "Language of instructions and headings", "French")
    choose(page, "Paper", "6 × 9 in")
    choose_mode(page, "Class set")
    page.get_by_label("Number of sheets").fill("2")
    press(page, "Make the set")
    expect(page.get_by_role("img", name="2. <b>Planets</b>")).to_be_visible()

    page.goto(puzzle_link(make_wordsearch(["oak", "elm"], Options(title="Trees")), host.url))
    expect(page.get_by_role("grid")).to_be_visible()
    sheet, _ = pdf_of(page)
    assert (size_of(sheet), glyph_lines(sheet)[:3]) == ((595, 842), ["Name", "Date", "Trees"])
    assert glyph_lines(sheet)[3].startswith("Find every word")

    go_to(page, "Print")
    expect(page.get_by_text("This set was made from other words")).to_be_visible()
    unfold(page, "Other formats")
    expect(page.get_by_role("img", name="1. <b>Planets</b>")).to_be_visible()
    for name in ("Download PDF", "Print", "Page 1 as SVG"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_disabled()
    assert "Thissetwasmade" in "".join(map(letters_on, read_pdf(page.pdf())))
    page.get_by_role("button", name="Make a new set").first.click()
    expect(page.get_by_role("img", name="1. Trees")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_role("img", name="1. <b>Planets</b>")).to_be_visible()
    page.keyboard.press("Control+Shift+Z")

    library = another_tab(page, "#library")
    library.get_by_label("Actions for Trees").click()
    press(library, "Rename…")
    box(library, "Title").fill("Woods")
    library.keyboard.press("Enter")
    page.bring_to_front()
    expect(page.get_by_role("img", name="1. Woods")).to_be_visible()
    page.get_by_role("radio", name="Sheet", exact=True).check()
    assert "Woods" in glyph_lines(pdf_of(page)[0])
    press(page, "Share")
    assert opened(box(page, "Link").input_value()).title == "Woods"


def test_a_crossword_opens_from_ipuz_and_a_faulty_puzzle_warns_first(visit):
    page = visit("#print")
    crossword = Puzzle.from_document(sample("crossword"))
    open_file(page, to_ipuz(crossword).encode(), "crossword.ipuz")
    sheet, key = map(glyph_lines, pdf_of(page))
    assert {"Across", "Down"} <= set(sheet)
    assert any(line.startswith("Word bank") for line in sheet)
    assert key[-1] == f"Solution word: {crossword.solution.text}"
    choose(page, "The list shows", "Clues")
    assert not any(line.startswith("Word bank") for line in glyph_lines(pdf_of(page)[0]))

    choose_mode(page, "Class set")
    choose(page, "Make from", "A word list")
    open_file(page, b"id,word,clue\n1,cat,It purrs\n2,cow,It moos\n3,toad,It croaks\n", "a.csv")
    page.get_by_label("Use line 4").uncheck()
    expect(page.get_by_text("2 words", exact=True)).to_be_visible()
    page.get_by_label("Number of sheets").fill("2")
    press(page, "Make the set")
    assert glyph_lines(pdf_of(page)[0])[-2:] == ["1. It purrs (3)", "2. It moos (3)"]

    grid = tuple(map(tuple, ["OAK", "XYZ", "OAK"]))
    twice = Puzzle("wordsearch", grid, (Entry("oak", ((0, 0), (0, 1), (0, 2))),), title="Twice")
    open_file(page, twice.to_document())
    expect(page.get_by_role("list", name="Faults")).to_contain_text("oak")
    press(page, "Share")
    expect(page.get_by_role("dialog")).to_contain_text("has faults")
    expect(box(page, "Link")).to_have_count(0)
    press(page, "Share anyway")
    assert opened(box(page, "Link").input_value()) == twice
    press(page, "Close")

    press(page, "Play")
    expect(page.get_by_role("grid")).to_be_visible()
    press(page, "Download PDF")
    expect(page.get_by_role("alert")).to_contain_text("has a fault")
    assert len(read_pdf(downloaded(page, "Download anyway"))) == 2
