"""The Create view, as its users see it."""

from playwright.sync_api import expect

from tests.browser.printing import choose
from tests.browser.solving import press

# Keeps the last puzzle that Python sent to the page.
OVERHEAR = """{
  const Plain = Worker;
  window.Worker = class extends Plain {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        window.lastPuzzle = JSON.parse(data.json ?? "{}").result?.puzzle ?? window.lastPuzzle;
      });
    }
  };
}"""

# On a fast machine a search could end before the test has pressed Stop.
UNTIL_STOPPED = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const request = message.request?.replace(/"steps":[1-9]\\d*/, '"steps":1000000000');
    post.call(this, request ? { ...message, request } : message);
  };
}"""


def shown(page, summary=""):
    """Waits until the stage is up to date. Gives its puzzle, if the page overhears Python."""
    card = page.locator(".card[aria-busy=false]:not(.create-outdated):has(.board)")
    expect(card).to_contain_text(summary)
    return page.evaluate("window.lastPuzzle")


def picture(page):
    return page.locator(".board canvas").evaluate("(canvas) => canvas.toDataURL()")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def entries(page, name="To find"):
    return page.get_by_role("list", name=name).get_by_role("button")


def gallery(page):
    return page.get_by_role("radiogroup", name="Layouts").locator("label")


def choose_kind(page, kind):
    choose(page, "Kind of puzzle", kind)


def chosen(page, label):
    return page.get_by_role("combobox", name=label, exact=True).locator("option:checked")


def set_size(page, side):
    choose(page, "Size", "Exact")
    page.get_by_label("Rows").fill(str(side))
    page.get_by_label("Columns").fill(str(side))


def paint(page):
    page.get_by_role("combobox", name="Shape").select_option(label="My own…")


def go_to(page, view):
    page.get_by_role("link", name=view, exact=True).click()


def more(page, action):
    page.get_by_label("More actions").click()
    press(page, action)


def use_theme(page, name):
    press(page, "Themes")
    page.get_by_role("list", name="Themes").get_by_text(name, exact=True).first.click()
