from playwright.sync_api import expect

from pywordsearch import Options, make_wordsearch
from tests.browser.creating import (
    OVERHEAR,
    button,
    choose_kind,
    entries,
    paint,
    picture,
    set_size,
    shown,
    use_theme,
)
from tests.browser.driving import (
    accessibility_faults,
    cell_centre,
    scrolls_sideways,
    tinted_cells,
)
from tests.browser.solving import box, choose_mode, press, upload


def test_typed_words_give_the_same_puzzle_as_cpython_and_survive_a_reload(visit, fixtures):
    page = visit("#create", before=OVERHEAR)
    words = ["polar bear", "Löwe", "sun", "sunflower"]
    box(page, "Words").fill("\n".join([*words, "SUN"]))
    expected = make_wordsearch(words, Options.at_level("medium", seed=1))
    assert shown(page, "4 words") == expected.to_document()
    expect(entries(page)).to_have_text(words)
    expect(page.get_by_text("“SUN”")).to_be_visible()

    size = len(expected.grid), len(expected.grid[0])
    assert tinted_cells(page, *size) == set()
    press(page, "Answers")
    answers = {cell for entry in expected.entries for cell in entry.cells}
    grazed = {(row - 1, column) for row, column in answers}  # by a diagonal word's outline
    assert set(expected.entries[0].cells) <= tinted_cells(page, *size) <= answers | grazed
    assert accessibility_faults(page) == []

    states = (fixtures / "lists/states.txt").read_text()
    upload(page, "states.txt", states.encode())
    shown(page, "50 words")
    choose_mode(page, "Hard")
    set_size(page, 20)
    tight = make_wordsearch(states.split(), Options.at_level("hard", seed=1, size=(20, 20)))
    assert shown(page, "20 × 20") == tight.to_document()

    while "Löwe" not in box(page, "Words").input_value():
        press(page, "Undo")
    press(page, "Shuffle")
    box(page, "Title").fill("<b>Zoo</b>")
    shuffled = shown(page, "4 words")
    assert shuffled != expected.to_document()
    drawn = picture(page)
    page.reload()
    shown(page, "<b>Zoo</b>")
    assert picture(page) == drawn


def test_words_that_do_not_fit_are_named_and_a_long_search_can_be_stopped(visit, fixtures):
    page = visit("#create")
    box(page, "Words").fill("cat\nhippopotamus")
    shown(page, "2 words")
    set_size(page, 6)
    expect(page.get_by_role("alert")).to_contain_text("“hippopotamus” is too long")
    expect(button(page, "Download PDF")).to_be_disabled()
    press(page, "Use 12 × 12")
    shown(page, "12 × 12 · 2 words")

    choose_mode(page, "Hard")
    set_size(page, 22)  # near enough to fitting that the search keeps on
    box(page, "Words").fill((fixtures / "lists/common100.txt").read_text())
    expect(page.get_by_text("Words placed in 22 × 22 so far")).to_be_visible()
    press(page, "Stop")
    expect(page.get_by_text("Stopped before a puzzle was found")).to_be_visible()
    page.get_by_role("button", name="Use 2").click()
    shown(page, "100 words")


def test_on_a_phone_a_shape_is_painted_and_phrases_are_hidden(visit):
    page = visit("#create", phone=True, color_scheme="dark", before=OVERHEAR)
    use_theme(page, "Fruit")
    shown(page, "18 words")
    expect(box(page, "Title")).to_have_value("Fruit")

    box(page, "Words").fill("fig\nplum")
    shown(page, "8 × 8")
    paint(page)
    expect(page.get_by_role("application", name="Shape")).to_be_in_viewport(ratio=1)
    page.mouse.move(*cell_centre(page, 1, 0))
    page.mouse.down()
    page.mouse.move(*cell_centre(page, 1, 3))
    page.mouse.up()
    page.touchscreen.tap(*cell_centre(page, 5, 5))
    page.get_by_role("application", name="Shape").press("ArrowRight")
    page.keyboard.press("Space")
    assert accessibility_faults(page) == []
    press(page, "Done")
    grid = shown(page)["grid"]
    gaps = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell is None]
    assert gaps == [(0, 1), (1, 0), (1, 1), (1, 2), (1, 3), (5, 5)]

    press(page, "Paint the shape")
    page.get_by_label("Rows").fill("2")
    page.get_by_label("Columns").fill("2")
    expect(page.get_by_role("alert")).to_contain_text("plum")
    box(page, "Letter or emoji").fill("L")
    expect(page.get_by_text("The words fit in these")).to_be_visible()
    letter = page.evaluate("window.lastPuzzle.grid")
    assert letter[0][1] and letter[-2][-2] and not letter[0][-1]
    wedge = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H8V8z"/></svg>'
    file = {"name": "wedge.svg", "mimeType": "image/svg+xml", "buffer": wedge}
    page.get_by_label("Use a picture").set_input_files(file | {"buffer": b"no picture"})
    expect(page.get_by_text("or is not a picture")).to_be_visible()
    page.get_by_label("Use a picture").set_input_files(file)
    expect(page.get_by_label("Columns")).to_have_value("16")
    press(page, "Done")
    traced = shown(page)["grid"]
    assert traced[0][-1] and not traced[-1][0]

    page.get_by_label("Shape").select_option(label="Rectangle")
    choose_kind(page, "Phrases")
    box(page, "Words").fill("easy come, easy go")
    assert shown(page, "1 phrase")["entries"][0]["wordLengths"] == [4, 4, 4, 2]
    assert not scrolls_sideways(page)


def test_the_search_is_replayed_step_by_step(visit):
    page = visit("#create", reduced_motion="reduce")
    box(page, "Words").fill("sun\nsunny\nstar\nrats\nmoon\ncomet")
    choose_mode(page, "Hard")
    set_size(page, 5)
    shown(page, "5 × 5 · 6 words")
    press(page, "Watch it build")
    choose_mode(page, "Backtracking")
    told = page.get_by_role("status").filter(has_text="Step")
    expect(told).to_contain_text("Step 0 of")
    assert tinted_cells(page, 5, 5) == set()
    press(page, "Step forward")
    expect(told).to_contain_text("Place “sun” at (")
    assert len(tinted_cells(page, 5, 5)) >= 3
    assert accessibility_faults(page) == []

    choose_mode(page, "Fast")
    press(page, "Play")
    expect(page.get_by_text("Step 1 of")).to_have_count(0)
    page.get_by_role("slider", name="Step").press("End")
    expect(told).to_contain_text("Every word is placed")
    expect(told).not_to_contain_text(" 0 backtracks")
