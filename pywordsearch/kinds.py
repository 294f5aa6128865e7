"""The one table of the kinds of puzzle. A new kind is a folder of its own and a row here."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, assert_never

from pywordsearch.editing import Editor, Fault
from pywordsearch.making import Made, Settings
from pywordsearch.paper.cells import GridDrawing
from pywordsearch.paper.listing import Listing
from pywordsearch.paper.pen import Pen
from pywordsearch.paper.wording import Wording
from pywordsearch.puzzle import Kind, Puzzle
from pywordsearch.rating import Rating
from pywordsearch.ready_made import ReadyMade
from pywordsearch.search import Search
from pywordsearch.words import Word


class Row(NamedTuple):
    make: Callable[[Sequence[Word], Settings], Search[None, Made]]
    ready_made: ReadyMade
    check: Callable[[Puzzle], Search[None, Sequence[Fault]]]
    editor: Callable[[Puzzle, int], Editor]  # given a seed
    draw: Callable[[Puzzle, Pen], GridDrawing]
    list: Callable[[Puzzle, Wording], Listing]
    ipuz: Callable[[Puzzle], dict[str, object]]
    # Gives away what it takes to leave one answer, for a kind that may rely on clues for that.
    starters: Callable[[Puzzle], Search[None, Puzzle]] | None
    rate: Callable[[Puzzle], Search[None, Rating | None]] | None = None
    takes_words: bool = True


def row_of(kind: Kind) -> Row:
    """A kind's code is imported only when it is asked for, which keeps start-up quick."""
    match kind:
        case "wordsearch":
            from pywordsearch.ipuz.wordsearches import wordsearch_fields
            from pywordsearch.wordsearch import check_wordsearch
            from pywordsearch.wordsearch.editor import wordsearch_editor
            from pywordsearch.wordsearch.printing import LetterGrid, list_words
            from pywordsearch.wordsearch.ready_made import WORD_SEARCHES
            from pywordsearch.wordsearch.series import hide_words

            return Row(
                make=hide_words,
                ready_made=WORD_SEARCHES,
                check=check_wordsearch,
                editor=wordsearch_editor,
                draw=LetterGrid,
                list=list_words,
                ipuz=wordsearch_fields,
                starters=None,
            )
        case "phrases":
            from pywordsearch.wordsearch.printing import list_phrases
            from pywordsearch.wordsearch.ready_made import PHRASE_PUZZLES
            from pywordsearch.wordsearch.series import hide_phrases

            return row_of("wordsearch")._replace(
                make=hide_phrases, ready_made=PHRASE_PUZZLES, list=list_phrases
            )
        case "crisscross":
            from pywordsearch.crisscross import check_crisscross, rate_crisscross, with_starters
            from pywordsearch.crisscross.editor import crisscross_editor
            from pywordsearch.crisscross.printing import BoxGrid, list_slots
            from pywordsearch.crisscross.ready_made import CRISS_CROSSES
            from pywordsearch.crisscross.series import join_words
            from pywordsearch.ipuz.crosswords import crossword_fields

            return Row(
                make=join_words,
                ready_made=CRISS_CROSSES,
                check=check_crisscross,
                editor=crisscross_editor,
                draw=BoxGrid,
                list=list_slots,
                ipuz=crossword_fields,
                starters=with_starters,
                rate=rate_crisscross,
            )
        case "numbers":
            from pywordsearch.numbers import check_numbers
            from pywordsearch.numbers.edit import numbers_editor
            from pywordsearch.numbers.printing import list_numbers
            from pywordsearch.numbers.ready_made import FILL_INS
            from pywordsearch.numbers.series import fill_with_numbers

            return row_of("crisscross")._replace(
                make=fill_with_numbers,
                ready_made=FILL_INS,
                check=check_numbers,
                editor=numbers_editor,
                list=list_numbers,
                takes_words=False,
                starters=None,
            )
        case "trails":
            from pywordsearch.trails import check_trails
            from pywordsearch.trails.editor import trails_editor
            from pywordsearch.trails.printing import TrailGrid, list_trails
            from pywordsearch.trails.ready_made import TRAILS
            from pywordsearch.trails.series import lay_trails

            return row_of("wordsearch")._replace(
                make=lay_trails,
                ready_made=TRAILS,
                check=check_trails,
                editor=trails_editor,
                draw=TrailGrid,
                list=list_trails,
            )
        case _:
            assert_never(kind)
