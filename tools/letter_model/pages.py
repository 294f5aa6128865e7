"""A grid as a book or an app shows it: ruled or tiled, with its found words marked."""

from dataclasses import dataclass
from random import Random
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from tools.letter_model.glyphs import FULL_SIZE, Ink
from tools.letter_model.grids import LINES, Grid

# From 0 for paper to 1 for the letters' ink.
Shades: TypeAlias = NDArray[np.float32]
Point: TypeAlias = tuple[float, float]

_NOISE = np.random.default_rng(0).standard_normal((2048, 2048), dtype=np.float32)
_STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


@dataclass(frozen=True)
class Page:
    shades: Shades
    middles: list[Point]  # where the page would centre each cell's crop
    reversed: set[int]  # the cells whose letters are lighter than their ground


def grain(like: Shades, random: Random, spacing: float = 1) -> Shades:
    """Noise the size of `like`, which changes over about `spacing` pixels."""
    height, width = like.shape
    x, y = random.randrange(900), random.randrange(900)
    if spacing == 1:
        return _NOISE[y : y + height, x : x + width]
    coarse = _NOISE[y : y + int(height / spacing) + 2, x : x + int(width / spacing) + 2]
    return np.asarray(cv2.resize(coarse, (width, height)), np.float32)


def blurred(shades: Shades, sigma: float) -> Shades:
    return np.asarray(cv2.GaussianBlur(shades, (0, 0), sigma), np.float32)


def page_of(grid: Grid, random: Random) -> Page:
    return _Painter(grid, random).paint()


