"""Small grids of random signs in one font, each with its label."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from random import Random

import cv2
import numpy as np

from tools.letter_model import alphabet
from tools.letter_model.alphabet import ANY_MARK, NOT_A_LETTER, OTHER_SCRIPT, OTHER_SCRIPTS
from tools.letter_model.glyphs import FULL_SIZE, Font, Glyph, full_glyph, glyph, has_small_letters

LINES = 7

# Each script, in capitals and in small letters, with how often it is drawn.
_CASES = {
    ("latin", False): 30,
    ("latin", True): 19,
    ("cyrillic", False): 13,
    ("cyrillic", True): 12,
    ("greek", False): 7,
    ("greek", True): 8,
    ("digits", False): 3,
}
_OTHER_SCRIPT_SHARE = 0.08
_SIGNS = '#%&*+=?@-.:<>_/()"★●■◆♥✓→'
# Only letters that become no other letter when turned: these show which way is up.
_ONE_WAY_UP = frozenset("ABFGKRTYaefgkrtБДЛЧЯЙАВКТбдляйаΑΒΔΚΤΥΨΩαδζξπτ2457")

_label_of = cache(alphabet.label_of)


@dataclass(frozen=True)
class Sign:
    glyph: Glyph | None
    shape: int
    mark: int = ANY_MARK


@dataclass(frozen=True)
class Grid:
    signs: list[Sign]  # row by row
    size: int  # the font's
    # A usual letter's, as web/src/picture/recognise/crops.ts measures them.
    width: float
    height: float


@dataclass(frozen=True)
class _Source:
    letters: dict[str, float]
    fonts: list[Font]
    font_weights: list[float]  # cumulative
    script: str | None  # None for one that is refused


class Grids:
    def __init__(self, fonts: list[Font], random: Random) -> None:
        self._random = random
        self._sources: list[_Source] = []
        self._weights: list[float] = []
        for (script, lower), weight in _CASES.items():
            needed = set(map(ord, alphabet.basic_letters(script, lower)))
            fit = [
                f for f in fonts if needed <= f.characters and (not lower or has_small_letters(f))
            ]
            self._add(alphabet.letter_weights(script, lower), fit, script, weight)
        scale = _OTHER_SCRIPT_SHARE * sum(_CASES.values()) / sum(OTHER_SCRIPTS.values())
        for ends, share in OTHER_SCRIPTS.items():
            every = [chr(code) for code in range(ord(ends[0]), ord(ends[1]) + 1)]
            letters = [x for x in every if unicodedata.category(x) in ("Lo", "Lu", "Ll")]
            letters = random.sample(letters, min(len(letters), 1500))
            codes = set(map(ord, letters))
            fit = [f for f in fonts if len(codes & f.characters) > min(len(codes) / 2, 150)]
            self._add(dict.fromkeys(letters, 1), fit, None, share * scale)

    def _add(
        self, letters: dict[str, float], fonts: list[Font], script: str | None, weight: float
    ) -> None:
        weights = list(accumulate(font.weight for font in fonts))
        self._sources.append(_Source(letters, fonts, weights, script))
        self._weights.append(weight)

    def next(self) -> Grid:
        random = self._random
        [source] = random.choices(self._sources, self._weights)
        [font] = random.choices(source.fonts, cum_weights=source.font_weights)
        local = source.script == "cyrillic" and font.local_forms and random.random() < 0.35
        language = random.choice(font.local_forms) if local else None
        # Small type on a screen is fitted to its pixels, which changes its shapes.
        size = random.randint(12, 20) if random.random() < 0.1 else FULL_SIZE
        mode = "1" if random.random() < 0.25 else "L"

        def draw(sign: str) -> Glyph | None:
            if size == FULL_SIZE:
                return full_glyph(font, sign, language)
            return glyph(font, sign, language, size, mode)

        letters = [x for x in source.letters if ord(x) in font.characters]
        chosen = random.choices(letters, [source.letters[x] for x in letters], k=LINES**2)
        glyphs = [draw(letter) for letter in chosen]
        bodies = [each.body for each in glyphs if each]
        if len(bodies) < 40:
            return self.next()
        signs = []
        for letter, drawn in zip(chosen, glyphs, strict=True):
            if not drawn:
                sign = Sign(None, NOT_A_LETTER)
            elif random.random() < 0.035:
                sign = Sign(
                    draw(random.choice(_SIGNS)) if random.random() < 0.4 else None, NOT_A_LETTER
                )
                if not sign.glyph and random.random() < 0.4:
                    sign = Sign(_doodle(size, random), NOT_A_LETTER)
            elif not source.script:
                sign = Sign(
                    _turned(drawn, random) if random.random() < 0.15 else drawn, OTHER_SCRIPT
                )
            elif letter in _ONE_WAY_UP and random.random() < 0.08:
                sign = Sign(_turned(drawn, random), NOT_A_LETTER)
            else:
                sign = Sign(drawn, *_label_of(letter))
            signs.append(sign)
        widths, heights = (sorted(body[i] for body in bodies) for i in (2, 3))
        tall = heights[int(len(heights) * random.uniform(0.6, 0.88))]
        return Grid(signs, size, max(widths[len(widths) // 2], 3), max(tall, 5))


def _turned(drawn: Glyph, random: Random) -> Glyph:
    ink = np.rot90(drawn.ink, random.randint(1, 3))
    return Glyph(ink, -len(ink), (0, 0, ink.shape[1], len(ink)))


def _doodle(size: int, random: Random) -> Glyph:
    ink = np.zeros((size, size), np.uint8)
    kind = random.random()
    if kind < 0.25:
        ink = np.full([random.randint(size * 6 // 10, size) for _ in "xy"], 255, np.uint8)
    elif kind < 0.5:
        cv2.circle(ink, (size // 2, size // 2), random.randint(size // 8, size // 2), 255, -1)
    else:
        points = np.array([[random.randrange(size), random.randrange(size)] for _ in range(8)])
        cv2.polylines(ink, [points], False, 255, random.randint(1, size // 6))
    return Glyph(ink, -len(ink) * 7 // 8, (0, 0, ink.shape[1], len(ink)))
