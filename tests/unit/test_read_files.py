"""Encodings, spreadsheets, refusals and limits."""

import io
import random
import zipfile
from datetime import date

import openpyxl
import pytest

from pywordsearch.errors import InputError
from pywordsearch.limits import MAX_FILE_BYTES, MAX_GRID_SIDE, MAX_LIST_WORDS
from pywordsearch.operations import files
from pywordsearch.reading import as_text, read_grid, read_list, read_lists, read_words

GRID = (("Ñ", "U", "X"), ("É", "K", "Z"), ("Q", "W", "V"))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def archive(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return file.getvalue()


def with_sheet(xml):
    source = zipfile.ZipFile(io.BytesIO(workbook(Sheet=[["a"]])))
    parts = {name: source.read(name) for name in source.namelist()}
    return archive(parts | {"xl/worksheets/sheet1.xml": xml})


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(encoding, end):
    reading = read_grid(end.join(["Ñ U X", "É K Z", "Q W V", "", "ñu"]).encode(encoding))
    assert (reading.grid, reading.words) == (GRID, ("ñu",))
    assert bool(reading.notes) == (encoding == "cp1252")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Straße\nBär\ncœur\nniño\nl’été", "cp1252"),
        ("Þór\nfjörður\nást\nýsa\nís", "cp1252"),
        ("kuş\nağaç\nışık", "cp1254"),
        ("żółw\nwąż\ngęś", "cp1250"),
        ("кошка\nсобака\nмышь", "cp1251"),
        ("СЛОН\nТИГР\nВОЛК\nЛИСА", "cp1251"),
        ("γάτα\nσκύλος\nποντίκι", "cp1253"),
        ("שלום\nילדה\nחתול\nמשפחה", "cp1255"),
        ("שלום\nכלב", "cp1255"),
        ("שלום\nספר\nמלך\nילדה\nשמש\nחתול", "cp1255"),
        ("كتاب\nمدرسة\nقلم", "cp1256"),
        ("кошка\nсобака", "utf-16-le"),
    ],
)
def test_other_code_pages(text, encoding):
    assert as_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("alphabet", "encoding"),
    [
        ("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "cp1251"),
        ("абвгдежзийклмнопрстуфхцчшщъыьэюя", "cp1251"),
        ("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "cp1253"),
        ("אבגדהוזחטיךכלםמןנסעףפץצקרשת", "cp1255"),
        ("ابتثجحخدذرزسشصضطظعغفقكلمنهوي", "cp1256"),
    ],
)
@pytest.mark.parametrize("separator", ["", " "])
def test_a_grid_of_random_letters_shows_its_code_page(alphabet, encoding, separator):
    for rng in map(random.Random, range(10)):
        text = "\n".join(separator.join(rng.choices(alphabet, k=12)) for _ in range(12))
        assert as_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "data",
    [
        "中文学生\n电脑苹果\n老师朋友".encode("gbk"),
        "りんご\nみかん\nぶどう".encode("shift_jis"),
        "動物園\nペンギン\nライオン".encode("shift_jis"),
        "사과나무\n고양이\n강아지".encode("euc_kr"),
        "кошка\nсобака\nмышь".encode()[:-1],
    ],
)
def test_an_unknown_encoding_is_refused_not_garbled(data):
    with pytest.raises(InputError, match="save it again as"):
        as_text(data)


def test_a_workbook_reads_as_its_text_does():
    rows = [[], [None, "Animals"], [], *([None, *row] for row in GRID)]
    data = workbook(
        Notes=[["Checked by Sam"], ["draft"]],
        Hidden=[["secret"]],
        Puzzle=rows,
        List=[["ñu"], [1984], [True], ['"x" ray']],
    )
    reading = read_grid(data)
    assert (reading.grid, reading.words) == (GRID, ("ñu", "1984", "TRUE", '"x" ray'))
    assert read_grid(as_text(data)) == reading
    assert "Ñ\tU\tX" in as_text(data)


def test_lists_in_a_workbook():
    clued = workbook(Sheet=[["Word", "Clue"], ["owl", "Hunts\nat night"], ["Paris, Texas", "Town"]])
    assert read_list(clued).words == [("owl", "Hunts at night"), ("Paris, Texas", "Town")]
    book = read_lists(workbook(Pets=[["cat"], ["dog"]], Fruit=[["fig"], ["pear"]])).lists
    assert book == [("Pets", [("cat", ""), ("dog", "")]), ("Fruit", [("fig", ""), ("pear", "")])]


def test_rich_and_inline_text_without_its_pronunciation():
    cell = (
        '<x:c t="inlineStr"><x:is><x:r><x:t>東</x:t></x:r><x:r><x:t>京</x:t></x:r>{}</x:is></x:c>'
    )
    row = (
        cell.format("<x:rPh><x:t>トウキョウ</x:t></x:rPh>")
        + "<x:c><x:f>1+1</x:f><x:v>2</x:v></x:c>"
    )
    xml = f'<x:worksheet xmlns:x="x"><x:sheetData><x:row>{row}</x:row></x:sheetData></x:worksheet>'
    assert as_text(with_sheet(xml)) == "東京\t2\n"


