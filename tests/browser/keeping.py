"""Helpers for the tests of links, the library and the offline copy."""

import json
import subprocess
from contextlib import contextmanager
from functools import cache

from playwright.sync_api import expect

from pywordsearch import limits
from pywordsearch.link import puzzle_link
from pywordsearch.puzzle import Puzzle
from tests.browser.playing import Player
from tools.environment import ROOT

FORMATS = ROOT / "tests/fixtures/formats"
_MODULES = ("puzzle/link", "puzzle/validate", "storage/library")
_BUNDLE = """require("esbuild").build({
    stdin: { contents: process.argv[1], resolveDir: "src" },
    define: JSON.parse(process.argv[2]),
    bundle: true,
    globalName: "window.app",
})"""


def sample(name):
    return json.loads((FORMATS / f"{name}.json").read_bytes())


def fragment_of(document):
    return puzzle_link(Puzzle.from_document(document), "")


@cache
def _modules():
    exports = "".join(f'export * from "./{name}";' for name in _MODULES)
    constants = {name: str(value) for name, value in vars(limits).items() if name.isupper()}
    return subprocess.check_output(
        ["node", "--input-type=commonjs", "-e", _BUNDLE, exports, json.dumps(constants)],
        cwd=ROOT / "web",
        encoding="utf-8",
    )


def expose(page):
    """Gives the page `app`: a second copy of the modules, much as another tab would have."""
    page.evaluate(_modules() + ";0")
    return page


@contextmanager
def library_held_up(page):
    """Keeps a transaction open, so that every read of the library has to wait."""
    page.evaluate("""() => new Promise((held) => {
        window.holding = true;
        const opening = indexedDB.open(`pywordsearch:${location.pathname}:library`);
        opening.onsuccess = () => {
            const store = opening.result.transaction("records", "readwrite").objectStore("records");
            const hold = () => window.holding && (store.count().onsuccess = hold);
            hold();
            held();
        };
    })""")
    yield
    page.evaluate("window.holding = false")


def another_tab(page, fragment=""):
    tab = page.context.new_page()
    tab.goto(page.url.partition("#")[0] + fragment)
    return tab


def open_file(page, content, name="puzzles.json"):
    buffer = content if isinstance(content, bytes) else json.dumps(content).encode()
    page.get_by_label("Open file").set_input_files(
        {"name": name, "mimeType": "application/json", "buffer": buffer}
    )


def wait_until_offline_ready(page):
    expect(page.get_by_text("Ready to work offline")).to_be_visible()
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def cached_files(page):
    return page.evaluate("""async () => {
        const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        return (await Promise.all(stores.map((store) => store.keys()))).flat().map((x) => x.url);
    }""")


def wait_for_snapshot(page):
    eventually(page, lambda: any(url.endswith("/snapshot") for url in cached_files(page)))


def eventually(page, condition):
    """Waits for something that the page does not show."""
    for _ in range(450):
        if condition():
            return
        page.wait_for_timeout(100)
    raise AssertionError("The condition never held.")


def find_word(page, entry):
    """Plays a word of a word search by tapping its ends."""
    Player(page).tap(entry["cells"][0], entry["cells"][-1])


def standing(page):
    return page.get_by_role("main").get_by_role("status").first
