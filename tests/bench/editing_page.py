"""How long the Create view takes to draw a word's move, and to check it, in Chromium."""

import statistics

from playwright.sync_api import sync_playwright

from tests.bench.making import LISTS
from tests.browser.creating import choose_kind, set_size, shown
from tests.browser.driving import DESKTOP, launch
from tests.browser.hosting import Host
from tests.browser.solving import box, choose_mode, press
from tools.site import current_site

# Milliseconds from a press of Turn to the frame that draws it, and to the frame that shows it
# checked. Nothing, if the word has no room to turn.
TURN = """async (button) => {
  const card = button.closest(".card");
  const isBusy = () => card.getAttribute("aria-busy") === "true";
  const start = performance.now();
  const frame = () =>
    new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))).then(
      () => performance.now() - start,
    );
  button.click();
  await Promise.resolve();
  if (!isBusy()) return null;
  const checked = new Promise((done) =>
    new MutationObserver((_, observer) => isBusy() || done(observer.disconnect())).observe(card, {
      attributeFilter: ["aria-busy"],
    }),
  );
  return Promise.all([frame(), checked.then(frame)]);
}"""


def measure(page, name, count):
    shown(page, name)
    times = []
    for index in range(count):
        page.locator(".create-word").nth(index).click()
        if turned := page.get_by_role("button", name="Turn").evaluate(TURN):
            times.append(turned)
            press(page, "Undo")
    size = page.locator(".create-heading p").first.inner_text()
    cells = [f"{statistics.median(x):.0f} | {max(x):.0f}" for x in zip(*times, strict=True)]
    print(f"| {size} | {len(times)} | {' | '.join(cells)} |", flush=True)


def main():
    words = (LISTS / "common100.txt").read_text().split()
    with sync_playwright() as playwright:
        page = launch(playwright).new_context(**DESKTOP, service_workers="block").new_page()
        page.set_default_timeout(120_000)
        page.goto(Host(current_site()).url + "#create")
        page.get_by_role("button", name="Edit").wait_for()
        print("| Puzzle | Moves | Drawn: median, ms | Most | Checked: median, ms | Most |")
        print("|---|---|---|---|---|---|")
        box(page, "Words").fill("\n".join(words[:30]))
        choose_mode(page, "Hard")
        set_size(page, 20)
        page.locator(".card[aria-busy=false]", has_text="20 × 20 · 30 words").wait_for()
        press(page, "Edit")
        measure(page, "30 words", 30)
        choose_kind(page, "Criss-cross")
        page.get_by_role("button", name="Keep looking").wait_for()
        measure(page, "crossings", 30)


if __name__ == "__main__":
    main()
