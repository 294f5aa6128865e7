"""How typed text becomes the words of a kind of puzzle, and back.

This is no column of `kinds`, whose rows load a kind's printing and export too.
"""

import re
from collections.abc import Iterable

from pywordsearch.puzzle import Kind
from pywordsearch.reading import TABLE_HEAD, Corrections, list_text, read_list, text_of
from pywordsearch.words import Word

_BULLET = re.compile(r"(?:[-*•]|[0-9]{1,3}[.)])\s+")
_BEFORE_CLUE = re.compile(r"\t|: ")


def has_whole_lines(kind: Kind) -> bool:
    """Whether each line of its list is one entry, which is never split at commas or spaces."""
    return kind == "phrases"


def read_typed(
    source: str | bytes, kind: Kind, corrections: Corrections | None = None
) -> list[Word]:
    if not has_whole_lines(kind):
        return read_list(source, corrections).words
    text = text_of(source)[0]
    if text.startswith(TABLE_HEAD):  # as it was written for another kind
        return read_list(text).words
    lines = map(str.strip, text.splitlines())
    return [_entry(line) for line in lines if line]


def as_typed(words: Iterable[Word], kind: Kind) -> str:
    if not has_whole_lines(kind):
        return list_text(list(words))
    return "\n".join(": ".join(filter(None, word)) for word in words)


def _entry(line: str) -> Word:
    """A line's phrase, and its clue if a colon or a tab brings one."""
    bullet = _BULLET.match(line)
    phrase, *clue = _BEFORE_CLUE.split(line[bullet.end() if bullet else 0 :], maxsplit=1)
    return Word(phrase.strip(), "".join(clue).strip())
