"""Picking the word list out of the print around a grid, which has titles and instructions too."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pywordsearch.grid import Grid, letters_in
from pywordsearch.letters import letters_of
from pywordsearch.pictures.mending import SHORTEST_GUESS, Mended, Mender
from pywordsearch.pictures.misses import SHORTEST_WORD, UnsureCell, bends, search_bend
from pywordsearch.pictures.shapes import same_mark
from pywordsearch.search import Search, finish

_FIRST, _LAST = 0, -1  # the ends of a word
_LONGEST_ENTRY = 4  # words
# Confidence in a printed line.
_FAINT = 0.3
_LEGIBLE = 0.6
_LIKELY = 0.8

_SEPARATOR = re.compile(r"[,;•·]|\s[-–—/|]\s|\s\d+[.)]\s")
_ZERO_IN_WORD = re.compile(r"(?<![1-9])0(?=[^\W\d])|(?<=[^\W\d])0")
_ROUND_LETTERS = "O\u039f\u041e"  # Latin, Greek and Cyrillic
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
    signs: tuple[str, str] = "", ""  # what stood before and after it, plainly no part of it
    mended: Mended | None = None  # None if the grid does not have it

    def mark(self, end: int) -> str:
        """What was dropped at that end."""
        return (self.mended and self.mended.marks[end]) or self.signs[end]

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
        is_guess = self.word.printed and self.confidence < _FAINT and not self.mark(_FIRST)
        return bool(self.mended) and (is_long or is_clear) and not is_guess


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
    round_letter = next((x for x in _ROUND_LETTERS if x in cells), "O")
    parts = [
        [
            _entry(part, line.confidence, around)
            for line in block
            for part in _SEPARATOR.split(_ZERO_IN_WORD.sub(round_letter, line.text))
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
        first, last = (sum(bool(x.mark(end)) for x in entries) > 1 for end in (_FIRST, _LAST))
        if first or last:
            entries = yield from _entries(mender._replace(marked=(first, last)), block, around)
        found = [entry for entry in entries if entry.mended]
        entries = [_like_the_others(mender, entry, found) for entry in entries]
        legible = [x for x in entries if x.mended or x.confidence >= _LEGIBLE]
        if _is_list(mender, legible):
            # Among several words, even a line that could hardly be read is one.
            listed += entries if sum(x.is_evidence for x in entries) > 2 else legible
    return listed


def _entry(printed: str, confidence: float, around: re.Pattern[str]) -> _Entry:
    text = around.sub("", printed.strip())
    return _Entry(text, confidence, _beside(text, printed))


def _beside(word: str, line: str) -> tuple[str, str]:
    before, _, after = line.partition(word) if word and word in line else ("", "", "")
    return before.strip(), after.strip()


def _entries(
    mender: Mender, block: list[_Entry], around: re.Pattern[str]
) -> Search[None, list[_Entry]]:
    entries = []
    for entry in block:
        yield None
        text, confidence = entry.printed, entry.confidence
        words = [word for part in text.split() if len(word := around.sub("", part)) > 1]
        # Artwork reads as several faint words, and some mending would fit those.
        worth_mending = len(words) < 2 or confidence >= _LIKELY or mender.holds(text)
        for whole in dict.fromkeys([text, " ".join(words)]) if worth_mending else ():
            if mended := mender.mended(whole, confidence):
                signs = entry.signs if whole == text else _beside(whole, text)
                entries.append(_Entry(whole, confidence, signs, mended))
                break
        else:
            parts = [_Entry(x, confidence, mended=mender.mended(x, confidence)) for x in words]
            parts = [part for part in parts if len(part.printed) >= SHORTEST_WORD]
            if 2 * sum(bool(part.mended) for part in parts) > len(parts):
                entries += parts
            elif len("".join(words)) >= SHORTEST_WORD and len(words) <= _LONGEST_ENTRY:
                entries.append(_Entry(" ".join(words), confidence))
    return entries


def _like_the_others(mender: Mender, entry: _Entry, found: list[_Entry]) -> _Entry:
    """Now and then the grid's next letter is the very one that a mark was read as."""
    if not entry.mended:
        return entry
    text = entry.mended.text
    suspect, trim = False, [0, 0]
    for end in (_FIRST, _LAST):
        alike = sum(same_mark(text[end], x.mark(end)) for x in found) if not entry.mark(end) else 0
        suspect |= alike > 0
        trim[end] = alike > 1 and all(
            x.mark(end) or same_mark(text[end], x.word.text[end]) for x in found
        )
    if any(trim) and mender.holds(word := text[trim[_FIRST] : len(text) - trim[_LAST]].strip()):
        return entry._replace(mended=entry.mended._replace(text=word))
    # Having lost one mark, it may have another at its other end, or not.
    return entry._replace(mended=None) if suspect and entry.word.printed else entry


def _is_list(mender: Mender, entries: list[_Entry]) -> bool:
    # An app may show the grid a second time, as text.
    rows = {"".join(filter(None, row)).upper() for row in mender.grid}
    if 2 * sum(x.word.text.upper() in rows for x in entries) > len(mender.grid):
        return False
    evidence = sum(x.is_evidence for x in entries)
    # Bending words are there by chance more often.
    if mender.bend:
        return 2 * evidence >= len(entries)
    found = sum(bool(x.mended) for x in entries)
    return 3 * evidence >= len(entries) or (found > 2 and 2 * found > len(entries))
