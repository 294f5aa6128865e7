import io
import json
import random
import re

import openpyxl
from playwright.sync_api import expect

from tests.browser.driving import accessibility_faults, cell_centre, scrolls_sideways, tinted_cells
from tests.browser.playing import phrase, puzzle_of
from tests.browser.solving import (
    box,
    choose_mode,
    clipboard,
    heading,
    paste,
    press,
    results,
    upload,
)


def line(start, end):
    length = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    return {
        tuple(a + (b - a) * i // length for a, b in zip(start, end, strict=True))
        for i in range(length + 1)
    }


def test_a_pasted_puzzle_is_solved_and_drawn_at_the_right_cells(visit, fixtures):
    page = visit(device_scale_factor=2)
    expect(heading(page)).to_have_text("9 of 9 words found")
    box(page, "Words").fill("heron")
    paste(page, "Grid", (fixtures / "puzzles/ai-terms-12x12.txt").read_text())
    expect(heading(page)).to_have_text("15 of 15 words found")
    expect(page.get_by_text(re.compile("12 [x×] 12.*15 words"))).to_be_visible()
    expect(results(page).nth(13)).to_have_text("Search (5,5) to (0,0), (4,5) to (4,0)")
    assert accessibility_faults(page) == []

    box(page, "Words").fill("heuristic, <b>zebra, symmetri")
    expect(results(page)).to_have_text(
        [
            "<b>zebra not found",
            "symmetri not found; one letter off: (2,4) would be “i”",
            "heuristic (0,0) to (0,8)",
        ]
    )
    expect(page.get_by_text("Not found: “<b>zebra” and “symmetri”.")).to_be_visible()
    box(page, "Words").fill("heuristic\nmissionary\nglobal")
    expect(heading(page)).to_have_text("3 of 3 words found")
    ends = [re.findall(r"(\d+),(\d+)", text) for text in results(page).all_inner_texts()]
    lines = [line(*[tuple(map(int, end)) for end in pair[:2]]) for pair in ends]
    assert tinted_cells(page, 12, 12) == set().union(*lines)
    canvas = page.locator(".board canvas")
    assert canvas.evaluate("(x) => x.width") == 2 * canvas.bounding_box()["width"]

    results(page).nth(1).click()
    assert tinted_cells(page, 12, 12) == lines[1]
    press(page, "Next answer")
    assert tinted_cells(page, 12, 12) == lines[2]
    page.mouse.click(*cell_centre(page, 0, 3))
    expect(results(page).first.get_by_role("button")).to_have_attribute("aria-pressed", "true")

    page.get_by_label("Show leftover letters").check()
    expect(page.locator(".solve-leftovers")).to_be_visible()
    page.get_by_label("Hide answers").check()
    expect(page.locator(".solve-leftovers")).to_have_count(0)
    expect(results(page).first).to_have_text("heuristic hidden")
    assert tinted_cells(page, 12, 12) == set()
    press(page, "Reveal one")
    expect(results(page).nth(1)).to_have_text("missionary hidden")
    assert tinted_cells(page, 12, 12) == lines[0]

    page.get_by_text("Options").click()
    page.get_by_role("checkbox", name="right", exact=True).uncheck()
    expect(results(page).first).to_contain_text("heuristic not found")

    page.reload()
    expect(box(page, "Words")).to_have_value("heuristic\nmissionary\nglobal")
    expect(page.get_by_text("Options: 7 directions")).to_be_visible()
    page.keyboard.press("ControlOrMeta+Z")
    expect(results(page).first).to_have_text("heuristic (0,0) to (0,8)")
    expect(results(page).filter(has_text="hidden")).to_have_count(2)
    page.get_by_label("Hide answers").uncheck()
    expect(results(page).filter(has_text="hidden")).to_have_count(0)


def test_phrases_are_stepped_through_and_copied(visit, fixtures):
    page = visit()
    upload(page, "phrases.txt", (fixtures / "puzzles/phrases-10x10.txt").read_bytes())
    expect(box(page, "Grid")).to_have_value(re.compile("abstractij"))
    choose_mode(page, "Phrase")
    box(page, "Phrase").fill("abstract data types")
    expect(results(page)).to_have_text(
        [re.compile(re.escape(x)) for x in ("(8,4) to (1,4)", "(1,5) to (1,8)", "(2,8) to (6,8)")]
    )
    up = line((8, 4), (1, 4))
    assert tinted_cells(page, 10, 10) == up | line((1, 5), (1, 8)) | line((2, 8), (6, 8))

    page.get_by_label("All occurrences").check()
    expect(heading(page)).to_have_text("2 occurrences")
    press(page, "Next answer")
    expect(results(page).last).to_contain_text("(2,0) to (6,0)")
    assert tinted_cells(page, 10, 10) == up | line((1, 3), (1, 0)) | line((2, 0), (6, 0))
    press(page, "Copy")
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert "data: (1,3) to (1,0)\n" in clipboard(page)
    assert "\nA T A D T d a t a j\n" in clipboard(page)

    box(page, "Phrase").fill("abstract data types are really great")
    expect(heading(page)).to_have_text("Phrase not found")
    expect(page.get_by_text("5 of 6 words, as far as “really”")).to_be_visible()

    across = phrase("red fox", ((0, 0), (0, 2)), ((1, 2), (3, 2)))
    slanting = phrase("be a", ((3, 0), (2, 1)), ((1, 1), (1, 1)))
    own = puzzle_of("phrases", "R E D Q / Q A F Q / Q E O Q / B Q X Q", across, slanting)
    paste(page, "Grid", json.dumps(own.to_document()))
    expect(box(page, "Phrase")).to_have_value("red fox")
    page.get_by_label("Or one from the list").select_option(label="be a")
    expect(results(page).first).to_contain_text("(3,0) to (2,1)")
    expect(heading(page)).to_have_text("Phrase found")


def test_files_go_to_the_right_box_and_faults_are_named(visit, tmp_path):
    page = visit(phone=True, color_scheme="dark")
    press(page, "Solve my puzzle")
    expect(box(page, "Grid")).to_be_focused()
    expect(page.get_by_label("Hide answers")).to_be_in_viewport()
    book = openpyxl.Workbook()
    for row in ("CATX", "HXOX", "IXXG", "XDOG"):
        book.active.append(list(row))
    book.save(sheet := io.BytesIO())
    upload(page, "grid.xlsx", sheet.getvalue())
    expect(page.get_by_role("img", name="4 rows of 4 letters")).to_be_visible()
    upload(page, "list.txt", "Cat\r\nhot dog\r\ndóg\r\n".encode("cp1252"))
    expect(results(page).last).to_have_text("dóg (3,1) to (3,3), without accents")
    expect(page.get_by_role("alert")).to_contain_text("read as Western European")
    page.get_by_role("alert").get_by_role("button", name="Dismiss").click()
    expect(page.locator(".board")).not_to_be_in_viewport(ratio=0.99)
    press(page, "Answers")
    expect(page.locator(".board")).to_be_in_viewport(ratio=0.99)
    page.get_by_label("Show leftover letters").check()
    expect(page.get_by_text("XHXOXIXXGX")).to_be_visible()
    assert accessibility_faults(page) == []
    assert not scrolls_sideways(page)
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.locator(".board")).not_to_be_in_viewport(ratio=0.99)
    results(page).last.tap()
    expect(page.locator(".board")).to_be_in_viewport(ratio=0.99)

    dropped = page.evaluate_handle(
        """() => {
            const files = new DataTransfer();
            files.items.add(new File(["ש ל ו ם\\nא ב ג ד\\nה ו ז ח\\n\\nשלום"], "hebrew.txt"));
            return files;
        }"""
    )
    page.dispatch_event("main", "drop", {"dataTransfer": dropped})
    expect(results(page)).to_have_text(["שלום (0,0) to (0,3)"])
    assert cell_centre(page, 0, 0)[0] > cell_centre(page, 0, 3)[0]
    press(page, "Undo")
    expect(box(page, "Words")).to_have_value(re.compile("hot dog"))

    (huge := tmp_path / "huge.txt").write_bytes(b"a" * 20_000_001)
    page.get_by_label("Open file").set_input_files(huge)  # as bytes it takes Playwright seconds
    expect(page.get_by_role("alert")).to_contain_text("over the limit of 20 MB")
    box(page, "Grid").fill("THERON\nABXKQW\nOW")
    expect(page.get_by_text("Letters in this row: 2 of 6")).to_be_visible()
    box(page, "Grid").blur()
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("2 letters")
    short_row = "A B C D\nE F G H\nI J K\nM N O P\nQ R S T"
    box(page, "Grid").fill(short_row)
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("3 letters")
    expect(box(page, "Grid")).to_have_value(short_row)


