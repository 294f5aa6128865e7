import base64
import json
import random

from playwright.sync_api import expect

from pywordsearch.puzzle import Puzzle
from tests.browser.driving import accessibility_faults, downloaded, scrolls_sideways
from tests.browser.keeping import expose, find_word, fragment_of, sample, standing
from tests.browser.playing import link_to, puzzle_of, word
from tests.browser.solving import box, clipboard, press, results
from tests.unit.test_link import opened
from tools.environment import NODE_MODULES

_SCAN = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (x) => x.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const { width, height } = picture;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, width, height);
    return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}"""


def scanned(page):
    """What a scanner reads from a picture of the QR code as it is shown."""
    picture = page.get_by_role("img", name="QR code").screenshot()
    page.evaluate((NODE_MODULES / "jsqr/dist/jsQR.js").read_text(encoding="utf-8") + ";0")
    return page.evaluate(_SCAN, base64.b64encode(picture).decode())


def shared_link(page):
    return box(page, "Link").input_value()


def saved_puzzle(page):
    return Puzzle.from_document(json.loads(downloaded(page, "Download file")))


def with_clue_of(length):
    """A puzzle whose link is about this much longer, since the clue cannot be compressed."""
    puzzle = sample("wordsearch")
    puzzle["entries"][0]["clue"] = base64.b64encode(random.Random(1).randbytes(length))[
        :length
    ].decode()
    return puzzle


def test_a_puzzle_leaves_by_copy_share_sheet_qr_code_and_file(visit):
    puzzle = sample("wordsearch") | {"title": "<img src=x> & <b>co</b>"}
    sheet = "navigator.share = async (data) => { window.sent = data }"
    page = visit(fragment_of(puzzle), phone=True, color_scheme="dark", before=sheet)
    press(page, "Share")
    link = shared_link(page)
    assert opened(link) == Puzzle.from_document(puzzle)
    assert scanned(page) == link
    press(page, "Copy link")
    expect(page.get_by_role("dialog")).to_contain_text("Link copied.")
    assert clipboard(page) == link
    press(page, "Send…")
    assert page.evaluate("sent") == {"title": puzzle["title"], "url": link}
    assert saved_puzzle(page) == Puzzle.from_document(puzzle)
    assert accessibility_faults(page) == []
    assert not scrolls_sideways(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Share")).to_be_focused()


def test_a_long_link_says_what_cannot_carry_it_and_offers_the_file(visit, host):
    def share(puzzle):
        page.goto(host.url + fragment_of(puzzle))
        expect(page.get_by_text(puzzle["entries"][0]["clue"])).to_be_visible()
        press(page, "Share")
        return shared_link(page)

    page = visit("#library", phone=True)
    longest_in_a_code = share(with_clue_of(810))
    assert 1100 < len(longest_in_a_code) <= 1200
    assert scanned(page) == longest_in_a_code

    share(with_clue_of(1200))
    expect(page.get_by_role("dialog")).to_contain_text("too long for a QR code")
    expect(page.get_by_role("img", name="QR code")).to_have_count(0)

    share(with_clue_of(2500))
    expect(page.get_by_role("dialog")).to_contain_text("chat or mail may cut it off")
    assert saved_puzzle(page) == Puzzle.from_document(with_clue_of(2500))


def test_a_fault_that_create_found_is_told_in_play_and_in_print(visit):
    puzzle = sample("wordsearch")
    fault = {"code": "common.verbatim", "values": {"text": "A banned word is in the grid."}}
    page = expose(visit("#library"))
    page.evaluate(
        "(kept) => app.savePuzzle(kept)", {"puzzle": puzzle, "recipe": {"faults": [fault]}}
    )
    page.goto(page.url.partition("#")[0] + fragment_of(puzzle))
    press(page, "Share")
    expect(page.get_by_role("dialog")).to_contain_text("A banned word")
    expect(box(page, "Link")).to_have_count(0)
    press(page, "Close")
    page.get_by_role("link", name="Print").click()
    expect(page.get_by_role("list", name="Faults")).to_have_text("A banned word is in the grid.")


def test_a_puzzle_from_a_bare_link_is_checked_as_it_is_shared(visit):
    twice = puzzle_of("wordsearch", "C A T / X X X / C A T", word("cat", (0, 0), (0, 2)))
    page = visit(link_to(twice))
    press(page, "Share")
    expect(page.locator(".share-faults")).to_contain_text("cat")


def test_plain_http_still_saves_and_copies(visit):
    secure_only = """window.realClipboard = navigator.clipboard;
        for (const name of ["clipboard", "serviceWorker", "locks", "storage", "share"])
            delete Navigator.prototype[name];
        delete navigator.serviceWorker;
        delete Crypto.prototype.subtle;
        delete Crypto.prototype.randomUUID;"""
    page = visit(sample("links")["wordsearch"], before=secure_only, offline_copy=True)
    find_word(page, sample("wordsearch")["entries"][0])
    page.reload()
    expect(standing(page)).to_contain_text("1 of 5")
    press(page, "Share")
    press(page, "Copy link")
    expect(page.get_by_role("dialog")).to_contain_text("Link copied.")
    assert page.evaluate("realClipboard.readText()") == shared_link(page)


def test_the_solve_view_is_shared_with_its_answers_or_as_a_puzzle(visit):
    page = visit(sample("solve-link")["link"])
    expect(results(page)).to_have_text(["cat (0,0) to (0,2)", "dog (2,0) to (2,2)"])
    press(page, "Share")
    with_answers = shared_link(page)
    assert downloaded(page, "Download file") == b"CAT\nXOX\nDOG\n\ncat\ndog\n"
    page.get_by_role("radio", name="Puzzle to play").check()
    expect(box(page, "Link")).not_to_have_value(with_answers)
    assert [entry.text for entry in opened(shared_link(page)).entries] == ["cat", "dog"]
    press(page, "Close")

    box(page, "Words").fill("zebra")
    expect(results(page)).to_contain_text(["not found"])
    press(page, "Share")
    expect(page.get_by_role("radio", name="Puzzle to play")).to_have_count(0)
    unsolved = shared_link(page)
    press(page, "Close")

    page.goto(with_answers)
    expect(box(page, "Words")).to_have_value("cat\ndog")
    page.goto(unsolved)
    expect(box(page, "Words")).to_have_value("zebra")
    page.get_by_role("link", name="Library").click()
    saved = page.get_by_role("list", name="Saved puzzles")
    expect(saved.get_by_role("heading")).to_have_text(["cat, dog"])


def test_a_bad_link_says_why_in_the_page(visit, host):
    link = sample("links")["wordsearch"]
    page = visit(link[:-9])
    expect(page.get_by_role("alert")).to_contain_text("cut off or altered")
    page.goto(host.url + link.replace("p=1", "p=99"))
    expect(page.get_by_role("alert")).to_contain_text("newer version")
