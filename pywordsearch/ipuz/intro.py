"""What a file's `intro` says of its answers, which are otherwise bare runs of letters."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pywordsearch.grid import Grid, letters_along
from pywordsearch.ipuz.values import Fields, plain, spaced
from pywordsearch.letters import fold, letters_of, strip_accents
from pywordsearch.puzzle import Entry

ORIGIN = "pywordsearch"

_CLUE = re.compile(r"(.+) \(([0-9, ]+)\)")
_MOST_COMMAS = 4  # within one phrase


def with_intro(entries: Sequence[Entry], grid: Grid, fields: Fields) -> tuple[Entry, ...]:
    """The entries with their clues, or else as typed, if the intro's first line lists them."""
    text = fields.get("intro")
    intro = plain(text.partition("<br>")[0] if isinstance(text, str) else "")
    # Only in our own files are clues known to be numbered in the order of the answers.
    prompts = _numbered(intro, len(entries)) if fields.get("origin") == ORIGIN else []
    spellings = _spellings(prompts or intro.split(", "))
    result = []
    for index, entry in enumerate(entries):
        letters = letters_along(entry.cells, grid)
        clue = _CLUE.fullmatch(prompts[index]) if prompts else None
        if clue and (text := spaced(letters, clue[2])):
            result.append(replace(entry, text=text, clue=clue[1]))
        else:
            result.append(replace(entry, text=spellings.get(_bare(entry.text), entry.text)))
    return tuple(result)


def _numbered(intro: str, count: int) -> list[str]:
    """The items of "1. …, 2. …", if there is one for each entry."""
    prompts, start = [], len("1. ")
    for number in range(2, count + 1):
        end = intro.find(label := f", {number}. ", start)
        if end < 0:
            return []
        prompts.append(intro[start:end])
        start = end + len(label)
    return [*prompts, intro[start:]] if intro.startswith("1. ") else []


def _spellings(pieces: list[str]) -> dict[str, str]:
    texts = (
        ", ".join(pieces[start : start + count])
        for count in range(_MOST_COMMAS + 1, 0, -1)  # the shortest come last, and win
        for start in range(len(pieces) - count + 1)
    )
    return {_bare(text): text for text in texts}


def _bare(text: str) -> str:
    return "".join(strip_accents(fold(letter)) for letter in letters_of(text)).replace("ß", "ss")
