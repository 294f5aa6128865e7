"""Mending a printed word from its grid. Where two mendings would do, it is left as it was read."""

from collections.abc import Mapping
from itertools import pairwise, product
from typing import NamedTuple

from pywordsearch.grid import Grid, Position
from pywordsearch.letters import fold, is_letter, letters_of, lower, split_characters, strip_accents
from pywordsearch.pictures.misses import (
    SHORTEST_WORD,
    Bend,
    UnsureCell,
    is_in,
    may_be_stray,
    misread_cell,
    near_misses,
)
from pywordsearch.pictures.shapes import BARS, LEADING_MARKS, TRAILING_MARKS, is_one_of, look_alike
from pywordsearch.solve import NearMiss, find_words

SHORTEST_GUESS = 5  # a shorter word is one letter off some run in many grids, by chance
_CLEAR = 0.93  # confidence in a printed line
# How many characters a mark may be read as, before the word and after it. The fewest come first.
_TRIMS = sorted(product((0, 1, 2), (0, 1)), key=sum)[1:]


class Mended(NamedTuple):
    text: str
    marks: tuple[str, str] = "", ""  # that were dropped before and after it


class Mender(NamedTuple):
    grid: Grid
    unsure: Mapping[Position, UnsureCell]
    bend: Bend
    marked: tuple[bool, bool] = False, False  # whether the words nearby have marks before, after

    def holds(self, text: str) -> bool:
        return len(letters_of(text)) >= SHORTEST_WORD and is_in(self.grid, text, self.bend)

    def mended(self, text: str, confidence: float) -> Mended | None:
        """The word that was printed, if the grid has it or nearly has it."""
        if len(letters_of(text)) < SHORTEST_WORD:
            return None
        if spelt := self._with_accents(text):
            return Mended(spelt)
        if not self.bend and misread_cell(self.grid, text, self.unsure):
            return Mended(text)
        misses = [] if self.bend else list(near_misses(self.grid, text))
        # The I of IRAIN is a rule, or the T of TRAIN.
        strays = [x for x in misses if may_be_stray(x) and not self.marked[x.position != x.path[0]]]
        if any(map(self._is_plausible, strays)):
            return None
        if trimmed := self._without_marks(text):
            return trimmed
        if single := self._undoubled(text):
            return Mended(single)
        misses = [miss for miss in misses if self._is_misprint(miss)]
        spellings = {
            self._respelt(text, {miss.path.index(miss.position): miss.position}) for miss in misses
        }
        if len(spellings) != 1:
            return None
        return Mended(text if confidence >= _CLEAR else spellings.pop())

    def _cell(self, position: Position) -> str:
        return self.grid[position[0]][position[1]] or ""

    def _is_doubtful(self, position: Position) -> bool:
        return position in self.unsure and self.unsure[position].doubtful

    def _is_plausible(self, miss: NearMiss) -> bool:
        return self._is_doubtful(miss.position) or look_alike(
            miss.expected, self._cell(miss.position)
        )

    def _is_misprint(self, miss: NearMiss) -> bool:
        """Some letter of the grid lies past each end of any word, so those prove the least."""
        if (
            len(miss.path) < SHORTEST_GUESS
            or may_be_stray(miss)
            or self._is_doubtful(miss.position)
        ):
            return False
        is_inside = miss.position in miss.path[1:-1]
        return self._is_plausible(miss) or (is_inside and len(miss.path) > SHORTEST_GUESS)

    def _without_marks(self, text: str) -> Mended | None:
        for start, end in _TRIMS:
            stop = len(text) - end
            word, before, after = text[start:stop].strip(), text[:start].strip(), text[stop:]
            marked = [is_one_of(x, LEADING_MARKS) for x in before]
            marked += [is_one_of(x, TRAILING_MARKS) for x in after]
            # "Open" and "Done" end in words: the less that is left, the more evidence it takes.
            usual = (self.marked[0] or not before) and (self.marked[1] or not after)
            spare = len(word) - SHORTEST_WORD + (usual or is_one_of(before + after, BARS))
            likely = spare >= len(before + after) and (usual or not (before and after))
            if all(marked) and likely and (spelt := self._with_accents(word)):
                return Mended(spelt, (before, after))
        return None

    def _undoubled(self, text: str) -> str | None:
        """A letter whose case or accent is unclear is often read twice, once each way."""
        twice = [
            i + dropped
            for i, (first, second) in enumerate(pairwise(text))
            if first != second and _plain(first) == _plain(second)
            for dropped in (0, 1)
        ]
        words = [text[:i] + text[i + 1 :] for i in twice]
        # The one in a single case, and then the one with the accent.
        words.sort(key=lambda word: (not (word.isupper() or word[1:].islower()), word.isascii()))
        return next(filter(None, map(self._with_accents, words)), None)

    def _with_accents(self, text: str) -> str | None:
        """The word if it is in the grid, whose larger accents are read better than a list's."""
        letters, [result] = letters_of(text), find_words(self.grid, [text], bend=self.bend)
        if len(letters) < SHORTEST_WORD or not result.matches:
            return None
        path = result.matches[0]
        if not result.without_accents or len(letters) != len(path):
            return text
        marks = {0: LEADING_MARKS, len(path) - 1: TRAILING_MARKS}
        accented = {
            i: at
            for i, at in enumerate(path)
            if strip_accents(self._cell(at)) != self._cell(at)
            and fold(letters[i]) != fold(self._cell(at))
            and not self._is_doubtful(at)
            and not is_one_of(letters[i], marks.get(i, ""))
        }
        return self._respelt(text, accented)

    def _respelt(self, text: str, cells: Mapping[int, Position]) -> str:
        """With some of its letters, by their places among the letters, taken from these cells."""
        characters = split_characters(text)
        places = [i for i, character in enumerate(characters) if is_letter(character)]
        is_small = sum(map(str.islower, characters)) > 1
        for index, position in cells.items():
            small = is_small and (index > 0 or characters[places[0]].islower())
            characters[places[index]] = (
                lower(self._cell(position)) if small else self._cell(position)
            )
        return "".join(characters)


def _plain(letter: str) -> str:
    return strip_accents(fold(letter))
