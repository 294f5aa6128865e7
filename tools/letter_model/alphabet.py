"""What the model tells apart: a letter's shape and, separately, the mark on it.

The page reads the same table. Letters that look the same share a shape, whatever their script.
"""

import json
import unicodedata
from pathlib import Path

_TABLE = json.loads(
    (Path(__file__).parents[2] / "web/src/picture/recognise/alphabets.json").read_text("utf-8")
)
_SHAPES: list[str] = _TABLE["shapes"].split()
_MARKS: list[str] = _TABLE["marks"]

OTHER_SCRIPT = len(_SHAPES)
NOT_A_LETTER = OTHER_SCRIPT + 1
SHAPE_COUNT = NOT_A_LETTER + 1
UNKNOWN_MARK = len(_MARKS)
MARK_COUNT = UNKNOWN_MARK + 1
ANY_MARK = -100  # the label that the loss ignores

# Vietnamese and transliteration, ancient Greek, and the languages of Central Asia.
_UNKNOWN_MARKED = {
    "latin": "ảạấầẩẫậắằẳẵặẻẹếềểễệỉịỏọốồổỗộơớờởỡợủụưứừửữựỷỵḍḥḷṃṇṛṣṭẓḏṯḵǖǘǚǜ",
    "greek": "ἀἁἐἑἠἡἰἱὀὁὐὑὠἄἔἴὄ",
    "cyrillic": "қғңҗҳҷ",
}
# Known marks on letters that no listed language puts them on: these must be seen, to be doubted.
_ODDLY_MARKED = {"latin": "ḃḋḟṁṗṡṫṙṅḣẏḡōȳǧǩȟǎǐǒǔĕĭŏǹḿṕǵḱẑẽĩũỹṽẍḧ", "cyrillic": "ӓӧӱӣӯѝѐӂӟӵ"}
# Unicode does not take these apart.
_PARTS: dict[str, str] = _TABLE["parts"] | {
    letter: f"{base}?" for letter, base in zip("қғңҗҳҷҚҒҢҖҲҶ", "кгнжхчКГНЖХЧ", strict=True)
}

# The first and last letters of scripts that are refused, and how often each is drawn.
OTHER_SCRIPTS = {
    "اي": 4, "את": 4, "აჰ": 3, "ԱՖ": 3, "աֆ": 3, "अह": 2, "กฮ": 3, "ぁん": 2, "ァン": 3,
    "一龥": 2, "가힣": 2, "ㄱㅣ": 0.5, "অহ": 1, "ਅਹ": 0.5, "અહ": 0.5, "அஹ": 1, "అహ": 0.5,
    "ಅಹ": 0.5, "അഹ": 0.5, "අෆ": 0.5, "ກຮ": 0.5, "ကအ": 0.5, "កអ": 0.5, "ሀፚ": 1, "ܐܬ": 0.3,
    "ⴰⵥ": 0.3, "ᚠᛪ": 0.3,
}  # fmt: skip


def label_of(letter: str) -> tuple[int, int]:
    parts = _PARTS.get(letter) or unicodedata.normalize("NFD", letter)
    base, mark = parts[0], parts[1:]
    shape = next(i for i, letters in enumerate(_SHAPES) if base in letters)
    return shape, _MARKS.index(mark) if mark in _MARKS else UNKNOWN_MARK


def basic_letters(script: str, lower: bool) -> str:
    """The letters that every language of a script has."""
    letters: str = _TABLE["scripts"][script]["letters"]
    return letters if lower else letters.upper()


def letter_weights(script: str, lower: bool) -> dict[str, float]:
    """A script's letters in one case, with how often each is drawn."""
    extras = "".join(_TABLE["scripts"][script]["languages"].values())
    odd = _ODDLY_MARKED.get(script, "")
    extras += _UNKNOWN_MARKED.get(script, "") + odd
    cased = set(extras) - {"İ"} if lower else {letter.upper() for letter in extras}
    if "ß" in extras and not lower:
        cased |= {"ẞ", "ß"}  # grids in capitals often keep the small one
    labels = {letter: label_of(letter) for letter in sorted(cased) if len(letter) == 1}
    weights = dict.fromkeys(basic_letters(script, lower), 1.0)
    for letter, (_, mark) in labels.items():
        alike = sum(its == mark and x.lower() not in odd for x, (_, its) in labels.items())
        if letter.lower() in odd:
            weights[letter] = 0.025
        elif mark:
            share = 0.4 if script != "latin" else 1.6 if mark == UNKNOWN_MARK else 0.8
            weights[letter] = share / alike**0.85
        else:
            weights.setdefault(letter, 0.15 if script == "latin" else 0.6)
    return weights
