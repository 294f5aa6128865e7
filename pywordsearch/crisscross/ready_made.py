"""Criss-crosses to play at once, sized for a phone."""

from dataclasses import replace

from pywordsearch.crisscross.check import frame_of
from pywordsearch.crisscross.maker import search_crisscross
from pywordsearch.crisscross.options import Level, Options
from pywordsearch.crisscross.reasoning import has_free_start, with_starter_word
from pywordsearch.letters import letters_of
from pywordsearch.puzzle import Puzzle
from pywordsearch.ready_made import Order, ReadyMade
from pywordsearch.search import Search, quietly
from pywordsearch.words import Word

_WORDS = {"easy": 8, "medium": 12, "hard": 18}
_LEVELS: dict[str, Level] = {"easy": "easy", "medium": "standard", "hard": "hard"}
_LONGEST_WORD = 11
_STEPS = 150  # enough for a few words to lie closely, and quick on a phone


def _criss_cross(order: Order) -> Search[None, Puzzle]:
    words = [Word(text) for text in order.words if len(letters_of(text)) <= _LONGEST_WORD]
    options = Options(
        title=order.title,
        seed=order.seed,
        language=order.language,
        level=_LEVELS[order.level],
        frame="upright" if order.upright else "wide",
        leave_out=True,
    )
    count = _WORDS[order.level]
    for most in (count, count + count // 2):  # short words of a large alphabet may hardly join
        chosen = _with_rivals(words, most) if order.level == "hard" else words[:most]
        search = search_crisscross(chosen, options, steps=_STEPS)
        puzzle = (yield from quietly(search)).puzzle
        if 3 * len(puzzle.entries) >= 2 * len(chosen):
            break
    frame = frame_of(puzzle)
    if order.level == "medium" and not has_free_start(frame, puzzle.given):
        return replace(puzzle, given=with_starter_word(frame, puzzle.given))
    return puzzle


def _with_rivals(words: list[Word], count: int) -> list[Word]:
    """The first words, but for any that would be alone in its length and so a free start."""
    waiting: dict[int, list[Word]] = {}
    taken: list[Word] = []
    for word in words:
        alike = waiting.setdefault(len(letters_of(word.text)), [])
        alike.append(word)
        more = [x for x in alike if x not in taken]
        if len(alike) > 1 and len(taken) + len(more) <= count:
            taken += more
    return taken


CRISS_CROSSES = ReadyMade(_criss_cross)
