"""Runs the searches within a budget, and turns each better layout into a puzzle."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from pywordsearch.crisscross.best import BestLayout
from pywordsearch.crisscross.documents import puzzle_of
from pywordsearch.crisscross.joining import Joined, join, larger_frame, with_proof
from pywordsearch.crisscross.options import Options
from pywordsearch.crisscross.packing import Packer
from pywordsearch.crisscross.reasoning import eased, with_starter_word
from pywordsearch.crisscross.refusals import NoCrossingError, UnjoinedError, explain
from pywordsearch.crisscross.wordlist import WordList, prepare
from pywordsearch.editing import Keep, moved_aside
from pywordsearch.effort import Budget
from pywordsearch.errors import InputError, UnmetError
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search
from pywordsearch.words import Word

DEFAULT_STEPS = 2_000

_JOINING_STEPS = 1_500  # however small the budget, no word is given up on sooner
_STEPS_PER_ADDED_WORD = 15  # times their number again: the more there are, the more they can gain


@dataclass(frozen=True)
class CrissCross:
    """A puzzle, and what is known about it."""

    puzzle: Puzzle
    crossings: int
    notices: list[Message]  # on each listed word that is not in the puzzle as it was asked for
    best_possible: bool = False  # every other layout of its words has been ruled out


def search_crisscross(
    words: Iterable[Word],
    options: Options,
    keep: Keep | None = None,
    *,
    improve: bool = False,
    steps: int | None = DEFAULT_STEPS,
    seconds: float | None = None,
) -> Search[CrissCross, CrissCross]:
    """Yields None after each step, and each improvement. Returns the best.

    A kept puzzle's words stay where they can, unless it is to be shuffled or, with `improve`, is
    only the layout to beat. Words that cannot be joined raise UnjoinedError.
    """
    budget, bounds, kept = Budget(steps, seconds), options.bounds, keep.puzzle if keep else None
    listed = prepare(words, options, kept)
    if hard := options.level == "hard" and not listed.has_clues:
        listed = listed.with_rivals()
    joined = yield from _join_or_refuse(listed, options, keep, budget)
    listed, notices = joined.listed, list_notices(joined.listed)
    fixed = joined.pinned if improve else joined.stayed
    if keep and not keep.shuffle and not improve:
        notices += moved_aside(joined.moved)
        if fixed:
            budget.shorten(_STEPS_PER_ADDED_WORD * (len(listed.words) - len(fixed)) ** 2)

    def describe() -> Search[None, CrissCross]:
        layout, given = leader.layout, leader.given
        if options.level == "easy":
            given = with_starter_word(frame := listed.frame(layout), given)
            if not listed.has_clues:
                given = yield from eased(frame, given)
        puzzle = puzzle_of(layout, given, listed, options, kept)
        missed = [Message("crisscross.notHard")] if leader.too_easy else []
        return CrissCross(puzzle, layout.crossings, notices + missed)

    leader = BestLayout(listed, bounds, hard)
    yield from budget.to_end(leader.begin(joined.layout))
    yield (best := (yield from describe()))
    if len(fixed) == len(listed.words):
        return best
    packer = Packer(listed.words, bounds, Random(options.seed), fixed)
    layouts = packer.improve(joined.layout, leader.ambiguous_cells)
    if not fixed:
        layouts = with_proof(layouts, listed.words, bounds, leader.could_be_beaten_by)
    for layout in layouts:
        if layout is None:
            if budget.is_spent():
                return best
            budget.taken += 1
            yield None
        elif (yield from budget.to_end(leader.consider(layout))):
            yield (best := (yield from describe()))
    return replace(best, best_possible=True)


def list_notices(listed: WordList) -> list[Message]:
    notices = [explain(listed.left_out)] if listed.left_out else []
    notices += [Message("crisscross.repeated", text=x) for x in dict.fromkeys(listed.repeats)]
    if listed.has_clues and (bare := [word.text for word in listed.typed if not word.clue]):
        notices.append(Message("crisscross.withoutClue", words=bare, count=len(bare)))
    return notices


def _join_or_refuse(
    listed: WordList, options: Options, keep: Keep | None, budget: Budget
) -> Search[None, Joined]:
    def is_allowed(joined: Joined) -> bool:
        left_out = joined.listed.left_out
        return joined.layout.crossings > 0 and all(options.may_leave_out(x.text) for x in left_out)

    total = len(listed.words) + len(listed.left_out)
    if total < 2:
        raise InputError(Message("crisscross.tooFewWords"))
    if lacking := listed.lacking():
        raise _no_solution(options, lacking)
    joined = yield from join(listed, options, keep, budget, _JOINING_STEPS)
    if is_allowed(joined):
        return joined
    needed = {i for i, word in enumerate(listed.typed) if not options.may_leave_out(word.text)}
    if 1 < len(needed) < len(listed.words):
        # The words that may go can have taken the room of those that may not.
        fewer = listed.only(needed, Message("crisscross.noRoom"))
        if is_allowed(retried := (yield from join(fewer, options, keep, budget, _JOINING_STEPS))):
            return retried
    if joined.lacking:
        raise _no_solution(options, joined.lacking)
    if joined.failed_pins:
        raise UnmetError(Message("crisscross.pinsApart", words=joined.failed_pins))
    size = yield from larger_frame(listed, options, keep, len(joined.layout.placements))
    if not joined.layout.crossings:
        raise NoCrossingError(joined.listed.left_out, size)
    raise UnjoinedError(joined.listed.left_out, total, size)


def _no_solution(options: Options, lacking: list[str]) -> UnmetError:
    solution = [options.solution.strip()]
    return UnmetError(Message("crisscross.solutionLacks", solution=solution, letters=lacking))
