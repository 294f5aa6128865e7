import io
import json
import math
import random
import re
import subprocess
import sys
import zlib
from itertools import pairwise
from statistics import mean
from xml.etree import ElementTree

import pytest
import uharfbuzz as hb
from PIL import Image

import pywordsearch
from pywordsearch import InputError, Options, UnmetError, bridge, make_crisscross, make_wordsearch
from pywordsearch.messages import Message
from pywordsearch.paper import families
from pywordsearch.paper.font import Font, font_named, own_font, runs_right_to_left
from pywordsearch.paper.image import read_image
from pywordsearch.paper.marks import Page, Picture, Text
from pywordsearch.pdf import faces, to_pdf
from pywordsearch.pdf.bidi import from_the_left, levels_of
from pywordsearch.sheets import Style, lay_out, to_svg
from tests.reading_back import glyph_lines, glyphs_on, open_pdf, read_pdf
from tools.fonts import WIDTHS, font_files, widths_table

LISTS = {
    "latin": ["heron", "puffin", "żółw"],
    "cyrillic": ["кошка", "собака", "птица"],
    "georgian": ["ქალაქი", "წყალი", "მზე"],
    "hebrew": ["שלום", "כלב", "חתול"],
    "arabic": ["كتاب", "مدرسة", "قلم"],
    "hindi": ["किताब", "विद्यालय", "कलम"],
    "thai": ["แมว", "หนังสือ", "โรงเรียน"],
    "chinese": ["学校", "图书馆", "铅笔"],
    "korean": ["학교", "도서관", "연필"],
}
DEJAVU = font_files("DejaVu Sans")[0]


def page_of(*marks):
    return Page(600, 200, Message("common.verbatim", text=""), list(marks))


def line_pdf(text, **more):
    return to_pdf([page_of(Text(20, 100, 20, text, rtl=runs_right_to_left(text, False), **more))])


def glyphs_of(data):
    return glyphs_on(open_pdf(data).pages[0])


def grid_on(page, puzzle):
    """The glyph in each cell. A row is a line whose glyphs are evenly spaced."""
    lines, width = {}, len(puzzle.grid[0])
    for glyph in glyphs_on(page):
        if glyph.text != "\u200b":
            lines.setdefault(round(glyph.y), []).append(glyph)
    rows = []
    for _, line in sorted(lines.items()):
        line.sort(key=lambda glyph: glyph.x, reverse=puzzle.right_to_left)
        steps = [b.x - a.x for a, b in pairwise(line)]
        if len(line) == width and max(steps) - min(steps) < 0.1:
            rows.append(line)
    assert len(rows) == len(puzzle.grid)
    return {(r, c): glyph for r, row in enumerate(rows) for c, glyph in enumerate(row)}


@pytest.mark.parametrize("script", LISTS)
def test_a_sheet_in_any_script_reads_back_as_its_puzzle(script):
    puzzle = make_wordsearch(LISTS[script], Options(seed=1, size=8))
    data = pywordsearch.to_pdf(puzzle, answers=False)
    read = pywordsearch.read_grid(data)
    assert [list(row) for row in read.grid] == [list(row) for row in puzzle.grid]
    assert set(LISTS[script]) <= set(read.words)
    assert len(data) < 100_000  # of fonts that are up to 8 MB
    for font in read_pdf(data)[0]["/Resources"]["/Font"].values():
        descriptor = font["/DescendantFonts"][0]["/FontDescriptor"]
        assert re.fullmatch(r"/[A-Z]{6}\+Noto[\w-]+", descriptor["/FontName"])
        assert descriptor.keys() & {"/FontFile2", "/FontFile3"}


@pytest.mark.parametrize("script", ["latin", "arabic", "chinese"])
def test_each_key_has_its_grid_and_a_band_over_each_word(script):
    puzzles = [make_wordsearch(LISTS[script], Options(seed=seed, size=11)) for seed in (1, 2, 3)]
    pages = open_pdf(to_pdf(lay_out(puzzles, Style(keys="bands")).pages)).pages
    for puzzle, sheet, key in zip(puzzles, pages[:3], pages[3:], strict=True):
        for page in (sheet, key):
            grid = grid_on(page, puzzle)
            assert all(glyph.text == puzzle.grid[r][c] for (r, c), glyph in grid.items())

        def nearest(point, grid=grid):
            return min(
                grid, key=lambda at: math.dist(point, (grid[at].x, grid[at].y - grid[at].size / 3))
            )

        def bands_on(page):
            bands = []
            for path in (x for x in page.paths if x.stroke and x.gstate.linewidth > 8):
                for segment in path.segments:
                    bands += [set()] * (segment.operator == "m")
                    bands[-1].add(nearest(segment.points[-1]))
            return set(map(frozenset, bands))

        assert bands_on(key) == {frozenset([x.cells[0], x.cells[-1]]) for x in puzzle.entries}
        assert bands_on(sheet) == set()


