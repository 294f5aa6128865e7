"""Finds given words that pass through one cell of a grid, without a look at the rest."""

from collections.abc import Iterable, Iterator
from copy import copy

from pywordsearch.letters import strip_accents
from pywordsearch.spelling import Letters

_KEY_LENGTH = 3
_PRIVATE_USE = 0xF0000


class WordIndex:
    """Searches a grid that is kept as a list of codes, a code being a letter without accents."""

    def __init__(self) -> None:
        self._compounds: dict[str, str] = {}
        # Each run of three codes leads to the patterns that hold it, and to where they hold it.
        self._index: dict[str, tuple[tuple[str, int, Letters | None], ...]] = {}
        self._short: dict[str, tuple[Letters | None, ...]] = {}

    def code(self, letter: str) -> str:
        plain = letter if letter.isascii() else strip_accents(letter)
        if len(plain) == 1:
            return plain
        return self._compounds.setdefault(plain, chr(_PRIVATE_USE + len(self._compounds)))

    def extended(self, words: Iterable[Letters], exact: bool = False) -> "WordIndex":
        """An index with the same codes and these words too: whatever their accents, or `exact`."""
        wider = copy(self)
        index = wider._index = self._index.copy()
        short = wider._short = self._short.copy()
        for word in words:
            forwards = "".join(map(self.code, word))
            for pattern, letters in ((forwards, word), (forwards[::-1], word[::-1])):
                spelling = letters if exact else None
                if len(pattern) < _KEY_LENGTH:
                    short[pattern] = (*short.get(pattern, ()), spelling)
                for offset in range(len(pattern) - _KEY_LENGTH + 1):
                    key = pattern[offset : offset + _KEY_LENGTH]
                    index[key] = (*index.get(key, ()), (pattern, offset, spelling))
        return wider

    def words_through(
        self, codes: list[str], cell: int, axes: Iterable[int]
    ) -> Iterator[tuple[range, Letters | None]]:
        """The indexed words through a cell, each with the exact letters it needs, if it does."""
        index, short = self._index, self._short
        for step in axes:
            around = "".join(codes[cell - 2 * step : cell + 2 * step + 1 : step])
            for first in (0, 1, 2):
                for pattern, offset, spelling in index.get(around[first : first + 3], ()):
                    start = cell + (first - 2 - offset) * step
                    stop = start + len(pattern) * step
                    if start >= 0 and "".join(codes[start:stop:step]) == pattern:
                        yield range(start, stop, step), spelling
            if short:
                for first, last in ((1, 3), (2, 3), (2, 4)):
                    for spelling in short.get(around[first:last], ()):
                        start = cell + (first - 2) * step
                        yield range(start, cell + (last - 2) * step, step), spelling
