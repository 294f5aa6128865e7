"""How well the built page reads the word lists of drawn puzzles, in 26 languages.

Half of the pictures are photos, and most lists have bullets, tick boxes, rules, numbers, ticks or
lines through words. A word is invented if it was not printed and yet is found in the grid.
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from random import Random

from playwright.sync_api import expect, sync_playwright

from pywordsearch.letters import fold, letters_of, strip_accents
from pywordsearch.solve import find_words
from tests.browser.drawn_lists import LISTS, MARKS, draw_list, script_of
from tests.browser.drawn_pictures import FONTS, Scene, encoded
from tests.browser.driving import launch
from tests.browser.hosting import Host
from tests.browser.picturing import panel, wait_until_read
from tests.browser.solving import box, upload
from tools.site import current_site

FACES = ("Sans", "Serif", "Sans-Bold", "SansMono", "SansCondensed", "SerifCondensed")
GROUPS = {
    "English": ["en"],
    "Other Latin": [x for x in LISTS if script_of(x) == "latin" and x != "en"],
    "Greek": ["el"],
    "Cyrillic": [x for x in LISTS if script_of(x) == "cyrillic"],
}


def drawn(language, seed):
    random = Random(seed)
    between = random.uniform
    camera = {
        "pitch": between(38, 56),
        "turn": between(-10, 10),
        "slant": between(0.03, 0.2),
        "shadow": between(0.15, 0.5),
        "blur": between(0.6, 1.1),
        "noise": between(2, 6),
    }
    font = FONTS / f"DejaVu{random.choice(FACES)}.ttf"
    scene = Scene(seed, font=font, **(camera if seed % 2 else {"pitch": between(28, 50)}))
    accents = random.random() < 0.6 or script_of(language) == "cyrillic"
    marks, in_capitals = MARKS[seed % len(MARKS)], random.random() < 0.5
    return draw_list(scene, language, marks, in_capitals=in_capitals, accents=accents)


def measure(page, image, grid, words):
    content = encoded(image, "JPEG", quality=80)
    started = time.perf_counter()
    upload(page, "puzzle.jpg", content)
    wait_until_read(page)
    seconds = time.perf_counter() - started
    refused = panel(page).get_by_role("alert").count()
    read = [] if refused else box(page, "Words").input_value().splitlines()
    panel(page).get_by_role("button", name="Close the picture").click()
    others = [word for word in read if plain(word) not in map(plain, words)]
    return Counter(
        pictures=1,
        words=len(words),
        exact=len(set(map(folded, read)) & set(map(folded, words))),
        plain=len(set(map(plain, read)) & set(map(plain, words))),
        invented=sum(bool(x.matches) for x in find_words(list(map(list, grid)), others)),
        others=len(others),
        seconds=seconds,
    )


def folded(word):
    return "".join(map(fold, letters_of(word)))


def plain(word):
    return "".join(map(strip_accents, folded(word)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=20, help="pictures to draw for each row")
    parser.add_argument("--site", type=Path, help="another build to measure, such as an older one")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS)
    options = parser.parse_args()
    expect.set_options(timeout=120_000)
    print("| Lists | Words | Read | With their accents | Not found | Invented | Seconds |")
    print("|---|---|---|---|---|---|---|")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(service_workers="block")
        page.set_default_timeout(120_000)
        page.goto(Host(options.site or current_site()).url)
        for group in options.only:
            n, languages = Counter(), GROUPS[group]
            for i in range(options.each):
                n.update(measure(page, *drawn(languages[i % len(languages)], 1000 + i)))
            counts = n["words"], n["plain"], n["exact"], n["others"] - n["invented"], n["invented"]
            print(
                f"| {group} |", *(f"{x} |" for x in counts), f"{n['seconds'] / n['pictures']:.1f} |"
            )


if __name__ == "__main__":
    main()
