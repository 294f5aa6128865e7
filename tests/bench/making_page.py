"""How long the Create view takes from Shuffle to a drawn puzzle, in Chromium."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench.making import LISTS
from tests.browser.driving import DESKTOP, launch
from tests.browser.hosting import Host
from tests.browser.printing import choose
from tests.browser.solving import box
from tools.site import build_site

SHUFFLE = """async (button) => {
  const card = document.querySelector(".create-stage > .card");
  const start = performance.now();
  await new Promise((done) => {
    new MutationObserver((_, observer) => {
      if (card.getAttribute("aria-busy") !== "true") done(observer.disconnect());
    }).observe(card, { attributeFilter: ["aria-busy"] });
    button.click();
  });
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - start;
}"""


def main():
    with tempfile.TemporaryDirectory() as site, sync_playwright() as playwright:
        build_site(Path(site))
        page = launch(playwright).new_context(**DESKTOP, service_workers="block").new_page()
        page.set_default_timeout(120_000)
        page.goto(Host(Path(site)).url + "#create")
        box(page, "Words").fill("\n".join((LISTS / "common100.txt").read_text().split()[:20]))
        choose(page, "Size", "Exact")
        for name in ("Rows", "Columns"):
            page.get_by_label(name).fill("15")
        print("| 20 words in 15 x 15 | Median, ms | Most, ms |\n|---|---|---|")
        for level in ("Easy", "Medium", "Hard"):
            page.get_by_role("radio", name=level).check()
            page.locator(".card[aria-busy=false]", has_text="15 × 15 · 20 words").wait_for()
            button = page.get_by_role("button", name="Shuffle")
            times = [button.evaluate(SHUFFLE) for _ in range(30)]
            print(f"| {level} | {statistics.median(times):.0f} | {max(times):.0f} |", flush=True)


if __name__ == "__main__":
    main()
