"""What is typed into a search box, in the form in which it is compared."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f\u0640\u064b-\u0655'’ʼ]")
_ARABIC_ARTICLE = re.compile(r"\bال(?=\w)")  # written as part of its noun
_BETWEEN = re.compile(r"[\s!-/:-@\[-`{-~«»“”„،؟]+")


def terms_of(text: str) -> list[str]:
    """Its words, without case, accents, punctuation or the Arabic article."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return _BETWEEN.sub(" ", _ARABIC_ARTICLE.sub("", plain)).split()