def test_a_criss_cross_key_has_every_letter_in_its_box():
    puzzle = make_crisscross(["mercury", "venus", "earth", "saturn", "uranus", "neptune"], steps=20)
    _, key = open_pdf(pywordsearch.to_pdf(puzzle)).pages
    largest = max(glyph.size for glyph in glyphs_on(key) if glyph.y > 90)
    letters = [glyph for glyph in glyphs_on(key) if glyph.size == largest and glyph.y > 90]
    columns, rows = (sorted({round(place[i]) for place in letters}) for i in (1, 2))
    assert {(rows.index(round(x.y)), columns.index(round(x.x))): x.text for x in letters} == {
        (r, c): cell for r, row in enumerate(puzzle.grid) for c, cell in enumerate(row) if cell
    }


def test_letters_join_stack_and_take_their_points():
    def width(text):
        return sum(glyph.width for glyph in glyphs_of(line_pdf(text)))

    assert width("ببب") < 0.75 * 3 * width("ب")
    assert width("क्ष") < 0.7 * (width("क") + width("ष"))
    assert width("👩\u200d🚀") == width("🦊")
    # The vowel is typed second and drawn first.
    vowel, consonant = glyphs_of(line_pdf("कि"))
    assert (vowel.x < consonant.x, consonant.width) == (True, pytest.approx(width("क")))
    assert len(glyphs_of(line_pdf("office"))) == 6

    *_, letter, point = glyphs_of(line_pdf("מָ"))
    font = hb.Font(hb.Face(font_files("Noto Sans Hebrew")[0].read_bytes()))
    ink = font.get_glyph_extents(font.get_nominal_glyph(0x5B8))
    assert abs(point.x + (ink.x_bearing + ink.width / 2) / 50 - letter.x) < letter.width / 4


@pytest.mark.parametrize(
    "text", ["Việt (a\\b) <>", "किताब क्षत्रिय", "น้ำ ที่นี่", "ねこ 猫 학교", "a 👩\u200d🚀 🇫🇷 ≤ →"]
)
def test_text_is_copied_as_it_was_typed(text):
    for bold in (False, True):
        assert glyph_lines(read_pdf(line_pdf(text, bold=bold))[0]) == [text]


@pytest.mark.parametrize("text", ["שָׁלוֹם עוֹלָם", "السلام مُعَلِّم"])
def test_right_to_left_text_is_copied_in_reverse_character_by_character(text):
    assert glyph_lines(read_pdf(line_pdf(text))[0]) == [text[::-1]]


@pytest.mark.parametrize(
    ("typed", "rtl", "shown"),
    [
        ("אב 12 cd ef ג", True, "ג cd ef 12 בא"),
        ("ab אב 12 גד cd", False, "ab דג 12 בא cd"),
        ("1. אב (3)", True, ")3( בא .1"),
        ("א ab (cd) ב", True, "ב ab (cd) א"),
        ("ab (אב) 1.5% c", False, "ab (בא) 1.5% c"),
        ("א 1-2 3,4 $5", True, "$5 3,4 1-2 א"),
        ("ب 1-2", True, "2-1 ب"),
    ],
)
def test_the_order_of_mixed_directions(typed, rtl, shown):
    ordered = from_the_left(list(zip(levels_of(typed, rtl), typed, strict=True)))
    assert "".join(char for _, char in ordered) == shown


@pytest.mark.parametrize("name", families.CHOICES)
def test_no_line_is_wider_than_layout_measured_it(name):
    font, words = font_named(name), [word for words in LISTS.values() for word in words]
    texts = [*words, "Sphinx of black quartz, judge my vow", "🦊🐘", "Ωμέγα"]
    marks = [Text(300, 100, 20, x, "center", bold, font=font) for x in texts for bold in (0, 1)]
    for mark, page in zip(marks, open_pdf(to_pdf(list(map(page_of, marks)))).pages, strict=True):
        glyphs = [glyph for glyph in glyphs_on(page) if glyph.width]
        left, right = min(x.x - x.width / 2 for x in glyphs), max(x.x + x.width / 2 for x in glyphs)
        measured = 20 * font.width_of(mark.text, mark.bold)
        assert 0.5 * measured < right - left < 1.03 * measured, mark
        assert (left + right) / 2 == pytest.approx(300, abs=1), mark
        if mark.text.isascii():
            assert right - left > 0.93 * measured
            family = font.family.replace(" ", "")
            assert glyphs[0].font == f"{family}-{'Bold' if mark.bold else 'Regular'}"


