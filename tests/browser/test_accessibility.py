"""Every view and dialog from right to left. Other tests run axe on them in English."""

import json
import re

from playwright.sync_api import expect

from tests.browser.driving import accessibility_faults, scrolls_sideways
from tests.browser.playing import CRISSCROSS, SEARCH, link_to
from tools.environment import ROOT


def dialog_titles():
    sources = (file.read_text("utf-8") for file in ROOT.glob("web/src/**/*.tsx"))
    return {code for text in sources for code in re.findall(r'<Dialog\s[^>]*?say\("(.+?)"', text)}


def test_every_view_and_dialog_is_clean_in_arabic(visit, host, site):
    page = visit(locale="ar", phone=True)
    texts = json.loads(next(site.glob("assets/texts/ar-*/all.json")).read_bytes())
    faults, dialogs = {}, set()

    def label(code):
        """A pattern for a text, whatever its values."""
        pieces = [texts[code]] if isinstance(texts[code], str) else texts[code]
        return re.compile(
            "^" + "".join(re.escape(x) if isinstance(x, str) else ".*" for x in pieces) + "$"
        )

    def press(code):
        page.get_by_role("button", name=label(code)).first.click()

    def unfold(code):
        page.locator("summary").get_by_text(label(code)).first.click()

    def look(selector, address=None, name=None):
        if address:
            page.goto(host.url + address)
        page.locator(selector).first.wait_for()
        if found := accessibility_faults(page) + ["too wide"] * scrolls_sideways(page):
            faults[name or selector] = found

    def look_at_dialog(button, title, holding="button"):
        press(button)
        expect(page.get_by_role("dialog", name=label(title))).to_be_visible()
        look(f"dialog[open] .stack {holding}:visible", name=title)
        dialogs.add(title)
        page.keyboard.press("Escape")

    look(".solve-result")
    look_at_dialog("app.help", "app.help", "summary")
    look(".card[aria-busy=false] .board", "#create")
    look_at_dialog("theme_picker.title", "theme_picker.title", "li")
    look_at_dialog("make.pictures", "choose_pictures.title", "li")
    look_at_dialog("ui.share", "ui.share")
    look(".print-pages svg", "#print")
    page.get_by_role("radio", name=label("print.book")).check()
    unfold("make.moreChoices")
    look_at_dialog("book.choicesFor", "book.choicesFor")
    unfold("book.startOtherwise")
    look_at_dialog("book.newPuzzle", "book.newPuzzle")
    look(".today-emblem", "#play")
    look("[role=grid]", link_to(CRISSCROSS))
    look(".library-preview", "#library")
    page.get_by_label(label("library.actionsFor")).first.click()
    look_at_dialog("library.renameAction", "library.rename")
    look(".results-page", "#library/results")
    page.goto(host.url + "#print")
    unfold("book.startOtherwise")
    look_at_dialog("book.fromLibrary", "book.fromLibrary")
    look(".pupil [role=grid]", link_to(SEARCH).replace("#", "#pupil=hrtn&"))
    look_at_dialog("classroom.handIn", "classroom.handIn", "input")
    assert faults == {}
    assert dialogs == dialog_titles()
