"""The letters that belong to no word: the message, decoys and plain filler."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, islice
from math import isqrt
from random import Random

from pywordsearch.languages import ALPHABETS
from pywordsearch.letters import fold, strip_accents
from pywordsearch.search import Search
from pywordsearch.spelling import Letters
from pywordsearch.wordsearch.board import Board, Run, cells_of, shuffled_cells
from pywordsearch.wordsearch.kept import Kept
from pywordsearch.wordsearch.plan import Plan

_FEWEST_LETTERS = 8  # with fewer, a grid looks like a pattern and keeps spelling its words again
_DECOY_SHARE = 0.6  # of the leftover cells
_CELLS_PER_YIELD = 100


class Filler:
    """Fills with the letters that were asked for, or else with the words' own."""

    def __init__(self, plan: Plan, kept: Kept) -> None:
        self.plan, self.kept = plan, kept
        own = Counter(plan.speller.spell(plan.options.filler))
        counts = own or Counter(letter for word in plan.words for letter in word.letters)
        rarest_first = sorted(counts, key=lambda letter: counts[letter])
        commonest = rarest_first[-1] if counts else ALPHABETS["en"][0]
        self._reserve = (
            [] if own else [x for x in _same_alphabet(commonest, plan) if x not in counts]
        )
        self._letters = [*counts, *(self._reserve if len(counts) < _FEWEST_LETTERS else [])]
        # The words' counts are flattened a little, so that a rare letter does not give a word away.
        weights = [own[x] or counts[x] + isqrt(4 * counts[x]) or 1 for x in self._letters]
        self._bounds = list(accumulate(weights))
        self._must_appear = [] if own else rarest_first

    @property
    def alphabet(self) -> list[str]:
        """Every letter that the grid may come to hold."""
        hidden = [letter for word in self.plan.words for letter in word.letters]
        others = [*self._letters, *self._reserve, *self.plan.message, *sorted(self.kept.letters)]
        return list(dict.fromkeys(hidden + others))

    def write_message(self, board: Board) -> bool:
        """Writes it in the first free cells. False if it spells a forbidden word there."""
        cells = cells_of(board.free)[: len(self.plan.message)]
        for cell, letter in zip(cells, self.plan.message, strict=True):
            board.write(cell, letter)
        return not board.forbidden_word(cells)

    def fill(self, board: Board, steps: list[int], rng: Random) -> Search[None, bool]:
        """Fills the free cells, with the kept filler first. False if it cannot be done cleanly."""
        restored = yield from self._restore(board)
        # Every letter turns up outside the words too, or finding it would be finding a word.
        present = {board.letters[cell] for cell in restored}
        for letter in [letter for letter in self._must_appear if letter not in present]:
            # Kept filler gives way only to a letter that would stand out, such as a first Ñ.
            if restored and not (board.free or letter.isascii() or letter in self.kept.letters):
                board.erase(restored.pop(rng.randrange(len(restored))))
            cells = islice(shuffled_cells(board.free, rng), 30)
            any(_try_write(board, {cell: letter}) for cell in cells)
            yield None
        if self.plan.options.decoys and not self.plan.options.filler:
            yield from self._lay_decoys(board, steps, rng)
        for count, cell in enumerate(cells_of(board.free), 1):
            if not self.fill_cell(board, cell, rng):
                return False
            if count % _CELLS_PER_YIELD == 0:
                yield None
        return True

    def _restore(self, board: Board) -> Search[None, list[int]]:
        """Writes each letter of the kept filler that completes no forbidden word."""
        restored = []
        for count, cell in enumerate(cells_of(board.free) if self.kept.filler else (), 1):
            letter = self.kept.filler.get(board.position_of(cell))
            if letter and _try_write(board, {cell: letter}, or_avoided=False):
                restored.append(cell)
            if count % _CELLS_PER_YIELD == 0:
                yield None
        return restored

    def fill_cell(self, board: Board, cell: int, rng: Random) -> bool:
        for _ in range(8):
            if _try_write(board, {cell: self._draw(rng)}):
                return True
        last_resort = [*self._letters, *rng.sample(self._reserve, len(self._reserve))]
        return any(_try_write(board, {cell: letter}) for letter in last_resort)

    def _draw(self, rng: Random) -> str:
        return rng.choices(self._letters, cum_weights=self._bounds)[0]

    def _lay_decoys(self, board: Board, steps: list[int], rng: Random) -> Iterator[None]:
        models = [part for word in self.plan.words for part in word.parts if len(part) >= 3]
        rng.shuffle(models)
        free = board.free.bit_count()
        for attempt in range(free // 2 if models else 0):
            if board.free.bit_count() <= free * (1 - _DECOY_SHARE):
                return
            decoy, step = self._near_miss(models[attempt % len(models)], rng), rng.choice(steps)
            for start in islice(shuffled_cells(board.starts(decoy, [step]).get(step, 0), rng), 1):
                spelled = zip(Run(decoy, start, step).cells, decoy, strict=True)
                _try_write(board, {cell: x for cell, x in spelled if not board.letters[cell]})
            yield

    def _near_miss(self, word: Letters, rng: Random) -> Letters:
        """The word's beginning, or all of it, with a wrong letter after the first two."""
        length = rng.randint(min(4, len(word)), len(word))
        wrong = rng.randrange(max(2, length - 2), length)
        return (*word[:wrong], self._draw(rng), *word[wrong + 1 : length])


def _try_write(board: Board, letters: dict[int, str], or_avoided: bool = True) -> bool:
    for cell, letter in letters.items():
        board.write(cell, letter)
    if not board.forbidden_word(letters, or_avoided):
        return True
    for cell in letters:
        board.erase(cell)
    return False


def _same_alphabet(letter: str, plan: Plan) -> list[str]:
    """Letters that look at home beside this one."""
    plain = strip_accents(letter)
    for alphabet in (
        ALPHABETS.get(plan.speller.languages[0], ""),
        *ALPHABETS.values(),
        "0123456789",
    ):
        if plain in list(alphabet):
            return [x for x in alphabet if x == strip_accents(x)]
    # In any other script, the nearest code points of the same kind.
    point, script = ord(plain[0]), unicodedata.name(plain[0], "").split(" ")[0]
    near = [chr(x) for x in range(max(point - 20, 0), point + 20)]
    return [
        x
        for x in near
        if unicodedata.category(x) == unicodedata.category(plain[0])
        and unicodedata.name(x, "").split(" ")[0] == script
        and x == strip_accents(fold(x))
    ]
