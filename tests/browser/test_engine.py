import re

from playwright.sync_api import expect

from tests.browser.driving import downloaded
from tests.browser.keeping import eventually, wait_for_snapshot, wait_until_offline_ready
from tests.browser.solving import box, choose_mode, heading, press, results, wait_for_python
from tests.browser.weighing import files_of, heaviest

# Two rooms of one letter, joined by a door. The phrase needs more cells than one room has, but
# must come back through the door, which no pruning by letter counts or reach can see.
ROOMS = "\n".join(
    [
        "b" + "a" * 7 + "z" + "a" * 8,
        "a" * 17,
        *["a" * 8 + "z" + "a" * 8] * 5,
        "c" + "a" * 7 + "z" * 9,
    ]
)
ENDLESS_PHRASE = "b" + "a" * 90 + "c"
SPOIL_SNAPSHOT = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const kept = await cache.match("assets/snapshot");
    const bytes = new Uint8Array(await kept.arrayBuffer()).fill(7, 1e5, 12e6);
    await cache.put("assets/snapshot", new Response(bytes, kept));
}"""


def test_a_long_search_can_be_stopped_and_says_so(visit):
    page = visit()
    box(page, "Grid").fill(ROOMS)
    choose_mode(page, "Phrase")
    page.get_by_text("Options").click()
    page.get_by_label("Shape of a word").select_option(label="Bending, but not diagonally")
    box(page, "Phrase").fill(ENDLESS_PHRASE)
    expect(page.get_by_role("img", name="8 rows of 17 letters")).to_be_visible()
    press(page, "Stop")
    expect(heading(page)).to_have_text("Stopped")
    expect(page.get_by_role("main")).not_to_contain_text("not found")
    (worker,) = page.workers

    box(page, "Phrase").fill("baa")
    expect(heading(page)).to_have_text("Phrase found")
    assert page.workers == [worker]


def test_a_killed_worker_is_restarted_and_the_input_kept(visit):
    page = visit()
    box(page, "Grid").fill("CATS\nXXXX\nGODX")
    box(page, "Words").fill("cat")
    expect(results(page)).to_have_text(["cat (0,0) to (0,2)"])
    page.workers[0].evaluate("setTimeout(() => self.close())")
    expect(page.get_by_text("interrupted and is starting again")).to_be_visible()
    expect(box(page, "Grid")).to_have_value("CATS\nXXXX\nGODX")
    box(page, "Words").fill("dog")
    expect(results(page)).to_have_text(["dog (2,2) to (2,0)"])


def test_the_wheel_is_installed_once_and_again_only_if_its_snapshot_is_spoilt(visit, host, site):
    page = visit(cold=True)
    wait_for_python(page)
    size, language = heaviest(site, files_of(site, host.requests))
    assert 5_000_000 < size < 6_500_000, language
    wait_for_snapshot(page)

    host.missing.add(".whl")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.reload()
    wait_for_python(page)
    # HarfBuzz is a shared library, which is linked into the restored memory.
    assert downloaded(page, "Download PDF").startswith(b"%PDF-")
    assert any(url.endswith(".wasm") for url in fetched)
    assert not any(url.endswith(".whl.xz") for url in fetched)

    host.missing.clear()
    page.evaluate(SPOIL_SNAPSHOT)
    page.reload()
    wait_for_python(page)
    assert any(url.endswith(".whl.xz") for url in fetched)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_typing_works_while_python_cannot_start_and_is_solved_once_it_can(visit, host):
    host.missing.add("pyodide.asm.wasm")
    page = visit(offline_copy=True)
    box(page, "Words").fill("pelican")
    expect(page.get_by_role("alert")).to_contain_text(
        "The site did not send pyodide.asm.wasm (error 404)."
    )
    expect(box(page, "Words")).to_have_value("pelican")
    press(page, "Clear")
    expect(page.get_by_role("alert")).to_contain_text("need a download, which failed")
    press(page, "Undo")

    host.falls_back = True
    press(page, "Try again")
    expect(page.get_by_role("alert")).to_contain_text("a web page in place of")
    eventually(page, lambda: not page.evaluate("navigator.serviceWorker.getRegistration()"))

    host.missing.clear()
    host.content_types["wasm"] = "application/octet-stream"  # as some hosts serve it
    press(page, "Try again")
    expect(results(page)).to_have_text([re.compile(r"pelican \(")])
    wait_until_offline_ready(page)
