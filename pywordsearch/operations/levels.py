"""Three levels from one list, for the Print view."""

from typing import NamedTuple

from pywordsearch.books import Series
from pywordsearch.books.levels import search_levels
from pywordsearch.editing import words_of
from pywordsearch.making import Settings
from pywordsearch.operations import operation
from pywordsearch.puzzle import Puzzle
from pywordsearch.reading import Corrections, read_list, read_words
from pywordsearch.search import Search, downloading
from pywordsearch.sheets import Style, largest_grid


class LevelsRequest(NamedTuple):
    """Of `model`'s words or, without one, of the list in `text`."""

    seed: int
    style: Style
    find_pictures: bool
    count_only: bool
    model: Puzzle | None = None
    banned: str = ""
    text: str = ""
    corrections: Corrections | None = None


@operation
def make(request: LevelsRequest) -> Search[Series, None]:
    model = request.model
    words = words_of(model) if model else read_list(request.text, request.corrections).words
    settings = Settings(
        title=model.title if model else "",
        seed=request.seed,
        model=model,
        banned=tuple(read_words(request.banned)),
        largest=largest_grid(request.style, "wordsearch", words),
    )
    if request.find_pictures:
        yield from downloading("pictureNames")
    yield from search_levels(
        words,
        settings,
        images=dict(model.images) if model else {},
        find_pictures=request.find_pictures,
        count_only=request.count_only,
    )
