"""The page in other languages: which one it picks, what it loads, and what it leaves in English."""

import io
import json
import re
import zipfile

from playwright.sync_api import expect

from pywordsearch.handout import PAGE_LANGUAGES, to_html
from tests.browser.driving import accessibility_faults, downloaded, scrolls_sideways
from tests.browser.keeping import cached_files, eventually, fragment_of, sample
from tests.browser.playing import SEARCH, Player, link_to, puzzle_of, word
from tests.browser.solving import box, press
from tools.environment import ROOT


def said(language, code):
    area, key = code.split(".")
    file = ROOT / f"web/src/messages/translations/{language}.json"
    return json.loads(file.read_bytes())[area][key]


def expect_language(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.get_by_role("link", name=said(language, "app.library"))).to_be_visible()


def choose(page, name):
    with page.expect_event("load"):
        page.locator(".language-menu select").select_option(label=name)


def languages_in(addresses):
    return set(re.findall(r"texts/(\w+)-", " ".join(addresses)))


def test_the_browser_chooses_and_the_menu_overrides_it_without_losing_work(visit, host):
    page = visit(locale="de-AT")
    expect_language(page, "de")
    expect(page).to_have_title(re.compile(said("de", "app.solve")))
    expect(page.locator("[rel=manifest]")).to_have_attribute("href", "manifest-de.json")
    box(page, said("de", "solve.grid")).fill("KUH\nXXX")
    assert languages_in(host.requests) == {"de"}
    choose(page, "English")
    expect(box(page, "Grid")).to_have_value("KUH\nXXX")
    expect(page.locator(".language-menu select")).to_be_focused()

    page.goto(host.url + "?lang=ar" + link_to(SEARCH))
    expect_language(page, "ar")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    player = Player(page)
    player.select(SEARCH.entries[0].cells)
    cells = page.locator(".board-cells").bounding_box()
    assert player.cell((0, 0)).bounding_box()["x"] == cells["x"]
    choose(page, "Deutsch")
    assert "lang=" not in page.url
    expect(player.status).to_contain_text("1 von 3")
    page.goto(host.url + "?lang=xx#library/results")
    expect_language(page, "de")
    page.get_by_role("textbox").fill(sample("classroom")["results"][0])
    table = downloaded(page, said("de", "classroom.downloadCsv")).decode("utf-8-sig")
    assert table.startswith(f'"{said("de", "classroom.name")}";')


def test_each_language_fits_a_phone_and_can_say_that_no_texts_came(visit, host):
    page = visit("#library", phone=True, locale="de")
    for language in PAGE_LANGUAGES:
        page.goto(f"{host.url}?lang={language}")
        page.locator(".board canvas").wait_for()
        expect(page.locator(".language-menu")).to_be_in_viewport(ratio=1)
        assert not scrolls_sideways(page), language
    page.route("**/assets/texts/**", lambda route: route.abort())
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text(said("de", "start.notDownloaded"))


def test_without_storage_the_menu_asks_first(visit):
    page = visit("#library", before="Storage.prototype.setItem = () => { throw new Error(); }")
    page.once("dialog", lambda question: question.dismiss())
    page.locator(".language-menu select").select_option("de")
    expect(page.locator(".language-menu select")).to_have_value("en")
    page.once("dialog", lambda question: question.accept())
    choose(page, "Deutsch")
    expect_language(page, "de")


def test_offline_there_are_the_languages_that_were_used(visit, host):
    page = visit("?lang=ar#library", offline_copy=True, locale="de")
    eventually(page, lambda: languages_in(cached_files(page)) == {"de", "ar"})
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.get_by_role("link", name=said("ar", "app.solve"), exact=True).click()
    expect(box(page, said("ar", "solve.grid"))).to_be_visible()
    choose(page, "English")
    expect_language(page, "de")
    expect(page.locator(".toast")).to_contain_text("English")


