"""Choosing pictures for a list, in the page."""

from typing import NamedTuple

from pywordsearch.clues.finding import (
    Picture,
    language_of,
    offer_for,
    picture_languages,
    search_pictures,
)
from pywordsearch.operations import operation
from pywordsearch.puzzle import Kind
from pywordsearch.reading import Corrections
from pywordsearch.search import Search, downloading
from pywordsearch.typed_lists import as_typed, read_typed
from pywordsearch.words import Word

_OFFERED, _FOUND = 3, 60


class TypedList(NamedTuple):
    kind: Kind
    words: str
    corrections: Corrections
    usual_language: str
    language: str | None  # None to go by the words


class OfferedWord(NamedTuple):
    text: str
    clue: str
    pictures: list[Picture]
    sure: bool


class Offers(NamedTuple):
    words: list[OfferedWord]
    language: str
    languages: list[str]


class PictureQuery(NamedTuple):
    query: str
    language: str


class CluedList(NamedTuple):
    kind: Kind
    words: list[Word]


@operation
def offers(request: TypedList) -> Search[None, Offers]:
    yield from downloading("pictureNames")
    words = read_typed(request.words, request.kind, request.corrections)
    language = request.language or language_of([x.text for x in words], request.usual_language)
    offered = []
    for word in words:
        pictures, sure = offer_for(word.text, language)
        offered.append(OfferedWord(*word, pictures[:_OFFERED], sure))
        yield None
    return Offers(offered, language, picture_languages())


@operation
def search(request: PictureQuery) -> Search[None, list[Picture]]:
    yield from downloading("pictureNames")
    return search_pictures(*request)[:_FOUND]


@operation
def write(request: CluedList) -> str:
    return as_typed(request.words, request.kind)
