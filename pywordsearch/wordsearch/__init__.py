"""Making word searches and phrase puzzles. `model` and `strategies` are public too."""

from pywordsearch.wordsearch.check import check_wordsearch
from pywordsearch.wordsearch.edits import edit_wordsearch
from pywordsearch.wordsearch.failure import NoFitError, Progress
from pywordsearch.wordsearch.implied import options_of, overlaid
from pywordsearch.wordsearch.maker import (
    list_notices,
    moved_notices,
    search_wordsearch,
)
from pywordsearch.wordsearch.options import Options

__all__ = [
    "NoFitError",
    "Options",
    "Progress",
    "check_wordsearch",
    "edit_wordsearch",
    "list_notices",
    "moved_notices",
    "options_of",
    "overlaid",
    "search_wordsearch",
]
