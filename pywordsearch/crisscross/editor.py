"""Editing and mending a criss-cross by the choices that it shows."""

from collections.abc import Sequence

from pywordsearch.crisscross.edit import edit_crisscross
from pywordsearch.crisscross.implied import options_of
from pywordsearch.crisscross.maker import search_crisscross
from pywordsearch.editing import Editor, Keep
from pywordsearch.making import Made
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search, quietly
from pywordsearch.words import Word


def crisscross_editor(puzzle: Puzzle, seed: int) -> Editor:
    options = options_of(puzzle, seed=seed)

    def mend(words: Sequence[Word], keep: Keep) -> Search[None, Made]:
        best = yield from quietly(search_crisscross(words, options, keep))
        return Made(best.puzzle, best.notices)

    return Editor(
        lambda before, edit, words, pins: edit_crisscross(before, edit, words, options, pins), mend
    )
