"""Words that cover a frame, and what is wrong with them, kept up to date as they move."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from pywordsearch.letters import with_spelled_out
from pywordsearch.spelling import Letters
from pywordsearch.trails.frame import Frame, Trail
from pywordsearch.wordsearch.word_index import WordIndex

_MOST_TRIES = 2_000  # a word with more ways than this to begin is taken to have a second place
_MOST_COUNTED = 3


class Tiling:
    def __init__(
        self, frame: Frame, words: Sequence[Letters], trails: Sequence[Trail], rude: WordIndex
    ) -> None:
        self.frame, self.words = frame, words
        self.trails: list[Trail] = [[] for _ in words]
        self.owners: dict[int, int] = {}
        self.squares: set[int] = set()
        self._spellings = [with_spelled_out(word) for word in words]
        self._own = [0] * len(words)
        self._holding: defaultdict[str, int] = defaultdict(int)  # the cells of each letter
        self._rude = rude
        self._codes = [" "] * frame.length
        self._codes_of = [list(map(rude.code, word)) for word in words]
        self.lay(dict(enumerate(trails)))

    def lay(self, trails: Mapping[int, Trail]) -> None:
        """Moves some words, which between them keep the same cells."""
        for word in trails:
            self.squares -= self.frame.squares(self.trails[word])
            for letter in set(self.words[word]):
                self._holding[letter] &= ~self._own[word]
        for word, trail in trails.items():
            self.trails[word], self._own[word] = trail, 0
            self.squares |= self.frame.squares(trail)
            for cell, letter, code in zip(
                trail, self.words[word], self._codes_of[word], strict=True
            ):
                self._holding[letter] |= 1 << cell
                self._own[word] |= 1 << cell
                self.owners[cell], self._codes[cell] = word, code

    def rude_runs(self, cells: Sequence[int]) -> list[range]:
        """The straight rude words through any of these cells.

        Two letters of one word are always in line, so so short a run is let pass.
        """
        through, codes, axes = self._rude.words_through, self._codes, self.frame.axes
        runs = dict.fromkeys(run for cell in cells for run, _ in through(codes, cell, axes))
        return [x for x in runs if len(x) > 2 or self.owners[x[0]] != self.owners[x[-1]]]

    def strays(self, word: int) -> list[int]:
        """A few cells of other words on which this one can be traced too. Empty if it cannot."""
        others = ~self._own[word]
        for letters in self._spellings[word]:
            layers = self._layers(letters)
            stray = 0
            for layer in layers:
                stray |= layer & others
            if stray and (stray := self._second_trace(layers, stray)):
                return _lowest(stray, _MOST_COUNTED)
        return []

    def _layers(self, letters: Letters) -> list[int]:
        """Where each letter may lie, if a trace could use a cell twice."""
        around, holding = self.frame.around, self._holding
        layers = [reached := holding[letters[0]]]
        for letter in letters[1:]:
            layers.append(reached := around(reached) & holding[letter])
        for at in range(len(layers) - 2, -1, -1):
            reached = layers[at] = around(reached) & layers[at]
        return layers

    def _second_trace(self, layers: list[int], stray: int) -> int:
        """The stray cells of one trace that has any."""
        around = self.frame.around
        stack = [(layers[0], 0, 1)]  # the choices left, the cells used, and the next layer
        for _ in range(_MOST_TRIES):
            if not stack:
                return 0
            choices, used, at = stack.pop()
            cell = choices & -choices
            if choices != cell:
                stack.append((choices ^ cell, used, at))
            used |= cell
            if at == len(layers):
                if used & stray:
                    return used & stray
            elif onward := around(cell) & layers[at] & ~used:
                stack.append((onward, used, at + 1))
        return stray


def _lowest(cells: int, count: int) -> list[int]:
    found: list[int] = []
    while cells and len(found) < count:
        found.append((cells & -cells).bit_length() - 1)
        cells &= cells - 1
    return found
