"""Solves, makes, edits, plays, prints and goes offline in Firefox or WebKit. Build the site first.

xvfb-run -a .venv/bin/python -m tests.other_browsers.check firefox|webkit [--screenshots FOLDER]
"""

import argparse
import sys
import traceback
from pathlib import Path

from pywordsearch import Puzzle
from tests.browser.creating import OVERHEAR
from tests.browser.hosting import Host
from tests.browser.keeping import sample
from tests.browser.playing import CRISSCROSS, SEARCH, link_to
from tests.browser.printing import as_blocks, themed_lists
from tests.other_browsers.drivers import BROWSERS, start
from tests.other_browsers.visitor import Visitor
from tools.environment import ROOT

WORDS = ["mañana", "naranja", "ventana", "estrella", "camino"]
SOLVED = "//*[@role = 'status'][. = 'Solved']"
SETTLED = "//*[contains(@class, 'card')][@aria-busy = 'false'][not(contains(@class, 'outdated'))]"
SNAPSHOT = "return caches.match('assets/snapshot').then(Boolean)"
# Only a start without a snapshot reports its downloads.
NOTE_AFRESH = """const Plain = Worker;
window.Worker = function (...given) {
    const worker = new Plain(...given);
    worker.addEventListener("message", ({ data }) => (window.afresh ||= data.type === "loading"));
    return worker;
};"""


def by_code(letter):
    """GTK's keys for any character: Ctrl+Shift+U, its number, and a space."""
    return ["ctrl+shift+u", *f"{ord(letter):x}", "space"]


def solve(visitor):
    visitor.open("#solve")
    visitor.fill("Grid", "CATS\nOXXU\nWXXN")
    visitor.fill("Words", "cat\ncow\nsun\nowl")
    visitor.sees("3 of 4 words found")


def return_to_a_snapshot(visitor):
    visitor.until(lambda: visitor.run(SNAPSHOT), "a snapshot")
    visitor.open("#library")
    visitor.run(NOTE_AFRESH)
    visitor.press("Solve")
    visitor.fill("Words", "cat\ncow")
    visitor.sees("2 of 2 words found")
    assert visitor.run("return afresh") is False


def compose_a_word_to_find(visitor):
    visitor.fill("Grid", "CAFÉ\nÑUXX")
    visitor.fill("Words", "caf")
    visitor.compose("dead_acute", "e", "Return", *by_code("ñ"), "u", compositions=2)
    visitor.sees("2 of 2 words found")
    assert visitor.field("Words").get_property("value") == "café\nñu"


def make_a_word_search(visitor):
    visitor.open("#library")
    visitor.run(OVERHEAR)
    visitor.press("Create")
    visitor.fill("Words", "\n".join(WORDS))
    visitor.find(f"{SETTLED}[contains(., '{len(WORDS)} words')]")


def download_a_pdf(visitor):
    sheet, _key = visitor.download_pdf()
    assert all(word in sheet for word in WORDS), "The PDF lacks words"


def edit_by_hand(visitor):
    def starts_at(position):
        entries = "return lastPuzzle.entries.map(({ text, cells }) => [text, cells[0]])"
        visitor.until(lambda: ["camino", position] in visitor.run(entries), f"camino at {position}")
        visitor.find(SETTLED)

    visitor.press("Edit")
    visitor.press("Start from an empty grid")
    visitor.sees("Choose a word to place")
    visitor.press("camino")
    visitor.drag((0, 0))
    starts_at([0, 0])
    visitor.drag((0, 1), (1, 1), (2, 2))
    starts_at([2, 1])
    visitor.press("Undo")
    visitor.press("Redo")
    visitor.press("Finish it for me")
    visitor.find(f"{SETTLED}[contains(., '{len(WORDS)} words')]")
    starts_at([2, 1])


def compose_over_the_filler(visitor):
    puzzle = Puzzle.from_document(visitor.run("return lastPuzzle"))
    used = {cell for entry in puzzle.entries for cell in entry.cells}
    cells = [(row, column) for row in range(6) for column in range(6)]
    row, column = next((r, c) for r, c in cells if used.isdisjoint([(r, c), (r, c + 1)]))
    visitor.drag((row, column))
    visitor.compose("dead_tilde", "n", *by_code("ж"), compositions=2)
    wanted = [list(line) for line in puzzle.grid]
    wanted[row][column : column + 2] = "ÑЖ"
    visitor.until(lambda: visitor.run("return lastPuzzle.grid") == wanted, "Ñ and Ж, and no more")


def make_a_crisscross(visitor):
    visitor.open("#create")
    visitor.choose("Kind of puzzle", "Criss-cross")
    visitor.find(f"{SETTLED}[contains(., 'crossings')]")