FAR_APART = "".join(
    f'<row r="{n}"><c r="A{n}"><v>1</v></c><c r="XFD{n}"><v>1</v></c></row>' for n in range(1, 2000)
)
REFUSED = {
    "picture": b"\x89PNG\r\n\x1a\n" + bytes(50),
    "a picture": b"\xff\xd8\xff\xe0\0\x10JFIF",
    "is a picture": b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
    "picture, not": b"\0\0\0\x1cftypavis\0\0\0\0avifmsf1",
    "picture, not text": b"\0\0\0\x0cJXL \r\n\x87\n",
    "PDF": b"%PDF-1.7\n",
    r"\.xls": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "an archive": archive({"a.txt": "abc"}),
    "not a text file": bytes(range(256)),
    "damaged": workbook(Sheet=[["a"]])[:-40],
    "is damaged": with_sheet('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'),
    "larger than 20 MB": b"a" * (MAX_FILE_BYTES + 1),
    "unpacks to more than 20 MB": with_sheet(" " * MAX_FILE_BYTES),
    "unpacks to more": with_sheet(f'<a xmlns="x"><sheetData>{FAR_APART}</sheetData></a>'),
}


@pytest.mark.parametrize("message", REFUSED)
@pytest.mark.parametrize("read", [as_text, read_grid, read_words, read_lists])
def test_other_files_are_refused_by_name(read, message):
    with pytest.raises(InputError, match=message):
        read(REFUSED[message])


@pytest.mark.parametrize("separator", ["", " "])
def test_the_largest_grid_and_no_larger(separator):
    row = separator.join("xq" * (MAX_GRID_SIDE // 2)) + "\n"
    grid = read_grid(row * MAX_GRID_SIDE).grid
    assert (len(grid), len(grid[0])) == (MAX_GRID_SIDE, MAX_GRID_SIDE)
    for text in (row[:40] + "\n") * (MAX_GRID_SIDE + 1), ("z" + separator + row) * 3:
        with pytest.raises(InputError, match="largest that can be read is 1,000 x 1,000"):
            read_grid(text)


def test_the_longest_list_and_no_longer():
    assert len(read_words("ox\n" * MAX_LIST_WORDS)) == MAX_LIST_WORDS
    with pytest.raises(InputError, match="more than 300,000 words"):
        read_words("ox\n" * (MAX_LIST_WORDS + 1))


@pytest.mark.parametrize("text", ["[" * 100_000, "[" * 50_000 + "]" * 50_000, '{"a":' * 50_000])
def test_deep_nesting_is_refused(text):
    with pytest.raises(InputError, match="nested more than"):
        read_grid(text)


def test_the_page_is_told_of_a_guessed_code_page():
    guessed, known = (
        files.read(files.File("niño\ncafé\npiñata".encode(encoding)))
        for encoding in ("cp1252", "utf-8")
    )
    assert known == (("words", "niño\ncafé\npiñata"), [])
    assert guessed.content == known.content
    assert "Western European" in guessed.notes[0]


def test_what_a_workbook_hides_is_left_out_with_a_note():
    book = openpyxl.Workbook()
    book.active.title = "Export Summary"
    book.active.append(
        ["This document was exported from Numbers. Each table became an Excel sheet."]
    )
    sheet = book.create_sheet("Words")
    for row in (
        ["owl", "x"],
        ["secret", "x"],
        ["#N/A", "x"],
        [date(2024, 3, 5), "x"],
        ["fox", "x"],
    ):
        sheet.append(row)
    sheet.row_dimensions[2].hidden = sheet.column_dimensions["B"].hidden = True
    book.save(file := io.BytesIO())
    account = read_list(file.getvalue())
    assert [word.text for word in account.words] == ["owl", "2024-03-05", "fox"]
    assert [(note.code, note.values) for note in account.notes] == [
        ("reading.hiddenCells", {"count": 7})
    ]


def test_a_cell_with_a_comma_is_one_entry():
    rows = [["Rome"], ["Paris, Texas"], ["Oslo"], ["Lima"]]
    assert read_words(workbook(Sheet=rows)) == [text for (text,) in rows]


@pytest.mark.parametrize(
    "sheets",
    [
        {"Sheet1": [["Pets"], ["cat"], ["dog"]], "Sheet2": [["Fruit"], ["fig"], ["pear"]]},
        {"Pets": [["Pets"], ["cat"], ["dog"]], "Fruit": [["Fruit"], ["fig"], ["pear"]]},
        {"A": [["Pets", "Fruit"], ["cat", "fig"], ["dog", "pear"]], "Ideas": [["more to come"]]},
        {
            "A": [
                ["No.", "Theme", "Word 1", "Word 2"],
                [1, "Pets", "cat", "dog"],
                [2, "Fruit", "fig", "pear"],
            ]
        },
    ],
)
def test_workbooks_of_lists(sheets):
    found = read_lists(workbook(**sheets)).lists
    assert found == [("Pets", [("cat", ""), ("dog", "")]), ("Fruit", [("fig", ""), ("pear", "")])]


def test_titles_that_sound_like_the_names_of_columns():
    titles = ["Theme 1", "Theme 2", "Theme 3", "Long words"]
    rows = [
        titles,
        ["cat", "fig", "oak", "hippopotamus"],
        ["dog", "pear", "elm"],
        ["hen", "plum", "ash"],
    ]
    assert [title for title, _ in read_lists(workbook(Sheet=rows)).lists] == titles
