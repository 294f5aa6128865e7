"""From typed words to the words that a layout can hold, and why the others cannot join."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from pywordsearch.crisscross.fill import Frame
from pywordsearch.crisscross.layout import Layout, Size, Spelling
from pywordsearch.crisscross.options import Options
from pywordsearch.errors import InputError
from pywordsearch.grid import letters_along
from pywordsearch.languages import sort_key
from pywordsearch.letters import letters_of, upper
from pywordsearch.limits import MAX_CRISSCROSS_WORDS, MAX_PUZZLE_SIDE
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle
from pywordsearch.spelling import Speller
from pywordsearch.words import Word


class LeftOut(NamedTuple):
    text: str
    reason: Message


@dataclass(frozen=True)
class WordList:
    """Words in the order in which a puzzle lists them: by length, then alphabetically."""

    typed: list[Word]
    words: list[Spelling]  # one for each
    alphabet: list[str]  # the cell of each letter number
    speller: Speller
    solution: tuple[str, ...]  # the cells of the solution word
    left_out: tuple[LeftOut, ...]
    repeats: tuple[str, ...]  # texts with the same letters as an earlier one

    @property
    def has_clues(self) -> bool:
        return any(word.clue for word in self.typed)

    def only(self, kept: Container[int], reason: Message) -> "WordList":
        others = [LeftOut(x.text, reason) for i, x in enumerate(self.typed) if i not in kept]
        return replace(
            self,
            typed=[x for i, x in enumerate(self.typed) if i in kept],
            words=[x for i, x in enumerate(self.words) if i in kept],
            left_out=(*self.left_out, *others),
        )

    def joinable(self, cap: Size) -> "WordList":
        """Without the words that plainly cannot join the others within this size."""
        short = {i for i, word in enumerate(self.words) if len(word) <= max(cap)}
        listed = self.only(short, Message("crisscross.tooLong", rows=cap.rows, columns=cap.columns))
        groups = _groups(listed.words)
        if len(groups) > 1:
            linked = {i for group in groups if len(group) > 1 for i in group}
            listed = listed.only(linked, Message("crisscross.noSharedLetter"))
        largest = max(_groups(listed.words), key=len, default=[])
        return listed.only(largest, Message("crisscross.otherGroup"))

    def with_rivals(self) -> "WordList":
        """Without the words that their length alone would place."""
        lengths = Counter(map(len, self.words))
        rivalled = {i for i, word in enumerate(self.words) if lengths[len(word)] > 1}
        return self.only(rivalled, Message("crisscross.freeStart"))

    def frame(self, layout: Layout) -> Frame:
        return Frame([placement.cells(self.words) for placement in layout.placements], self.words)

    def lacking(self, layout: Layout | None = None) -> list[str]:
        """The solution word's letters of which a layout, or the whole list, has too few."""
        if not self.solution:
            return []
        letters = layout.letters(self.words).values() if layout else sum(self.words, ())
        return list(Counter(self.solution) - Counter(self.alphabet[x] for x in letters))


def prepare(typed: Iterable[Word], options: Options, kept: Puzzle | None = None) -> WordList:
    """Spells the words. Those of a kept puzzle keep any cells of two letters that it gave them."""
    listed = [word if options.clues else Word(word.text) for word in typed]
    if len(listed) > MAX_CRISSCROSS_WORDS:
        raise InputError(
            Message("crisscross.tooManyWords", count=len(listed), most=MAX_CRISSCROSS_WORDS)
        )
    speller = Speller([word.text for word in listed], options)
    language, turkish = speller.languages[0], speller.turkish
    shared_cells = _words_with_shared_cells(kept) if kept else {}
    spelled: dict[tuple[str, ...], Word] = {}
    left_out, repeats = [], []
    for word in listed:
        cells = speller.cells(shared_cells.get(word.text) or letters_of(word.text))
        if len(cells) < 2:
            left_out.append(LeftOut(word.text, Message("crisscross.tooShort")))
        elif len(cells) > MAX_PUZZLE_SIDE:
            reason = Message("crisscross.pastLimit", most=MAX_PUZZLE_SIDE)
            left_out.append(LeftOut(word.text, reason))
        elif first := spelled.get(cells):
            repeats.append(word.text)
            spelled[cells] = Word(first.text, first.clue or word.clue)
        else:
            spelled[cells] = word
    order = sorted(spelled, key=lambda x: (len(x), sort_key(spelled[x].text, language)))
    # By capitals, so that the case makes no difference to the layout.
    alphabet = sorted({cell for x in order for cell in x}, key=lambda x: upper(x, turkish))
    number = {cell: i for i, cell in enumerate(alphabet)}
    return WordList(
        typed=[spelled[cells] for cells in order],
        words=[tuple(number[cell] for cell in cells) for cells in order],
        alphabet=alphabet,
        speller=speller,
        solution=speller.cells(letters_of(options.solution)),
        left_out=tuple(left_out),
        repeats=tuple(repeats),
    )


def _words_with_shared_cells(puzzle: Puzzle) -> dict[str, list[str]]:
    spelt = {x.text: letters_along(x.cells, puzzle.grid) for x in puzzle.entries}
    return {text: x for text, x in spelt.items() if any(len(letters_of(cell)) > 1 for cell in x)}


def _groups(words: list[Spelling]) -> list[list[int]]:
    """Splits words into groups between which no letter is shared."""
    alphabets: list[set[int]] = []
    for word in words:
        linked = [letters for letters in alphabets if not letters.isdisjoint(word)]
        alphabets = [letters for letters in alphabets if letters.isdisjoint(word)]
        alphabets.append(set(word).union(*linked))
    return [[i for i, word in enumerate(words) if word[0] in letters] for letters in alphabets]
