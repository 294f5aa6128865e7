"""Puts a sheet on its page, with its list under the grid, facing it or running on."""

from pywordsearch.messages import Message
from pywordsearch.paper.pen import LARGE_PRINT
from pywordsearch.sheets.arrangement import Arrangement
from pywordsearch.sheets.blocks import SLACK, Block, Drawn, height_of
from pywordsearch.sheets.flow import Flow
from pywordsearch.sheets.sheet import GAP, Sheet


def draw_puzzle(flow: Flow, sheet: Sheet, arranged: Arrangement) -> None:
    listed = sheet.list_at(arranged.list_size).loosened(arranged.looseness)
    facing = arranged.place == "facing"
    below = _draw_facing_list(flow, sheet, listed) if facing else [listed, *sheet.notes]
    flow.start(sheet.title, onward=sheet.wording.continued)
    begun = flow.number, flow.left
    flow.pour(*(sheet.heading if facing else sheet.head))
    if flow.room < arranged.height - SLACK:
        flow.turn()
    _draw_grid(flow, sheet, arranged)
    if below:
        flow.y += GAP
        flow.pour(*below)
    sheet.runs_on = (flow.number, flow.left) != begun
    _warn(flow, sheet, arranged.pitch_of(sheet))


def _draw_facing_list(flow: Flow, sheet: Sheet, listed: Block) -> list[Block]:
    """Returns what the page has no room for, which goes under the grid."""
    flow.reach(odd=False)
    flow.start(sheet.title, label=Message("sheets.listOf", title=sheet.title))
    flow.pour(*sheet.head)
    flow.y += GAP
    part, rest = listed.cut(flow.room)
    below = [listed, *sheet.notes]
    if part.height <= flow.room + SLACK:
        flow.place(part)
        below = [rest, *sheet.notes] if rest else sheet.notes
        if not rest and height_of(below) <= flow.room + SLACK:
            flow.pour(*below)
            below = []
    flow.reach(odd=True)
    return below


def _draw_grid(flow: Flow, sheet: Sheet, arranged: Arrangement) -> None:
    grid, pitch, style = sheet.grid, arranged.pitch_of(sheet), flow.design.style
    across = (flow.width - grid.width * pitch) / 2
    down = (arranged.height - grid.height * pitch) / 2
    flow.y = max(flow.y, flow.top + arranged.head)
    flow.place(Drawn(arranged.height, lambda x, y: grid.unsolved((x + across, y + down), pitch)))
    sheet.page = flow.number
    if flow.bound and style.answer_pages and style.keys_per_page:
        flow.note_at_foot(lambda: sheet.wording.answer_on_page.format(sheet.key_page))


def _warn(flow: Flow, sheet: Sheet, pitch: float) -> None:
    wanted = sheet.grid.pen.wanted_size
    letters, numbers = sheet.grid.letter_size(pitch), sheet.grid.number_size(pitch)
    found = []
    if letters < wanted - SLACK:
        code = "sheets.shortOfLargePrint" if flow.design.large else "sheets.smallLetters"
        found.append(Message(code, size=points(letters), wanted=LARGE_PRINT))
    elif numbers and numbers < wanted - SLACK:
        found.append(Message("sheets.smallNumbers", size=points(numbers), wanted=wanted))
    sheet.is_short_of_large_print = flow.design.large and bool(found)
    if sheet.runs_on:
        found.append(Message("sheets.runsOn"))
    sheet.warnings += [warning for warning in found if warning not in sheet.warnings]


def points(size: float) -> float:
    """Rounded down, so that it is never shown as the figure that it falls short of."""
    return int(size * 10 + SLACK) / 10
