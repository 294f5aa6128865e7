"""Criss-cross score against time, in CPython and in the page, as a multiple of the best peer's.

A peer's figure is the best layout that any of eight public generators made in 2 s. CPython is
timed by the processor, over several seeds. The page is timed by the clock, from the moment that
the words are entered with Python already started, at its first seed.
"""

import time
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from pywordsearch.crisscross import Options, search_crisscross
from pywordsearch.words import Word
from tests.browser.creating import choose_kind
from tests.browser.driving import DESKTOP, launch
from tests.browser.hosting import Host
from tools.site import build_site

LISTS = Path(__file__).parent.parent / "fixtures/lists"
PEERS = {  # crossings, area
    "planets": (8, 84),
    "animals-ru": (12, 80),
    "months": (12, 130),
    "ai-terms": (17, 221),
    "elements": (33, 420),
    "states": (62, 832),
    "everyday100": (103, 1107),
}
SECONDS = (0.1, 0.5, 1, 2)
SEEDS = range(1, 5)

_WATCH_GALLERY = r"""async ([words, seconds]) => {
    const box = document.querySelector("textarea");
    const found = [];
    const started = performance.now();
    const observer = new MutationObserver(() => {
        const best = document.querySelector(".crisscross-strip label:last-child");
        if (!best || document.querySelector("[aria-busy=true]")) return;
        const [, crossings, rows, columns] = best.innerText.match(/[\d.]+/g);
        found.push([(performance.now() - started) / 1000, crossings / (rows * columns)]);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    box.value = words;
    box.dispatchEvent(new Event("input"));
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    observer.disconnect();
    return found;
}"""


def text_of(name):
    return (LISTS / f"{name}.txt").read_text(encoding="utf-8")


def in_cpython(name, seed):
    """The time, score and starter letters of each improvement."""
    found, started = [], time.process_time()
    for made in search_crisscross(map(Word, text_of(name).split()), Options(seed=seed), steps=None):
        seconds = time.process_time() - started
        if seconds > SECONDS[-1]:
            break
        if made:
            area = len(made.puzzle.grid) * len(made.puzzle.grid[0])
            found.append((seconds, made.crossings / area, len(made.puzzle.given)))
    return found


def ratio(name, found, seconds):
    crossings, area = PEERS[name]
    return max((score for at, score, *_ in found if at <= seconds), default=0) * area / crossings


def print_row(*cells):
    print(
        "|",
        " | ".join(f"{x:.2f}" if isinstance(x, float) else str(x) for x in cells),
        "|",
        flush=True,
    )


def print_head(*cells):
    print_row(*cells)
    print_row(*["---"] * len(cells))


def print_cpython():
    print_head("CPython", "First, ms", *(f"{x} s" for x in SECONDS), "Worst seed", "Unique unaided")
    for name in PEERS:
        runs = [in_cpython(name, seed) for seed in SEEDS]
        print_row(
            name,
            round(mean(found[0][0] for found in runs) * 1000),
            *(mean(ratio(name, found, seconds) for found in runs) for seconds in SECONDS),
            min(ratio(name, found, SECONDS[-1]) for found in runs),
            f"{sum(found[-1][2] == 0 for found in runs)} of {len(runs)}",
        )


def print_browser(page):
    choose_kind(page, "Criss-cross")
    page.get_by_role("radiogroup", name="Layouts").wait_for(timeout=120_000)
    times = (*SECONDS, 4)
    print_head("Page", "First, ms", *(f"{x} s" for x in times))
    for name in PEERS:
        found = page.evaluate(_WATCH_GALLERY, [text_of(name), times[-1]])
        first = round(found[0][0] * 1000) if found else "none"
        print_row(name, first, *(ratio(name, found, seconds) for seconds in times))


if __name__ == "__main__":
    print_cpython()
    print()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder))
        host = Host(Path(folder))
        page = launch(playwright).new_page(**DESKTOP, service_workers="block")
        page.goto(host.url + "#create")
        print_browser(page)
        host.stop()
