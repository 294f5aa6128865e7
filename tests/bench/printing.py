"""A book of 15 x 15 puzzles in the browser, from pasted lists to the file.

Then one puzzle of 200 is changed, until its page shows it; the baseline is making the whole book.
The PDF's baseline is the browser's own Save as PDF of the same pages. Python has loaded beforehand;
the PDF writer and its fonts have not. CPU time is that of all the browser's processes.
"""

import io
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from pypdf import PdfReader

from tests.browser.driving import DESKTOP, downloaded, launch
from tests.browser.hosting import Host
from tests.browser.printing import as_blocks, choose, themed_lists, unfold
from tests.browser.solving import box, choose_mode, press
from tools.site import build_site

MOST_TO_PRINT = 50  # the baseline would take minutes over a larger book
TO_CHANGE = 200
CHANGES = {
    "Shuffle one": lambda page: press(page, "Shuffle"),
    "Retitle one": lambda page: box(page, "Title").fill("Another"),
    "Move one": lambda page: press(page, "Move down"),
    "Remove one": lambda page: press(page, "Remove"),
}
WATCH_PAGES = """() => {
    const pages = () => document.querySelector(".print-pages").textContent, before = pages();
    window.changed = new Promise(function look(done) {
        pages() === before ? requestAnimationFrame(() => look(done)) : done();
    });
}"""


def measure(browser, url, count):
    session = browser.new_browser_cdp_session()

    def clocks():
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return time.perf_counter(), sum(process["cpuTime"] for process in processes)

    def report(step, start, end, pdf=None):
        wall, cpu = (after - before for before, after in zip(start, end, strict=True))
        file = f"{len(PdfReader(io.BytesIO(pdf)).pages)} | {len(pdf) / 1e6:.2f}" if pdf else " | "
        print(f"| {count} | {step} | {wall:.2f} | {cpu:.2f} | {file} |", flush=True)

    page = browser.new_page(**DESKTOP, service_workers="block")
    page.set_default_timeout(300_000)
    page.goto(url + "#print")
    choose_mode(page, "Book")
    page.evaluate("(text) => (window.lists = text)", as_blocks(themed_lists(count)))
    box(page, "Word lists").evaluate(
        "(box) => { box.value = lists; box.dispatchEvent(new Event('input')) }"
    )
    unfold(page, "More choices")
    press(page, "Choices: Word search")
    choose(page, "Size", "Exact")
    press(page, "Done")
    page.get_by_text(f"{count} lists:").wait_for()
    start = clocks()
    press(page, "Make the book")
    page.locator(".print-pages").wait_for()
    shown = clocks()
    if count == TO_CHANGE:
        report("Baseline: make and lay out", start, shown)
        page.get_by_role("button", name="100. Theme 100").click()
        page.locator(".print-pages").get_by_text("100. Theme 100").wait_for()
        for step, change in CHANGES.items():
            page.evaluate(WATCH_PAGES)
            start = clocks()
            change(page)
            page.evaluate("changed")
            report(step, start, clocks())
        page.close()
        return
    pdf = downloaded(page, "Download PDF")
    end = clocks()
    report("Make and lay out", start, shown)
    report("Download PDF", shown, end, pdf)
    report("**Both**", start, end, pdf)
    if count <= MOST_TO_PRINT:
        page.evaluate("window.print = () => {}; 0")
        start = clocks()
        press(page, "Print")
        page.locator(".print-output").wait_for(state="attached")
        pdf = page.pdf(prefer_css_page_size=True)
        report("Baseline: the browser's Save as PDF", start, clocks(), pdf)
    page.close()


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder))
        host, browser = Host(Path(folder)), launch(playwright)
        print("| Puzzles | Step | Seconds | CPU seconds | Pages | MB |\n|---|---|---|---|---|---|")
        for count in (50, TO_CHANGE, 500):
            measure(browser, host.url, count)


if __name__ == "__main__":
    main()
