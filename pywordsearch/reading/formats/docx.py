"""The visible text of a Word document: its paragraphs, tables and text boxes."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from pywordsearch.reading.formats.archive import Archive, name_of
from pywordsearch.reading.formats.parts import Part, Row

_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Settings, tracked deletions, pronunciations, and the second copy of each text box.
_UNSHOWN = {"pPr", "del", "moveFrom", "rt", "Fallback"}


def read_docx(archive: Archive) -> list[Part]:
    styles = archive.xml(path) if archive.has(path := "word/styles.xml") else ()
    headings = _ids(x for x in styles if re.match("(?i)heading|title", _value(x, "name")))
    document = archive.xml("word/document.xml")
    if hiding := _ids(x for x in styles if _is_set(x, "rPr/{*}vanish")):
        _clear_styled(document, hiding)
    return [Part("", list(_rows(document, headings)))]


def _ids(styles: Iterable[Element]) -> set[str]:
    return {value for x in styles for key, value in x.items() if key.endswith("}styleId")}


def _clear_styled(document: Element, hiding: set[str]) -> None:
    """Empties the runs that a style hides, unless they say for themselves whether they show."""
    for paragraph in document.findall(".//{*}p"):
        for run in paragraph.iterfind("{*}r"):
            styles = {_value(paragraph, "pPr/{*}pStyle"), _value(run, "rPr/{*}rStyle")}
            if styles & hiding and run.find("{*}rPr/{*}vanish") is None:
                run.clear()


def _rows(container: Element, headings: set[str]) -> Iterator[Row]:
    for block in _shown(container, "p", "tbl"):
        if name_of(block) == "tbl":
            yield ""
            yield from (x for row in _shown(block, "tr") for x in _table_row(row, headings))
            yield ""
            continue
        items = _shown(block, "t", *_CHARACTERS, "txbxContent")
        text = "".join(_CHARACTERS.get(name_of(x), x.text or "") for x in items)
        mark = "# " if text and _value(block, "pPr/{*}pStyle") in headings else ""
        for line in (mark + text).split("\n"):
            # Tabs that only reach the next tab stop leave no empty cells.
            cells = [cell for cell in line.split("\t") if cell.strip()]
            yield cells if len(cells) > 1 else line.strip("\t")
        for box in _shown(block, "txbxContent"):
            yield from ("", *_rows(box, headings), "")


def _table_row(row: Element, headings: set[str]) -> Iterator[Row]:
    cells = [(cell, list(_rows(cell, headings))) for cell in _shown(row, "tc")]
    lengths = [length for _, rows in cells if (length := sum(map(bool, rows)))] or [0]
    if min(lengths) > 1 or max(lengths) > 2:  # a table that lays out the page
        yield from (x for _, rows in cells for x in (*rows, ""))
        return
    texts = [""] * _count(row, "trPr/{*}gridBefore")
    for cell, rows in cells:
        lines = [x.removeprefix("# ") if isinstance(x, str) else " ".join(x) for x in rows]
        texts += [" ".join(lines), *[""] * (_count(cell, "tcPr/{*}gridSpan") - 1)]
    yield texts + [""] * _count(row, "trPr/{*}gridAfter")


def _shown(element: Element, *names: str) -> Iterator[Element]:
    """The outermost elements of these names, less those that a reader would not see."""
    for child in element:
        marks = ("rPr/{*}vanish", "trPr/{*}del") if name_of(child) in ("r", "tr") else ()
        if any(_is_set(child, mark) for mark in marks):
            continue
        if name_of(child) in names:
            yield child
        elif name_of(child) not in _UNSHOWN:
            yield from _shown(child, *names)


def _value(element: Element, path: str, absent: str = "") -> str:
    found = element.find("{*}" + path)
    values = [absent] if found is None else [x for key, x in found.items() if key.endswith("}val")]
    return "".join(values)


def _is_set(element: Element, path: str) -> bool:
    return _value(element, path, "0") not in ("0", "false")


def _count(element: Element, path: str) -> int:
    return min(int(_value(element, path) or 0), 63)  # Word's most columns
