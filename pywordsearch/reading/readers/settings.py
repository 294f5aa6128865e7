"""The columns of a table of lists that hold choices for each list's puzzle, such as its level."""

import re

from pywordsearch.messages import Message
from pywordsearch.reading.choices import choice_named
from pywordsearch.reading.formats.parts import table_line
from pywordsearch.reading.lines.entries import bare, fields
from pywordsearch.reading.lines.separators import DELIMITERS
from pywordsearch.reading.scoring.columns import role_named

Settings = dict[str, list[dict[str, str]]]  # by title, for each list that has it in turn

_HEADER_WITHIN = 5  # lines
_LONGEST_HEADER = 2000  # characters


def without_settings(texts: list[str], notes: list[Message]) -> tuple[list[str], Settings]:
    """The lines without those columns, which need a header that names a column of titles too."""
    for start, text in enumerate(texts[:_HEADER_WITHIN]):
        for separator in DELIMITERS if len(text) < _LONGEST_HEADER else ():
            header = fields(text, separator)
            names = {n: name for n, cell in enumerate(header) if (name := choice_named(cell))}
            roles = [None if n in names else role_named(cell) for n, cell in enumerate(header)]
            # "Week 1" heads one list, and not a column of titles.
            if names and "title" in roles and not re.search(r"\d", header[roles.index("title")]):
                end = next(
                    (n for n, x in enumerate(texts) if n > start and x.startswith("# ")), len(texts)
                )
                rows = [fields(line, separator) for line in texts[start:end]]
                rest = [[x for n, x in enumerate(row) if n not in names] for row in rows]
                if all(sum(map(bool, row)) < 2 for row in rest):
                    break  # there are only titles besides, so such a column holds the words
                notes.append(Message("books.columnsRead", names=[header[n] for n in names]))
                lines = [table_line(row, series=True) for row in rest]
                settings = _settings(rows[1:], names, roles.index("title"))
                return [*texts[:start], *lines, *texts[end:]], settings
    return texts, {}


def _settings(rows: list[list[str]], names: dict[int, str], titles: int) -> Settings:
    """A list may have a row for each word. Its first value in a column holds."""
    settings: Settings = {}
    title = ""
    for row in rows:
        cells = dict(enumerate(row))
        if (own := bare(cells.get(titles, ""))) and own != title:
            settings.setdefault(title := own, []).append({})
        for number, name in names.items() if title else ():
            if value := cells.get(number):
                settings[title][-1].setdefault(name, value)
    return settings
