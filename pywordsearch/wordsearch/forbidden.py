"""The runs of letters that must not form by accident: listed, rude and banned words."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pywordsearch.letters import fold, letters_of, strip_accents, with_spelled_out
from pywordsearch.spelling import Letters, Speller
from pywordsearch.wordsearch.plan import Plan
from pywordsearch.wordsearch.rude import is_latin, words_to_keep_out
from pywordsearch.wordsearch.word_index import WordIndex

_SHORT = 3


class ForbiddenWords:
    """Two indexes of the words that a board must not spell.

    A list in English letters may be in many languages, so all their rude words are `forbidden`,
    but for the short ones: such words as "con" and "pot" would rule out the tightest grids.
    `avoided` has those too, for wherever there is a choice.
    """

    def __init__(self, plan: Plan, alphabet: Iterable[str]) -> None:
        letters = list(alphabet)
        rude = _rude_for(plan.speller, letters)
        banned = banned_words(plan.options.banned, plan.speller, letters)
        listed = [] if plan.options.has_phrases else plan.words
        copies = [spelling for word in listed for spelling in with_spelled_out(word.letters)]
        self.forbidden = rude.word_index.extended(banned).extended(copies, exact=True)
        self.avoided = self.forbidden.extended(rude.avoided)
        self.codes = {letter: self.avoided.code(letter) for letter in letters}


def forbidden_rude_words(speller: Speller, alphabet: Iterable[str]) -> list[Letters]:
    """Those that these letters could spell, without accents."""
    plain = set(map(strip_accents, alphabet))
    return list(filter(plain.issuperset, _rude_for(speller, plain).forbidden))


def banned_words(texts: Iterable[str], speller: Speller, alphabet: Iterable[str]) -> list[Letters]:
    """Each spelling of the texts that these letters allow, without accents."""
    plain = set(map(strip_accents, alphabet))
    words = [tuple(map(strip_accents, word)) for word in map(speller.spell, texts) if word]
    return list(filter(plain.issuperset, _spellings(words, "ß" in plain)))


class _RudeWords(NamedTuple):
    forbidden: list[Letters]
    word_index: WordIndex  # of the forbidden words
    avoided: list[Letters]


def _rude_for(speller: Speller, alphabet: Iterable[str]) -> _RudeWords:
    plain = set(map(strip_accents, alphabet))
    return _rude(tuple(speller.languages), all(map(is_latin, plain)), "ß" in plain)


@lru_cache(maxsize=4)
def _rude(languages: tuple[str, ...], latin_only: bool, sharp_s: bool) -> _RudeWords:
    def words_of(codes: Iterable[str]) -> list[Letters]:
        return _spellings(map(_plain_letters, words_to_keep_out(list(codes), latin_only)), sharp_s)

    words = words_of(languages)
    sure = set(words_of(["en"]) if languages[0] == "en" else words)
    forbidden = [word for word in words if len(word) > _SHORT or word in sure]
    avoided = [word for word in words if len(word) == _SHORT and word not in sure]
    return _RudeWords(forbidden, WordIndex().extended(forbidden), avoided)


def _plain_letters(word: str) -> Letters:
    if word.isascii():
        return tuple(word)
    return tuple(strip_accents(fold(letter)) for letter in letters_of(word))


def _spellings(words: Iterable[Letters], sharp_s: bool) -> list[Letters]:
    """Each way to spell the words, with ß for ss too if the grid may hold one."""
    spelled = [spelling for word in words for spelling in with_spelled_out(word)]
    if sharp_s:
        spelled += [tuple("".join(word).replace("ss", "ß")) for word in spelled if "s" in word]
    return list(dict.fromkeys(spelled))
