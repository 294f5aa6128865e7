"""Editing and mending a word search by the choices that it shows."""

from collections.abc import Sequence

from pywordsearch.editing import Editor, Keep
from pywordsearch.making import Made
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search, quietly
from pywordsearch.words import Word
from pywordsearch.wordsearch.edits import edit_wordsearch
from pywordsearch.wordsearch.implied import options_of
from pywordsearch.wordsearch.maker import moved_notices, search_wordsearch


def wordsearch_editor(puzzle: Puzzle, seed: int) -> Editor:
    options = options_of(puzzle, seed=seed)

    def mend(words: Sequence[Word], keep: Keep) -> Search[None, Made]:
        mended = yield from quietly(search_wordsearch(words, options, keep))
        return Made(mended, moved_notices(keep, mended))

    return Editor(
        lambda before, edit, words, pins: edit_wordsearch(before, edit, words, options, pins), mend
    )