@pytest.mark.parametrize("script", LISTS)
def test_letters_stand_in_the_middle_of_their_cells(script):
    letters = sorted({char for word in LISTS[script] for char in word.upper() if char.isalpha()})
    sans = font_named("sans")
    family = sans.families_for(letters)[-1]
    font = hb.Font(hb.Face(font_files(family)[0].read_bytes()))
    boxes = [font.get_glyph_extents(font.get_nominal_glyph(ord(char))) for char in letters]
    middle = mean(box.y_bearing + box.height / 2 for box in boxes) / font.face.upem
    assert sans.height_of(letters) / 2 == pytest.approx(middle, abs=0.06)


def test_the_table_of_widths_is_that_of_the_fonts():
    assert WIDTHS.read_text() == widths_table(), "run python -m tools.fonts"


def test_kana_and_hangul_choose_the_forms_of_shared_characters():
    chosen = [glyphs_of(line_pdf(text))[0].font[:10] for text in ("直", "直す", "直 가")]
    assert chosen == ["NotoSansSC", "NotoSansJP", "NotoSansKR"]


@pytest.mark.parametrize("family", ["DejaVu Sans", "Atkinson Hyperlegible", "Noto Sans KR"])
def test_an_own_font_is_measured_as_harfbuzz_does_and_falls_back(family):
    content = font_files(family)[0].read_bytes()
    font, known = own_font(content), hb.Font(hb.Face(content))
    for code in sorted(known.face.unicodes)[::37]:
        advance = known.get_glyph_h_advance(known.get_nominal_glyph(code))
        assert font.width_of(chr(code)) == pytest.approx(advance / known.face.upem)
    first, *_, last = glyphs_of(line_pdf("Aก", font=font))
    assert first.font.startswith(family.replace(" ", ""))
    assert last.font == "NotoSansThai-Regular"


def test_a_damaged_font_is_refused_or_set_but_never_a_traceback():
    whole, rng = font_files("Atkinson Hyperlegible")[0].read_bytes(), random.Random(1)
    for content in (b"", b"wOF2" + whole[4:], whole[:9000], b"ttcf"):
        with pytest.raises(InputError, match="TrueType or OpenType"):
            own_font(content)
    table = int.from_bytes(whole[whole.index(b"OS/2") + 8 :][:4])
    with pytest.raises(InputError, match="licence"):
        own_font(whole[: table + 8] + b"\0\2" + whole[table + 10 :])
    outcomes = set()
    for _ in range(150):
        content = bytearray(whole)
        for _ in range(12):
            content[rng.randrange(rng.choice([300, 3000, len(whole)]))] = rng.randrange(256)
        try:
            outcomes.add(len(read_pdf(line_pdf("Word é", font=own_font(bytes(content))))))
        except InputError:
            outcomes.add("refused")
    assert outcomes == {1, "refused"}


def test_an_installed_font_stands_in_and_what_none_has_is_named(monkeypatch, tmp_path):
    monkeypatch.setitem(families.FILES, "Noto Sans Georgian", ("absent.ttf",))
    monkeypatch.setattr(faces, "_FOLDERS", [str(tmp_path)])
    (tmp_path / "broken.ttf").write_bytes(b"no font")
    with pytest.raises(UnmetError, match=r"ქ \(U\+10E5\).*Use a font file"):
        line_pdf("aქ")
    (tmp_path / "any.ttf").write_bytes(DEJAVU.read_bytes())
    assert [x.font for x in glyphs_of(line_pdf("aქ"))] == ["NotoSans-Regular", "DejaVuSans"]
    monkeypatch.setitem(families.FILES, "Lexend", ("absent.ttf",))
    with pytest.raises(UnmetError, match=r"Lexend is not installed.*pip install"):
        line_pdf("a", font=Font("Lexend"))


def picture(mode, form):
    noise = Image.frombytes("RGBA", (23, 9), random.Random(1).randbytes(23 * 9 * 4))
    image, file = noise.convert("RGB" if mode == "P" else mode).convert(mode), io.BytesIO()
    image.save(file, form)
    return file.getvalue()