def test_a_dictionary_finds_words_longest_first_without_rude_ones(visit, host):
    page = visit()
    host.missing.add("english")
    box(page, "Grid").fill("GARDENQ\nSHITQQQ\nQQQQQQQ\nHOUSEQQ")
    choose_mode(page, "Dictionary")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.missing.clear()
    press(page, "Try again")
    expect(results(page).first).to_have_text("garden (0,0) to (0,5)")
    expect(results(page).nth(1)).to_contain_text("house")
    expect(results(page).filter(has_text="shit")).to_have_count(0)
    page.get_by_label("Minimum length").fill("6")
    expect(results(page)).to_have_count(1)

    own = {"name": "own.txt", "mimeType": "text/plain", "buffer": b"gardenq\ngahsqh\nhouse"}
    page.get_by_label("Your own dictionary").set_input_files(own)
    expect(results(page)).to_have_text(["gardenq (0,0) to (0,6)"])
    page.get_by_text("Options").click()
    page.get_by_label("Shape of a word").select_option(label="Bending, but not diagonally")
    expect(results(page).last).to_have_text("gahsqh (0,0) to (3,0)")
    page.get_by_label("Show leftover letters").check()
    expect(page.locator(".solve-leftovers")).to_have_text("ITQQQQQQQQQOUSEQQ")
    press(page, "Use as the word list")
    expect(box(page, "Words")).to_have_value("gardenq\ngahsqh")


