"""Changes made by hand. They may break a guarantee, so each is answered with the faults."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from pywordsearch.editing import (
    BLANK,
    Clear,
    Edit,
    Edited,
    Fault,
    Keep,
    Move,
    Overwrite,
    moved_aside,
)
from pywordsearch.errors import InputError, UnmetError
from pywordsearch.grid import Position, letters_in, size_of, steps_named
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle, leftover_cells
from pywordsearch.search import Search
from pywordsearch.words import Word
from pywordsearch.wordsearch.assembly import puzzle_of
from pywordsearch.wordsearch.attempt import Attempt
from pywordsearch.wordsearch.board import cells_of
from pywordsearch.wordsearch.check import find_faults
from pywordsearch.wordsearch.filler import Filler
from pywordsearch.wordsearch.forbidden import ForbiddenWords
from pywordsearch.wordsearch.kept import Kept, kept_from, runs_at
from pywordsearch.wordsearch.options import Options, require_size
from pywordsearch.wordsearch.places import Place
from pywordsearch.wordsearch.plan import Plan, make_plan
from pywordsearch.wordsearch.shapes import Outline, painted_outline, shape_outline

_EMPTY_GRID = (12, 12)


def edit_wordsearch(
    puzzle: Puzzle | None,
    edit: Edit | None,
    words: Iterable[Word],
    options: Options,
    pins: Sequence[str] = (),
) -> Search[None, Edited]:
    """The puzzle after an edit, with only the listed words in it. No puzzle is an empty grid."""
    keep = Keep(puzzle, tuple(pins)) if puzzle else None
    plan = make_plan(words, options, keep)
    kept = yield from kept_from(keep, plan)
    old = dict(letters_in(puzzle.grid)) if puzzle else {}
    typed = {}
    if isinstance(edit, Clear):
        kept = Kept(places={x: places for x, places in kept.places.items() if x in kept.pinned})
    elif isinstance(edit, Overwrite) and edit.letter.strip(f" {BLANK}"):
        typed[edit.cell] = _one_letter(edit.letter, plan)
    filler = Filler(plan, kept)
    forbidden = ForbiddenWords(plan, [*filler.alphabet, *typed.values()])
    attempt = Attempt(plan, filler, forbidden, _outline(puzzle, options))
    board = attempt.board
    kept.lay(board, plan)

    # In a grid that is being filled by hand, no filler appears until it is asked for.
    by_hand = not old or BLANK in old.values()
    letters, notices = kept.filler | kept.message | typed, []
    match edit:
        case Move():
            notices = yield from _move(attempt, edit, place_others=not by_hand)
        case Overwrite():
            _require_filler_cell(attempt, edit.cell)
            if not typed:
                letters.pop(edit.cell, None)
                by_hand = True
        case Clear():
            by_hand = True
        case None:
            pass
        case _:
            assert_never(edit)

    # The message follows the leftover cells when they change, and else is left as it stands.
    leftover = cells_of(board.free)
    has_room = len(leftover) >= len(plan.message)
    has_changed = puzzle and leftover_cells(puzzle) != tuple(map(board.position_of, leftover))
    if not by_hand and has_room and has_changed:
        letters = kept.filler | typed
        filler.write_message(board)
    for cell in cells_of(board.free):
        if letter := letters.get(board.position_of(cell)):
            board.write(cell, letter)
    for cell in [] if by_hand else cells_of(board.free):
        filler.fill_cell(board, cell, attempt.rng)

    edited = puzzle_of(board, plan)
    faults = yield from find_faults(edited, plan.speller, options)
    unplaced = {x.text: len(x.letters) for i, x in enumerate(plan.words) if i not in board.runs}
    if unplaced:
        faults.append(Fault(Message("editing.unplaced", words=list(unplaced), count=len(unplaced))))
    return Edited(edited, faults, plan.notices + notices, unplaced)


def _outline(puzzle: Puzzle | None, options: Options) -> Outline:
    if options.mask:
        return painted_outline(options.mask)
    size = options.fixed_size or (size_of(puzzle.grid) if puzzle else _EMPTY_GRID)
    require_size(*size)
    return shape_outline(options.shape, *size)


def _one_letter(text: str, plan: Plan) -> str:
    letters = plan.speller.spell(text)
    if len(letters) != 1:
        raise InputError(Message("wordsearch.notOneLetter", text=text))
    return letters[0]


def _require_filler_cell(attempt: Attempt, position: Position) -> None:
    board, plan = attempt.board, attempt.plan
    if not board.has(position):
        raise InputError(Message("wordsearch.noSuchCell", row=position[0], column=position[1]))
    for key in board.owners[board.cell_at(position)]:
        raise UnmetError(Message("wordsearch.wordCell", word=plan.words[plan.word_of(key)].text))


def _move(attempt: Attempt, move: Move, place_others: bool) -> Search[None, list[Message]]:
    """Lays the word, and finds other places for those that were in its way."""
    board, plan, kept = attempt.board, attempt.plan, attempt.filler.kept
    spelled = [plan.speller.spell(word.text) for word in plan.words]
    if (letters := plan.speller.spell(move.text)) not in spelled:
        raise InputError(Message("editing.notListed", word=move.text))
    word, (step,) = spelled.index(letters), steps_named([move.direction])
    if plan.options.has_phrases and 0 not in step:
        raise InputError(Message("wordsearch.phraseDirections"))
    was = kept.places[word][0] if word in kept.places else Place(move.start, (step,))
    runs = runs_at(board, plan, word, was.moved(move.start, step))
    if runs is None:
        raise UnmetError(Message("wordsearch.offGrid", word=move.text))
    if word in board.runs:
        board.lift_all(plan.keys_of(word))
    in_the_way = sorted({plan.word_of(key) for run in runs.values() for key in board.clashes(run)})
    if pinned := [plan.words[other].text for other in in_the_way if other in kept.pinned]:
        raise UnmetError(Message("editing.pinnedInTheWay", words=pinned, count=len(pinned)))
    for other in in_the_way:
        board.lift_all(plan.keys_of(other))
    board.put_all(runs)
    for other in in_the_way if place_others else ():
        yield from (None for _ in attempt.lay_word(other))
    moved = [plan.words[other].text for other in in_the_way if other in board.runs]
    return moved_aside(moved)
