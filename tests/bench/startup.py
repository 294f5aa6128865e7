"""A return visit's time to the first answer, beside a stock Pyodide page; and download sizes."""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.driving import FLAGS
from tests.browser.hosting import PREFIX, Host
from tests.browser.keeping import wait_for_snapshot, wait_until_offline_ready
from tests.browser.solving import box, wait_for_python
from tests.browser.weighing import VIEWS, before_python, files_of, heaviest
from tools.browser import find_browser
from tools.runtime import LIBRARY, PYODIDE, WHEEL
from tools.site import build_site

VISITS = 9

STOCK_PAGE = """<!doctype html><h2></h2><script type="module">
import {{ loadPyodide }} from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{micropip}", location).href);
await pyodide.pyimport("micropip").install.callKwargs(
  new URL("{wheel}", location).href, {{ deps: false }});
const found = pyodide.runPython(`
from pywordsearch import find_words, read_grid
sum(1 for result in find_words(read_grid('''{grid}''').grid, ["heron"]) if result.matches)`);
document.querySelector("h2").textContent = `${{found}} of 1 word found`;
</script>"""

# The example's own answer comes from the build, so a word is typed as soon as its box is there.
STOPWATCH = """window.firstAnswer = new Promise((done) => new MutationObserver(() => {
  const words = document.querySelectorAll("textarea")[1];
  if (words) window.typing ??= setTimeout(() => {
    words.value = "heron";
    words.dispatchEvent(new Event("input", { bubbles: true }));
  });
  if (document.querySelector("h2")?.textContent === "1 of 1 word found") done(performance.now());
}).observe(document, { subtree: true, childList: true, characterData: true }));"""

FORGET_SNAPSHOT = "caches.delete(`pywordsearch:${location.pathname}assets/:snapshot`)"


def write_stock_site(folder, grid):
    shutil.copytree(PYODIDE, folder)
    micropip, wheel = next(LIBRARY.glob("micropip-*.whl")), next(WHEEL.glob("*.whl"))
    for file in (micropip, wheel):
        shutil.copy(file, folder)
    page = STOCK_PAGE.format(micropip=micropip.name, wheel=wheel.name, grid=grid)
    (folder / "index.html").write_text(page, "utf-8")


def sizes(browser, host):
    context = browser.new_context(service_workers="block")
    for view in VIEWS:
        size, language = heaviest(host.folder, before_python(context, host, f"#{view}"))
        yield f"Before typing on #{view}", f"{size / 1e3:.0f} KB ({language})"
    page = browser.new_page(service_workers="block")
    host.requests.clear()
    page.goto(host.url)
    wait_for_python(page)
    size, language = heaviest(host.folder, files_of(host.folder, host.requests))
    yield "Before the first answer", f"{size / 1e6:.2f} MB ({language})"


def first_visit(context, host):
    """Gives the example's grid."""
    page = context.new_page()
    page.goto(host.url)
    wait_until_offline_ready(page)
    wait_for_snapshot(page)
    grid = box(page, "Grid").input_value()
    page.close()
    return grid


def time_to_answer(context, host, afresh=False):
    page = context.new_page()
    if afresh:
        page.goto(host.url + "#library")
        assert page.evaluate(FORGET_SNAPSHOT)
        page.close()
        page = context.new_page()
    # Or the page would show the answer that it saved, without waiting for Python.
    saved = {"origin": host.url.removesuffix(PREFIX), "storageTypes": "indexeddb,local_storage"}
    context.new_cdp_session(page).send("Storage.clearDataForOrigin", saved)
    page.goto(host.url)
    milliseconds = page.evaluate("firstAnswer")
    if afresh:
        wait_for_snapshot(page)
    page.wait_for_timeout(1000)  # for the browser to finish caching compiled code
    page.close()
    return milliseconds


def times(context, ours, stock):
    write_stock_site(stock.folder, first_visit(context, ours))
    time_to_answer(context, stock)
    turns = [(ours, True), (ours, False), (stock, False)]
    rounds = [[time_to_answer(context, *turn) for turn in turns] for _ in range(VISITS)]
    afresh, returning, stocks = zip(*rounds, strict=True)
    for name, own in [("Return visit", returning), ("With no snapshot yet", afresh)]:
        one, other = statistics.median(own), statistics.median(stocks)
        ratios = sorted(a / b for a, b in zip(own, stocks, strict=True))
        spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
        yield name, f"{one:.0f} ms against {other:.0f} ms: {one / other:.2f} ({spread})"


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch, "ours")
        build_site(site)
        ours, stock = Host(site), Host(Path(scratch, "stock"))
        # A profile on disk, as a returning visitor has, with its caches of files and of code.
        context = playwright.chromium.launch_persistent_context(
            Path(scratch, "profile"), executable_path=find_browser(), args=FLAGS
        )
        context.add_init_script(STOPWATCH)
        print("| Measure | Result |\n|---|---|")
        for trial in (sizes(context.browser, ours), times(context, ours, stock)):
            for measure, result in trial:
                print(f"| {measure} | {result} |", flush=True)
        context.close()


if __name__ == "__main__":
    main()
