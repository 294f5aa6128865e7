"""Changing a criss-cross by hand. The result may have faults, which making it again mends."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from random import Random

from pywordsearch.crisscross.check import check_crisscross
from pywordsearch.crisscross.documents import carried, placements_in, puzzle_of
from pywordsearch.crisscross.keeping import Completer
from pywordsearch.crisscross.layout import Layout, Placement, Size, clashing
from pywordsearch.crisscross.maker import list_notices
from pywordsearch.crisscross.options import Options
from pywordsearch.crisscross.refusals import explain
from pywordsearch.crisscross.wordlist import WordList, prepare
from pywordsearch.editing import Clear, Edit, Edited, Fault, Move, Overwrite, moved_aside
from pywordsearch.errors import InputError, UnmetError
from pywordsearch.letters import is_right_to_left
from pywordsearch.limits import MAX_PUZZLE_SIDE
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search
from pywordsearch.words import Word

_EMPTY_SIZE = Size(12, 12)
_TRIES_ELSEWHERE = 5


def edit_crisscross(
    puzzle: Puzzle | None,
    edit: Edit | None,
    words: Iterable[Word],
    options: Options,
    pins: Collection[str] = (),
) -> Search[None, Edited]:
    """The puzzle with only the listed words, after the edit if there is one, and trimmed to them.

    A move may start outside the grid. Starter letters and marks go with their words.
    """
    listed = prepare(words, options, puzzle)
    placed, pinned = placements_in(puzzle, listed, pins) if puzzle else ([], frozenset())
    notices = list_notices(replace(listed, left_out=()))
    match edit:
        case Move():
            placed, pushed = yield from _move(edit, placed, pinned, listed, options)
            notices += moved_aside(pushed)
        case Overwrite():
            raise InputError(Message("crisscross.noFiller"))
        case Clear():
            placed = [x for x in placed if x.word in pinned]
    layout = Layout.of(placed, listed.words)
    if max(layout.size) > MAX_PUZZLE_SIDE:
        raise UnmetError(Message("crisscross.tooFar", most=MAX_PUZZLE_SIDE))
    edited = _puzzle(layout, listed, options, puzzle)
    faults = yield from check_crisscross(edited)
    present = {x.word for x in placed}
    unplaced = {
        word.text: len(listed.words[i])
        for i, word in enumerate(listed.typed)
        if i not in present and not options.may_leave_out(word.text)
    }
    if unplaced:
        message = Message("editing.unplaced", words=list(unplaced), count=len(unplaced))
        faults.insert(0, Fault(message))
    return Edited(edited, faults + _broken_choices(layout, listed, options), notices, unplaced)


def _move(
    move: Move, placed: list[Placement], pinned: frozenset[int], listed: WordList, options: Options
) -> Search[None, tuple[list[Placement], list[str]]]:
    """The placements after a move, and the words that it pushed to another place."""
    spellings = [listed.speller.spell(word.text) for word in listed.typed]
    if (spelling := listed.speller.spell(move.text)) not in spellings:
        raise InputError(Message("editing.notListed", word=move.text))
    if move.direction not in ("right", "down"):
        raise InputError(Message("crisscross.acrossOrDown"))
    target = Placement(spellings.index(spelling), *move.start, move.direction == "down")
    others = [x for x in placed if x.word != target.word]
    hit = [x.word for x in clashing(target, others, listed.words)]
    if blocking := [listed.typed[word].text for word in hit if word in pinned]:
        raise UnmetError(Message("editing.pinnedInTheWay", words=blocking, count=len(blocking)))
    best = held = [target, *(x for x in others if x.word not in hit)]
    completer = Completer(listed.words, options.bounds, Random(options.seed))
    for turn in range(1, 1 + _TRIES_ELSEWHERE):
        if len(best) < len(held) + len(hit):
            grown, _ = yield from completer.grow(held, held, hit, turn)
            best = max(best, grown, key=len)
    return best, [listed.typed[x.word].text for x in sorted(best) if x.word in hit]


def _puzzle(layout: Layout, listed: WordList, options: Options, before: Puzzle | None) -> Puzzle:
    if not layout.placements:
        size = Size(*map(min, _EMPTY_SIZE, options.bounds.cap))
        empty = puzzle_of(replace(layout, size=size), (), listed, options)
        return replace(empty, rtl=is_right_to_left(listed.alphabet) or None)
    puzzle = puzzle_of(layout, (), listed, options, before)
    given = carried(before.given, before, puzzle.entries) if before else []
    return replace(puzzle, given=tuple(sorted(given)))


def _broken_choices(layout: Layout, listed: WordList, options: Options) -> list[Fault]:
    messages = []
    if unusable := [x for x in listed.left_out if not options.may_leave_out(x.text)]:
        messages.append(explain(unusable))
    if len(listed.words) < 2:
        messages.append(Message("crisscross.tooFewWords"))
    if lacking := listed.lacking(layout):
        solution = [options.solution.strip()]
        messages.append(Message("crisscross.solutionLacks", solution=solution, letters=lacking))
    if not options.bounds.holds(layout.size):
        rows, columns = options.bounds.cap
        messages.append(Message("crisscross.overFrame", rows=rows, columns=columns))
    return [Fault(message) for message in messages]
