"""Training cells: drawn pages, badly photographed and cut up as the page cuts a picture."""

import math
from collections.abc import Iterator
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from tools.letter_model.alphabet import ANY_MARK, NOT_A_LETTER
from tools.letter_model.glyphs import Font
from tools.letter_model.grids import Grids
from tools.letter_model.pages import Shades, blurred, grain, page_of

# A cell as web/src/picture/recognise/crops.ts cuts it, and a usual letter in it.
WIDTH, HEIGHT = 32, 40
LETTER_WIDTH, LETTER_HEIGHT = 14.5, 19

_SHUFFLED = 32_768


def batches(fonts: list[Font], size: int) -> Iterator[tuple[Shades, NDArray[np.int64]]]:
    """Endless batches of cells, with ink high and paper low, and each cell's shape and mark."""
    source = _cells(fonts, Random(0))
    shuffler = np.random.default_rng(0)
    while True:
        cells, labels = zip(*(next(source) for _ in range(_SHUFFLED)), strict=True)
        for chosen in shuffler.permutation(_SHUFFLED).reshape(-1, size):
            yield np.stack([cells[i] for i in chosen]), np.array([labels[i] for i in chosen])


def _cells(fonts: list[Font], random: Random) -> Iterator[tuple[Shades, tuple[int, int]]]:
    grids = Grids(fonts, random)
    while True:
        grid = grids.next()
        page = page_of(grid, random)
        picture = _photograph(page.shades, grid.height, random)
        down, across = (a / b for a, b in zip(picture.shape, page.shades.shape, strict=True))
        wide = across * grid.width / LETTER_WIDTH * math.exp(random.gauss(0, 0.07))
        tall = down * grid.height / LETTER_HEIGHT
        askew = random.choice((0.01, 0.05))
        for i, (sign, (x, y)) in enumerate(zip(grid.signs, page.middles, strict=True)):
            zoom = math.exp(random.gauss(0, 0.07))
            turn, shear = random.gauss(0, askew), random.gauss(0, askew)
            a, b, c, d = wide * zoom, (shear - turn) * tall, turn * wide, tall * zoom
            slip = random.choice((0.5, 0.8, 1.6))
            u, v = random.gauss(WIDTH / 2, slip) - 0.5, random.gauss(HEIGHT / 2, slip) - 0.5
            left, top = x * across - 0.5 - a * u - b * v, y * down - 0.5 - c * u - d * v
            cell = cv2.warpAffine(
                picture,
                np.array([[a, b, left], [c, d, top]]),
                (WIDTH, HEIGHT),
                flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
                borderMode=cv2.BORDER_REPLICATE,
            )
            # The page tries a cell both ways round, so the wrong way must read as nothing.
            wrong_way = random.random() < (0.2 if i in page.reversed else 0.01)
            label = (NOT_A_LETTER, ANY_MARK) if wrong_way else (sign.shape, sign.mark)
            yield np.asarray(-cell if wrong_way != (i in page.reversed) else cell), label


def _photograph(shades: Shades, letter_height: float, random: Random) -> Shades:
    """The page as a screenshot, a scan or a photo, with letters from 8 to 24 pixels high."""
    height = min(
        letter_height, random.choice((24, 20, random.uniform(12, 20), random.uniform(8, 14)))
    )
    scale = height / letter_height
    how = cv2.INTER_LINEAR if random.random() < 0.15 and scale > 0.5 else cv2.INTER_AREA
    picture = np.asarray(
        cv2.resize(shades, None, fx=scale, fy=scale, interpolation=how), np.float32
    )
    if random.random() < 0.55:
        if random.random() < 0.75:
            picture = blurred(picture, height * random.uniform(0.02, 0.075))
        if random.random() < 0.15:
            # A shaken camera.
            shake = np.ones(random.choice(((1, 3), (3, 1))) if height > 14 else (1, 1), np.float32)
            picture = np.asarray(cv2.filter2D(picture, -1, shake / shake.size), np.float32)
        if random.random() < 0.25:
            # Print that shows through the page.
            picture = picture + blurred(picture[::-1, ::-1], height / 12) * random.uniform(0, 0.22)
        light = grain(picture, random, height * random.choice((0.5, 2, 4)))
        picture = picture + light * random.uniform(0, 0.09)
        noise = grain(picture, random, random.choice((1, 1, 1.7)))
        picture += noise * (random.uniform(0.05, 0.33) ** 2)
        if random.random() < 0.25:
            # A phone's sharpening.
            picture += (picture - blurred(picture, 1.5)) * random.uniform(0.3, 1.5)
        if random.random() < 0.12:
            specks = grain(picture, random, random.choice((1, 1.5))) > random.uniform(1.9, 2.9)
            picture += specks * np.float32(random.random())
    if random.random() < 0.3:
        # Screens and cameras do not shade evenly.
        picture = np.sign(picture) * np.abs(picture) ** np.float32(random.uniform(0.65, 1.5))
    contrast = random.uniform(0.2, 0.6)
    if random.random() < 0.45:
        levels = np.clip(picture * (contrast * 255) + 80, 0, 255).astype(np.uint8)
        _, packed = cv2.imencode(".jpg", levels, (cv2.IMWRITE_JPEG_QUALITY, random.randint(45, 95)))
        return np.asarray(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE), np.float32) / np.float32(200)
    return picture * np.float32(contrast * 1.6)
