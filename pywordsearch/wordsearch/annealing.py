"""Tight packing: lift a few words, put them back where they overlap most, and keep what is better.

It is simulated annealing over such moves. A layout is worth its free cells, more where they lie
side by side, less a price for each word that is left out. The longer a word stays out, the higher
its price, so that in the end it pushes easier words aside.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import chain, count, islice
from random import Random
from typing import NamedTuple

from pywordsearch.spelling import Letters
from pywordsearch.wordsearch.board import Board, Run, cells_of, shuffled_cells

# Values are in whole numbers, since Python versions add up floats differently.
_FREE_CELL = 1000
_FREE_PAIR = 450

_FORCING_CHANCE = 0.3
_RETRIED_WORDS = 3  # of those left out, in each round
_LIKELY_OVERLAP = 3  # a round is dropped once even this many shared letters a word cannot save it
_HALF_LIFE = 300  # in rounds, of the wish for an even spread of directions


class _Schedule(NamedTuple):
    rounds_per_word: int
    temperature: int
    letter_price: int
    price_rise: int  # for each round that a word stays out
    diagonal_bonus: float  # in shared letters
    evenness: float = 0


_EVEN = _Schedule(25, 2600, 3150, 25, diagonal_bonus=0.3, evenness=1)
# Long words fit best side by side: a diagonal cuts the free cells into pieces too short for them.
_FOR_LONG_WORDS = _Schedule(150, 2600, 3150, 25, diagonal_bonus=-1)
_FOR_SHORT_WORDS = _Schedule(1000, 2000, 2200, 3, diagonal_bonus=0)


def longest_first(keys: Iterable[int], words: list[Letters], rng: Random) -> list[int]:
    """Roughly so, that no two rounds are alike."""
    return sorted(keys, key=lambda key: 1.5 * rng.random() - len(words[key]))


class Annealer:
    """Adds the words that a board lacks. With `leftover`, it aims for that many free cells."""

    def __init__(
        self,
        board: Board,
        words: list[Letters],
        steps: list[int],
        rng: Random,
        leftover: int | None = None,
    ) -> None:
        self.board, self.words, self.steps, self.rng = board, words, steps, rng
        self.leftover = leftover
        self.cells = cells_of(board.usable)
        self.fixed = frozenset(board.runs)
        self.movable = [key for key in range(len(words)) if key not in self.fixed]
        self.uses = dict.fromkeys(steps, 0)
        self.prices: list[int] = []
        self.missing: list[int] = []
        self.unplaced_letters = sum(len(words[key]) for key in self.movable)
        self.schedule = _EVEN
        self.evenness = 1.0  # how much an even spread of directions matters

    def layouts(self) -> Iterator[bool]:
        """Yields after each move: whether every word is placed."""
        yield from self._anneal(_EVEN, 1)
        mean_length = sum(map(len, self.words)) / len(self.words)
        are_long = 8 * mean_length * mean_length > len(self.cells)  # over a third of the side
        # A few starts go nowhere, however long they run.
        for start in count(1):
            yield from self._anneal(_FOR_LONG_WORDS if are_long else _FOR_SHORT_WORDS, start)

    def _anneal(self, schedule: _Schedule, stretch: int) -> Iterator[bool]:
        for key in [key for key in self.movable if key in self.board.runs]:
            self._lift(key)
        self.schedule, self.evenness = schedule, schedule.evenness
        self.prices = [schedule.letter_price * len(word) for word in self.words]
        self.missing = []
        for key in longest_first(self.movable, self.words, self.rng):
            if not self._place(key, checked=True):
                self.missing.append(key)
            yield len(self.board.runs) == len(self.words)
        for done in range(stretch * schedule.rounds_per_word * len(self.words)):
            self.evenness = schedule.evenness * _HALF_LIFE / (_HALF_LIFE + done)
            moved = yield from self._round()
            yield moved and not self.missing
            for key in self.missing:
                self.prices[key] += schedule.price_rise

    def _round(self) -> Generator[bool, None, bool]:
        """Makes one move, and takes it back unless it is good enough. True if a word has moved."""
        board, rng, words = self.board, self.rng, self.words
        least = self._value(self.missing) - self.schedule.temperature * rng.expovariate(1)
        retried = rng.sample(self.missing, min(len(self.missing), _RETRIED_WORDS))
        left = [key for key in self.missing if key not in retried]
        placed = []
        forced = (
            self._forced_place(retried[0]) if retried and rng.random() < _FORCING_CHANCE else None
        )
        chosen = forced[1] if forced else self._words_to_lift()
        lifted = {key: self._lift(key) for key in chosen if key not in self.fixed}
        if forced:
            placed.append(retried.pop(0))
            self._put(placed[0], forced[0])
        pending = longest_first([*retried, *lifted], words, rng)
        still_needed = sum(len(words[key]) - _LIKELY_OVERLAP for key in pending) * _FREE_CELL
        for key in pending:
            (placed if self._place(key, checked=False) else left).append(key)
            still_needed -= (len(words[key]) - _LIKELY_OVERLAP) * _FREE_CELL
            yield False
            if self._value(left) - still_needed < least:
                break
        else:
            # Checking is slow, so it waits for the few rounds that would otherwise be kept.
            moved = [key for key in placed if board.runs[key] != lifted.get(key)]
            if not any(
                board.is_nested(x) or board.forbidden_word(board.runs[x].cells) for x in moved
            ):
                self.missing = left
                return bool(moved)
        for key in placed:
            self._lift(key)
        for key, run in lifted.items():
            self._put(key, run)
        return False

    def _value(self, left: list[int]) -> int:
        free = self.board.free
        worth = _FREE_CELL * free.bit_count() - sum([self.prices[key] for key in left])
        for step in self.board.axes:
            worth += _FREE_PAIR * (free & free >> step).bit_count()
        return worth + 4 * _FREE_CELL * min(self._overlaps_wanted(), 0)

    def _overlaps_wanted(self) -> int:
        """How many more letters should be shared; as many as can be, unless `leftover` is set."""
        if self.leftover is None:
            return len(self.cells)
        return self.leftover + self.unplaced_letters - self.board.free.bit_count()

    def _words_to_lift(self) -> list[int]:
        """The words on a short line, or one word and those that touch it at some letter."""
        board, rng = self.board, self.rng
        step = rng.choice(board.axes)
        if board.runs and rng.random() < 0.3:
            key = rng.choice(list(board.runs))
            beside = rng.choice(board.runs[key].cells) + rng.choice((step, -step))
            return list(dict.fromkeys([key, *board.owners[beside]]))
        centre = rng.choice(self.cells)
        line = board.owners[centre - 2 * step : centre + 2 * step + 1 : step]
        return list(dict.fromkeys(chain(*line)))

    def _forced_place(self, key: int) -> tuple[Run, list[int]] | None:
        """A cheap place for a word with few letters in its way, and the words to lift for it."""
        board, word = self.board, self.words[key]
        by_misses = zip(*[board.near_starts(word, step) for step in self.steps], strict=True)
        places = []
        for step, starts in zip(self.steps, next(filter(any, by_misses), ()), strict=False):
            for start in islice(shuffled_cells(starts, self.rng), 2):
                run = Run(word, start, step)
                spelled = zip(run.cells, word, strict=True)
                blocked = [x for x, letter in spelled if board.letters[x] not in ("", letter)]
                evicted = list(dict.fromkeys(chain(*[board.owners[x] for x in blocked])))
                if not self.fixed.isdisjoint(evicted):
                    continue
                shared = sum([bool(board.letters[x]) for x in run.cells]) - len(blocked)
                cost = sum([self.prices[other] for other in evicted]) - 2 * _FREE_CELL * shared
                places.append((cost, run, evicted))
        return min(places)[1:] if places else None

    def _place(self, key: int, checked: bool) -> bool:
        board, word, random = self.board, self.words[key], self.rng.random
        wanted = max(self._overlaps_wanted(), 0)
        choices = []
        for step, starts in board.starts(word, self.steps).items():
            bonus = 0.9 * random() - 16 * self.evenness * self.uses[step] / len(self.words)
            if abs(step) not in (1, board.width):
                bonus += self.schedule.diagonal_bonus
            for shared, layer in enumerate(board.by_overlap(word, step, starts)):
                if layer:
                    choices.append((bonus - abs(wanted - shared), step, layer))
        for _, step, layer in sorted(choices, reverse=True):
            for start in islice(shuffled_cells(layer, self.rng), 3):
                fresh = self._put(key, Run(word, start, step))
                if not (board.is_nested(key) or (checked and board.forbidden_word(fresh))):
                    return True
                self._lift(key)
        return False

    def _put(self, key: int, run: Run) -> list[int]:
        self.uses[run.step] += 1
        self.unplaced_letters -= len(run.letters)
        return self.board.put(key, run)

    def _lift(self, key: int) -> Run:
        run = self.board.lift(key)
        self.uses[run.step] -= 1
        self.unplaced_letters += len(run.letters)
        return run
