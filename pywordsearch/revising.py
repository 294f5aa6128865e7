"""Editing a puzzle that comes with no list or choices but those that it shows."""

from collections.abc import Sequence

from pywordsearch.clues import with_images_of
from pywordsearch.editing import Edit, Edited, Keep, Move, words_of
from pywordsearch.kinds import row_of
from pywordsearch.letters import spellings
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle, hidden_entries
from pywordsearch.search import Search
from pywordsearch.words import Word


def revise(
    puzzle: Puzzle, edits: Sequence[Edit], pins: Sequence[str], mend: bool, seed: int
) -> Search[None, Edited]:
    """Makes the edits in turn. A word that is moved joins the list, and mending leaves it there."""
    editor = row_of(puzzle.kind).editor(puzzle, seed)
    words, placed = words_of(puzzle), []
    known = {spellings(x.text)[0]: x.text for x in hidden_entries(puzzle)}
    done, notices = Edited(puzzle, [], [], {}), list[Message]()
    turns: Sequence[Edit | None] = edits or (None,)  # None only checks
    for edit in turns:
        if isinstance(edit, Move):
            if (letters := spellings(edit.text)[0]) not in known:
                known[letters] = edit.text
                words.append(Word(edit.text))
            placed.append(known[letters])
        done = yield from editor.edit(done.puzzle, edit, words, pins)
        notices += done.notices
    if mend and done.faults:
        mended, more = yield from editor.mend(words, Keep(done.puzzle, (*pins, *placed)))
        return Edited(with_images_of(puzzle, mended), [], [*notices, *more], {})
    return done._replace(puzzle=with_images_of(puzzle, done.puzzle), notices=notices)
