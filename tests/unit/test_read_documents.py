"""PDF, Word and OpenDocument files. Chromium and LibreOffice wrote the fixtures."""

import io
import json
import random
import sys
import zipfile
import zlib

import pytest
from PIL import Image, ImageOps
from pypdf import PdfWriter

from pywordsearch import InputError
from pywordsearch.operations import files
from pywordsearch.reading import read_grid, read_list, text_of
from tests.conftest import ROOT

DOCUMENTS = ROOT / "tests/fixtures/documents"
READINGS = json.loads((DOCUMENTS / "readings.json").read_bytes())
ROWS = ["OWLXQ", "ZFOXK", "BEEJV", "QXZKV"]


def pdf(*pages, form=b"", picture=b"", entries=b"", turn=0):
    """A PDF with these contents. They can draw the font /F, the form /X and the picture /I."""

    def stream(content, more):
        data = zlib.compress(content)
        return b"<<%s/Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (more, len(data), data)

    font = b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"
    resources = b"/Resources<</Font<</F %s>>/XObject<</X 3 0 R/I 4 0 R>>>>" % font
    kids = b" ".join(b"%d 0 R" % (5 + 2 * n) for n in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[%s]/Count %d/MediaBox[0 0 600 800]>>" % (kids, len(pages)),
        stream(form, b"/Subtype/Form/BBox[0 0 600 800]" + resources),
        stream(picture, b"/Subtype/Image" + entries),
    ]
    for content in pages:
        page = b"<</Type/Page/Parent 2 0 R/Rotate %d/Contents %d 0 R" % (turn, len(objects) + 2)
        objects += [page + resources + b">>", stream(content, b"")]
    body, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, content in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    trailer = b"trailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF"
    return body + table + trailer % (len(objects) + 1, len(body))


def text(words, x, y, size=12):
    return f"BT/F {size} Tf {x:.1f} {800 - y:.1f} Td({words})Tj ET\n".encode()


def sheet(rows=ROWS, left=50, pitch=20):
    return [
        text(letter, left + pitch * column, 100 + pitch * row)
        for row, letters in enumerate(rows)
        for column, letter in enumerate(letters)
    ]


def zipped(path, content):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(path, content)
    return buffer.getvalue()


def docx(body):
    return zipped("word/document.xml", f'<document xmlns="w" xmlns:w="w">{body}</document>')


def ods(rows):
    table = "urn:oasis:names:tc:opendocument:xmlns:table:1.0"
    sheet = f"<body><spreadsheet><table>{rows}</table></spreadsheet></body>"
    return zipped("content.xml", f'<a xmlns="{table}" xmlns:t="{table}">{sheet}</a>')


def rows_of(reading):
    return ["".join(cell or "." for cell in row) for row in reading.grid]


@pytest.mark.parametrize("name", READINGS)
def test_a_worksheet_gives_its_grid_and_words(name):
    reading = read_grid((DOCUMENTS / name).read_bytes())
    assert [" ".join(x or "." for x in row) for row in reading.grid] == READINGS[name]["grid"]
    assert sorted(reading.words) == READINGS[name]["words"]


@pytest.mark.parametrize("seed", range(25))
def test_a_pdf_is_read_by_position_whatever_its_order_spacing_or_turn(seed):
    chance = random.Random(seed)
    height, width, pitch = chance.randint(6, 14), chance.randint(6, 14), chance.uniform(14, 26)
    rows = ["".join(chance.choices("AEIOUWMLRST", k=width)) for _ in range(height)]
    words = [row[:5].lower() for row in rows[:5]]
    x, y = chance.choice([(50, 130 + height * pitch), (90 + width * pitch, 100)])
    pieces = sheet(rows, pitch=pitch) + [text(w, x, y + 16 * i) for i, w in enumerate(words)]
    chance.shuffle(pieces)
    pieces += pieces[:9]  # as some programs make bold
    drawn = b"".join([*pieces, text("Birds", 50, 50, size=20)])
    reading = read_grid(pdf(chance.choice([drawn, b"/X Do"]), form=drawn, turn=90 * (seed % 4)))
    assert (rows_of(reading), list(reading.words), reading.title) == (rows, words, "Birds")


