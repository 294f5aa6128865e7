"""Picking the word list out of the print around a grid, which has titles and instructions too."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pywordsearch.grid import Grid, letters_in
from pywordsearch.letters import letters_of
from pywordsearch.pictures.mending import SHORTEST_GUESS, Mended, Mender
from pywordsearch.pictures.misses import SHORTEST_WORD, UnsureCell, bends, search_bend
from pywordsearch.search import Search, finish

_LONGEST_ENTRY = 4  # words
# Confidence in a printed line.
_LEGIBLE = 0.6
_LIKELY = 0.8

_SEPARATOR = re.compile(r"[,;•·]|\s[-–—/|]\s|\s\d+[.)]\s")
_AROUND_WORD = re.compile(r"^[\W\d_]*(?:\w[.)](?!\w[.)]))?[\W\d_]*|[\W\d_]+$")
_AROUND_NUMBER = re.compile(r"^\W*(?:\d\d?[.)])?\W*|\W+$")


@dataclass(frozen=True)
class PrintedLine:
    text: str
    confidence: float  # from 0 to 1


@dataclass(frozen=True)
class ListedWord:
    text: str
    printed: str | None = None  # what it was read as, if the grid has corrected it


class _Entry(NamedTuple):
    printed: str
    confidence: float
    mended: Mended | None = None  # None if the grid does not have it

    @property
    def word(self) -> ListedWord:
        if not self.mended or self.mended.text == self.printed:
            return ListedWord(self.printed)
        # What stood apart from the word was plainly no part of it.
        stood_apart = f" {self.mended.text} " in f" {self.printed} "
        return ListedWord(self.mended.text, None if stood_apart else self.printed)

    @property
    def is_evidence(self) -> bool:
        """Artwork reads as short words too, and by chance some of those are in the grid."""
        is_long = len(letters_of(self.word.text)) >= SHORTEST_GUESS
        is_clear = self.confidence >= _LIKELY and not self.word.printed
        return bool(self.mended) and (is_long or is_clear)


def pick_words(
    grid: Grid, blocks: Iterable[Iterable[PrintedLine]], unsure: Iterable[UnsureCell] = ()
) -> list[ListedWord]:
    """The words of each block of lines that has enough of them in the grid.

    A block's other words stay, so that the user sees them as not found.
    """
    return finish(search_word_list(grid, blocks, unsure))


def search_word_list(
    grid: Grid, blocks: Iterable[Iterable[PrintedLine]], unsure: Iterable[UnsureCell]
) -> Search[None, list[ListedWord]]:
    cells = [letter for _, letter in letters_in(grid)]
    around = _AROUND_NUMBER if 2 * sum(map(str.isdigit, cells)) > len(cells) else _AROUND_WORD
    parts = [
        [
            _Entry(around.sub("", part.strip()), line.confidence)
            for line in block
            for part in _SEPARATOR.split(line.text)
        ]
        for block in blocks
    ]
    mender = Mender(grid, {cell.position: cell for cell in unsure}, None)
    listed = yield from _listed(mender, parts, around)
    texts = [x.printed for block in parts for x in block]
    if bend := (yield from search_bend(grid, [*texts, *" ".join(texts).split()])):
        bending = yield from _listed(mender._replace(bend=bend), parts, around)
        if bends(_letters_found(bending), _letters_found(listed)):
            listed = bending
    if len(listed) == 1 and len(listed[0].word.text) < SHORTEST_GUESS:
        return []
    return list({entry.word.text: entry.word for entry in listed}.values())


def _letters_found(entries: list[_Entry]) -> int:
    return sum(len(entry.mended.text) for entry in entries if entry.mended)


def _listed(
    mender: Mender, blocks: list[list[_Entry]], around: re.Pattern[str]
) -> Search[None, list[_Entry]]:
    listed = []
    for block in blocks:
        entries = yield from _entries(mender, block, around)
        found = [entry.mended for entry in entries if entry.mended]
        marked = sum(bool(x.before) for x in found) > 1, sum(bool(x.after) for x in found) > 1
        if any(marked):
            entries = yield from _entries(mender._replace(marked=marked), block, around)
            found = [entry.mended for entry in entries if entry.mended]
        entries = [_like_the_others(mender, entry, found) for entry in entries]
        legible = [x for x in entries if x.mended or x.confidence >= _LEGIBLE]
        if _is_list(mender, legible):
            # Among several words, even a line that could hardly be read is one.
            listed += entries if sum(x.is_evidence for x in entries) > 2 else legible
    return listed


def _entries(
    mender: Mender, block: list[_Entry], around: re.Pattern[str]
) -> Search[None, list[_Entry]]:
    entries = []
    for text, confidence, _ in block:
        yield None
        words = [word for part in text.split() if len(word := around.sub("", part)) > 1]
        # A sentence is one letter off the grid only if it was too faint to read.
        worth_mending = len(words) < 2 or confidence >= _LIKELY or mender.holds(text)
        for whole in dict.fromkeys([text, " ".join(words)]) if worth_mending else ():
            if mended := mender.mended(whole, confidence):
                entries.append(_Entry(whole, confidence, mended))
                break
        else:
            parts = [_Entry(x, confidence, mender.mended(x, confidence)) for x in words]
            plausible = len("".join(words)) >= SHORTEST_WORD and len(words) <= _LONGEST_ENTRY
            if 2 * sum(bool(part.mended) for part in parts) > len(parts):
                entries += parts
            elif plausible:
                entries.append(_Entry(" ".join(words), confidence))
    return entries


def _like_the_others(mender: Mender, entry: _Entry, found: list[Mended]) -> _Entry:
    """Now and then the grid's next letter is the very one that a mark was read as."""
    if not entry.mended:
        return entry
    text, before, after = entry.mended
    # For each end of the word: how many others lost its letter there, and whether all could have.
    ends = [
        (
            not before and sum(x.before[-1:] == text[0] for x in found),
            all(x.before or x.text[0] == text[0] for x in found),
        ),
        (
            not after and sum(x.after == text[-1] for x in found),
            all(x.after or x.text[-1] == text[-1] for x in found),
        ),
    ]
    start, end = (int(lost > 1 and by_all) for lost, by_all in ends)
    if (start or end) and mender.holds(word := text[start : len(text) - end].strip()):
        return entry._replace(mended=entry.mended._replace(text=word))
    # It may have a mark at its other end too, or not.
    unclear = entry.word.printed and any(lost for lost, _ in ends)
    return entry._replace(mended=None) if unclear else entry


def _is_list(mender: Mender, entries: list[_Entry]) -> bool:
    # An app may show the grid a second time, as text.
    rows = {"".join(filter(None, row)).upper() for row in mender.grid}
    if 2 * sum(x.word.text.upper() in rows for x in entries) > len(mender.grid):
        return False
    # Bending words are there by chance more often.
    return (2 if mender.bend else 3) * sum(x.is_evidence for x in entries) >= len(entries)
