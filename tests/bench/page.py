"""The page in a long sitting, and with the largest grid, book, game and library. Needs Linux."""

import argparse
import json
import random
import re
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from pywordsearch import Entry, Puzzle
from tests.bench.making_page import SHUFFLE
from tests.browser.driving import DESKTOP, launch
from tests.browser.hosting import Host
from tests.browser.playing import Player, line, link_to
from tests.browser.printing import as_blocks, themed_lists
from tests.browser.solving import box, choose_mode, heading, wait_for_python
from tools.site import build_site

ROUNDS = 6
FILES = tempfile.TemporaryDirectory()

LONG_TASKS = """window.longest = 0;
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
}).observe({ type: "longtask" });"""

# Put before the worker's code, which otherwise keeps its memory to itself.
EXPOSE_MEMORY = """{ const plain = WebAssembly.instantiate;
WebAssembly.instantiate = async (module, imports) => {
  const made = await plain(module, imports);
  self.memory ??= made.exports?.memory ?? imports?.env?.memory;
  return made;
}; }"""

# Milliseconds from an input event to the frame after the heading gives the expected text.
TYPE_AND_WAIT = """async (box, [text, expected]) => {
  const start = performance.now();
  box.value = text;
  box.dispatchEvent(new Event("input"));
  await new Promise((done) => new MutationObserver((_, observer) => {
    if (document.querySelector("h2").textContent === expected) done(observer.disconnect());
  }).observe(document, { subtree: true, childList: true, characterData: true }));
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - start;
}"""

FRAME_TIMES = """async (scroller) => {
  const frame = () => new Promise(requestAnimationFrame);
  const times = [];
  for (let last = await frame(); times.length < 120; ) {
    scroller.scrollBy(37, 211);
    const now = await frame();
    times.push(now - last);
    last = now;
  }
  return times;
}"""


def random_puzzle(side, count, length):
    chance = random.Random(side)
    rows = ["".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=side)) for _ in range(side)]
    starts = [(chance.choice(rows), chance.randrange(side - length)) for _ in range(count)]
    return "\n".join(rows), [row[start : start + length] for row, start in starts]


