"""How typed text becomes the letters of a grid, and how those are shown."""

from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import Literal, Protocol, TypeAlias

from pywordsearch.languages import drop_accents, likely_languages
from pywordsearch.letters import fold, letters_of, lower, upper

Case: TypeAlias = Literal["upper", "lower"]
Letters: TypeAlias = tuple[str, ...]  # folded, one to a cell


class SpellingOptions(Protocol):
    @property
    def language(self) -> str | None: ...
    @property
    def accents(self) -> bool: ...
    @property
    def case(self) -> str: ...


class Speller:
    """The letter rules of one puzzle, which follow from its words and options."""

    def __init__(self, texts: Iterable[str], options: SpellingOptions) -> None:
        characters = "".join(sorted(set("".join(texts))))
        # The likeliest first.
        self.languages = [options.language] if options.language else likely_languages(characters)
        # Ç, ö and ü alone are too little evidence, when a mistake would print İ for I.
        is_sure = options.language or not set("ğĞşŞıİ").isdisjoint(characters)
        self.turkish = bool(self.languages[0] == "tr" and is_sure)
        self._options = options
        self._cells_of = cache(self._spell_letter)

    def spell(self, text: str) -> Letters:
        return self._spell_letters(letters_of(text))

    def shown(self, letter: str) -> str:
        in_case = upper if self._options.case == "upper" else lower
        return in_case(letter, self.turkish)

    def cells(self, letters: Iterable[str]) -> tuple[str, ...]:
        """The letters as the grid shows them."""
        return tuple(map(self.shown, self._spell_letters(letters)))

    def _spell_letters(self, letters: Iterable[str]) -> Letters:
        return tuple(chain.from_iterable(map(self._cells_of, letters)))

    def _spell_letter(self, letter: str) -> Letters:
        folded = fold(letter, self.turkish)
        return (folded,) if self._options.accents else drop_accents(folded, self.languages[0])
