"""Puzzles to pages: a sheet, a set or a book, with the keys at the back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from pywordsearch.errors import InputError
from pywordsearch.grid import size_of
from pywordsearch.kinds import row_of
from pywordsearch.limits import MAX_BOOK_PUZZLES
from pywordsearch.messages import Message
from pywordsearch.paper.font import tidy
from pywordsearch.paper.listing import has_clues
from pywordsearch.paper.marks import Page
from pywordsearch.paper.wording import Wording, wording_for
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search, finish
from pywordsearch.sheets import matter
from pywordsearch.sheets.arrangement import arrange
from pywordsearch.sheets.flow import USUAL_GUTTER, Flow, Pages
from pywordsearch.sheets.keys import draw_keys
from pywordsearch.sheets.looks import Design
from pywordsearch.sheets.parts import Captioned, Matter, Part
from pywordsearch.sheets.puzzle_pages import draw_puzzle
from pywordsearch.sheets.services import least_gutter
from pywordsearch.sheets.sheet import Sheet
from pywordsearch.sheets.style import Book, Style
from pywordsearch.sheets.title_page import draw_section_page, draw_title_page

_MAX_SIDE = 300
_MAX_ENTRIES = 10_000


@dataclass(frozen=True)
class Printout:
    pages: Sequence[Page]
    labels: list[Message]  # of the pages
    starts: list[int]  # the number of each part's page, or of its grid's
    keys: list[int]  # and of its key's; 0 for none
    warnings: list[Message]
    rtl: bool  # whether the pages turn from left to right, as in a Hebrew book
    gutter: float | None  # in inches, if it is a book
    sheets: dict[int, Sheet]  # by their places among the parts


def lay_out(parts: Sequence[Part], style: Style) -> Printout:
    """The pages for the parts. Puzzles are numbered if there are several."""
    return finish(laying_out(parts, style))


def laying_out(parts: Sequence[Part], style: Style) -> Search[None, Printout]:
    """`lay_out`, a step at a time."""
    given = {
        place: part if isinstance(part, Captioned) else Captioned(part, "")
        for place, part in enumerate(parts)
        if not isinstance(part, Matter)
    }
    _check_limits([puzzle for puzzle, _ in given.values()], may_be_none=style.book is not None)
    for place, (puzzle, caption) in given.items():
        given[place] = Captioned((yield from _as_printed(puzzle, style)), caption)
    design, gutter = Design(style), style.gutter or USUAL_GUTTER
    printout = yield from _plan(parts, given, design, gutter)
    if style.book and not style.gutter and (needed := least_gutter(len(printout.pages))) > gutter:
        return (yield from _plan(parts, given, design, needed))
    return printout


def _plan(
    parts: Sequence[Part], puzzles: dict[int, Captioned], design: Design, gutter: float
) -> Search[None, Printout]:
    style, several = design.style, len(puzzles) > 1
    rtl = 2 * sum(x.puzzle.right_to_left for x in puzzles.values()) > len(puzzles)
    flow, sheets = Flow(design, rtl, gutter), {}
    for number, (place, (puzzle, caption)) in enumerate(puzzles.items(), 1):
        sheets[place] = Sheet(puzzle, flow, number * several, caption)
        yield None
    in_order = list(sheets.values())
    arranged = yield from arrange(flow, in_order)
    wording = in_order[0].wording if in_order else wording_for("en", style.language)
    starts = [0] * len(parts)
    in_front = style.book is not None and (style.book.title_page or not parts)
    if style.book and in_front:
        usual_title = in_order[0].listing.usual_title if in_order else wording.wordsearch
        draw_title_page(flow, style.book, usual_title)
    for place, part in enumerate(parts):
        if isinstance(part, Matter):
            if part.kind in ("section", "contents") or (in_front and part.kind != "copyright"):
                flow.reach(odd=True)
            starts[place] = flow.number + 1
            if part.kind == "contents":
                lines = _contents(parts, place, sheets, starts, wording, style)
                matter.draw_contents(flow, _title_of(part, wording), lines)
            else:
                _draw_matter(flow, part, in_order, wording)
        else:
            sheet = sheets[place]
            if in_front and arranged[sheet].place != "facing":
                flow.reach(odd=True)  # the first puzzle is on the front of a leaf
            draw_puzzle(flow, sheet, arranged[sheet])
            if flow.halved and not several and not sheet.runs_on:
                draw_puzzle(flow, sheet, arranged[sheet])
            starts[place] = sheet.page
        in_front = False
        yield None
    if style.keys_per_page and in_order:
        yield from draw_keys(flow, in_order)
    return Printout(
        Pages(flow.paper, flow.drafts),
        [draft.label for draft in flow.drafts],
        starts,
        [sheets[place].key_page if place in sheets else 0 for place in range(len(parts))],
        _warnings(in_order),
        rtl,
        gutter if flow.bound else None,
        sheets,
    )


def _check_limits(puzzles: Sequence[Puzzle], may_be_none: bool) -> None:
    if len(puzzles) > MAX_BOOK_PUZZLES or not (puzzles or may_be_none):
        raise InputError(Message("sheets.puzzleCount", most=MAX_BOOK_PUZZLES, count=len(puzzles)))
    for puzzle in puzzles:
        if max(size_of(puzzle.grid)) > _MAX_SIDE or len(puzzle.entries) > _MAX_ENTRIES:
            raise InputError(Message("sheets.tooLarge", side=_MAX_SIDE, words=_MAX_ENTRIES))


def _as_printed(puzzle: Puzzle, style: Style) -> Search[None, Puzzle]:
    if not has_clues(puzzle):
        return puzzle
    if style.clues:
        return puzzle if style.word_bank is None else replace(puzzle, word_bank=style.word_bank)
    entries = tuple(replace(entry, clue="") for entry in puzzle.entries)
    bare, starters = replace(puzzle, entries=entries, word_bank=False), row_of(puzzle.kind).starters
    return (yield from starters(bare)) if starters else bare


def _title_of(part: Matter, wording: Wording) -> str:
    usual = {"howToPlay": wording.how_to_play, "contents": wording.contents}
    return tidy(part.title) or usual.get(part.kind, "")


def _draw_matter(flow: Flow, part: Matter, sheets: Sequence[Sheet], wording: Wording) -> None:
    title, book = _title_of(part, wording), flow.design.style.book or Book()
    match part.kind:
        case "copyright":
            text = part.text.strip() or f"© {book.author}"
            matter.draw_copyright(flow, title or tidy(book.title), text)
        case "howToPlay":
            matter.draw_how_to_play(flow, title, part.text, sheets)
        case "section":
            draw_section_page(flow, title, part.text)
        case _:
            matter.draw_text_page(flow, title, part.text)


def _contents(
    parts: Sequence[Part],
    own_place: int,
    sheets: dict[int, Sheet],
    starts: list[int],
    wording: Wording,
    style: Style,
) -> list[matter.ContentsLine]:
    lines = []
    for place, part in enumerate(parts):
        page = partial(starts.__getitem__, place)
        if not isinstance(part, Matter):
            lines.append(matter.ContentsLine(sheets[place].title, page, is_puzzle=True))
        elif (
            place != own_place and part.kind != "copyright" and (title := _title_of(part, wording))
        ):
            lines.append(matter.ContentsLine(title, page, is_section=part.kind == "section"))
    if style.keys_per_page and sheets:
        first = next(iter(sheets.values()))
        lines.append(matter.ContentsLine(wording.answers, lambda: first.key_page))
    return lines


def _warnings(sheets: Sequence[Sheet]) -> list[Message]:
    """Each warning once, with the puzzles that it is about."""
    numbers: dict[Message, list[int]] = {}
    for sheet in sheets:
        for warning in sheet.warnings:
            numbers.setdefault(warning, []).append(sheet.number)
    return [
        warning
        if len(found) == len(sheets)
        else Message("sheets.aboutSome", numbers=found, warning=warning)
        for warning, found in numbers.items()
    ]
