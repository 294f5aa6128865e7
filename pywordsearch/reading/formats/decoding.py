"""Bytes to text: which kind of file this is, and in which encoding."""

import codecs
import re
from collections import Counter
from encodings import cp1250, cp1251, cp1252, cp1253, cp1254, cp1255, cp1256
from itertools import groupby
from math import log

from pywordsearch.errors import InputError
from pywordsearch.messages import Message

_REFUSALS = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a.{0,40}\0|RIFF.{4}WEBP|BM.{4}\0\0|II\*\0|MM\0\*"
    rb"|\0.{3}ftyp(?:he[iv]|avi[fs]|m[is]f1)|\xff\n.*?\0|\0{3}\f(?:JXL|jP ) ": "reading.picture",
    rb"\{\\rtf": "reading.richText",
    rb"\xd0\xcf\x11\xe0": "reading.oldOffice",
}
_CONTROLS = bytes([*range(8), *range(14, 26), 28, 29, 30, 31])
_ASCII = bytes(range(128))
_PUNCTUATION = "‘’“”„«»–—…•·¡¿°€©×\xa0"

# Each code page with the letters beyond ASCII that its languages use most. The first wins a tie.
_LATIN_PAGES = (
    (cp1252, "áàâãäåæçéèêëíìîïñóòôõöøúùûüßœÿ"),
    (cp1254, "çğıi\u0307öşüâ"),
    (cp1252, "áðéíóúýþæö"),  # Icelandic
    (cp1250, "ąćęłńóśźżáčďéěíňřšťúůýžöüőű"),
)
# These pages' letters lie on the same bytes, so how often each comes matters: commonest first.
_OTHER_PAGES = (
    (cp1251, "оаеинтрсвлкмдпуяыьюэ"),
    (cp1253, "αοιετνρσκηπυμλςάίέόή"),
    (cp1255, "יוהלארתמבשנעםדקח"),
    (cp1256, "اليمونرتبةدسعكفقه"),
)
# A grid may be filled evenly from one of these alphabets, each with its count of letters.
_FILLERS = {"а-яёєіїґ": 33, "А-ЯЁЄІЇҐ": 33, "α-ω": 25, "Α-Ω": 24, "א-ת": 27, "ء-ي": 36}
_FILLERS["ابت-غف-وي"] = 28  # without the forms with a hamza
# What their texts never have: a misplaced capital or a foreign letter.
_FOREIGN = re.compile(r"[а-яα-ω][А-ЯΑ-Ω]|[à-ü\ufffe]")
# And their words, unlike a grid's rows: a misplaced final form or soft sign.
_MISSPELT = re.compile(r"[ךםןףץςة]\w|\w[כמנצσ]\b|\b[ъыь]\w")
_RARE, _MISSPELLING = 24, 48  # in ranks: ten make a text e times less likely
_LEAST_GRID_SIDE = 5


def decode(data: bytes) -> tuple[str, list[Message]]:
    """The text, and a note if its encoding had to be guessed."""
    for signature, refusal in _REFUSALS.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(Message(refusal))
    if wide := _wide(data):
        return wide, []
    if len(data) - len(data.translate(None, _CONTROLS)) > 2 + len(data) // 50:
        raise InputError(Message("reading.binary"))
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode(), []
    except UnicodeDecodeError:
        return _legacy(data)


def _wide(data: bytes) -> str:
    """The text if it is UTF-32 or UTF-16, with or without a mark."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        decoder = codecs.utf_32_le_decode if data[0] else codecs.utf_32_be_decode
        return decoder(data, "replace", True)[0]
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    even, odd = (data[i:4000:2] for i in (0, 1))
    # In most alphabets the high byte of every character is a control code.
    even_high, odd_high = (len(x) - len(x.translate(None, _CONTROLS + b"\t")) for x in (even, odd))
    if not marked and not (b"\0" in data and max(even_high, odd_high) > 0.9 * len(odd) > 1):
        return ""
    little = data.startswith(codecs.BOM_UTF16_LE) if marked else odd_high > even_high
    decoder = codecs.utf_16_le_decode if little else codecs.utf_16_be_decode
    text = decoder(data, "replace", True)[0]
    return text if marked or text.count("\0") < len(text) / 50 else ""


def _legacy(data: bytes) -> tuple[str, list[Message]]:
    sample = data[:100_000]
    high = Counter(sample.translate(None, _ASCII))
    # Accented letters stand among plain ones; those of other alphabets stand among themselves.
    mixed = len(re.findall(rb"[A-Za-z][ \t,;|]?[\x80-\xff]|[\x80-\xff][A-Za-z]", sample))
    latin = high.total() < 4 or 5 * mixed >= high.total()

    def fit(table: str, common: str) -> int:
        return sum(
            count if table[byte].lower() in common + _PUNCTUATION else 0 if known else -3 * count
            for byte, count in high.items()
            for known in [table[byte].isalpha()]
        )

    pages = _LATIN_PAGES if latin else _OTHER_PAGES
    fits = [(fit(page.decoding_table, common), page) for page, common in pages]
    best_fit, page = max(fits, key=lambda x: x[0])
    if not latin:
        page, _ = min(pages, key=lambda x: _oddness(sample, x[0].decoding_table, x[1]))
    text = page.Codec().decode(data, "replace")[0]
    # Stray UTF-8, or a two-byte East Asian encoding, would come out as plausible nonsense.
    damaged = 2 * len(sample.decode(errors="ignore").encode().translate(None, _ASCII))
    misfit = (not latin or high.total() > max(3, len(sample) / 2)) and best_fit < 0.4 * high.total()
    if misfit or damaged > 1.6 * high.total() > 0:
        raise InputError(Message("reading.unknownEncoding"))
    return text, [Message("reading.codePage", page=page.Codec.__module__.rpartition(".")[2])]


def _oddness(sample: bytes, table: str, common: str) -> float:
    """How unlikely the text is by this table. Lines of one length may be a grid, and not words."""
    oddness = 0.0
    for width, run in groupby(sample.splitlines(), lambda x: len(x.translate(None, _ASCII))):
        lines = [line.decode("latin-1").translate(table) for line in run]
        text = "\n".join(lines)
        letters = "".join(x for x in text if not x.isascii() and x not in _PUNCTUATION)
        ranks = sum(common.index(x) if x in common else _RARE for x in letters.lower())
        oddness += _MISSPELLING * len(_FOREIGN.findall(text))
        if min(width, len(lines)) < _LEAST_GRID_SIDE:
            oddness += ranks + _MISSPELLING * len(_MISSPELT.findall(text))
        else:
            sizes = [size for own, size in _FILLERS.items() if re.fullmatch(f"[{own}]+", letters)]
            oddness += min([ranks, *(len(letters) * 10 * log(size / 10) for size in sizes)])
    return oddness