def random_search(side, count, title):
    chance = random.Random(title)
    grid = tuple(tuple(chance.choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ", k=side)) for _ in range(side))
    starts = [(at % side, at // side * 10) for at in range(count)]
    paths = [line((row, column), (row, column + 6)) for row, column in starts]
    entries = (Entry("".join(grid[row][column] for row, column in path), path) for path in paths)
    return Puzzle("wordsearch", grid, tuple(entries), title=title)


def upload(page, name, content):
    """From the disk, since Playwright would decode a buffer on the page's main thread."""
    file = Path(FILES.name, name)
    file.write_bytes(content)
    page.get_by_label("Open file").first.set_input_files(file)


def open_page(browser, host, slowdown):
    page = browser.new_context(**DESKTOP, service_workers="block").new_page()
    page.set_default_timeout(300_000)
    page.add_init_script(LONG_TASKS)
    page.goto(host.url)
    wait_for_python(page)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.evaluate("longest = 0")
    return page


def longest_task(page, during):
    return f"Longest main-thread task {during}", f"{page.evaluate('longest')} ms"


def memory(page):
    """Megabytes of the page's JavaScript heap after a collection, and of Python's memory."""
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")["usedSize"]
    return f"{heap / 1e6:.1f} + {page.workers[0].evaluate('memory.buffer.byteLength') / 1e6:.1f} MB"


def peak_process_megabytes(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = [Path(f"/proc/{x['id']}/status") for x in processes if x["type"] == "renderer"]
    return max(int(re.search(r"VmHWM:\s*(\d+)", x.read_text())[1]) for x in reports) / 1e3


def solve_and_make(page, solves, puzzles):
    grid, words = random_puzzle(15, 20, 7)
    page.get_by_role("link", name="Solve").click()
    box(page, "Grid").fill(grid)
    box(page, "Words").fill(words[0])
    heading(page).filter(has_text="1 of 1 word found").wait_for()
    latencies = []
    for turn in range(solves):
        count = 20 - turn % 2
        typed = ["\n".join(words[:count]), f"{count} of {count} words found"]
        latencies.append(box(page, "Words").evaluate(TYPE_AND_WAIT, typed))
    page.get_by_role("link", name="Create").click()
    page.locator(".card[aria-busy=false] canvas").wait_for()
    for _ in range(puzzles):
        page.get_by_role("button", name="Shuffle").evaluate(SHUFFLE)
    return latencies


def long_sitting(page):
    solve_and_make(page, 20, 5)
    page.evaluate("longest = 0")
    readings = [memory(page)]
    for _ in range(ROUNDS):
        latencies = solve_and_make(page, 200, 50)
        readings.append(memory(page))
    middle, high = statistics.median(latencies), statistics.quantiles(latencies, n=20)[-1]
    yield "Keystroke to drawn result, median and 95th percentile", f"{middle:.0f}, {high:.0f} ms"
    yield "Heap + Python, before and after each 200 solves and 50 puzzles", "; ".join(readings)
    yield longest_task(page, "in those (0: none over 50 ms)")


def largest_grid(page):
    grid, words = random_puzzle(1000, 100, 9)
    start = time.monotonic()
    upload(page, "grid.txt", "\n".join([grid, "", *words]).encode())
    heading(page).filter(has_text="100 of 100 words found").wait_for()
    yield "1,000 x 1,000 and 100 words, from file to answer", f"{time.monotonic() - start:.1f} s"
    start = time.monotonic()
    choose_mode(page, "Dictionary")
    heading(page).filter(has_text="letters").wait_for()
    yield f"With the dictionary: {heading(page).inner_text()}", f"{time.monotonic() - start:.1f} s"
    for name, selector in [("board", ".board-scroller"), ("results", ".long-list")]:
        times = page.locator(selector).evaluate(FRAME_TIMES)
        frames = f"{statistics.median(times):.0f}, {max(times):.0f} ms"
        yield f"Frames while scrolling its {name}, median and longest", frames
    yield longest_task(page, "in those")
    peak = peak_process_megabytes(page.context.browser)
    yield "Peak memory of the tab's process", f"{peak:.0f} MB"


def largest_book(page):
    page.get_by_role("link", name="Print").click()
    choose_mode(page, "Book")
    upload(page, "lists.txt", as_blocks(themed_lists(500)).encode())
    page.get_by_text("500 lists:").wait_for()
    page.get_by_text("Make the book", exact=True).click()
    page.locator(".print-pages").wait_for()
    page.locator("button", has_text="250. Theme 250").click()
    page.locator(".print-pages").get_by_text("250. Theme 250").wait_for()
    page.get_by_label("Title", exact=True).fill("Another")
    page.locator(".print-pages").get_by_text("250. Another").wait_for()
    page.get_by_label("Thumbnails").click()
    page.wait_for_timeout(3000)  # for it to be saved
    yield longest_task(page, "in making, changing and leafing through a book of 500")


def largest_game(page):
    puzzle = random_search(100, 300, "Large")
    page.goto(page.url + link_to(puzzle))
    player = Player(page)
    for entry in puzzle.entries[:10]:
        player.select(entry.cells)
    page.get_by_text("10 of 300").wait_for()
    yield longest_task(page, "in opening and playing 100 x 100 with 300 words")


def large_library(page):
    records = [{"puzzle": random_search(15, 15, f"Puzzle {n}").to_document()} for n in range(1000)]
    page.get_by_role("link", name="Library").click()
    upload(page, "library.json", json.dumps({"library": 1, "records": records}).encode())
    page.locator(".toast", has_text="1,000").wait_for()
    for view, shown in [("Print", ".print-stage"), ("Library", ".library-preview")]:
        page.locator("nav a", has_text=view).click()
        page.locator(shown).first.wait_for()
        page.wait_for_timeout(2000)
    page.mouse.wheel(0, 20_000)
    page.wait_for_timeout(1000)
    yield longest_task(page, "in importing and showing a library of 1,000")


TRIALS = (long_sitting, largest_grid, largest_book, largest_game, large_library)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=1, help="of the main thread")
    slowdown = parser.parse_args().slowdown
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch)
        build_site(site)
        for worker in site.glob("assets/worker-*.js"):
            worker.write_bytes(EXPOSE_MEMORY.encode() + worker.read_bytes())
        browser, host = launch(playwright), Host(site)
        print("| Measure | Result |\n|---|---|")
        for trial in TRIALS:
            page = open_page(browser, host, slowdown)
            for measure, result in trial(page):
                print(f"| {measure} | {result} |", flush=True)
            page.context.close()


if __name__ == "__main__":
    main()
