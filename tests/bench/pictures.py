"""How well the built page reads pictures, from Open file to the Grid and Words boxes.

With a folder and its labels, {"file name": {"grid": [row...], "words": [word...]}}, it prints a
line for each picture. With neither it draws varied pictures and prints a line for each script and
kind. A picture that is read at the wrong size counts as having no cell right.

To draw in fonts that the model never saw, give --fonts the folder that this makes:

    python3 -m tools.letter_model.download tools/letter_model/held-out-fonts.txt FOLDER
"""

import argparse
import json
import re
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from pywordsearch.letters import letters_of, strip_accents, upper
from tests.bench.pictures_scenes import (
    A_TO_Z,
    ALPHABETS,
    KINDS,
    OTHER_SCRIPTS,
    UNKNOWN_MARKS,
    fonts_for,
    scene_of,
)
from tests.browser.drawn_pictures import FONTS, draw, encoded
from tests.browser.driving import launch
from tests.browser.hosting import Host
from tests.browser.picturing import grid_rows, panel, wait_until_read
from tests.browser.solving import box, upload
from tools.site import build_site

SETS = {**ALPHABETS, "Unknown marks": [2 * A_TO_Z + UNKNOWN_MARKS], "Other scripts": OTHER_SCRIPTS}
# The page shows doubt only as a tint on a canvas, so the recogniser's reply is kept.
_KEEP_READING = """
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (data?.kind === "grid") window.reading = data.grid;
    });
  }
};
"""


def labelled(folder, labels):
    for name, label in json.loads(labels.read_text("utf-8")).items():
        yield name, name, (folder / name).read_bytes(), label["grid"], label.get("words", [])


def drawn(sets, fonts, count):
    for name in sets:
        alphabets = [each for each in SETS[name] if fonts_for(each, fonts)]
        scenes = [(kind, seed) for kind in KINDS for seed in range(1000, 1000 + count)]
        whole = name in ALPHABETS and name != "Digits"
        for i, (kind, seed) in enumerate(scenes if alphabets else []):
            picture = draw(scene_of(kind, seed, alphabets[i % len(alphabets)], fonts))
            content = encoded(picture.image, "JPEG", quality=80)
            # The other alphabets' words are random letters, which say nothing of reading lists.
            words = list(picture.words) if name == "A to Z" and kind != "trails" else []
            group = f"{name}, {kind}" if whole else name
            yield group, f"{name} {kind} {seed}.jpg", content, picture.grid, words


def measure(page, name, content, grid, words):
    started = time.perf_counter()
    upload(page, name, content)
    grid_read = panel(page).get_by_text(re.compile(r"Read \d+ rows"))
    grid_read.or_(panel(page).get_by_role("alert")).first.wait_for()
    seconds = time.perf_counter() - started
    wait_until_read(page)
    refused = not grid_read.count()
    read, truth = grid_rows(page), ["".join(map(upper, row)) for row in grid]
    sized = not refused and [len(row) for row in read] == [len(row) for row in truth]
    doubts = page.evaluate("reading.cells.flat().map((x) => !!x?.doubtful)") if sized else []
    cells = list(zip("".join(read), "".join(truth), doubts, strict=True)) if sized else []
    listed = set(map(plain, box(page, "Words").input_value().splitlines())) if words else set()
    panel(page).get_by_role("button", name="Close the picture").click()
    return Counter(
        pictures=1,
        refused=int(refused),
        sized=int(sized),
        cells=sum(cell != "." for cell in "".join(truth)),
        right=sum(ours == theirs != "." for ours, theirs, _ in cells),
        doubtful=sum(doubts),
        silent=sum(ours != theirs and not doubtful for ours, theirs, doubtful in cells),
        words=len(words),
        listed=len(listed & set(map(plain, words))),
        extra=len(listed - set(map(plain, words))),
        seconds=seconds,
    )


def plain(word):
    return "".join(map(strip_accents, letters_of(word))).upper()


def line(name, n):
    return (
        f"| {name} | {n['sized']}/{n['pictures']} | {n['refused']} | {n['right']}/{n['cells']} "
        f"({n['right'] / n['cells']:.2%}) | {n['doubtful']} | {n['silent']} "
        f"| {n['listed']}/{n['words']} | {n['extra']} | {n['seconds'] / n['pictures']:.1f} |"
    )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("labels", type=Path, nargs="?", help="by default, FOLDER/labels.json")
    parser.add_argument("--each", type=int, default=5, help="pictures to draw of each kind")
    parser.add_argument("--only", nargs="+", choices=SETS, default=SETS, help="the sets to draw")
    parser.add_argument("--fonts", type=Path, default=FONTS, help="a folder of fonts to draw in")
    parser.add_argument("--site", type=Path, help="another build to measure, such as a release's")
    options = parser.parse_args()
    pictures = drawn(options.only, options.fonts, options.each)
    if options.folder:
        pictures = labelled(options.folder, options.labels or options.folder / "labels.json")
    totals = defaultdict(Counter)
    expect.set_options(timeout=120_000)
    with tempfile.TemporaryDirectory() as site, sync_playwright() as playwright:
        if not options.site:
            build_site(Path(site))
        page = launch(playwright).new_page(service_workers="block")
        page.set_default_timeout(120_000)
        page.add_init_script(_KEEP_READING)
        page.goto(Host(options.site or Path(site)).url)
        for group, *picture in pictures:
            totals[group].update(measure(page, *picture))
    print(
        "| Pictures | Right size | Refused | Cells right | Doubtful | Wrong and not doubtful "
        "| Words read | Other words | Seconds to the grid |"
    )
    print("|---" * 9 + "|")
    for group, counts in totals.items():
        print(line(group, counts))
    if options.folder:
        print(line("All", sum(totals.values(), Counter())))


if __name__ == "__main__":
    main()
