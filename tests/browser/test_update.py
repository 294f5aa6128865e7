"""From one real build to the next."""

import gzip
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.keeping import (
    another_tab,
    cached_files,
    eventually,
    find_word,
    sample,
    standing,
    wait_until_offline_ready,
)
from tests.browser.solving import box, press, results
from tools.environment import PYTHON, ROOT

NOTE = "says the next release"
ADDITIONS = {
    "pywordsearch/bridge.py": f"""
_step = step
def step(job):
    return _step(job).replace('"text":"cat"', '"text":"cat, {NOTE}"')
""",
    # Nearly every part of the page imports the button, so nearly every script gets a new name.
    "web/src/ui/button.tsx": 'document.body.dataset.shell = "next";',
    "web/src/library/view.tsx": 'document.body.dataset.library = "next";',
}
_BUILD = "import pathlib, sys, tools.site; tools.site.build_site(pathlib.Path(sys.argv[1]))"


@pytest.fixture(scope="module")
def releases(site, tmp_path_factory):
    """Two builds of a copy of the project. `site` has filled .cache/, which is copied too."""
    project = tmp_path_factory.mktemp("project")
    unwanted = shutil.ignore_patterns("node_modules", "__pycache__")
    for name in ("pywordsearch", "tools", "web", ".cache"):
        shutil.copytree(ROOT / name, project / name, ignore=unwanted)
    for file in filter(lambda path: path.is_file(), ROOT.iterdir()):
        shutil.copy(file, project)
    for name in (".venv", "web/node_modules"):
        (project / name).symlink_to(ROOT / name)

    def build(name):
        subprocess.run([PYTHON, "-c", _BUILD, project / name], cwd=project, check=True)
        return project / name

    old = build("old")
    for name, addition in ADDITIONS.items():
        with (project / name).open("a", encoding="utf-8") as file:
            file.write(addition)
    return old, build("new")


def deploy(host, folder, page):
    host.folder = folder
    host.requests.clear()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def new_scripts(page):
    return sorted(page.evaluate("Object.keys(document.body.dataset)"))


def offer(page):
    return page.get_by_text("A new version is ready")


def open_library(page):
    page.get_by_role("link", name="Library").click()
    expect(page.get_by_role("heading", name="Islands")).to_be_visible()


def test_an_update_waits_for_consent_keeps_the_work_and_never_mixes(visit, host, releases):
    old, new = releases
    host.folder = old
    solving = visit(offline_copy=True)
    box(solving, "Words").fill("cat")
    box(solving, "Grid").fill("CATS\nXXXX")
    wait_until_offline_ready(solving)

    deploy(host, new, solving)
    expect(offer(solving)).to_be_visible()
    fetched = [(new / name.partition("?")[0]).read_bytes() for name in host.requests]
    compressed = sum(len(gzip.compress(content)) for content in fetched)
    print(f"The update: {sum(map(len, fetched)):,} bytes, {compressed:,} compressed")
    assert any(name.endswith(".whl.xz") for name in host.requests)
    assert not [name for name in host.requests if re.search(r"pyodide|library\.zip|tables", name)]
    assert compressed < 500_000

    playing = another_tab(solving, sample("links")["wordsearch"])
    find_word(playing, sample("wordsearch")["entries"][0])
    expect(offer(playing)).to_be_visible()
    assert new_scripts(solving) == new_scripts(playing) == []

    solving.bring_to_front()
    with solving.expect_navigation():
        press(solving, "Update now")
    expect(box(solving, "Grid")).to_have_value("CATS\nXXXX")
    box(solving, "Grid").fill("CATS\nXXXZ")
    expect(results(solving)).to_have_text([f"cat, {NOTE} (0,0) to (0,2)"])
    open_library(solving)
    assert new_scripts(solving) == ["library", "shell"]

    # The other tab is in use, so it goes on with the old release, which the host no longer has.
    playing.bring_to_front()
    open_library(playing)
    playing.get_by_role("link", name="Solve").click()
    box(playing, "Grid").fill("XXXX\nCATS")
    expect(results(playing)).to_have_text(["cat (1,0) to (1,2)"])
    expect(playing.get_by_text(NOTE)).to_have_count(0)
    assert new_scripts(playing) == []

    playing.go_back()
    playing.go_back()
    solving.close()
    host.stop()
    with playing.expect_navigation():
        press(playing, "Update now")
    expect(standing(playing)).to_contain_text("1 of 5")
    assert new_scripts(playing) == ["shell"]
    eventually(playing, lambda: sum(url.endswith(".whl.xz") for url in cached_files(playing)) == 1)


def test_only_a_whole_release_comes_in_and_unasked_only_to_a_lone_idle_tab(
    visit, host, releases, tmp_path
):
    old, new = releases
    host.folder = old
    page = visit("#library", offline_copy=True)
    wait_until_offline_ready(page)

    for item in new.iterdir():
        (tmp_path / item.name).symlink_to(old / item.name if item.name == "index.html" else item)
    host.folder = tmp_path
    fate = page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((changed) => (installing.onstatechange = changed));
        return installing.state;
    }""")
    assert fate == "redundant"

    second = another_tab(page, "#library")
    deploy(host, new, page)
    expect(offer(page)).to_be_visible()
    expect(offer(second)).to_be_visible()
    page.wait_for_timeout(300)
    assert page.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => Boolean(waiting))")
    assert new_scripts(page) == new_scripts(second) == []

    second.close()
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-library", "next")
    expect(offer(page)).to_have_count(0)
