"""Pages and files for the Print view."""

from typing import Literal, NamedTuple

from pywordsearch.messages import Message
from pywordsearch.operations import operation
from pywordsearch.operations.pages import Preview, pdf_of, previewing
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search
from pywordsearch.sheets import Printout, Style, laying_out, search_faults, to_csv, to_ipuz, to_text


class PagesRequest(NamedTuple):
    puzzles: list[object]  # documents, parsed one to a step so that a long book can be stopped
    style: Style
    check: bool  # needless for puzzles that come straight from a maker


class PdfRequest(NamedTuple):
    puzzles: list[object]
    style: Style
    title: str


class Remarks(NamedTuple):
    faults: list[Message]
    warnings: list[Message]
    rtl: bool


class ExportRequest(NamedTuple):
    puzzle: Puzzle
    format: Literal["txt", "csv", "ipuz"]
    answers: bool  # in text


@operation
def pages(request: PagesRequest) -> Search[Preview, Remarks]:
    printout, remarks = yield from _laid_out(request)
    yield from previewing(printout.pages)
    return remarks


@operation
def remarks(request: PagesRequest) -> Search[None, Remarks]:
    return (yield from _laid_out(request))[1]


@operation
def faults(request: Puzzle) -> Search[None, list[Message]]:
    return (yield from search_faults([request]))


@operation
def pdf(request: PdfRequest) -> Search[float, bytes]:
    printout, _ = yield from _laid_out(PagesRequest(request.puzzles, request.style, check=False))
    return (yield from pdf_of(printout, request.title))


@operation
def export(request: ExportRequest) -> str:
    if request.format == "txt":
        return to_text(request.puzzle, request.answers)
    return {"csv": to_csv, "ipuz": to_ipuz}[request.format](request.puzzle)


def _laid_out(request: PagesRequest) -> Search[None, tuple[Printout, Remarks]]:
    puzzles = []
    for document in request.puzzles:
        puzzles.append(Puzzle.from_document(document))
        yield None
    printout = yield from laying_out(puzzles, request.style)
    faults = (yield from search_faults(puzzles)) if request.check else []
    return printout, Remarks(faults, printout.warnings, printout.rtl)
