"""Checking a picture's grid and its printed words against each other."""

from typing import NamedTuple

from pywordsearch import pictures, reading
from pywordsearch.errors import InputError
from pywordsearch.grid import Grid
from pywordsearch.operations import operation
from pywordsearch.operations.reading import Text
from pywordsearch.pictures.misses import Bend, search_bend
from pywordsearch.pictures.trail_words import TrailWords, search_trail_words
from pywordsearch.search import Search


class Words(NamedTuple):
    grid: Grid
    unsure: list[pictures.UnsureCell]
    words: Text


class Print(NamedTuple):
    grid: Grid
    unsure: list[pictures.UnsureCell]
    blocks: list[list[pictures.PrintedLine]]


class Trails(NamedTuple):
    grid: Grid
    dictionary: str


class WordList(NamedTuple):
    words: list[pictures.ListedWord]
    bend: Bend


@operation
def cell_fixes(request: Words) -> Search[None, pictures.CellFixes]:
    try:
        words = [word.text for word in reading.read_list(*request.words, request.grid).words]
    except InputError:
        words = []  # which takes back every fix; the search says what is wrong with the list
    return pictures.search_cell_fixes(request.grid, words, request.unsure)


@operation
def word_list(request: Print) -> Search[None, WordList]:
    words = yield from pictures.search_word_list(request.grid, request.blocks, request.unsure)
    return WordList(words, (yield from search_bend(request.grid, [word.text for word in words])))


@operation
def trail_words(request: Trails) -> Search[None, TrailWords | None]:
    return search_trail_words(request.grid, reading.read_words(request.dictionary))
