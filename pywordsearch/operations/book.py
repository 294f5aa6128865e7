"""Revising a book, making its puzzles and showing its pages."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pywordsearch.books.book import (
    Book,
    Contents,
    Listed,
    Making,
    Part,
    Source,
)
from pywordsearch.books.lists import asked_in
from pywordsearch.books.making import Outcome, search_due, search_faults_of
from pywordsearch.books.revision import revised
from pywordsearch.limits import MAX_BOOK_PUZZLES
from pywordsearch.messages import Message
from pywordsearch.operations import operation
from pywordsearch.operations.pages import Preview, pdf_of, previewing
from pywordsearch.puzzle import Kind, Puzzle
from pywordsearch.reading import Corrections
from pywordsearch.search import Search
from pywordsearch.sheets import (
    Captioned,
    Finding,
    Matter,
    Printout,
    Style,
    laying_out,
    search_findings,
)
from pywordsearch.typed_lists import as_typed, read_typed
from pywordsearch.words import Word


class ReviseRequest(NamedTuple):
    book: Contents  # which need not hold its finished puzzles
    source: Source
    making: Making
    seed: int


class Revised(NamedTuple):
    parts: tuple[Part, ...]
    listed: tuple[Listed, ...]
    sizes: dict[str, tuple[int, int]]
    notes: list[Message]


class MakeRequest(NamedTuple):
    design: Style
    sizes: dict[str, tuple[int, int]]
    parts: tuple[Part, ...]


class SentPuzzle(NamedTuple):
    json: str  # its document, as text, by which one that was sent before is known
    caption: str


class Layout(NamedTuple):
    style: Style
    parts: tuple[SentPuzzle | Matter, ...]


class PagesRequest(NamedTuple):
    layout: Layout
    count: int  # type: ignore[assignment]  # so many pages, from a left-hand one; 0 for all
    page: int  # which is to be among them,
    part: int | None  # unless this part is


class Outline(NamedTuple):
    first: int  # the number of the first page shown, where 0 is the one before the book
    total: int
    starts: Sequence[int]
    warnings: Sequence[Message]
    rtl: bool


class CheckRequest(NamedTuple):
    layout: Layout
    doubtful: tuple[int, ...]  # the parts that the book did not make, which the solver checks


class Typed(NamedTuple):
    kind: Kind
    text: str
    corrections: Corrections


class Words(NamedTuple):
    kind: Kind
    words: tuple[Word, ...]


@operation
def revise(request: ReviseRequest) -> Revised:
    before = Book(**vars(request.book))
    listed, notices = asked_in(request.source, request.making.kinds)
    book, summary = revised(before, listed, request.making, request.seed)
    return Revised(book.parts, book.listed, book.sizes, [summary] * bool(before.parts) + notices)


@operation
def make(request: MakeRequest) -> Search[Outcome, None]:
    return search_due(request.parts, request.design, request.sizes)


@operation
def pages(request: PagesRequest) -> Search[Preview, Outline]:
    printout = yield from _printout(request.layout)
    total = len(printout.pages)
    count = request.count or total + 1
    page = min(request.page, total) if request.part is None else printout.starts[request.part]
    first = page - page % count
    yield from previewing(
        printout.pages[n - 1] for n in range(max(first, 1), min(first + count, total + 1))
    )
    return Outline(first, total, printout.starts, printout.warnings, printout.rtl)


@operation
def check(request: CheckRequest) -> Search[None, list[Finding]]:
    printout = yield from _printout(request.layout)
    findings = []
    for index in request.doubtful:
        if isinstance(sent := request.layout.parts[index], SentPuzzle):
            findings += yield from search_faults_of(_parsed(sent.json), index, printout)
    return findings + (yield from search_findings(printout))


@operation
def pdf(request: Layout) -> Search[float, bytes]:
    printout = yield from _printout(request)
    cover = request.style.book
    return (yield from pdf_of(printout, *((cover.title, cover.author) if cover else ("",))))


@operation
def words(request: Typed) -> list[Word]:
    return read_typed(request.text, request.kind, request.corrections)


@operation
def typed(request: Words) -> str:
    return as_typed(request.words, request.kind)


_last: dict[Layout, Printout] = {}  # so that turning a page lays nothing out again


def _printout(layout: Layout) -> Search[None, Printout]:
    if printout := _last.get(layout):
        return printout
    parts: list[Captioned | Matter] = []
    for part in layout.parts:
        parts.append(
            part if isinstance(part, Matter) else Captioned(_parsed(part.json), part.caption)
        )
        yield None
    printout = yield from laying_out(parts, layout.style)
    _last.clear()
    _last[layout] = printout
    return printout


@lru_cache(maxsize=2 * MAX_BOOK_PUZZLES)
def _parsed(document: str) -> Puzzle:
    return Puzzle.from_document(json.loads(document))
