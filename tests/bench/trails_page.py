"""How long 8 x 6 trails take from Shuffle to a drawn puzzle, in Chromium."""

import statistics

from playwright.sync_api import sync_playwright

from tests.bench.making_page import SHUFFLE
from tests.bench.trails import ELEMENTS
from tests.browser.creating import choose_kind
from tests.browser.driving import DESKTOP, launch
from tests.browser.hosting import Host
from tests.browser.printing import choose
from tests.browser.solving import box
from tools.site import current_site


def main():
    with sync_playwright() as playwright:
        page = launch(playwright).new_context(**DESKTOP, service_workers="block").new_page()
        page.set_default_timeout(120_000)
        page.goto(Host(current_site()).url + "#create")
        choose_kind(page, "Trails")
        choose(page, "Size", "Exact, with some of the words")
        box(page, "Words").fill("\n".join(ELEMENTS.split()))
        print("| Elements in 8 x 6 | Median, ms | Most, ms |\n|---|---|---|")
        for ways in ("Across and down", "Diagonally too"):
            choose(page, "Trails run", ways)
            page.locator(".card[aria-busy=false]", has_text="8 × 6").wait_for()
            button = page.get_by_role("button", name="Shuffle")
            times = [button.evaluate(SHUFFLE) for _ in range(30)]
            print(f"| {ways} | {statistics.median(times):.0f} | {max(times):.0f} |", flush=True)


if __name__ == "__main__":
    main()