def test_each_puzzle_of_a_pdf_can_be_chosen():
    others = [["CATQZ", "DOGJV", "HENKX", "PIGQW"], ["ELMQZ", "OAKJV", "ASHKX", "FIRQW"]]
    file = pdf(b"".join(sheet() + sheet(others[0], left=330)), b"".join(sheet(others[1])))
    assert [rows_of(read_grid(file, {"puzzle": n})) for n in range(3)] == [ROWS, *others]


def test_a_clue_or_a_series_that_wraps_stays_whole():
    lines = [("heron", "Stands very still in the"), ("", "shallows"), ("wren", "Small and loud")]
    lines += [("swift", "Sleeps on the wing"), ("owl", "Hunts by night")]
    table = [
        text(x, 50 + 90 * c, 99 + 15 * r) for r, y in enumerate(lines) for c, x in enumerate(y)
    ]
    heron, *others = read_list(pdf(b"".join(table))).words
    assert (heron.clue, len(others)) == ("Stands very still in the shallows", 3)

    series = text("heron, kingfisher, puffin, starling, magpie, barn", 50, 99)
    series += text("owl, wren, swift", 50, 114)
    assert "barn owl" in [word.text for word in read_list(pdf(series)).words]


@pytest.mark.parametrize(
    ("entries", "pixels"),
    [
        (b"/ColorSpace/DeviceGray/BitsPerComponent 8", b"\0\xff\xff\xff"),
        (b"/ColorSpace/DeviceGray/BitsPerComponent 1/Decode[1 0]", b"\x80\0"),
        (b"/ColorSpace[/Indexed/DeviceRGB 1<ffffff000000>]/BitsPerComponent 4", b"\x10\0"),
        (b"/ColorSpace/DeviceRGB/BitsPerComponent 8", bytes(3) + b"\xff" * 9),
        (
            b"/ColorSpace/DeviceGray/BitsPerComponent 8/DecodeParms<</Predictor 15/Columns 2>>",
            b"\0\0\xff\1\xff\0",
        ),
    ],
)
def test_a_scan_is_handed_on_as_it_is_seen(entries, pixels):
    # The black pixel is at the top left, and goes round as the page is turned.
    for turn, black in {0: 0, 90: 1, 180: 3, 270: 2}.items():
        page = b"q 600 0 0 800 0 0 cm/I Do Q 3 Tr " + text("A scanner's guess", 9, 9)
        scan = pdf(page, picture=pixels, entries=b"/Width 2/Height 2" + entries, turn=turn)
        picture = Image.open(io.BytesIO(files.read(files.File(scan)).content.content))
        seen = ImageOps.exif_transpose(picture).convert("L").tobytes()
        assert list(seen) == [0 if at == black else 255 for at in range(4)]
    with pytest.raises(InputError, match=r"is a scan.*Solve view"):
        read_grid(scan)


def test_a_picture_among_words_is_opened_only_where_a_grid_is_wanted():
    entries = b"/Width 1/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8"
    words = text("heron, puffin, swift, wren, magpie, osprey", 50, 700)
    picture = b"q 400 0 0 400 50 300 cm/I Do Q "
    file = pdf(picture + words, picture, picture=b"\0", entries=entries)
    listed, notes = files.read(files.File(file))
    assert (listed.type, notes) == ("words", ["Page 2 is a picture, and was not read."])
    pictured = files.read(files.File(file, wants_grid=True)).content
    assert (pictured.type, pictured.words) == ("picture", listed.text)


def test_a_word_file_gives_only_what_is_shown():
    box = "<txbxContent><p><r><t>swift</t></r></p></txbxContent>"
    body = f"""
        <p><pPr><tabs><tab/></tabs></pPr><r><t>her</t></r><ins><r><t>on</t></r></ins>
            <del><r><delText>ring</delText></r></del><r><rPr><vanish/></rPr><t>s</t></r></p>
        <sdt><p><r><t>wren</t><br/><t>owl</t><tab/><tab/><t>Hunts by night</t></r></p></sdt>
        <p><r><Choice>{box}</Choice><Fallback>{box}</Fallback></r></p>
        <tbl><tr><trPr><gridBefore w:val="1"/></trPr><tc><p><t>A</t></p></tc></tr></tbl>"""
    lines = [line for line in text_of(docx(body))[0].splitlines() if line]
    assert lines == ["heron", "wren", "owl\tHunts by night", "swift", "\tA"]


