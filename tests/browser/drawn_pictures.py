"""Draws puzzles as they come in pictures: screenshots, worksheets, scans and photos."""

import io
import math
import string
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from pywordsearch.grid import DIRECTIONS, line_from
from pywordsearch.letters import lower

ROOT = Path(__file__).parents[2]
FONTS = ROOT / "web/node_modules/dejavu-fonts-ttf/ttf"
WORDS = [
    word
    for word in (ROOT / "tests/fixtures/lists/everyday100.txt").read_text("utf-8").upper().split()
    if len(word) >= 4
]
GAP = "."
CELL = 56  # pixels on the page as it is drawn, before it is scaled


@dataclass(frozen=True)
class Scene:
    seed: int = 0
    rows: int = 12
    columns: int = 12
    font: Path = FONTS / "DejaVuSans.ttf"
    letter: float = 0.62  # the font's size, as a share of a row's height
    narrow: float = 1  # a column's width, as a share of a row's height
    lower: bool = False
    round: bool = False
    ruling: str = ""  # "lines", "frame" or "tiles"
    listing: str = "below"  # "below", "beside", "numbered", "commas" or ""
    marks: str = ""  # "rings", "highlights", "strikes", "bands" or "discs"
    found: float = 0.5  # the share of the words that is marked
    art: bool = False
    dark: bool = False
    pitch: float = 36  # pixels from row to row in the finished picture
    turn: float = 0  # degrees
    slant: float = 0  # how much farther away one side of the page is than the middle
    curve: float = 0  # how many rows the page bows by
    shadow: float = 0
    blur: float = 0
    noise: float = 0
    alphabet: str = string.ascii_uppercase  # the filler, in capitals
    words: tuple[str, ...] = tuple(WORDS)  # in capitals
    forms: str | None = None  # a language whose letter forms the font has, such as "bg"
    tint: tuple[str, str] | None = None  # the colours of ink and paper


@dataclass(frozen=True)
class Drawn:
    image: Image.Image
    grid: list[str]
    words: dict[str, tuple[tuple[int, int], ...]]


