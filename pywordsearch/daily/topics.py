"""What a puzzle is made of: a theme's words, or sayings."""

from functools import cache
from typing import NamedTuple

from pywordsearch.ready_made import Needs
from pywordsearch.themes import Theme, sayings_in, themes_in

_MONTHS_THEMES = 3 * 31  # three kinds take one a day


class Topic(NamedTuple):
    title: str
    language: str
    words: tuple[str, ...]


def topic_of(theme: Theme) -> Topic:
    return Topic(theme.name, theme.language, theme.words)


@cache
def topics_for(needs: Needs, language: str) -> list[Topic]:
    if needs == "nothing":
        return [Topic("", language, ())]
    if needs == "sayings":
        return [Topic(name, language, tuple(texts)) for name, texts in sayings_in(language).items()]
    themes = themes_in(language)
    # Picture themes are short, and those for early readers are spelling drills to anyone else.
    long = [theme for theme in themes if not theme.pictures and theme.grade != "early"]
    return list(map(topic_of, long if len(long) >= _MONTHS_THEMES else themes))
