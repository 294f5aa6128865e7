import struct

import pytest
from playwright.sync_api import expect

from tests.browser.driving import FLAGS
from tests.browser.keeping import (
    another_tab,
    cached_files,
    eventually,
    find_word,
    open_file,
    sample,
    standing,
    wait_until_offline_ready,
)
from tests.browser.solving import box, choose_mode, results
from tools.browser import find_browser


def is_cached(page, part_of_name):
    return any(part_of_name in url for url in cached_files(page))


def go_offline(page, host):
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def wait_until_given_up(page, host, part_of_name):
    eventually(page, lambda: any(part_of_name in name for name in host.requests))
    eventually(page, lambda: not page.evaluate("navigator.serviceWorker.getRegistration()"))
    expect(page.get_by_text("Ready to work offline")).to_have_count(0)


@pytest.fixture
def whole_browser(browser):
    """The headless shell cannot install a site, and so finds no fault with any."""
    whole = browser.browser_type.launch(executable_path=find_browser(), args=FLAGS)
    yield whole
    whole.close()


def test_the_site_can_be_installed(whole_browser, host, site):
    page = whole_browser.new_page()
    page.goto(host.url + "#library")
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == page.url.partition("#")[0]
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}  # as test profiles are
    sizes = [struct.unpack(">II", file.read_bytes()[16:24]) for file in site.glob("icon-*.png")]
    assert sorted(sizes) == [(192, 192), (512, 512), (512, 512)]


def test_one_visit_to_a_link_is_enough_to_resume_solve_and_play_today_offline(visit, host):
    page = visit(sample("links")["wordsearch"], offline_copy=True)
    find_word(page, sample("wordsearch")["entries"][0])
    wait_until_offline_ready(page)
    assert not [name for name in host.requests if "english" in name or ".onnx" in name]

    go_offline(page, host)
    page.reload()
    expect(standing(page)).to_contain_text("1 of 5")
    page.goto(host.url + "index.html?from=mail")
    box(page, "Words").fill("cat")
    box(page, "Grid").fill("CATS\nXXXX")
    expect(results(page)).to_have_text(["cat (0,0) to (0,2)"])
    page.goto(host.url + "#play/day/es/2026-03-01/phrases")
    expect(page.get_by_role("heading", name="Dichos:")).to_be_visible()


def test_the_dictionary_works_offline_once_used_even_after_the_caches_were_emptied(visit, host):
    page = visit("#library", offline_copy=True)
    wait_until_offline_ready(page)
    whole = set(cached_files(page))
    page.evaluate("caches.keys().then((all) => Promise.all(all.map((x) => caches.delete(x))))")

    page = another_tab(page)
    box(page, "Grid").fill("GARDENQ\nQQQQQQQ")
    choose_mode(page, "Dictionary")
    expect(results(page).first).to_contain_text("garden")
    eventually(page, lambda: whole < set(cached_files(page)) and is_cached(page, "english"))

    go_offline(page, host)
    page.reload()
    box(page, "Grid").fill("HOUSEQQ\nQQQQQQQ")
    expect(results(page).first).to_contain_text("house")


def test_a_broken_off_download_is_not_called_ready_and_is_taken_up_again(visit, host):
    host.missing, host.falls_back = {"assets/worker"}, True
    page = visit("#library", offline_copy=True)
    wait_until_given_up(page, host, "assets/worker")
    assert not is_cached(page, "assets/worker")

    host.missing, host.falls_back = {"library.zip"}, False
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_given_up(page, host, "library.zip")

    host.missing.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_offline_ready(page)
    assert is_cached(page, "library.zip")

    # The first release kept such pages, so a copy may hold one already.
    script = next(url for url in cached_files(page) if "assets/worker" in url)
    page.evaluate(
        """async (url) => (await caches.open((await caches.keys())[0]))
            .put(url, new Response("<p>", { headers: { "Content-Type": "text/html" } }))""",
        script,
    )
    page.reload()
    kept = "async (url) => (await caches.match(url)).text()"
    eventually(page, lambda: page.evaluate(kept, script) != "<p>")


def test_two_copies_on_one_host_leave_each_other_alone(visit, host, site, tmp_path):
    for item in site.iterdir():
        (tmp_path / item.name).symlink_to(item)
    (tmp_path / "beta").symlink_to(site)  # within the first copy's scope, which is the hard case
    host.folder = tmp_path
    first = visit("#library", offline_copy=True)
    first.evaluate("caches.open('stranger').then((x) => x.put('their-file', new Response()))")
    open_file(first, {"library": 1, "records": [{"puzzle": sample("wordsearch")}]})
    wait_until_offline_ready(first)

    second = first.context.new_page()
    second.goto(host.url + "beta/#library")
    expect(second.get_by_text("No puzzles yet")).to_be_visible()
    open_file(second, {"library": 1, "records": [{"puzzle": sample("crisscross")}]})
    wait_until_offline_ready(second)
    assert is_cached(second, "beta/python/")
    expect(second.get_by_text("A new version")).to_have_count(0)

    go_offline(first, host)
    for page, title in ((first, "Islands"), (second, "Planets")):
        page.bring_to_front()
        page.reload()
        expect(page.get_by_role("heading", level=3)).to_have_text([title])
        wait_until_offline_ready(page)
    assert is_cached(first, "their-file")