def encoded(image, kind="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def draw(scene, blots=()):
    """`blots` are cells to hide under a spot of ink."""
    random = Random(scene.seed)
    grid, words = _puzzle(scene, random)
    page = _page(scene, grid, words, blots, random)
    return Drawn(photographed(page, scene), grid, words)


def corner_of_grid(scene):
    """Where the grid's top left corner is on the page, in cells."""
    return (2.5 if scene.art else 1), 2.3


def _puzzle(scene, random):
    def inside(row, column):
        away = math.hypot((row + 0.5) / scene.rows - 0.5, (column + 0.5) / scene.columns - 0.5)
        return not scene.round or away < 0.5

    rows, columns = range(scene.rows), range(scene.columns)
    cells = {(row, column): "" for row in rows for column in columns if inside(row, column)}
    words = {}
    for word in random.sample(scene.words, min(scene.rows, 12, len(scene.words))):
        for _ in range(200):
            step = random.choice(list(DIRECTIONS.values()))
            path = line_from(random.choice(list(cells)), step, len(word))
            if all(cells.get(at) in ("", letter) for at, letter in zip(path, word, strict=True)):
                cells.update(zip(path, word, strict=True))
                words[word] = path
                break
    cells = {at: letter or random.choice(scene.alphabet) for at, letter in cells.items()}
    return ["".join(cells.get((row, column), GAP) for column in columns) for row in rows], words


def _page(scene, grid, words, blots, random):
    left, top = (CELL * cells for cells in corner_of_grid(scene))
    across = CELL * scene.narrow
    right, bottom = left + across * scene.columns, top + CELL * scene.rows
    width = max(right + left, 11 * CELL) + (5 * CELL if scene.listing == "beside" else 0)
    page = Image.new("RGB", (int(width), int(bottom + 5.5 * CELL)), "white")
    pen = ImageDraw.Draw(page)

    def font(size):
        return ImageFont.truetype(scene.font, size * CELL)

    def middle(row, column):
        return left + (column + 0.5) * across, top + (row + 0.5) * CELL

    pen.text((left, 0.3 * CELL), "Puzzle Corner", "black", font(0.9))
    pen.text((left, 1.45 * CELL), "Find all of the hidden words in the box.", "black", font(0.4))
    for _ in range(14 if scene.art else 0):
        _doodle(pen, random.choice((left - 1.4 * CELL, right + 1.4 * CELL)), top, bottom, random)
    if scene.ruling == "frame":
        pen.rounded_rectangle((left - 8, top - 8, right + 8, bottom + 8), 12, None, "black", 5)
    letters = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell != GAP]
    for x, y in (middle(*at) for at in letters):
        box = (x - across / 2, y - CELL / 2, x + across / 2 + 1, y + CELL / 2 + 1)
        if scene.ruling == "lines":
            pen.rectangle(box, None, "#333", 2)
        elif scene.ruling == "tiles":
            pen.rounded_rectangle(box, 9, "#b9d3ee", "white", 3)
    found = [
        x for i, x in enumerate(words.values()) if scene.marks and i * scene.found % 1 < scene.found
    ]
    if scene.marks == "discs":
        found = _trails(scene, random)
    for path in found:
        _mark(page, scene, [middle(*at) for at in path], random)
    face = font(scene.letter)
    for row, column in letters:
        x, y = middle(row, column)
        letter = grid[row][column]
        letter = lower(letter, "İ" in scene.alphabet) if scene.lower else letter
        banded = _reverses(scene) and any((row, column) in path for path in found)
        baseline = y + face.size * (0.28 if scene.lower else 0.36)
        pen.text(
            (x, baseline), letter, "white" if banded else "black", face, "ms", language=scene.forms
        )
    for x, y in (middle(*at) for at in blots):
        pen.ellipse((x - 19, y - 19, x + 19, y + 19), "black")
    _list(pen, scene, list(words), font(0.46), (left, top, right, bottom))
    if scene.tint:
        return ImageOps.colorize(page.convert("L"), *scene.tint)
    return ImageOps.invert(page).point(lambda light: 24 + light * 0.85) if scene.dark else page


def _list(pen, scene, words, font, grid_box):
    left, top, right, bottom = grid_box
    words = [word.title() if scene.seed % 2 else word for word in words]
    if scene.listing == "commas":
        words = [", ".join(words[i : i + 3]) for i in range(0, len(words), 3)]
    for i, word in enumerate(words if scene.listing else []):
        place = left + i // 4 * 3.4 * CELL, bottom + (0.8 + i % 4 * 0.8) * CELL
        if scene.listing == "beside":
            place = right + left + 0.3 * CELL, top + i * 0.8 * CELL
        elif scene.listing == "numbered":
            place = left + i // 6 * 5 * CELL, bottom + (0.8 + i % 6 * 0.7) * CELL
            word = f"{i + 1}. {word}"
        pen.text(place, word, "black", font)


def _doodle(pen, x, top, bottom, random):
    y = random.uniform(top, bottom)
    points = [(x + random.uniform(-55, 55), y + random.uniform(-55, 55)) for _ in range(6)]
    pen.polygon(points, tuple(random.randrange(256) for _ in range(3)), "black", 3)
    pen.circle(points[0], random.uniform(4, 14), "white", "black", 3)


def _reverses(scene):
    """Whether found letters are the other way round. Discs stay light when a game goes dark."""
    return scene.marks == "bands" or (scene.marks == "discs" and scene.dark)


def _trails(scene, random):
    free = {(row, column) for row in range(scene.rows) for column in range(scene.columns)}
    trails = []
    while len(free) > (1 - scene.found) * scene.rows * scene.columns:
        trails.append([])
        onward = sorted(free)
        while onward and len(trails[-1]) < 7:
            at = random.choice(onward)
            free.remove(at)
            trails[-1].append(at)
            onward = [other for other in sorted(free) if math.dist(at, other) < 1.5]
    return trails


