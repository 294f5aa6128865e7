"""A person at the page, as far as WebDriver and the X server can play one."""

import base64
import io
import subprocess
import time

from pypdf import PdfReader

from tests.browser.driving import CELL
from tests.other_browsers.drivers import webdriver

PATIENCE_SECONDS = 45

# WebDriver cannot fetch a download, so the file is taken where the page hands it to the browser.
_CATCH_DOWNLOAD = """HTMLAnchorElement.prototype.click = () => {};
window.downloaded = null;
URL.createObjectURL = (file) => {
    const reader = new FileReader();
    reader.onload = () => (window.downloaded = reader.result.split(",")[1]);
    reader.readAsDataURL(file);
    return "";
};"""
_COUNT_COMPOSITIONS = """const count = (window.composed = { times: 0 });
addEventListener("compositionstart", (event) => (count.times += event.isTrusted), true);"""


class Visitor:
    def __init__(self, driver, host):
        self.driver, self.host, self.run = driver, host, driver.execute_script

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

    def field(self, label):
        named = f"//label[normalize-space() = '{label}']/@for"
        return self.find(f"//*[@id = {named} or @aria-label = '{label}']")

    def press(self, name):
        named = f"[normalize-space() = '{name}' or @aria-label = '{name}']"
        button = self.find(f"//*[self::button or self::label or self::a]{named}[not(@disabled)]")
        self._centre(button).click()

    def choose(self, label, option):
        self._centre(self.field(label)).find_element("xpath", f".//option[. = '{option}']").click()

    def type(self, text):
        webdriver.ActionChains(self.driver).send_keys(text.replace("\n", "\ue006")).perform()

    def fill(self, label, text):
        self.run("arguments[0].focus(); arguments[0].select()", self.field(label))
        self.type(text)

    def compose(self, *keys, compositions):
        """Presses real keys, which GTK's own input method turns into letters."""
        self.run(_COUNT_COMPOSITIONS)
        _xdotool("search", "--onlyvisible", "--name", self.driver.title, "windowfocus", "--sync")
        self.until(lambda: self.run("return document.hasFocus()"), "the window's focus")
        _xdotool("key", "--delay", "150", *keys)
        self.until(
            lambda: self.run("return window.composed.times") == compositions, "the compositions"
        )

    def drag(self, *positions):
        """Over the cells of the first board. With one cell, it is a click."""
        cells = self._centre(self.find("//*[@class = 'board-cells']"))
        actions = webdriver.ActionChains(self.driver, duration=50)
        mouse = actions.w3c_actions.pointer_action
        for index, position in enumerate(positions):
            x, y, _ = self.run(f"return ({CELL})(...arguments)", cells, position)
            mouse.move_to_location(int(x), int(y))
            if index == 0:
                mouse.pointer_down()
        mouse.pointer_up()
        actions.perform()

    def download_pdf(self):
        """The text of each page."""
        self.run(_CATCH_DOWNLOAD)
        self.press("Download PDF")
        file = self.until(lambda: self.run("return downloaded"), "a PDF")
        return [page.extract_text() for page in PdfReader(io.BytesIO(base64.b64decode(file))).pages]

    def _centre(self, element):
        self.run("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", element)
        return element


def _xdotool(*words):
    subprocess.run(["xdotool", *words], check=True, timeout=PATIENCE_SECONDS)
