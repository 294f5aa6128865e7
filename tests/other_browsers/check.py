"""Solves, makes, plays, prints and goes offline in Firefox or WebKit. Build the site first.

.venv/bin/python -m tests.other_browsers.check firefox|webkit [--screenshots FOLDER]
"""

import argparse
import base64
import io
import sys
import time
from pathlib import Path

from pypdf import PdfReader

from tests.browser.hosting import Host
from tests.browser.playing import CRISSCROSS, SEARCH, link_to
from tests.other_browsers.drivers import BROWSERS, webdriver
from tools.environment import ROOT

PATIENCE_SECONDS = 90
WORDS = ["mañana", "naranja", "ventana", "estrella", "camino"]

# WebDriver cannot fetch a download, so the file is taken where the page hands it to the browser.
CATCH_DOWNLOAD = """HTMLAnchorElement.prototype.click = () => {};
URL.createObjectURL = (file) => {
    const reader = new FileReader();
    reader.onload = () => (window.downloaded = reader.result.split(",")[1]);
    reader.readAsDataURL(file);
    return "";
};"""


class Visitor:
    def __init__(self, driver, host):
        self.driver, self.host = driver, host

    def open(self, fragment):
        self.driver.get("about:blank")
        self.driver.get(self.host.url + fragment)

    def until(self, condition, wanted):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := condition()):
            assert time.monotonic() < deadline, f"Waited in vain for {wanted}"
            time.sleep(0.2)
        return result

    def find(self, path):
        return self.until(lambda: self.driver.find_elements("xpath", path), path)[0]

    def sees(self, text):
        self.find(f"//body[contains(., '{text}')]")

    def press(self, name):
        self.find(f"//*[self::button or self::label][normalize-space() = '{name}']").click()

    def fill(self, label, text):
        box = self.find(f"//*[@id = //label[. = '{label}']/@for]")
        self.driver.execute_script("arguments[0].focus(); arguments[0].select()", box)
        webdriver.ActionChains(self.driver).send_keys(text.replace("\n", "\ue006")).perform()

    def cell(self, position):
        return self.find(f"(//*[@role = 'row'])[{position[0] + 1}]/*[{position[1] + 1}]")


def solve(visitor):
    visitor.open("#solve")
    visitor.fill("Grid", "CATS\nOXXU\nWXXN")
    visitor.fill("Words", "cat\ncow\nsun\nowl")
    visitor.sees("3 of 4 words found")


def make_a_word_search(visitor):
    visitor.open("#create")
    visitor.fill("Words", "\n".join(WORDS))
    visitor.sees(f"{len(WORDS)} words")


def download_a_pdf(visitor):
    visitor.driver.execute_script(CATCH_DOWNLOAD)
    visitor.press("Download PDF")
    file = visitor.until(lambda: visitor.driver.execute_script("return window.downloaded"), "a PDF")
    sheet, _key = PdfReader(io.BytesIO(base64.b64decode(file))).pages
    assert all(word in sheet.extract_text() for word in WORDS), "The PDF lacks words"


def make_a_crisscross(visitor):
    visitor.open("#create")
    visitor.find("//option[. = 'Criss-cross']").click()
    visitor.sees("crossings")


def preview_a_sheet(visitor):
    visitor.find("//nav/a[. = 'Print']").click()
    visitor.find("//*[@role = 'img'][contains(@aria-label, 'Answers')]")


def play_a_word_search_from_a_link(visitor):
    visitor.open(link_to(SEARCH))
    for entry in SEARCH.entries:
        first, last = visitor.cell(entry.cells[0]), visitor.cell(entry.cells[-1])
        webdriver.ActionChains(visitor.driver).drag_and_drop(first, last).perform()
    visitor.find("//*[@role = 'status'][. = 'Solved']")


def play_a_crisscross_from_a_link(visitor):
    visitor.open(link_to(CRISSCROSS))
    for position, letters in [((0, 1), "afe"), ((2, 0), "w"), ((1, 2), "ig"), ((2, 3), "ot")]:
        visitor.cell(position).click()
        webdriver.ActionChains(visitor.driver).send_keys(letters).perform()
    visitor.cell((0, 0)).click()
    webdriver.ActionChains(visitor.driver).send_keys("c").perform()
    visitor.find("//*[@role = 'status'][. = 'Solved']")


def find_them_in_the_library(visitor):
    visitor.open("#library")
    visitor.find(f"//li[contains(., '{SEARCH.title}')][contains(., 'Solved in')]")


def solve_offline(visitor):
    visitor.sees("Ready to work offline")
    visitor.host.stop()
    # WebDriver's own reload is a forced one, which passes the service worker by.
    visitor.driver.execute_script("document.body.replaceChildren(); location.reload()")
    visitor.sees(SEARCH.title)
    visitor.open("#solve")
    visitor.fill("Words", "cats\nnus")
    visitor.sees("2 of 2 words found")


STEPS = [
    solve,
    make_a_word_search,
    download_a_pdf,
    make_a_crisscross,
    preview_a_sheet,
    play_a_word_search_from_a_link,
    play_a_crisscross_from_a_link,
    find_them_in_the_library,
    solve_offline,
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browser", choices=BROWSERS)
    parser.add_argument("--screenshots", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    if not (ROOT / "dist/index.html").exists():
        sys.exit("Build the site first: python3 build.py")
    with BROWSERS[options.browser]() as driver:
        print(options.browser, driver.capabilities["browserVersion"])
        driver.set_window_size(1280, 900)
        visitor = Visitor(driver, Host(ROOT / "dist"))
        for step in STEPS:
            print(step.__name__.replace("_", " "), end=": ", flush=True)
            try:
                step(visitor)
            finally:
                if options.screenshots:
                    options.screenshots.mkdir(parents=True, exist_ok=True)
                    driver.save_screenshot(options.screenshots / f"{step.__name__}.png")
            print("ok")


if __name__ == "__main__":
    main()
