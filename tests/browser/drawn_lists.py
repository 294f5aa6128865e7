"""Draws puzzles whose word lists are in many languages, among the marks that real lists have."""

import json
from random import Random

from PIL import Image, ImageDraw, ImageFont

from pywordsearch import make_wordsearch
from pywordsearch.letters import strip_accents, upper
from pywordsearch.wordsearch import Options
from tests.browser.drawn_pictures import CELL, ROOT, photographed

# Model-written.
LISTS = {
    language: words.split()
    for language, words in json.loads(
        (ROOT / "tests/fixtures/lists/european.json").read_text("utf-8")
    ).items()
}
MARKS = ("", "bullets", "boxes", "rules", "numbers", "ticks", "strikes")
SIDE, PER_COLUMN = 12, 5


def script_of(language):
    first = LISTS[language][0][0]
    return "latin" if first < "\u0370" else "greek" if first < "\u0400" else "cyrillic"


def capitals(word, language):
    if language == "el":  # whose capitals are printed without their accents
        word = "".join(map(strip_accents, word))
    return "".join(upper(letter, language == "tr") for letter in word.replace("ß", "ss"))


def draw_list(scene, language, marks="", *, in_capitals=False, accents=True):
    """The picture, its grid and its printed words. Without `accents`, only the list has them."""
    random = Random(scene.seed)
    words = random.sample(LISTS[language], 3 * PER_COLUMN)
    grid = grid_of([capitals(word, language) for word in words], accents, scene.seed)
    if in_capitals:
        words = [capitals(word, language) for word in words]
    return photographed(page_of(scene, grid, words, marks), scene), grid, words


def grid_of(words, accents, seed):
    hidden = words if accents else ["".join(map(strip_accents, word)) for word in words]
    return list(map("".join, make_wordsearch(hidden, Options(size=SIDE, seed=seed)).grid))


def page_of(scene, grid, words, marks):
    random = Random(scene.seed)
    page = Image.new("RGB", ((SIDE + 3) * CELL, (SIDE + 8) * CELL), "white")
    pen = ImageDraw.Draw(page)
    face, small = (ImageFont.truetype(scene.font, size * CELL) for size in (scene.letter, 0.46))
    pen.text((1.5 * CELL, 0.5 * CELL), f"№ {scene.seed % 90 + 7}", "black", face)
    for row, letters in enumerate(grid):
        for column, letter in enumerate(letters):
            pen.text(((column + 2) * CELL, (row + 2.7) * CELL), letter, "black", face, "ms")
    for i, word in enumerate(words):
        x = (1.3 + i // PER_COLUMN * 4.6) * CELL
        y = (SIDE + 3.4 + i % PER_COLUMN * 0.8) * CELL
        pen.text((x, y), word, "black", small, "ls")
        _mark(pen, marks, i, (x, y, x + small.getlength(word)), small, random)
    return page


def _mark(pen, marks, i, place, font, random):
    left, base, right = place
    middle = base - 0.33 * font.size
    if marks == "bullets":
        pen.circle((left - 14, middle), 7, None if i // PER_COLUMN % 2 else "black", "black", 2)
    elif marks == "boxes":
        pen.rectangle((left - 25, base - 18, left - 7, base), None, "black", 2)
    elif marks == "rules":
        # Those of the last column are broken, as faint print makes them.
        reach = 11 if i >= 2 * PER_COLUMN else 0.4 * CELL
        pen.line((left - 6, middle - reach, left - 6, middle + reach), "#444", 2)
    elif marks == "numbers":
        pen.text((left - 3, base), f"{i + 1}.", "black", font, "rs")
    elif marks == "ticks" and i % 2:
        pen.line((right + 6, middle, right + 12, base, right + 22, base - 20), "#2a3fa0", 2)
    elif marks == "strikes" and i % 3 == 0:
        ends = [middle + random.gauss(0, 1.5) for _ in range(2)]
        pen.line((left - 6, ends[0], right + 6, ends[1]), "#2a3fa0", 2)


def draw_game(grid, theme, count, font, *, dark=False):
    """A phone's screenshot of a game of trails: a theme, a count and buttons, but no list."""
    paper, ink = ("#121213", "#f4f4f4") if dark else ("white", "#121213")
    screen = Image.new("RGB", (750, 1500), paper)
    pen = ImageDraw.Draw(screen)

    def write(x, y, text, size, colour=ink):
        pen.text((x, y), text, colour, ImageFont.truetype(font, size), "mm")

    write(90, 40, "9:41", 30)
    for x, label in ((90, "Back"), (480, "Archive"), (660, "Help")):
        write(x, 120, label, 28)
    pen.rounded_rectangle((130, 180, 620, 310), 12, None, "#999", 2)
    pen.rectangle((132, 182, 618, 228), "#aedfee")
    write(375, 205, "TODAY’S THEME", 24, "black")
    write(375, 270, theme, 38)
    for row, letters in enumerate(grid):
        for column, letter in enumerate(letters):
            write(105 + 108 * column, 410 + 112 * row, letter, 50)
    pen.rounded_rectangle((40, 1320, 220, 1400), 40, None, "#999", 3)
    write(130, 1360, "Hint", 32)
    write(480, 1360, f"0 of {count} theme words found.", 30)
    return screen
