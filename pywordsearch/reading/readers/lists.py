"""A word list, alone or beside its grid."""

import re
from collections.abc import Iterable, Sequence

from pywordsearch.grid import Grid
from pywordsearch.reading.formats.parts import table_line
from pywordsearch.reading.labels import label_of
from pywordsearch.reading.lines.entries import bare
from pywordsearch.reading.lines.separators import prepared
from pywordsearch.reading.lines.source import check_bulk, check_length, open_source
from pywordsearch.reading.readers.doubts import layout_doubts, line_doubt
from pywordsearch.reading.result import Account, Column, Corrections, LineRole
from pywordsearch.reading.scoring.blocks import Setting, blocks_of
from pywordsearch.reading.scoring.evidence import Probe
from pywordsearch.reading.scoring.layouts import Layout, Sample
from pywordsearch.reading.scoring.roles import margins
from pywordsearch.reading.scoring.weights import DOUBT
from pywordsearch.words import Word

TABLE_HEAD = "word\tclue\n---"

_MOST_DOUBTED_LINES = 3
_MOST_LAYOUTS = 200
_ENTRY = re.compile(r"[^\W_]|[\u2700-\u2bff\U0001f000-\U0001faff]")  # makers report a picture


def read_words(source: str | bytes) -> list[str]:
    """The entries of a word list, as typed, with repeats."""
    return [word.text for word in read_list(source).words]


def read_list(
    source: str | bytes, corrections: Corrections | None = None, grid: Grid = ()
) -> Account:
    """A list's words and clues, and how they were read. With a grid, as if listed under it."""
    account = open_source(source, corrections)
    if not account.puzzle:
        setting = Setting(Probe([[cell or "" for cell in row] for row in grid])) if grid else None
        read_lines(account, range(len(account.texts)), setting)
    return account


def list_text(words: Sequence[Word]) -> str:
    """Text that reads back as these words: one to a line, or a table if that would mislead."""
    text = "\n".join(": ".join(table_line([x]) for x in word if x) for word in words)
    account = read_list(text)
    if account.words == list(words) and not account.doubts:
        return text
    return "\n".join([TABLE_HEAD, *map(table_line, words)])


def read_lines(account: Account, lines: Iterable[int], setting: Setting | None = None) -> None:
    """Gives each of these lines its entries, or another role."""
    texts, roles, entries = account.texts, account.roles, account.entries
    lines = [i for i in lines if texts[i].isalnum() or _ENTRY.search(texts[i])]
    lines = [i for i in lines if roles.get(i, "header") == "header"] if roles else lines
    blocks = blocks_of(account, lines, setting)
    # Beside a grid, each block may be a different thing. A list alone has one layout.
    groups = [block.lines for block in blocks]
    if len(groups) > (_MOST_LAYOUTS if setting else 1):
        groups = [[index for group in groups for index in group]]
    tables = [x for group in groups if (x := _read_entries(account, group, setting))]
    for block in blocks if tables else ():
        block.lines = [index for index in block.lines if index in entries]
    blocks = [block for block in blocks if block.lines]
    found = margins(account, blocks, setting)
    asked = {int(n) - 1 for x in account.doubts for n in x.choices[0].corrections.get("lines", {})}
    unsure = [i for i, margin in found.items() if abs(margin) < DOUBT and i not in asked]
    for index in list(filter(entries.get, unsure))[:_MOST_DOUBTED_LINES]:
        ranked: list[LineRole] = ["words", "other"] if found[index] >= 0 else ["other", "words"]
        account.doubts.append(line_doubt(account, [index], ranked[0], ranked[1]))
    for block in blocks if min(found.values(), default=0) < 0 else ():
        weighed = [index for index in block.lines if index in found]
        dropped = [index for index in weighed if found[index] < 0]
        for index in block.lines if dropped and dropped == weighed else dropped:
            named = label_of(texts[index]) in ("word", "words") or texts[index].strip().isdecimal()
            roles[index] = "header" if named else "other"
            del entries[index]
    for sample, layouts, columns in sorted(tables, key=lambda table: len(table[0].lines)):
        if any(index in entries for index in sample.lines):
            account.columns = columns or account.columns
            account.doubts[:0] = layout_doubts(account, sample, layouts)
    check_length(sum(map(len, entries.values())))


def _read_entries(
    account: Account, lines: list[int], setting: Setting | None
) -> tuple[Sample, list[Layout], list[Column]] | None:
    """Reads lines by their best layout. Gives all the layouts, unless the lines are plain words."""
    texts, probe = [account.texts[i] for i in lines], setting.probe if setting else None
    check_bulk(texts)
    if all(map(str.isalnum, texts)) and lines[-1] - lines[0] < len(lines):
        account.entries.update(zip(lines, zip(map(Word, texts), strict=True), strict=True))
        return None
    sample = Sample(account, lines, texts := prepared(texts), probe)
    best = (layouts := sample.layouts())[0]
    rows = best.fields(texts)
    header = rows[best.header] if best.header >= 0 else []
    for at, (index, text, row) in enumerate(zip(lines, texts, rows, strict=True)):
        if len(row) > 1:
            account.fields[index] = row
        if header and (row == header or at < best.header) and account.fixed.get(index) != "words":
            account.roles[index] = "header" if row == header else "other"
        elif len(row) == 1 and (
            text.isalnum() or (text[:1].isalpha() and text.replace("'", "").isalpha())
        ):
            account.entries[index] = (Word(text),)
        elif (words := best.entries(text, row, probe)) or not row:
            account.entries[index] = words
        else:
            account.roles[index] = "other"
    tabular = set(best.roles) != {"word"} or sum(len(row) > 1 for row in rows[:9]) > 1
    names = map(bare, header + [""] * len(best.roles))
    return sample, layouts, list(map(Column, names, best.roles)) if tabular else []
