"""The check before printing: what a print-on-demand service would refuse, or a reader mind."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from pywordsearch.letters import fold
from pywordsearch.messages import Message
from pywordsearch.paper.marks import Letters, Mark, Outline, Picture, Shade, Text
from pywordsearch.paper.pen import LEAST_GREY, LEAST_LINE, LEAST_TYPE
from pywordsearch.search import Search
from pywordsearch.sheets.blocks import SLACK
from pywordsearch.sheets.printout import Printout
from pywordsearch.sheets.puzzle_pages import points
from pywordsearch.sheets.services import FEWEST_PAGES, LEAST_DPI, MOST_PAGES, least_gutter
from pywordsearch.sheets.style import INCH

_MOST_NAMED = 12  # pages in one line


@dataclass(frozen=True)
class Finding:
    pages: tuple[int, ...]  # none if it is about the whole book
    problem: Message
    fix: Message
    parts: tuple[int, ...] = ()  # the places of the puzzles that it is about
    change: Mapping[str, object] = field(default_factory=dict)  # to the style, if that fixes it
    remake: bool = False  # whether making those puzzles again, to fit the page, may fix it

    def __str__(self) -> str:
        return Message(
            "terminal_printing.finding",
            count=len(self.pages),
            pages=list(self.pages[:_MOST_NAMED]),
            more=max(0, len(self.pages) - _MOST_NAMED),
            problem=self.problem,
            fix=self.fix,
        )


def search_findings(printout: Printout) -> Search[None, list[Finding]]:
    """Measures what is drawn on every page. Binding and repeats matter only in a book."""
    short: dict[str, dict[int, float]] = {}
    for number, page in enumerate(printout.pages, 1):
        for mark in page.marks:
            for measure, value in _shortfalls(mark):
                pages = short.setdefault(measure, {})
                pages[number] = min(value, pages.get(number, value))
        yield None
    findings = [_too_little(printout, measure, pages) for measure, pages in short.items()]
    findings += _hard_to_use(printout)
    if printout.gutter is not None:
        findings += [*_binding(len(printout.pages), printout.gutter), *_repeats(printout)]
    return findings


def _shortfalls(mark: Mark) -> Iterator[tuple[str, float]]:
    if isinstance(mark, Letters) and not any(map(any, mark.rows)):
        return
    if isinstance(mark, Text | Letters) and mark.size < LEAST_TYPE - SLACK:
        yield "type", mark.size
    if isinstance(mark, Outline) and mark.weight < LEAST_LINE - SLACK:
        yield "line", mark.weight
    if isinstance(mark, Text | Letters | Outline | Shade) and 0 < mark.ink < LEAST_GREY - SLACK:
        yield "grey", mark.ink
    if isinstance(mark, Picture) and (dpi := mark.image.width * INCH / mark.width) < LEAST_DPI:
        yield "picture", dpi


def _too_little(printout: Printout, measure: str, found: dict[int, float]) -> Finding:
    pages, least = tuple(found), min(found.values())
    if measure == "type":
        parts = tuple(i for i, x in printout.sheets.items() if {x.page, x.key_page} & found.keys())
        problem = Message("sheets.smallType", size=points(least), least=LEAST_TYPE)
        return Finding(pages, problem, Message("sheets.fitThePage"), parts, remake=bool(parts))
    if measure == "line":
        problem = Message("sheets.thinLines", weight=round(least, 2), least=LEAST_LINE)
        return Finding(pages, problem, Message("sheets.fitThePage"))
    if measure == "grey":
        problem = Message("sheets.paleGrey", grey=int(least * 100), least=int(LEAST_GREY * 100))
        return Finding(pages, problem, Message("sheets.useOutlines"), change={"keys": "outlines"})
    problem = Message("sheets.coarsePicture", dpi=int(least), least=LEAST_DPI)
    return Finding(pages, problem, Message("sheets.useFinerPicture"))


def _hard_to_use(printout: Printout) -> Iterator[Finding]:
    sheets = printout.sheets
    if parts := tuple(place for place, sheet in sheets.items() if sheet.is_short_of_large_print):
        pages = tuple(sheets[place].page for place in parts)
        yield Finding(
            pages, Message("sheets.notLargePrint"), Message("sheets.fitThePage"), parts, remake=True
        )
    if parts := tuple(place for place, sheet in sheets.items() if sheet.runs_on):
        pages = tuple(sheets[place].page for place in parts)
        yield Finding(pages, Message("sheets.overleaf"), Message("sheets.shortenList"), parts)


def _binding(count: int, gutter: float) -> Iterator[Finding]:
    if gutter < (least := least_gutter(count)):
        problem = Message("sheets.narrowGutter", gutter=gutter, pages=count, least=least)
        yield Finding((), problem, Message("sheets.widenGutter"), change={"gutter": None})
    if count < FEWEST_PAGES:
        problem = Message("sheets.fewPages", pages=count, least=FEWEST_PAGES)
        yield Finding((), problem, Message("sheets.addPages", count=FEWEST_PAGES - count))
    if count > MOST_PAGES:
        problem = Message("sheets.manyPages", pages=count, most=MOST_PAGES)
        yield Finding((), problem, Message("sheets.splitBook"))


def _repeats(printout: Printout) -> Iterator[Finding]:
    """One list may well be used for puzzles of different kinds."""
    sheets = printout.sheets
    lists: dict[tuple[str, frozenset[str]], list[int]] = {}
    words: dict[tuple[str, str], tuple[str, list[int]]] = {}
    for place, sheet in sheets.items():
        kind, texts = sheet.puzzle.kind, [entry.text for entry in sheet.puzzle.entries]
        typed = {fold(text): text for text in texts}
        alike = lists.setdefault((kind, frozenset(typed)), []) if typed else []
        alike.append(place)
        for word, text in typed.items() if len(alike) == 1 else ():
            if any(map(str.isalpha, word)):  # nobody remembers a number
                words.setdefault((kind, word), (text, []))[1].append(place)

    def finding(parts: tuple[int, ...], problem: Message, fix: Message) -> Finding:
        return Finding(tuple(sheets[place].page for place in parts), problem, fix, parts)

    for places in lists.values():
        if places[1:]:
            yield finding(tuple(places), Message("sheets.sameList"), Message("sheets.dropList"))
    shared: dict[tuple[int, ...], list[str]] = {}
    for text, places in words.values():
        if places[1:]:
            shared.setdefault(tuple(places), []).append(text)
    for parts, texts in shared.items():
        problem = Message("sheets.sameWords", words=texts, count=len(texts))
        yield finding(parts, problem, Message("sheets.changeWords", count=len(texts)))