def preview_a_sheet(visitor):
    visitor.press("Print")
    visitor.find("//*[@role = 'img'][contains(@aria-label, 'Answers')]")


def make_a_book(visitor):
    lists = themed_lists(3, words=6)
    visitor.press("Book")
    visitor.fill("Book title", "Rainy days")
    visitor.fill("Word lists", as_blocks(lists))
    visitor.press("Make the book")
    visitor.sees("before printing")
    text = " ".join(visitor.download_pdf()).lower()
    wanted = ["rainy days", *(word for words in lists.values() for word in words)]
    assert [word for word in wanted if word not in text] == []


def make_trails(visitor):
    visitor.open("#create")
    visitor.choose("Kind of puzzle", "Trails")
    visitor.fill("Words", "arkansas\nohio\nutah")
    visitor.find(f"{SETTLED}[contains(., '4 × 4 · 3 words')]")


def play_trails_from_a_link(visitor):
    visitor.open(link_to(puzzle := Puzzle.from_document(sample("trails"))))
    for entry in puzzle.entries:
        visitor.drag(*entry.cells)
    visitor.find(SOLVED)


def play_a_word_search_from_a_link(visitor):
    visitor.open(link_to(SEARCH))
    for entry in SEARCH.entries:
        visitor.drag(entry.cells[0], entry.cells[-1])
    visitor.find(SOLVED)


def compose_in_a_crisscross_from_a_link(visitor):
    visitor.open(link_to(CRISSCROSS))
    for position, letters in [((2, 0), "w"), ((1, 2), "ig"), ((2, 3), "ot"), ((0, 0), "c")]:
        visitor.drag(position)
        visitor.type(letters)
    visitor.drag((0, 1))
    visitor.compose(*by_code("a"), "f", "dead_acute", "e", compositions=2)
    visitor.find(SOLVED)


def open_links_in_quick_succession(visitor):
    """Each page is left while it saves, and must not keep the library locked."""
    for puzzle in [SEARCH, CRISSCROSS] * 8:
        visitor.open(link_to(puzzle))
        visitor.find("//*[@class = 'board-cells']")


def read_from_right_to_left(visitor):
    visitor.open("?lang=ar#create")
    visitor.find(f"/html[@dir = 'rtl']{SETTLED}//canvas")
    assert visitor.run("return document.documentElement.scrollWidth <= innerWidth")


def find_them_in_the_library(visitor):
    visitor.open("#library")
    visitor.find(f"//li[contains(., '{SEARCH.title}')][contains(., 'Solved in')]")


def solve_offline(visitor):
    visitor.sees("Ready to work offline")
    visitor.host.stop()
    # WebDriver's own reload is a forced one, which passes the service worker by.
    visitor.run("document.body.replaceChildren(); location.reload()")
    visitor.sees(SEARCH.title)
    visitor.open("#solve")
    visitor.fill("Words", "éfac\nuñ\nowl")
    visitor.sees("2 of 3 words found")


STEPS = [
    solve,
    return_to_a_snapshot,
    compose_a_word_to_find,
    make_a_word_search,
    download_a_pdf,
    edit_by_hand,
    compose_over_the_filler,
    make_a_crisscross,
    preview_a_sheet,
    make_a_book,
    make_trails,
    play_trails_from_a_link,
    open_links_in_quick_succession,
    play_a_word_search_from_a_link,
    compose_in_a_crisscross_from_a_link,
    read_from_right_to_left,
    find_them_in_the_library,
    solve_offline,
]


def attempt(step, visitor, screenshots):
    print(step.__name__.replace("_", " "), end=": ", flush=True)
    try:
        step(visitor)
        print("ok")
        return True
    except Exception as error:
        line = traceback.extract_tb(error.__traceback__)[1].line
        print("FAILED", line, f"{type(error).__name__}: {error}".splitlines()[0], sep="\n  ")
        return False
    finally:
        if screenshots:
            screenshots.mkdir(parents=True, exist_ok=True)
            visitor.driver.save_screenshot(screenshots / f"{step.__name__}.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browser", choices=BROWSERS)
    parser.add_argument("--screenshots", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    if not (ROOT / "dist/index.html").exists():
        sys.exit("Build the site first: python3 build.py")
    with start(options.browser) as driver:
        print(options.browser, driver.capabilities["browserVersion"])
        driver.set_window_size(1280, 900)
        visitor = Visitor(driver, Host(ROOT / "dist"))
        outcomes = [attempt(step, visitor, options.screenshots) for step in STEPS]
    sys.exit(not all(outcomes))


if __name__ == "__main__":
    main()