@pytest.mark.parametrize(
    ("mode", "form"),
    [*((mode, "png") for mode in ("RGBA", "RGB", "LA", "L", "P")), ("RGB", "jpeg"), ("L", "jpeg")],
)
def test_a_picture_keeps_its_pixels_and_is_held_once(mode, form):
    content = picture(mode, form)
    page = page_of(Picture(10, 20, 230, 90, read_image(content)))
    data = to_pdf([page, page])
    assert data.count(b"/Subtype /Image") == 1 + mode.endswith("A")
    assert [x.bbox for x in open_pdf(data).pages[1].images] == [(10, 20, 240, 110)]
    (held,) = read_pdf(data)[0]["/Resources"]["/XObject"].values()
    original = Image.open(io.BytesIO(content))
    if form == "jpeg":
        assert held.get_object().get_data() == content
    else:
        (image,) = read_pdf(data)[0].images
        assert image.image.convert("RGBA").tobytes() == original.convert("RGBA").tobytes()
    (shown,) = ElementTree.fromstring(to_svg([page])).iter("{http://www.w3.org/2000/svg}image")
    assert shown.get("href").startswith(f"data:image/{form};base64,")


def test_bad_pictures_are_refused():
    png, jpeg = picture("RGB", "png"), picture("RGB", "jpeg")
    bomb = (
        png[: png.index(b"IDAT") - 4] + (9999).to_bytes(4) + b"IDAT" + zlib.compress(bytes(10**6))
    )
    for content in (b"", b"GIF89a", png[:200], jpeg[:-200], jpeg[:30], bomb):
        with pytest.raises(InputError, match="PNG or a JPEG"):
            read_image(content)
    with pytest.raises(InputError, match="million pixels"):
        read_image(png[:16] + (9000).to_bytes(4) * 2 + png[24:])
    with pytest.raises(InputError, match="interlaced"):
        read_image(png[:28] + b"\1" + png[29:])


def test_the_file_is_named_and_is_the_same_in_every_process(tmp_path):
    words, file = tmp_path / "words.txt", tmp_path / "a.pdf"
    words.write_text("heron\nкошка\nwren", "utf-8")
    program = [sys.executable, "-m", "pywordsearch", "create", words, "--seed=1", "--title=(Ω)\\"]
    subprocess.run([*program, "--pdf", file], check=True, capture_output=True)
    assert subprocess.run([*program, "--pdf=-"], capture_output=True).stdout == file.read_bytes()
    assert read_pdf(file.read_bytes())[0].pdf.metadata.title == "(Ω)\\"


def test_the_terminal_writes_what_the_library_does(command, tmp_path):
    puzzle, file = make_wordsearch(LISTS["latin"], Options(title="Birds")), tmp_path / "a.pdf"
    document = json.dumps(puzzle.to_document())
    flags = ["--answers", "--paper=a5", "--font", DEJAVU, "--pdf", file]
    done = command("export", "-", *flags, stdin=document)
    assert (done.returncode, done.stdout) == (0, "")
    assert file.read_bytes() == pywordsearch.to_pdf(puzzle, paper="a5", font=DEJAVU)
    assert "DejaVuSans" in {glyph.font for glyph in glyphs_of(file.read_bytes())}
    done = command("classset", "-", "--count=3", "--json", *flags, stdin=document)
    assert len(read_pdf(file.read_bytes())) == 2 * len(json.loads(done.stdout)["puzzles"]) == 6

    for flags, cause in [
        (["--pdf", tmp_path / "absent/a.pdf"], "Cannot write"),
        (["--font", file], "not a font"),
        (["--font", tmp_path / "absent.ttf"], "Cannot read"),
    ]:
        done = command("export", "-", *flags, stdin=document)
        assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)
    with pytest.raises(TypeError, match="font must be one of"):
        pywordsearch.to_pdf(puzzle, font="Arial.ttf")


def test_a_missing_extra_is_named_before_any_work(command, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "uharfbuzz", None)
    done = command("create", "-", "--pdf", tmp_path / "a.pdf", stdin="heron")
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert re.fullmatch(r'Writing a PDF needs .* pip install "\.\[pdf\]"\n', done.stderr)
    with pytest.raises(UnmetError, match="pip install"):
        pywordsearch.to_pdf(make_wordsearch(["heron"]))


def test_a_job_in_the_page_waits_once_for_each_download(monkeypatch):
    monkeypatch.setattr(bridge, "_downloaded", set())

    def downloads_for(*words):
        puzzle = make_wordsearch(words, Options(title="", size=6)).to_document()
        style = {"look": "magazine", "font": "school", "instructions": ""}
        bridge.start(
            1, "printing.pdf", json.dumps({"puzzles": [puzzle], "style": style, "title": ""})
        )
        awaited = set()
        while "result" not in (reply := json.loads(bridge.step(1))):
            assert all(0 < share <= 1 for share in reply["progress"])
            awaited.update(json.loads(bridge.awaited(1)))
        return awaited

    assert downloads_for("wren") == {"writer", "Lexend"}
    assert downloads_for("wren") == set()
    assert downloads_for("แมว") - {"Lexend"} == {"Noto Sans Thai"}
