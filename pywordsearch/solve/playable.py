"""What was found in a grid, as a puzzle to play, print, share or edit."""

from collections.abc import Iterable, Sequence
from itertools import chain

from pywordsearch.grid import Grid, size_of
from pywordsearch.languages import guess_language
from pywordsearch.limits import MAX_PUZZLE_SIDE, MAX_PUZZLE_WORDS
from pywordsearch.puzzle import Entry, Kind, Puzzle
from pywordsearch.rules import Rules
from pywordsearch.solve.phrases import PhraseResult
from pywordsearch.solve.words import WordResult
from pywordsearch.words import Word


def word_puzzle(
    grid: Grid,
    results: Sequence[WordResult],
    *,
    title: str,
    bend: int | None,
    clued: Iterable[Word] = (),
    kind: Kind = "wordsearch",
) -> Puzzle | None:
    """None if no word was found, or if the grid or the list is too large for a puzzle."""
    found = [result for result in results if result.matches]
    if len(found) > MAX_PUZZLE_WORDS:
        return None
    clues = {word.text: word.clue for word in clued if word.clue}
    entries = dict.fromkeys(Entry(x.text, x.matches[0], clues.get(x.text, "")) for x in found)
    return _puzzle(kind, grid, tuple(entries), title, _rules(bend, diagonals=True))


def phrase_puzzle(
    grid: Grid, result: PhraseResult, *, title: str, bend: int | None, diagonals: bool
) -> Puzzle | None:
    entries = tuple(
        Entry(" ".join(result.words), tuple(chain(*match)), word_lengths=tuple(map(len, match)))
        for match in result.matches[:1]
    )
    return _puzzle("phrases", grid, entries, title, _rules(bend, diagonals))


def _rules(bend: int | None, diagonals: bool) -> Rules:
    return Rules(bending=True, diagonals=bend == 8) if bend else Rules(diagonals=diagonals)


def _puzzle(
    kind: Kind, grid: Grid, entries: tuple[Entry, ...], title: str, rules: Rules
) -> Puzzle | None:
    if not entries or max(size_of(grid)) > MAX_PUZZLE_SIDE:
        return None
    language = guess_language(entry.text for entry in entries)
    return Puzzle(kind, grid, entries, title=title, language=language, rules=rules)