def _mark(page, scene, middles, random):
    if scene.marks == "discs":
        colour = random.choice(("#512012", "#0732fa") if scene.dark else ("#aedfee", "#f8cd05"))
        ImageDraw.Draw(page).line(middles, colour, CELL // 5)
        for middle in middles:
            ImageDraw.Draw(page).circle(middle, 0.39 * CELL, colour)
        return
    ends = (middles[0], middles[-1])
    start, end = ((x + random.gauss(0, 2), y + random.gauss(0, 2)) for x, y in ends)
    layer = Image.new("RGB", page.size, "white")
    pen = ImageDraw.Draw(layer)
    strokes = {
        "rings": [("#2a3fa0", 0.8 * CELL), ("white", 0.8 * CELL - 6)],
        "highlights": [(random.choice(("#ffee55", "#ff8fb8", "#7fdc8a", "#79bdf5")), 0.75 * CELL)],
        "strikes": [("#c04040", 3)],
        "bands": [(random.choice(("#c0392b", "#2468b0", "#1e8449")), 0.8 * CELL)],
    }
    for colour, width in strokes[scene.marks]:
        pen.line([start, end], colour, int(width))
        for tip in (start, end):
            pen.circle(tip, width / 2, colour)
    page.paste(ImageChops.multiply(page, layer))


def photographed(page, scene):
    """The page as the scene's screen, scanner or camera shows it."""
    random = Random(scene.seed)
    table = "#6b4a2f" if scene.slant else page.getpixel((0, 0))
    if scene.slant or scene.curve:
        page = _bent(ImageOps.expand(page, 2 * CELL, table), scene, table, random)
    page = page.rotate(scene.turn, Image.Resampling.BICUBIC, expand=True, fillcolor=table)
    page = ImageOps.scale(page, scene.pitch / CELL, Image.Resampling.LANCZOS)
    if scene.shadow:
        light = Image.new("L", (64, 64), 235)
        shade = [(0, 0), (random.randint(20, 64), 0), (random.randint(0, 44), 64), (0, 64)]
        ImageDraw.Draw(light).polygon(shade, int(235 * (1 - scene.shadow)))
        light = light.filter(ImageFilter.GaussianBlur(random.choice((0.7, 4, 12))))
        light = light.resize(page.size, Image.Resampling.BICUBIC).convert("RGB")
        page = ImageChops.multiply(page.point(lambda value: 45 + value * 0.8), light)
    page = page.filter(ImageFilter.GaussianBlur(scene.blur))
    if scene.noise:
        grain = Image.frombytes("L", page.size, random.randbytes(page.width * page.height))
        grain = grain.point(lambda value: 128 + (value - 128) * scene.noise / 74).convert("RGB")
        page = ImageChops.add(page, grain, offset=-128)
    return page


def _bent(page, scene, table, random):
    width, height = page.size
    away = random.uniform(0, math.tau)

    def source(x, y):
        across, down = 2 * x / width - 1, 2 * y / height - 1
        depth = 1 - scene.slant * (across * math.cos(away) + down * math.sin(away))
        across, down = across / depth * (1 + scene.slant), down / depth * (1 + scene.slant)
        # A book's page rises steeply from its spine, on the left.
        lift = scene.curve * CELL * math.exp(-1.5 * (max(across, -1) + 0.8))
        return (across + 1) * width / 2 - lift, (down + 1) * height / 2 + lift * (0.5 + down)

    step = 32
    mesh = [
        (
            (x, y, x + step, y + step),
            (
                *source(x, y),
                *source(x, y + step),
                *source(x + step, y + step),
                *source(x + step, y),
            ),
        )
        for y in range(0, height, step)
        for x in range(0, width, step)
    ]
    how = Image.Resampling.BILINEAR
    return page.transform(page.size, Image.Transform.MESH, mesh, how, fillcolor=table)