class _Painter:
    def __init__(self, grid: Grid, random: Random) -> None:
        self.grid, self.random = grid, random
        self.unit = grid.size / FULL_SIZE
        self.down = max(grid.size * random.triangular(0.9, 2.3, 1.25), grid.height * 1.25)
        self.tight = random.random() < 0.17
        if self.tight:
            widths = sorted(sign.glyph.ink.shape[1] for sign in grid.signs if sign.glyph)
            self.across = max(grid.width * random.uniform(1.12, 1.6), widths[-5])
        else:
            self.across = max(self.down * random.uniform(0.8, 1.2), grid.width * 1.5)
        self.margin = grid.size * 0.8
        size = [int(LINES * pitch + 2 * self.margin) for pitch in (self.down, self.across)]
        self.ground = np.zeros(size, np.float32)
        self.colour = np.ones(size, np.float32)
        self.reversed: set[int] = set()

    def paint(self) -> Page:
        random = self.random
        cover, middles = self._letters()
        if not self.tight:
            random.choice((self._rule, self._rule, self._tile, list, list))()
        if random.random() < 0.12:
            self.ground += grain(cover, random, random.uniform(2, 25)) * random.uniform(0.02, 0.1)
        found = random.random() < 0.42
        if found:
            marks = (self._band, self._spots, self._ring, self._reverse, self._fade)
            [mark] = random.choices(marks, (4, 2, 3, 2, 0.5))
            struck = random.random() < 0.28
            for _ in range(0 if struck else random.randint(2, 6)):
                mark(self._word())
        if not self.tight and self.down > 1.9 * self.grid.height and random.random() < 0.05:
            self._number()
        if random.random() < 0.07:
            self._emboss(cover)
        shades = self.ground + (self.colour - self.ground) * cover
        if found and struck:
            self._strike(shades)
        return Page(shades, middles, self.reversed)

    def _at(self, column: float, row: float, wobble: float = 0) -> tuple[int, int]:
        x, y = self.margin + (column + 0.5) * self.across, self.margin + (row + 0.5) * self.down
        if wobble:
            x, y = self.random.gauss(x, wobble), self.random.gauss(y, wobble)
        return round(x), round(y)

    def _letters(self) -> tuple[Shades, list[Point]]:
        random, grid = self.random, self.grid
        sheet: Ink = np.zeros(self.ground.shape, np.uint8)
        baseline = grid.size * random.gauss(0.32, 0.05)
        flush_left = random.random() < 0.06
        middles: list[Point] = []
        for i, sign in enumerate(grid.signs):
            x, y = self._at(i % LINES, i // LINES)
            usual = (x, y + baseline - grid.height * 0.45)
            if not sign.glyph:
                middles.append(usual)
                continue
            ink = sign.glyph.ink
            height, width = ink.shape
            left = max(0, int(x - (grid.width if flush_left else width) / 2))
            top = max(0, int(y + baseline + sign.glyph.top))
            under = sheet[top : top + height, left : left + width]
            np.maximum(under, ink[: len(under), : under.shape[1]], out=under)
            # The blob is a letter's body, or takes in its mark as well, or was not found at all.
            kind = random.random()
            a, b, across, down = sign.glyph.body if kind < 0.55 else (0, 0, width, height)
            middles.append((left + a + across / 2, top + b + down / 2) if kind < 0.8 else usual)
        cover = sheet.astype(np.float32) * np.float32(1 / 255)
        return (self._worn(cover) if self.unit == 1 else cover), middles

    def _worn(self, cover: Shades) -> Shades:
        random = self.random
        if random.random() < 0.2:
            # Slightly bent letters stand in for fonts that were never seen.
            ys, xs = np.indices(cover.shape, np.float32)
            bend = random.uniform(0.4, 1.1)
            xs, ys = (at + grain(cover, random, 14) * bend for at in (xs, ys))
            cover = np.asarray(cv2.remap(cover, xs, ys, cv2.INTER_LINEAR), np.float32)
        if random.random() < 0.14:
            # Printed or enlarged from a coarse original, in which thin strokes break up.
            scale = random.uniform(9, 16) / self.grid.height
            how = random.choice((cv2.INTER_AREA, cv2.INTER_AREA, cv2.INTER_LINEAR))
            coarse = cv2.resize(blurred(cover, 0.6), None, fx=scale, fy=scale, interpolation=how)
            coarse = np.clip(coarse * 1.2, 0, 1) ** np.float32(random.uniform(0.8, 2.2))
            cover = np.asarray(cv2.resize(coarse, cover.shape[::-1]), np.float32)
        if random.random() < 0.25:
            # Ink that spread or starved, with ragged edges.
            soft = blurred(cover, random.uniform(0.6, 1.4))
            soft /= max(float(soft.max()), 0.3)
            soft += grain(cover, random, random.uniform(1.5, 5)) * random.uniform(0, 0.08)
            cover = np.clip((soft - random.uniform(0.22, 0.55)) * random.uniform(2, 6) + 0.4, 0, 1)
        return cover

    def _thickness(self, *choices: float) -> int:
        return max(1, round(self.random.choice(choices) * self.unit))

    def _rule(self) -> None:
        random = self.random
        shade, thickness = random.uniform(0.15, 1.1), self._thickness(1, 1, 2, 2, 3, 4)
        lines = range(LINES + 1) if random.random() < 0.8 else (0, LINES)
        for line in (at - 0.5 for at in lines):
            for ends in (((line, -0.5), (line, LINES - 0.5)), ((-0.5, line), (LINES - 0.5, line))):
                cv2.line(self.ground, self._at(*ends[0]), self._at(*ends[1]), shade, thickness)

    def _tile(self) -> None:
        random = self.random
        self.ground[:] = random.uniform(-0.6, 1)
        half, edge = random.uniform(0.42, 0.48), random.choice((0, 0, random.uniform(-0.3, 1)))
        corner = int(min(self.across, self.down) * half * random.choice((0.05, 0.3, 0.5, 1)))
        varied = random.choice((0, 0, 0.25))
        for i in range(LINES**2):
            column, row = i % LINES, i // LINES
            (left, top), (right, bottom) = (self._at(column + by, row + by) for by in (-half, half))
            left, top, right, bottom = left + corner, top + corner, right - corner, bottom - corner
            box = np.array([[left, top], [right, top], [right, bottom], [left, bottom]])
            shade = random.uniform(0, varied)
            if edge:
                cv2.polylines(self.ground, [box], True, edge, 2 * corner + 4)
            cv2.polylines(self.ground, [box], True, shade, max(1, 2 * corner))
            cv2.fillConvexPoly(self.ground, box, shade)

    def _word(self) -> list[tuple[int, int]]:
        """The columns and rows of a found word, which may bend as a trail does."""
        random = self.random
        bends, step = random.random() < 0.2, random.choice(_STEPS)
        cells = [(random.randrange(LINES), random.randrange(LINES))]
        for _ in range(random.randint(3, 7)):
            step = random.choice(_STEPS) if bends else step
            x, y = cells[-1][0] + step[0], cells[-1][1] + step[1]
            if 0 <= x < LINES and 0 <= y < LINES:
                cells.append((x, y))
        return cells if len(cells) > 2 else self._word()

    def _stroke(
        self, on: Shades, word: list[tuple[int, int]], shade: float, width: float, wobble: float = 0
    ) -> None:
        points = np.array([self._at(*cell, wobble) for cell in word])
        cv2.polylines(on, [points], False, shade, max(1, round(width)))

    def _width(self, least: float) -> float:
        return min(self.across, self.down) * self.random.uniform(least, 0.98)

    def _band(self, word: list[tuple[int, int]]) -> None:
        layer = np.zeros_like(self.ground)
        self._stroke(layer, word, self.random.uniform(-0.2, 0.55), self._width(0.4), self.unit)
        np.minimum(self.ground + layer, np.maximum(self.ground, 0.68), out=self.ground)

    def _spots(self, word: list[tuple[int, int]], shade: float | None = None) -> None:
        """Whole cells, or discs that are joined up."""
        random = self.random
        square = random.random() < 0.5
        fill = random.uniform(-0.3, 0.62) if shade is None else shade
        radius = int(max(self._width(0.8) / 2, self.grid.height * 0.7))
        if not square:
            self._stroke(self.ground, word, fill, radius * random.uniform(0.3, 0.8))
        for x, y in word:
            if square:
                corners = self._at(x - 0.48, y - 0.48), self._at(x + 0.48, y + 0.48)
                cv2.rectangle(self.ground, *corners, fill, -1)
            else:
                cv2.circle(self.ground, self._at(x, y), radius, fill, -1)

    def _reverse(self, word: list[tuple[int, int]]) -> None:
        random = self.random
        if self.tight:
            return
        shade = random.uniform(0.35, 1)
        if random.random() < 0.5:
            self._spots(word, shade)
        else:
            self._stroke(self.ground, word, shade, max(self._width(0.7), self.grid.height * 1.3))
        for x, y in word:
            corners = self._at(x - 0.5, y - 0.5), self._at(x + 0.5, y + 0.5)
            cv2.rectangle(self.colour, *corners, min(0, shade - 0.5), -1)
            self.reversed.add(y * LINES + x)

    def _fade(self, word: list[tuple[int, int]]) -> None:
        shade = self.random.uniform(0.45, 0.7)
        for x, y in word:
            corners = self._at(x - 0.5, y - 0.5), self._at(x + 0.5, y + 0.5)
            cv2.rectangle(self.colour, *corners, shade, -1)

    def _number(self) -> None:
        """A small score or clue number in a corner of each cell."""
        random = self.random
        layer: Ink = np.zeros(self.ground.shape, np.uint8)
        across, down = random.choice(((0.22, 0.42), (-0.44, -0.24), (0.22, -0.24)))
        scale = self.down * random.uniform(0.006, 0.009)
        for i in range(LINES**2):
            at = self._at(i % LINES + across, i // LINES + down)
            cv2.putText(layer, str(random.randrange(10)), at, cv2.FONT_HERSHEY_SIMPLEX, scale, 255)
        self.ground += layer * np.float32(random.uniform(0.5, 1) / 255)

    def _ring(self, word: list[tuple[int, int]]) -> None:
        layer = np.zeros_like(self.ground)
        width = max(self._width(0.65), self.grid.height * 1.05)
        wobble = self.random.choice((0, 2.5)) * self.unit
        points = [np.array([self._at(*cell, wobble) for cell in word])]
        outer = int(width) + self._thickness(2, 3, 4, 6)
        cv2.polylines(layer, points, False, self.random.uniform(0.35, 1), outer + 1)
        cv2.polylines(layer, points, False, self.random.choice((0, 0, 0.2)), int(width))
        np.maximum(self.ground, layer, out=self.ground)

    def _emboss(self, cover: Shades) -> None:
        """A shadow or an outline, as games give their letters."""
        random = self.random
        shift = [round(random.choice((0, 1, 2)) * self.unit)] * 2
        spread = cv2.dilate(np.roll(cover, shift, (0, 1)), np.ones((3, 3), np.uint8))
        self.ground += blurred(np.asarray(spread), 1) * random.uniform(-0.7, 0.35)

    def _strike(self, shades: Shades) -> None:
        random = self.random
        layer = np.zeros_like(shades)
        width = self.grid.height * random.choice((0.05, 0.08, 0.12, 0.2, 0.35))
        thick = width > 0.15 * self.grid.height
        shade = random.uniform(0.2, 0.7 if thick else 1.05)
        opacity = random.uniform(0.4, 0.85 if thick else 1)
        wobble = random.choice((0, 0, 2)) * self.unit
        for _ in range(random.randint(3, 7)):
            self._stroke(layer, self._word(), opacity, width, wobble)
        if random.random() < 0.5:
            shades += (shade - shades) * layer
        else:
            np.maximum(shades, shade * layer, out=shades)
