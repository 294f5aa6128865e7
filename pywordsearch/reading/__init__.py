"""Text and files to grids and word lists, by one scored model.

Each folder is a stage, and imports only from those before it:

1. `formats` turns a file into lines of fields.
2. `lines` has the ways in which a line can divide into cells, columns or entries.
3. `scoring` makes candidate readings of them, and scores each by the one table of `weights`.
4. `readers` take the best, with a close rival as a doubt. A correction constrains the same search.
"""

from pywordsearch.reading.formats.files import as_text, picture_in, text_of
from pywordsearch.reading.formats.parts import ScanError
from pywordsearch.reading.lines.source import line_keys, puzzle_in
from pywordsearch.reading.readers.books import read_lists
from pywordsearch.reading.readers.lists import TABLE_HEAD, list_text, read_list, read_words
from pywordsearch.reading.readers.puzzles import PuzzleText, grid_text, is_word_list, read_grid
from pywordsearch.reading.readers.summary import summary_of
from pywordsearch.reading.result import Account, Corrections, Line, Reading, WordList, WordLists

__all__ = [
    "TABLE_HEAD", "Account", "Corrections", "Line", "PuzzleText", "Reading", "ScanError",
    "WordList", "WordLists", "as_text", "grid_text", "is_word_list", "line_keys", "list_text",
    "picture_in", "puzzle_in", "read_grid", "read_list", "read_lists", "read_words", "summary_of",
    "text_of",
]  # fmt: skip
