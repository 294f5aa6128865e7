"""The Solve view's controls, by their accessible names."""

import re

from playwright.sync_api import expect


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def results(page):
    return page.get_by_role("list", name="Results").get_by_role("listitem")


def heading(page):
    return page.get_by_role("heading", level=2).last


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose_mode(page, name):
    page.get_by_role("radio", name=name).check()


def paste(page, name, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    box(page, name).focus()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.press("ControlOrMeta+V")


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("Open file").set_input_files(file)


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def wait_for_python(page):
    """The example's answer comes from the build, so this asks for one that only Python can give."""
    word = "owl" if box(page, "Words").input_value() == "heron" else "heron"
    box(page, "Words").fill(word)
    expect(results(page)).to_have_text([re.compile(f"^{word} \\(")])
