import re

from playwright.sync_api import expect

from tests.browser.creating import go_to, shown
from tests.browser.driving import accessibility_faults, scrolls_sideways
from tests.browser.printing import choose
from tests.browser.solving import choose_mode, press
from tools.environment import ROOT


def test_a_teacher_gives_a_list_pictures_and_a_child_plays_it(visit):
    page = visit("#create", phone=True)
    words = page.get_by_role("textbox", name="Words", exact=True)
    shown(page)
    press(page, "Themes")
    page.get_by_label("Search for a subject").fill("farm")
    expect(page.get_by_role("list", name="Themes").get_by_role("button").first).to_contain_text(
        "On the farm"
    )
    page.get_by_role("dialog").get_by_label("Language").select_option(label="Spanish")
    page.get_by_label("Search for a subject").fill("platano")
    page.get_by_role("button", name="Frutas").click()
    expect(words).to_have_value(re.compile("manzana: 🍎\nplátano: 🍌\n"))

    words.fill("cow\npigs\nhot: Not cold\nRex\nsheep\nduck\nhorse\ngoat")
    press(page, "Pictures")
    press(page, "Add 6 pictures")
    page.get_by_title("Choose a picture for hot").click()
    page.get_by_label("Search for a picture").fill("fir")
    expect(page.get_by_role("button", name="fire", exact=True)).to_be_visible()
    press(page, "fire")
    page.get_by_title("Choose a picture for Rex").click()
    page.get_by_label("My own image").set_input_files(ROOT / "web/public/icon-512.png")
    expect(words).to_have_value(
        re.compile(r"cow: 🐄\npigs: 🐖\nhot: 🔥 Not cold\nRex: \[image 1\]")
    )
    choose(page.get_by_role("dialog"), "The list shows", "Clues and words")
    assert accessibility_faults(page) == [] and not scrolls_sideways(page)
    press(page, "Done")
    shown(page, "8 words")
    page.reload()
    expect(page.get_by_role("img", name="Picture of Rex")).to_be_visible()
    press(page, "Share")
    expect(page.get_by_role("dialog")).to_contain_text("too large for a link")
    press(page, "Close")
    press(page, "Play")
    listed = page.get_by_role("list", name="Words to find")
    expect(listed.get_by_role("img")).to_have_count(8)
    assert listed.get_by_role("img", name="Picture of Rex").bounding_box()["width"] >= 56
    expect(listed).to_contain_text("🐄 cow")

    page.go_back()
    page.set_viewport_size({"width": 1280, "height": 800})
    go_to(page, "Print")
    choose_mode(page, "Class set")
    choose_mode(page, "Three levels")
    press(page, "Make the set")
    pages = page.locator(".print-stage svg[role=img]")
    expect(page.get_by_text("3 puzzles made.")).to_be_visible()
    expect(pages.first).to_contain_text("★")
    expect(pages.first.locator("image")).to_have_count(1)
    page.get_by_label("only the number of words").check()
    page.get_by_role("button", name="Make a new set").first.click()
    page.get_by_role("slider").fill("1")
    expect(page.locator(".print-stage")).to_contain_text("Hidden words: 8")
