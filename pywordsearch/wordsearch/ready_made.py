"""Word searches and phrase puzzles to play at once, sized for a phone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from pywordsearch.errors import UnmetError
from pywordsearch.grid import DIRECTIONS, Size
from pywordsearch.letters import letters_of
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle
from pywordsearch.ready_made import Order, ReadyMade, Way
from pywordsearch.search import Search, quietly
from pywordsearch.words import Word
from pywordsearch.wordsearch.maker import search_wordsearch
from pywordsearch.wordsearch.options import Options

_UPRIGHT_SIZES = {"easy": (10, 8), "medium": (12, 10), "hard": (14, 11)}
_WORDS = {"easy": 8, "medium": 12, "hard": 18}
_PHRASES = {"easy": 3, "medium": 4, "hard": 5}
_BONUS_WORDS = 3
_MESSAGE_TRIES = 5


def _word_search(order: Order) -> Search[None, Puzzle]:
    if order.way == "message":
        return (yield from _with_message(order))
    words = _shorter_than(max(_size(order)), order.words)
    spare = _BONUS_WORDS if order.way == "bonus" else 0
    bonus, listed = words[:spare], words[spare:][: _WORDS[order.level]]
    # Whoever looks for unlisted words must not find one of the theme's that does not count.
    unused = tuple(word for word in order.words if word not in bonus + listed)
    options = replace(_options(order), bonus=bonus, banned=() if order.way == "listed" else unused)
    return replace((yield from _hide(listed, options)), unlisted=order.way == "unlisted")


def _with_message(order: Order) -> Search[None, Puzzle]:
    """Every leftover cell is a letter of the message, so that a player can read it."""
    words = _shorter_than(min(_size(order)), order.words)  # the grid is small and nearly square
    listed = words[: _WORDS[order.level]]
    options = replace(_options(order), message=order.saying, size="comfortable", overlaps="allow")
    for fewer in range(_MESSAGE_TRIES):
        # The longest words go first, since they need a grid that the rest cannot fill.
        puzzle = yield from _hide(sorted(listed, key=len)[: len(listed) - fewer], options)
        parts = filter(None, (*puzzle.entries, puzzle.message))
        if len({cell for part in parts for cell in part.cells}) == sum(map(len, puzzle.grid)):
            return puzzle
    raise UnmetError(Message("wordsearch.noExactMessage"))


def _phrase_puzzle(order: Order) -> Search[None, Puzzle]:
    # A phrase that could only go right and down would not fit.
    directions = ("right", "down", "left", "up") if order.level == "easy" else tuple(DIRECTIONS)
    options = replace(_options(order), kind="phrases", directions=directions, overlaps="allow")
    return _hide(order.words[: _PHRASES[order.level]], options)


def _shorter_than(length: int, words: Sequence[str]) -> tuple[str, ...]:
    return tuple(word for word in words if len(letters_of(word)) < length)


def _options(order: Order) -> Options:
    return Options.at_level(
        order.level, title=order.title, seed=order.seed, language=order.language, size=_size(order)
    )


def _size(order: Order) -> Size:
    rows, columns = _UPRIGHT_SIZES[order.level]
    return (rows, columns) if order.upright else (columns, rows)


def _hide(texts: Sequence[str], options: Options) -> Search[None, Puzzle]:
    return quietly(search_wordsearch(map(Word, texts), options))


WORD_SEARCHES = ReadyMade(_word_search, ways=get_args(Way))
PHRASE_PUZZLES = ReadyMade(_phrase_puzzle, needs="sayings")
