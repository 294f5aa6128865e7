"""Number fill-ins for books and class sets."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pywordsearch.crisscross.check import rate_crisscross
from pywordsearch.grid import size_of
from pywordsearch.making import Made, Settings, chosen
from pywordsearch.numbers.maker import search_numbers
from pywordsearch.numbers.options import Options, nearest_side
from pywordsearch.search import Search
from pywordsearch.words import Word


def fill_with_numbers(_: Sequence[Word], settings: Settings) -> Search[None, Made]:
    level: Any = settings.level
    options = chosen(Options(title=settings.title, seed=settings.seed, level=level), settings)
    size = settings.size or (options.rows, options.columns)
    if model := settings.model:
        size, rating = size_of(model.grid), (yield from rate_crisscross(model))
        options = replace(options, level=rating.level if rating else options.level)
    elif settings.largest and not settings.size:
        size = min(size[0], settings.largest[0]), min(size[1], settings.largest[1])
    rows, columns = map(nearest_side, size)
    return Made((yield from search_numbers(replace(options, rows=rows, columns=columns))), [])
