"""The few words that a sheet has of its own. They follow the puzzle's language, not the page's.

The translations in wording.json are model-written.
"""

import json
from pathlib import Path
from typing import NamedTuple

from pywordsearch.languages import ALPHABETS


class Wording(NamedTuple):
    contents: str
    how_to_play: str
    answer_on_page: str  # with {} for the number
    continued: str  # at the foot of a page whose list runs on
    wordsearch_rules: str
    crisscross_rules: str
    wordsearch: str
    phrases: str
    crisscross: str
    crossword: str
    name: str
    date: str
    answers: str
    letters: str  # a heading, with {} for the number, that suits every number
    across: str
    down: str
    word_bank: str
    message: str
    leftovers: str  # leads in to the blanks for the hidden message
    solution: str
    marked: str  # leads in to the blanks for the solution word
    bonus: str
    bonus_hidden: str  # with {} for how many
    unlisted: str  # with {} for how many
    find_words: str
    find_phrases: str
    fill_in: str
    solve_clues: str
    trails: str
    find_trails: str
    spanning: str
    numbers: str
    digits: str  # as `letters`
    fit_numbers: str
    numbers_rules: str


_WORDINGS = json.loads(Path(__file__).with_name("wording.json").read_bytes())
LANGUAGES: tuple[str, ...] = tuple(_WORDINGS)


def wording_for(puzzle_language: str, chosen: str | None = None) -> Wording:
    """In the chosen language; else the puzzle's, if its script shows which that is; else English.

    A Latin-script puzzle's language may be a guess from one word: "café" does not make it Spanish.
    """
    certain = puzzle_language in _WORDINGS and "a" not in ALPHABETS[puzzle_language]
    return Wording(**_WORDINGS[chosen or (puzzle_language if certain else "en")])