def test_a_reading_is_shown_and_corrected(visit):
    page = visit(phone=True)
    grid = "H U N D Q\nK A T Z E\nM A U S Q\nD O G Q Q\nC A T Q Q"
    paste(page, "Grid", f"{grid}\n\nHund\nKatze\nMaus")
    expect(heading(page)).to_have_text("3 of 3 words found")
    expect(page.get_by_role("table")).to_have_count(0)
    page.get_by_text("Read a grid of 5").click()
    page.get_by_label("Line 9").select_option(label="Not used")
    expect(box(page, "Words")).to_have_value("Hund\nKatze")

    paste(page, "Words", "Hund\nKatze\nMaus\nDog\nCat\nzebra")
    expect(page.get_by_text("Not found: “zebra”.")).to_be_visible()
    expect(page.get_by_text("Read 6 words.")).to_be_visible()
    expect(page.get_by_text("may be a title")).to_have_count(0)

    paste(page, "Words", "horse,Pferd\nsheep,Schaf\ngoat,Ziege")
    page.get_by_role("button", name="Use this instead").click()
    expect(page.get_by_role("button", name="Keep this")).to_have_count(0)
    expect(results(page)).to_have_count(6)

    paste(page, "Words", "German\tEnglish\nHund\tdog\nKatze\tcat\nMaus\tmouse")
    expect(heading(page)).to_have_text("3 of 3 words found")
    page.get_by_label("Column 2").select_option(label="Word")
    expect(heading(page)).to_have_text("2 of 3 words found")
    page.get_by_label("Use line 4").uncheck()
    expect(heading(page)).to_have_text("2 of 2 words found")
    assert accessibility_faults(page) == []
    assert not scrolls_sideways(page)

    page.get_by_label("More actions").click()
    press(page, "Edit in Create")
    expect(box(page, "Title")).to_be_visible()
    expect(box(page, "Words")).to_have_value(re.compile("dog.*Hund\ncat.*Katze"))
    page.get_by_label("More actions").click()
    press(page, "Open in Solve")
    expect(box(page, "Grid")).to_have_value(f"{grid}\n")

    box(page, "Words").fill("zebra")
    expect(heading(page)).to_have_text("0 of 1 word found")
    press(page, "Edit in Create")
    expect(box(page, "Title")).to_be_visible()
    expect(box(page, "Words")).to_have_value("")
    expect(page.get_by_label("Rows", exact=True)).to_have_value("5")


def test_a_second_tab_never_overwrites_a_grid(visit):
    first = visit()
    expect(heading(first)).to_have_text("9 of 9 words found")
    second = first.context.new_page()
    second.goto(first.url)
    box(second, "Grid").fill("C A T\nX Y Z\nD O G\n\ncat\ndog")
    expect(heading(second)).to_have_text("2 of 2 words found")
    second.close()
    first.bring_to_front()
    expect(heading(first)).to_have_text("2 of 2 words found")
    choose_mode(first, "Phrase")
    first.reload()
    expect(box(first, "Grid")).to_have_value(re.compile("C A T"))


def test_a_puzzle_keeps_its_title_and_clues_through_solve(visit, fixtures):
    document = (fixtures / "formats/wordsearch.json").read_bytes()
    page = visit()
    upload(page, "islands.json", document)
    expect(page.get_by_role("status")).to_contain_text("0 of 5")
    page.get_by_label("More actions").click()
    press(page, "Open in Solve")
    expect(heading(page)).to_have_text("5 of 5 words found")
    press(page, "Play")
    expect(page.get_by_role("heading", name="Islands")).to_be_visible()
    expect(page.get_by_text("Its capital is Valletta")).to_be_visible()
    page.get_by_role("link", name="Library").click()
    expect(page.get_by_role("heading", level=3)).to_have_text(["Islands"])


def test_a_large_grid_scrolls_to_a_result_far_down_a_long_list(visit):
    chance = random.Random(1)
    rows = ["".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=400)) for _ in range(400)]
    words = [row[start : start + 12] for row in rows for start in range(0, 390, 43)]
    page = visit()
    paste(page, "Grid", "\n".join(rows))
    expect(page.get_by_text("Too long to edit here")).to_be_visible()
    upload(page, "list.txt", "\n".join(words).encode())
    expect(heading(page)).to_have_text("4,000 of 4,000 words found")
    assert results(page).count() < 100

    press(page, "Previous answer")
    expect(results(page).last).to_have_text(f"{words[-1]} (399,387) to (399,398)")
    board = page.locator(".board-scroller").bounding_box()
    x, y = cell_centre(page, 399, 387)
    assert 0 < x - board["x"] < board["width"]
    assert 0 < y - board["y"] < board["height"]

    page.reload()
    expect(page.get_by_role("img", name="400 rows of 400 letters")).to_be_visible()
