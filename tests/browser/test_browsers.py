"""Browsers and hosts that are old, restricted or faulty, as far as Chromium can play them."""

import re

from playwright.sync_api import expect

from tests.browser.solving import box, choose_mode, press, wait_for_python

# An iPad calls itself a Mac.
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.3 Safari/605.1.15"
)
# Notes each module that runs. Pyodide's two that use wasm-gc are known by what they export.
NOTE_EXPORTS = """{
  self.exported = [];
  const note = (instance) => (exported.push(...Object.keys(instance.exports ?? {})), instance);
  const { instantiate, Instance } = WebAssembly;
  WebAssembly.instantiate = (...given) => instantiate(...given).then(note);
  WebAssembly.Instance = new Proxy(Instance, { construct: (_, x) => note(new Instance(...x)) });
}"""
WASM_GC = {"trampoline_call", "JsvError_Check"}
FIREFOX_115 = """{
  const supports = CSS.supports;
  CSS.supports = (...given) => !given[0].includes(":has") && supports(...given);
}"""


def put_before(page, scripts, code):
    def answer(route):
        response = route.fetch()
        route.fulfill(response=response, body=code + response.text())

    page.context.route(scripts, answer)


def test_python_runs_without_wasm_gc_on_webkit_alone(visit):
    for options, used in (({"user_agent": IPAD}, set()), ({}, WASM_GC)):
        page = visit("#library", cold=True, **options)
        put_before(page, "**/worker-*.js", NOTE_EXPORTS)
        page.get_by_role("link", name="Solve").click()
        wait_for_python(page)
        assert WASM_GC & set(page.workers[0].evaluate("exported")) == used


def test_no_script_reserves_more_shared_memory_than_an_iphone_gives(site):
    scripts = "".join(file.read_text("utf-8") for file in site.glob("assets/*.js"))
    pages = [int(count) for count in re.findall(r"maximum:(\d+),shared", scripts)]
    assert 0 < max(pages) * 65_536 <= 256 * 2**20


def test_an_old_or_restricted_browser_is_told_what_it_lacks(visit):
    page = visit(before=FIREFOX_115 + "delete window.WebAssembly")
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("too old for pywordsearch: it lacks :has().")
    expect(alert).to_contain_text("Chrome or Edge 112, Firefox 121, Safari or iOS 16.4")
    press(page, "Try anyway")
    expect(alert).to_contain_text("Lockdown Mode, has switched off")
    expect(alert).not_to_contain_text("connection")

    choose_mode(page, "Phrase")
    for name in ("Grid", "Phrase"):
        expect(box(page, name)).to_have_attribute("autocorrect", "off")


def test_a_start_up_script_that_fails_says_so(visit, host):
    host.missing.add("assets/chunk")
    page = visit("#library")
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("could not be downloaded in full")

    host.missing.clear()
    page.context.route(
        "**/main-*.js", lambda route: route.fulfill(content_type="text/javascript"), times=1
    )
    press(page, "Reload the page")
    expect(alert).to_contain_text("could not start in this browser")
    press(page, "Reload the page")
    expect(page.get_by_role("link", name="Solve")).to_be_visible()
    expect(alert).to_have_count(0)


def test_the_notices_cover_what_the_binaries_hold(site):
    notices = (site / "third-party-notices.txt").read_text("utf-8")
    holders = [
        "Copyright (c) Microsoft Corporation",
        "protocolbuffers/protobuf",
        "Copyright (C) 2001-2020 Leptonica",
        "Copyright (c) 2010-2014 Emscripten authors",
        "Rich Felker",
        "Thai Open Source Software Center",
        "Jean-loup Gailly",
        "Julian R Seward",
        "Stefan Krah",
    ]
    assert [holder for holder in holders if holder not in notices] == []
