"""Making trails: choose the words, lay them anyhow, repair those at fault, and prove the result."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from pywordsearch.effort import Effort, OutOfEffortError
from pywordsearch.errors import InputError, UnmetError
from pywordsearch.grid import Size
from pywordsearch.limits import MAX_TRAILS_SIDE
from pywordsearch.making import Made
from pywordsearch.messages import Message
from pywordsearch.puzzle import Entry, Puzzle
from pywordsearch.rules import Rules
from pywordsearch.search import Search
from pywordsearch.trails.check import find_faults
from pywordsearch.trails.choosing import Nesting, adding_up, shape_for
from pywordsearch.trails.options import Options, options_of
from pywordsearch.trails.repair import repair, stir
from pywordsearch.trails.starts import Start, kept_start, random_start
from pywordsearch.trails.tiling import Tiling
from pywordsearch.words import Word
from pywordsearch.wordsearch.forbidden import ForbiddenWords
from pywordsearch.wordsearch.plan import make_plan

_STEPS = 2_000  # before it gives up, and so many more for each cell
_STEPS_A_CELL = 25
_DRAWS = 50


def search_trails(
    words: Iterable[Word], options: Options, keep: Puzzle | None = None, steps: int | None = None
) -> Search[None, Made]:
    """Trails that keep every guarantee. Those of `keep` stay if the words still fit them."""
    return _Maker(list(words), options).make(keep, steps)


def search_with_choices(
    words: Sequence[Word], keep: Puzzle | None, **given: Any
) -> Search[None, Made]:
    """The choices of `keep` hold unless others are given, and its size if the words can fill it."""
    options = options_of(keep, **given) if keep else Options(**given)
    try:
        return (yield from search_trails(words, options, keep))
    except UnmetError as error:
        if "size" in given or error.message.code not in ("trails.tooFew", "trails.noFill"):
            raise
    return (yield from search_trails(words, replace(options, size=None), keep))


class _Maker:
    def __init__(self, listed: list[Word], options: Options) -> None:
        self.options, self.rng, self.effort = options, Random(options.seed), Effort()
        self.plan = make_plan(listed, options.spelling)
        self.spanning = None
        if options.span.strip():
            if self._index_of(options.span) is None:
                self.plan = make_plan([*listed, Word(options.span)], options.spelling)
            self.spanning = self._index_of(options.span)
        self.words = self.plan.words
        if not self.words:
            raise InputError(Message("wordsearch.noWords"))
        self.lengths = [len(word.letters) for word in self.words]
        self.nesting = Nesting([word.letters for word in self.words])
        alphabet = dict.fromkeys(letter for word in self.words for letter in word.letters)
        self.rude = ForbiddenWords(replace(self.plan, words=[]), alphabet).avoided

    def make(self, keep: Puzzle | None, steps: int | None) -> Search[None, Made]:
        usable = self._usable({entry.text for entry in keep.entries} if keep else set())
        start = keep and kept_start(keep, self.words, usable, self.options)
        if start and not self._spans(start):
            start = None
        size = (start.frame.rows, start.frame.columns) if start else self._size(usable)
        self.effort.allow(steps or _STEPS + _STEPS_A_CELL * size[0] * size[1])
        at_fault = usable
        with suppress(OutOfEffortError):
            while True:
                if not start:
                    words = self._filling(size) if self.options.size else usable
                    bend, lengths = self.options.bend, self.lengths
                    start = yield from random_start(
                        size, bend, lengths, words, self.spanning, self.rng, self.effort
                    )
                puzzle, left = yield from self._repaired(start)
                if puzzle:
                    return Made(puzzle, self._notices(puzzle))
                start, at_fault = None, min(left, at_fault, key=len)
        texts = [self.words[word].text for word in at_fault]
        raise UnmetError(Message("trails.notFound", words=texts, bend=str(self.options.bend)))

    def _index_of(self, text: str) -> int | None:
        letters = self.plan.speller.spell(text)
        return next((i for i, x in enumerate(self.plan.words) if x.letters == letters), None)

    def _usable(self, kept: set[str]) -> list[int]:
        """Words that can share a grid. Of two that cannot, the kept or else the longer is taken."""
        if self.nesting.pairs and not (self.options.size or self.options.leave_out):
            inner, outer = (self.words[word].text for word in self.nesting.pairs[0])
            more = len({min(pair) for pair in self.nesting.pairs}) - 1
            raise UnmetError(Message("trails.nested", inner=inner, outer=outer, more=more))
        return self.nesting.apart(
            sorted(
                range(len(self.words)),
                key=lambda x: (
                    x != self.spanning,
                    self.words[x].text not in kept,
                    -self.lengths[x],
                ),
            )
        )

    def _spans(self, start: Start) -> bool:
        trail = start.trails.get(self.spanning) if self.spanning is not None else start.frame.cells
        return bool(trail and start.frame.is_spanned_by(trail))

    def _size(self, usable: list[int]) -> Size:
        letters = sum(self.lengths[word] for word in usable)
        span = None if self.spanning is None else self.lengths[self.spanning]
        size = self.options.size or shape_for(letters, span, self.options.largest)
        if not size and letters > MAX_TRAILS_SIDE**2:
            raise InputError(Message("trails.tooMany", letters=letters, most=MAX_TRAILS_SIDE**2))
        least = min(size) if size else -(-letters // MAX_TRAILS_SIDE)
        if not size or (span and span < least):
            raise UnmetError(Message("trails.shortSpan", word=self.options.span, least=least))
        return size

    def _filling(self, size: Size) -> list[int]:
        """Words, drawn by chance, with a letter for each cell."""
        rows, columns = size
        first = [] if self.spanning is None else [self.spanning]
        room = rows * columns - sum(self.lengths[word] for word in first)
        order = list(range(len(self.words)))
        for _ in range(_DRAWS if self.nesting.pairs else 1):
            self.rng.shuffle(order)
            others = self.nesting.apart(first + order)[len(first) :]
            if (chosen := adding_up(others, self.lengths, room)) is not None:
                return first + chosen
        values = {"rows": rows, "columns": columns, "cells": rows * columns}
        if (letters := sum(self.lengths)) < rows * columns:
            raise UnmetError(Message("trails.tooFew", letters=letters, **values))
        raise UnmetError(Message("trails.noFill", **values))

    def _repaired(self, start: Start) -> Search[None, tuple[Puzzle | None, list[int]]]:
        """The proved puzzle, or else the words at fault."""
        chosen = sorted(start.trails)
        letters = [self.words[word].letters for word in chosen]
        tiling = Tiling(start.frame, letters, [start.trails[word] for word in chosen], self.rude)
        spanning = None if self.spanning is None else chosen.index(self.spanning)
        if spanning is not None and not start.is_kept:
            yield from stir(tiling, spanning, self.rng, self.effort)
        if left := (yield from repair(tiling, spanning, self.rng, self.effort)):
            return None, [chosen[word] for word in left]
        puzzle = self._puzzle(tiling, chosen, spanning)
        faults = yield from find_faults(puzzle, self.plan.speller)
        yield from self.effort.yields(10_000)
        return (None, chosen) if faults else (puzzle, [])

    def _puzzle(self, tiling: Tiling, chosen: list[int], spanning: int | None) -> Puzzle:
        frame, speller, entries = tiling.frame, self.plan.speller, []
        grid: list[list[str | None]] = [[None] * frame.columns for _ in range(frame.rows)]
        for index, trail in zip(chosen, tiling.trails, strict=True):
            word, cells = self.words[index], tuple(map(frame.position, trail))
            entries.append(Entry(word.text, cells, word.clue))
            for (row, column), letter in zip(cells, word.letters, strict=True):
                grid[row][column] = speller.shown(letter)
        return Puzzle(
            "trails",
            tuple(map(tuple, grid)),
            tuple(entries),
            title=self.options.title,
            language=speller.languages[0],
            rules=Rules(bending=True, diagonals=self.options.bend == 8),
            word_bank=self.options.word_bank,
            spanning=spanning,
        )

    def _notices(self, puzzle: Puzzle) -> list[Message]:
        used = {entry.text for entry in puzzle.entries}
        if not (left := [word.text for word in self.words if word.text not in used]):
            return self.plan.notices
        if self.options.size:
            return [*self.plan.notices, Message("trails.leftOut", words=left, count=len(left))]
        return [*self.plan.notices, Message("trails.leftNested", words=left)]