def test_a_word_file_gives_nothing_that_a_style_hides():
    answer = '<pPr><pStyle w:val="Key"/></pPr>'
    file = io.BytesIO(
        docx(f"""
            <p><r><t>heron</t></r><r><rPr><rStyle w:val="Key"/></rPr><t>s</t></r></p>
            <p>{answer}<r><t>swift</t></r></p>
            <p>{answer}<r><rPr><vanish w:val="0"/></rPr><t>wren</t></r></p>""")
    )
    with zipfile.ZipFile(file, "a") as archive:
        style = '<style w:styleId="Key"><rPr><vanish/></rPr></style>'
        archive.writestr("word/styles.xml", f'<styles xmlns="w" xmlns:w="w">{style}</styles>')
    assert text_of(file.getvalue())[0].split() == ["heron", "wren"]


def test_a_spreadsheet_leaves_out_what_is_hidden_and_says_so():
    listed = read_list((DOCUMENTS / "hidden-cells.calc.ods").read_bytes())
    assert [(word.text, word.clue) for word in listed.words] == [
        ("barn owl", "Hunts by night"),
        ("heron", ""),
        ("wren", "Small, brown and loud"),
    ]
    assert "3 cells that are hidden or hold errors were left out." in listed.notes


def protected():
    writer = PdfWriter(clone_from=io.BytesIO(pdf(b"".join(sheet()))))
    writer.encrypt("secret")
    writer.write(buffer := io.BytesIO())
    return buffer.getvalue()


CELL = '<table-cell t:number-columns-repeated="16384"><p>a</p></table-cell>'
REFUSED = {
    "more than 200 pages": lambda: pdf(*[b""] * 201),
    "more text or drawing": lambda: pdf(b"0 0 m " * 2_000_000),
    "more text or": lambda: pdf(b"", picture=bytes(101_000_000)),
    "more text": lambda: pdf(b"/X Do " * 20_000),
    "PDF holds more": lambda: pdf(text("a" * 200_001, 0, 0)),
    "no text that can be read": lambda: pdf(b"0 0 9 9 re f"),
    "password": protected,
    "PDF is damaged": lambda: pdf(b"/X Do", form=b"/X Do"),
    "unpacks to more": lambda: docx(" " * 21_000_000),
    "unpacks to": lambda: ods(f'<table-row t:number-rows-repeated="1048576">{CELL}</table-row>'),
    "archive is damaged": lambda: docx(
        "<p>" * 5000 + "<sdt>" * 5000 + "</sdt>" * 5000 + "</p>" * 5000
    ),
    "kind of document that cannot be read": lambda: zipped("content.xml", "<text/>"),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_refusal_names_its_cause(reason):
    with pytest.raises(InputError, match=reason):
        read_grid(REFUSED[reason]())


def test_a_file_that_is_cut_or_spoilt_never_gives_a_traceback():
    chance, refused = random.Random(1), 0
    for name in READINGS:
        whole = (DOCUMENTS / name).read_bytes()
        for at in chance.sample(range(len(whole)), 3):
            for damaged in (whole[:at], whole[:at] + bytes(40) + whole[at + 40 :]):
                try:
                    text_of(damaged)
                except InputError:
                    refused += 1
    assert refused > len(READINGS)


def test_the_terminal_says_how_to_get_the_pdf_reader(command, monkeypatch):
    file = DOCUMENTS / "heart.writer.pdf"
    assert "kingfisher" in command("solve", file).stdout
    monkeypatch.setitem(sys.modules, "playa", None)
    done = command("solve", file)
    assert done.returncode == 2
    assert "python -m pip install playa-pdf" in done.stderr
