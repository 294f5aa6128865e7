"""Finding words and phrases in a grid."""

from pywordsearch.solve.leftovers import leftover_letters, search_leftovers
from pywordsearch.solve.near_misses import NearMiss, search_misses
from pywordsearch.solve.phrases import (
    PhraseMatch,
    PhraseResult,
    find_phrase,
    phrase_words,
    search_phrase,
)
from pywordsearch.solve.text import marked_text, path_text
from pywordsearch.solve.tiling import search_tiling
from pywordsearch.solve.words import WordResult, find_words, search_spelled, search_words

__all__ = [
    "NearMiss",
    "PhraseMatch",
    "PhraseResult",
    "WordResult",
    "find_phrase",
    "find_words",
    "leftover_letters",
    "marked_text",
    "path_text",
    "phrase_words",
    "search_leftovers",
    "search_misses",
    "search_phrase",
    "search_spelled",
    "search_tiling",
    "search_words",
]
