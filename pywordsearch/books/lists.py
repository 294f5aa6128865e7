"""The puzzles that lists ask for, with the choices in a spreadsheet's columns."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple, cast, get_args

from pywordsearch.books.book import Choices, Listed, Source, check_length
from pywordsearch.errors import InputError
from pywordsearch.languages import LANGUAGES
from pywordsearch.making import LEVELS
from pywordsearch.messages import Message
from pywordsearch.paper.wording import LANGUAGES as WORDING_LANGUAGES
from pywordsearch.paper.wording import wording_for
from pywordsearch.puzzle import Kind
from pywordsearch.reading import Corrections, WordList, WordLists, read_lists
from pywordsearch.reading.choices import plain_name, value_named
from pywordsearch.reading.formats.parts import table_line
from pywordsearch.words import Word

_YES_AND_NO = dict.fromkeys(("yes", "y", "true", "x", "1"), True)
_YES_AND_NO |= dict.fromkeys(("no", "n", "false", "0"), False)
_SIZE = re.compile(r"(\d{1,3})(?: *[x×\u0445] *(\d{1,3}))?")  # with a Cyrillic x too
_TEXTS = ("message", "bonus", "banned", "filler", "solution")
_SWITCHES = ("decoys", "accents", "wordBank")
_NAMED = ("shape", "overlaps", "case", "frame")
CHOICE_NAMES = ("size", "level", "language", "pick", "directions", *_NAMED, *_TEXTS, *_SWITCHES)


class Asked(NamedTuple):
    listed: list[Listed]
    notices: list[Message]  # of the cells that say nothing that is known


def source_of(lists: Mapping[str, Sequence[Word]]) -> Source:
    """A table that reads back as these lists."""
    rows = [table_line((title, *word)) for title, words in lists.items() for word in words]
    corrections = Corrections(
        columns=["title", "word", "clue"], separator="\t", lines={"1": "header"}
    )
    return Source("\n".join(["Title\tWord\tClue", *rows]), corrections)


def asked_in(source: Source, kinds: Sequence[Kind]) -> Asked:
    return asked_by(read_lists(*source), kinds)


def asked_by(read: WordLists, kinds: Sequence[Kind]) -> Asked:
    """A puzzle of each kind for each list, unless the list names its own."""
    listed, notices, seen = list[Listed](), list[Message](), Counter[str]()
    for own in read.lists:
        rows = read.account.settings.get(own.title, [{}])
        listed += listed_for(own, kinds, rows[min(seen[own.title], len(rows) - 1)], notices)
        seen[own.title] += 1
    check_length(len(listed))
    return Asked(listed, list(dict.fromkeys(notices)))


def listed_for(
    own: WordList, kinds: Sequence[Kind], cells: Mapping[str, str], notices: list[Message]
) -> list[Listed]:
    choices: Choices = {}
    for name, value in cells.items():
        try:
            if name == "kind":
                kinds = [kind_named(value)]
            elif name not in ("section", "caption"):
                choices |= choices_named(name, value)
        except InputError:
            notices.append(Message("books.ignoredCell", name=name, value=value))
    return [
        Listed(
            title=own.title,
            words=tuple(own.entries),
            kind=kind,
            section=cells.get("section", ""),
            caption=cells.get("caption", ""),
            choices=choices,
        )
        for kind in kinds
    ]


def kind_named(text: str) -> Kind:
    """Takes the titles that sheets have, in any of their languages, as well as the kinds' names."""
    name = plain_name(text)
    kinds = _kinds_by_title()
    title = max(filter(name.startswith, kinds), key=len, default="")  # as in "Crossword puzzle"
    if kind := kinds.get(title) or value_named("kind", text):
        return cast(Kind, kind)
    raise InputError(Message("books.badChoice", name="kind", value=text))


@cache
def _kinds_by_title() -> dict[str, str]:
    titles = {kind: kind for kind in get_args(Kind)} | {"crossword": "crisscross"}
    return {
        plain_name(getattr(wording_for(language, language), title)): kind
        for language in WORDING_LANGUAGES
        for title, kind in titles.items()
    }


def choices_named(name: str, text: str) -> Choices:
    """What a cell of the column for this choice says. The makers check the rest."""
    value = value_named(name, text) or text.strip().lower()
    if name in _TEXTS:
        return {name: text.strip()}
    if name in _SWITCHES and value in _YES_AND_NO:
        return {name: _YES_AND_NO[value]}
    if name == "size" and (size := _SIZE.fullmatch(value)):
        rows, columns = int(size[1]), int(size[2] or size[1])
        # Each kind takes the names that it knows.
        limits = {"rows": rows, "columns": columns, "maxRows": rows, "maxColumns": columns}
        return {"size": [rows, columns], **limits}
    if name == "pick" and re.fullmatch(r"(?a)\d{1,4}", value):
        return {name: int(value)}
    if name == "directions":
        return {name: re.findall(r"[^,;\s]+", value)}
    known = {"level": LEVELS, "language": LANGUAGES, "size": ("comfortable", "tightest")}
    if name in _NAMED or value in known.get(name, ()):
        return {name: value}
    raise InputError(Message("books.badChoice", name=name, value=text))