def test_a_handout_speaks_the_readers_language_unless_one_is_fixed(
    visit, browser, command, tmp_path
):
    teacher = visit(link_to(SEARCH))
    press(teacher, "Share")
    teacher.get_by_role("radio", name="For pupils").check()
    teacher.get_by_role("dialog").get_by_label("Language").select_option(label="العربية")
    (tmp_path / "shared.html").write_bytes(downloaded(teacher, "Download web page"))
    teacher.get_by_role("radio", name="Course").check()
    package = zipfile.ZipFile(io.BytesIO(downloaded(teacher, "Download SCORM package")))
    package.extract("index.html", tmp_path)
    teacher.get_by_role("radio", name="Link").check()
    link = box(teacher, "Link").input_value()
    fixed = "--page-language", "ar", "--html", tmp_path / "terminal.html"
    site = link.partition("#")[0].replace("lang=ar", "a=b&lang=de")
    done = command("export", "-", *fixed, "--link", site, stdin=json.dumps(SEARCH.to_document()))
    assert "/?a=b&lang=ar#p=" in done.stdout
    (tmp_path / "open.html").write_bytes(to_html(SEARCH))

    pupil = browser.new_page(locale="de-CH")
    files = [(tmp_path / f"{name}.html").as_uri() for name in ("shared", "index", "terminal")]
    opened = dict.fromkeys([link, done.stdout.strip(), *files], "ar")
    opened |= {link.replace("?lang=ar", ""): "de", (tmp_path / "open.html").as_uri(): "de"}
    for address, language in opened.items():
        pupil.goto(address)
        expect(pupil.get_by_text(said(language, "play.dragWords"))).to_be_visible()
        expect(pupil.locator("html")).to_have_attribute("lang", language)
    pupil.close()


NATIVE_NAMES = {"English", "Deutsch", "Español", "Français", "Português"}
_LATIN_WORDS = """() => {
    const shown = [document.title];
    const walker = document.createTreeWalker(document.getElementById("app"));
    for (let node; (node = walker.nextNode()); ) {
        if (node.nodeType === Node.TEXT_NODE) shown.push(node.data);
        for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
            shown.push(node.getAttribute?.(name) ?? "");
    }
    return shown.filter((text) => /[A-Za-z][a-z]{2}|[A-Z]{4}/.test(text));
}"""


def without_latin(text):
    """A compiled text with Arabic letters for Latin ones, so that any Latin word is a stray."""
    if isinstance(text, str):
        return re.sub("[A-Za-z]", "ص", text)
    return [
        without_latin(piece)
        if isinstance(piece, str)
        else [*piece[:2], *({k: without_latin(x) for k, x in b.items()} for b in piece[2:])]
        for piece in text
    ]


def test_no_view_shows_english_in_arabic(visit, host):
    def answer(route):
        texts = route.fetch().json()
        route.fulfill(json={code: without_latin(text) for code, text in texts.items()})

    page = visit("icon.svg", locale="ar", phone=True)
    page.route("**/assets/texts/**", answer)
    strays = set()

    def look(selector, address=None):
        if address:
            page.goto(host.url + address)
        page.locator(selector).first.wait_for()
        strays.update(page.evaluate(_LATIN_WORDS))
        assert not scrolls_sideways(page), selector

    puzzle = puzzle_of("wordsearch", "ق ط / ر ب", word("قط", (0, 0), (0, 1)), title="لغز")
    look(".today-emblem", "#play")
    look("[role=grid]", link_to(puzzle))
    look(".number-pad", fragment_of(sample("numbers") | {"title": "عدد"}))
    look(".library-preview", "#library")
    look(".results-page", "#library/results")
    page.goto(host.url + "#solve")
    page.locator("textarea").nth(0).fill("ق ط س\nر ب ح\nم ن و")
    page.locator("textarea").nth(1).fill("قط\nفيل")
    look("li:has-text('فيل')")
    page.locator(".masthead-tools button").click()
    look("dialog")
    page.keyboard.press("Escape")
    look(".board canvas", "#create")
    assert accessibility_faults(page) == []
    look(".print-pages svg", "#print")
    for mode in page.locator(".segmented").first.get_by_role("radio").all():
        mode.check()
        look("form, .field")
    page.goto(host.url + "#create")
    kinds = page.get_by_role("main").get_by_role("combobox").first
    for index in range(kinds.locator("option").count()):
        kinds.select_option(index=index)
        look(".board canvas")
    assert {text.title() for text in strays} - NATIVE_NAMES == set()
