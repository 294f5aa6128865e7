"""Word lists to start from.

`data/written-LANGUAGE.json` is edited as it stands, with each theme's best-known words first.
`data/pictures-LANGUAGE.json` is written by `tools/emoji/derive.py`.
`data/sayings-LANGUAGE.json` has groups of five or more, each short enough for a small grid.
"""

import json
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from pywordsearch.errors import InputError
from pywordsearch.lookup import terms_of
from pywordsearch.messages import Message
from pywordsearch.words import Word

Grade: TypeAlias = Literal["early", "children", "teens", "adults"]
Source: TypeAlias = Literal["model", "cldr"]

THEME_LANGUAGES = ("en", "es", "pt", "fr", "de", "ru", "uk", "ar")

_DATA = Path(__file__).with_name("data")
_FILES: dict[Source, str] = {"model": "written", "cldr": "pictures"}


class Theme(NamedTuple):
    id: str
    name: str
    language: str
    grade: Grade
    words: tuple[str, ...]
    pictures: tuple[str, ...]  # an emoji for each word, or none
    source: Source

    @property
    def entries(self) -> list[Word]:
        """Every word, with its picture as its clue."""
        clues = self.pictures or ("",) * len(self.words)
        return list(map(Word, self.words, clues))

    @property
    def usual(self) -> list[Word]:
        """As many as suit one puzzle."""
        return self.entries[: 12 if self.pictures or self.grade == "early" else 18]


def themes_in(language: str = "en", query: str = "", grade: Grade | None = None) -> list[Theme]:
    """A language's themes, or English ones if it has none.

    With a query, those whose names have its terms come first, then those whose words have.
    """
    graded = [theme for theme in _themes(_served(language)) if grade in (None, theme.grade)]
    wanted = terms_of(query)

    def has_all(*texts: str) -> bool:
        terms = terms_of(" ".join(texts))
        return all(any(term.startswith(start) for term in terms) for start in wanted)

    named = [theme for theme in graded if has_all(theme.name)]
    return named + [x for x in graded if x not in named and has_all(x.name, *x.words)]


def theme_named(name: str, language: str | None = None) -> Theme:
    """The theme with this name or id, in the given language if that has it."""
    themes = [x for code in (language or "en", *THEME_LANGUAGES) for x in themes_in(code)]
    wanted = terms_of(name)
    for theme in themes:
        if wanted in (terms_of(theme.name), terms_of(theme.id)):
            return theme
    # Slips are rare in a word's first letters.
    starts = " ".join(term[:4] for term in wanted)
    if wanted and (near := [x.name for x in themes_in(language or "en", starts)[:3]]):
        raise InputError(Message("themes.unknownButNear", name=name, near=near))
    raise InputError(Message("themes.unknown", name=name))


def sayings_in(language: str) -> dict[str, list[str]]:
    """Groups of sayings, by their titles."""
    return dict(json.loads((_DATA / f"sayings-{_served(language)}.json").read_bytes())["sayings"])


def _served(language: str) -> str:
    code = language.replace("_", "-").partition("-")[0].lower()
    return code if code in THEME_LANGUAGES else "en"


@cache
def _themes(language: str) -> list[Theme]:
    return [
        Theme(
            x["id"],
            x["name"],
            language,
            x["grade"],
            tuple(x["words"].split(", ")),
            tuple(x.get("pictures", "").split()),
            source,
        )
        for source, name in _FILES.items()
        if (file := _DATA / f"{name}-{language}.json").exists()
        for x in json.loads(file.read_bytes())["themes"]
    ]
