"""Reading a command's file: the flags that correct a reading, and the line that reports it."""

import argparse
import shlex
from typing import get_args

from pywordsearch import reading
from pywordsearch.commands.streams import read_bytes, tell
from pywordsearch.errors import InputError
from pywordsearch.messages import Message
from pywordsearch.reading import Account, Corrections, Reading, WordLists
from pywordsearch.reading.result import Arrangement, ColumnRole, LineRole
from pywordsearch.words import Word

_COLUMN_FLAGS: dict[ColumnRole, str] = {
    "word": "--word-column",
    "clue": "--clue-column",
    "title": "--title-column",
}
_LINE_FLAGS: dict[LineRole, str] = {
    "words": "--word-line",
    "other": "--skip-line",
    "header": "--header-line",
    "title": "--title-line",
    "grid": "--grid-line",
}
_NOT_GRID = "--not-grid-line"


def add_reading_flags(
    parser: argparse.ArgumentParser, *, words: bool = True, grid: bool = False, lists: bool = False
) -> None:
    """The flags for a command that reads `words`, a `grid` or a book's `lists`."""
    group = parser.add_argument_group("reading", "N counts from 1, and may be several, as in 1,3")

    def add(flag: str, help: str) -> None:
        group.add_argument(flag, metavar="N", type=_numbers, action="extend", help=help)

    if words:
        add("--word-column", help="the column with the words")
        add("--clue-column", help="the column with the clues")
        add("--title-column", help="the column that names each word's list")
        group.add_argument(
            "--separator",
            metavar="TEXT",
            help="between columns, or: tab, mark, gaps, first-space, grammar, next-line, spaces, "
            "none",
        )
        add("--word-line", help="a line that holds words")
        add("--skip-line", help="a line to leave out")
        add("--header-line", help="the line that names the columns")
        add("--title-line", help="a line that is a title")
    if grid:
        add("--grid-line", help="a line that is a row of the grid")
        add(_NOT_GRID, help="a line that is not")
        group.add_argument("--puzzle", metavar="N", type=int, help="which of several puzzles")
    if lists:
        group.add_argument("--lists", choices=get_args(Arrangement), help="how the lists run")


def list_from(name: str, options: argparse.Namespace, grid: Reading | None = None) -> list[Word]:
    """The words in a file. Those for a `grid` are read as if they were listed under it."""
    corrections = _corrections(options, words=True, grid=False)
    account = reading.read_list(read_bytes(name), corrections, grid.grid if grid else ())
    _report(account, reading.summary_of(account))
    return account.words


def lists_from(content: bytes, options: argparse.Namespace) -> WordLists:
    read = reading.read_lists(content, _corrections(options, True, False))
    _report(read.account, reading.summary_of(read.account, read.lists))
    return read


def grid_from(name: str, options: argparse.Namespace, listed: bool) -> Reading:
    """The grid in a file. `listed` says whether the words beside it are wanted."""
    text = reading.PuzzleText(read_bytes(name), _corrections(options, words=listed, grid=True))
    count = max(1, len(text.puzzles))
    if options.puzzle is not None and not 1 <= options.puzzle <= count:
        raise InputError(Message("terminal_reading.noPuzzle", number=options.puzzle, count=count))
    found, account = text.read(), text.account
    if not listed:
        account.doubts = [x for x in account.doubts if _is_of_rows(x.choices)]
    _report(account, reading.summary_of(account, found), listed)
    return found


def _numbers(text: str) -> list[int]:
    parts = text.split(",")
    if not all(part.isdecimal() and 0 < int(part) < 10**7 for part in parts):
        raise argparse.ArgumentTypeError(Message("terminal_reading.notNumbers", text=text))
    return list(map(int, parts))


def _corrections(options: argparse.Namespace, words: bool, grid: bool) -> Corrections:
    def given(flag: str) -> list[int]:
        return getattr(options, flag[2:].replace("-", "_"), None) or []

    lines: dict[str, LineRole] = {str(n): "other" for n in given(_NOT_GRID) if grid}
    for role, flag in _LINE_FLAGS.items():
        lines |= {str(n): role for n in given(flag) if (grid if role == "grid" else words)}
    corrections = Corrections(lines=lines)
    columns: dict[int, ColumnRole] = {}
    for column_role, flag in _COLUMN_FLAGS.items():
        for number in given(flag) if words else ():
            if columns.setdefault(number, column_role) != column_role:
                raise InputError(Message("terminal_reading.columnTwice", number=number))
    if columns:
        if "word" not in columns.values():
            columns[min({1, 2, 3, max(columns) + 1} - set(columns))] = "word"
        corrections["columns"] = [columns.get(n + 1, "other") for n in range(max(columns))]
    if words and options.separator:
        corrections["separator"] = "\t" if options.separator == "tab" else options.separator
    if grid and options.puzzle is not None:
        corrections["puzzle"] = options.puzzle - 1
    if getattr(options, "lists", None):
        corrections["lists"] = options.lists
    return corrections


def _report(account: Account, summary: Message, listed: bool = True) -> None:
    """Says what was read. A flag that names what the file lacks is refused."""
    count = len(account.texts) - (not account.texts[-1])
    for number in map(int, account.corrections.get("lines", {})):
        if number > count:
            raise InputError(Message("terminal_reading.noLine", number=number, count=count))
    if (number := len(account.corrections.get("columns", []))) > max(1, len(account.columns)):
        raise InputError(Message("terminal_reading.noColumn", number=number))
    said = [summary]
    for note in account.notes:
        several = note.code == "reading.severalPuzzles"
        said.append(Message("terminal_reading.choosePuzzle", note=note) if several else note)
    for message, (_, other) in account.doubts:
        flags = " ".join(_flags(other.corrections, listed))
        said.append(Message("terminal_reading.doubt", doubt=message, flags=flags))
    tell(*said)


def _is_of_rows(choices: tuple[reading.result.Choice, ...]) -> bool:
    return any("grid" in choice.corrections.get("lines", {}).values() for choice in choices)


def _flags(corrections: Corrections, listed: bool) -> list[str]:
    flags = [f"--lists {corrections['lists']}"] if "lists" in corrections else []
    if separator := corrections.get("separator"):
        flags.append("--separator=" + ("tab" if separator == "\t" else shlex.quote(separator)))
    columns = list(enumerate(corrections.get("columns", []), 1))
    for column_role, flag in _COLUMN_FLAGS.items():
        if numbers := [str(number) for number, role in columns if role == column_role]:
            flags.append(f"{flag} {','.join(numbers)}")
    for role, flag in _LINE_FLAGS.items():
        if numbers := [n for n, own in corrections.get("lines", {}).items() if own == role]:
            flags.append(f"{flag if listed or role == 'grid' else _NOT_GRID} {','.join(numbers)}")
    return flags
