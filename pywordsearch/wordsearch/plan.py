"""What is to be hidden, worked out once from the user's list and options."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from random import Random

from pywordsearch.editing import Keep
from pywordsearch.errors import InputError
from pywordsearch.grid import letters_along
from pywordsearch.letters import fold
from pywordsearch.limits import MAX_PUZZLE_WORDS
from pywordsearch.making import has_typed_accents
from pywordsearch.messages import Message
from pywordsearch.puzzle import hidden_entries, word_spans
from pywordsearch.spelling import Letters, Speller
from pywordsearch.words import Word
from pywordsearch.wordsearch.implied import kind_of
from pywordsearch.wordsearch.options import Options

_MAX_CHARACTERS = 50_000


@dataclass(frozen=True)
class HiddenWord:
    """A word to hide, or in a phrase puzzle a phrase."""

    text: str
    clue: str
    letters: Letters
    parts: tuple[Letters, ...]  # the runs of letters between spaces
    segments: tuple[Letters, ...]  # the straight lines that it takes in the grid
    is_bonus: bool


@dataclass(frozen=True)
class Plan:
    options: Options
    speller: Speller
    words: list[HiddenWord]
    message: Letters
    notices: list[Message]
    rtl: bool | None

    def keys_of(self, word: int) -> range:
        """The keys of a word's runs on a board, one for each segment. The first is its index."""
        count = len(self.words)
        return range(word, word + len(self.words[word].segments) * count, count)

    def word_of(self, key: int) -> int:
        return key % len(self.words)


def make_plan(listed: Iterable[Word], options: Options, keep: Keep | None = None) -> Plan:
    words, bonus = list(listed), [Word(text) for text in options.bonus]
    speller = Speller([word.text for word in words + bonus], options)
    spelled = _kept_spellings(keep, speller, options) if keep else {}

    def parts_of(text: str) -> tuple[Letters, ...]:
        return spelled.get(text) or tuple(filter(None, map(speller.spell, text.split())))

    order = list(range(len(words)))
    if options.pick:
        Random(options.seed).shuffle(order)
        if keep:
            staying = set(keep.pins if keep.shuffle else [x.text for x in keep.puzzle.entries])
            order.sort(key=lambda index: words[index].text.strip() not in staying)
    chooser = _Chooser(options, parts_of)
    hidden = chooser.take(words, order, options.pick, is_bonus=False)
    notices = []
    if options.pick and options.pick > len(hidden):
        notices.append(Message("wordsearch.allPicked", count=options.pick))
    hidden += chooser.take(bonus, range(len(bonus)), None, is_bonus=True)
    message = speller.spell(options.message)
    # A puzzle may state its direction. That holds for as long as any of its words is listed.
    rtl = keep.puzzle.rtl if keep and any(word.text in spelled for word in hidden) else None
    return Plan(options, speller, hidden, message, chooser.notices() + notices, rtl)


def _kept_spellings(
    keep: Keep, speller: Speller, options: Options
) -> dict[str, tuple[Letters, ...]]:
    """Each word as the kept grid has it, which may be by other rules: SS for ß, IJ in one cell."""
    puzzle = keep.puzzle
    if kind_of(puzzle) != options.kind or has_typed_accents(puzzle) != options.accents:
        return {}
    spelled = {}
    for entry in hidden_entries(puzzle):
        letters = [fold(x, speller.turkish) for x in letters_along(entry.cells, puzzle.grid)]
        spelled[entry.text] = tuple(tuple(letters[start:end]) for start, end in word_spans(entry))
    return spelled


class _Chooser:
    """Takes the distinct words from lists, and remembers what it passed over."""

    def __init__(self, options: Options, parts_of: Callable[[str], tuple[Letters, ...]]) -> None:
        self._options, self._parts_of = options, parts_of
        self._seen: set[Letters] = set()
        self._characters = 0
        self._repeated: list[str] = []
        self._empty: list[str] = []

    def take(
        self, words: Sequence[Word], order: Iterable[int], most: int | None, is_bonus: bool
    ) -> list[HiddenWord]:
        """At most so many, chosen in the given order and returned in the list's."""
        taken: dict[int, HiddenWord] = {}
        for index in order:
            text = words[index].text.strip()
            self._characters += len(text)
            self._check_length()
            parts = self._parts_of(text)
            letters = tuple(chain.from_iterable(parts))
            if not letters:
                self._empty += [text] if text else []
            elif letters in self._seen:
                self._repeated.append(text)
            else:
                self._seen.add(letters)
                clue = words[index].clue if self._options.clues else ""
                segments = _segments(parts) if self._options.has_phrases else (letters,)
                taken[index] = HiddenWord(text, clue, letters, parts, segments, is_bonus)
                if len(taken) == most:
                    break
        self._check_length()
        return [taken[index] for index in sorted(taken)]

    def notices(self) -> list[Message]:
        notices = []
        if self._repeated:
            notices.append(Message("wordsearch.repeated", words=self._repeated))
        if self._empty:
            notices.append(Message("wordsearch.noLetters", words=self._empty))
        return notices

    def _check_length(self) -> None:
        if len(self._seen) > MAX_PUZZLE_WORDS or self._characters > _MAX_CHARACTERS:
            raise InputError(
                Message(
                    "wordsearch.listTooLong", words=MAX_PUZZLE_WORDS, characters=_MAX_CHARACTERS
                )
            )


def _segments(parts: tuple[Letters, ...]) -> tuple[Letters, ...]:
    """Each later word of a phrase is in line with the last letter of the word before it."""
    later = tuple((before[-1], *part) for before, part in pairwise(parts))
    return later if later and len(parts[0]) == 1 else (parts[0], *later)
