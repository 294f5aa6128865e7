"""Nothing that is typed, chosen or shown in Create is lost or mixed up."""

from playwright.sync_api import expect

from pywordsearch import Options, make_wordsearch, puzzle_link
from tests.browser.creating import (
    UNTIL_STOPPED,
    button,
    choose_kind,
    chosen,
    entries,
    gallery,
    go_to,
    more,
    paint,
    picture,
    set_size,
    shown,
    use_theme,
)
from tests.browser.printing import unfold
from tests.browser.solving import box, choose_mode, press

BIRDS = "heron\nrobin\nswift"


def saved_birds(visit):
    page = visit("#create")
    box(page, "Words").fill(BIRDS)
    box(page, "Title").fill("Birds")
    shown(page, "3 words")
    more(page, "Save to library")
    expect(page.get_by_text("Saved to your library.")).to_be_visible()
    return page


def library_action(page, title, action):
    go_to(page, "Library")
    page.get_by_label(f"Actions for {title}").click()
    page.get_by_role("button", name=action).click()


def test_a_list_from_another_tab_outlasts_a_choice_in_this_one(visit):
    page = visit("#create")
    shown(page, "12 words")
    other = page.context.new_page()
    other.goto(page.url)
    box(other, "Words").fill(BIRDS)
    shown(other, "3 words")
    other.close()
    page.bring_to_front()
    choose_mode(page, "Hard")
    expect(box(page, "Words")).to_have_value(BIRDS)


def test_a_chosen_layout_outlasts_a_reload_and_an_enter(visit, fixtures):
    page = visit("#create", before=UNTIL_STOPPED)
    box(page, "Words").fill((fixtures / "lists/states.txt").read_text().strip())
    choose_kind(page, "Criss-cross")
    expect(gallery(page).nth(2)).to_be_attached()
    press(page, "Stop")
    gallery(page).nth(1).click()
    heading = f"Layout 2 of {gallery(page).count()}"
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    drawn = picture(page)
    page.reload()
    box(page, "Words").press("ControlOrMeta+End")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    assert picture(page) == drawn


def test_doing_without_a_word_outlasts_a_reload(visit):
    page = visit("#create")
    box(page, "Words").fill("mars\nearth\nvenus\nsaturn\npool")
    choose_kind(page, "Criss-cross")
    press(page, "Make it without “pool”")
    expect(page.get_by_text("No better layout is possible.")).to_be_visible()
    page.reload()
    expect(page.get_by_text("No better layout is possible.")).to_be_visible()
    expect(button(page, "Download PDF")).to_be_enabled()


def test_a_shared_puzzle_keeps_its_grid_and_directions_through_a_reload(visit):
    words = [("owl", "hoots, hunts"), ("bat", "flies")]
    puzzle = make_wordsearch(words, Options.at_level("easy", title="Night", shape="diamond"))
    page = visit("#" + puzzle_link(puzzle, "http://localhost/").split("#")[1])
    more(page, "Edit in Create")
    expect(entries(page)).to_have_text(["hoots, hunts", "flies"])
    shown(page, "2 words")
    opened = picture(page)
    page.reload()
    shown(page, "2 words")
    assert picture(page) == opened
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()
    expect(box(page, "Title")).to_have_value("Night")


def test_reopening_clearing_and_a_theme_can_be_undone(visit):
    page = saved_birds(visit)
    page.get_by_label("Shape").select_option(label="Heart")
    unfold(page, "More choices")
    box(page, "Hidden message").fill("fly")
    shown(page, "3 words")
    library_action(page, "Birds", "Edit")
    shape = chosen(page, "Shape")
    expect(shape).to_have_text("Rectangle")
    press(page, "Undo")
    expect(shape).to_have_text("Heart")
    expect(page.get_by_text("leftover letters spell a message")).to_be_visible()

    paint(page)
    expect(page.get_by_text("The words fit in these")).to_be_visible()
    heart = picture(page)
    press(page, "Clear")
    expect(page.get_by_text("The shape has 0 cells.")).to_be_visible()
    page.keyboard.press("ControlOrMeta+Z")
    expect(page.get_by_text("The words fit in these")).to_be_visible()
    assert picture(page) == heart

    use_theme(page, "Fruit")
    box(page, "Title").fill("Class 3")
    use_theme(page, "Animals")
    page.reload()
    press(page, "Undo")
    expect(box(page, "Title")).to_have_value("Class 3")
    press(page, "Redo")
    expect(box(page, "Title")).not_to_have_value("Class 3")


def test_save_waits_for_the_puzzle_of_the_new_list(visit, fixtures):
    page = saved_birds(visit)
    choose_mode(page, "Hard")
    set_size(page, 22)  # near enough to fitting that the search keeps on
    shown(page, "22 × 22")
    box(page, "Words").fill((fixtures / "lists/common100.txt").read_text())
    box(page, "Title").fill("Common")
    more(page, "Save to library")
    page.get_by_role("button", name="Use 2").click()
    shown(page, "100 words")
    go_to(page, "Library")
    expect(page.get_by_label("Actions for Birds")).to_be_visible()
    page.get_by_role("link", name="Common").click()
    expect(page.get_by_text("0 of 100 found")).to_be_visible()


def test_a_title_from_the_library_is_the_one_that_is_played(visit):
    page = saved_birds(visit)
    library_action(page, "Birds", "Rename")
    box(page, "Title").fill("Garden birds")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Actions for Garden birds")).to_be_visible()
    go_to(page, "Create")
    expect(box(page, "Title")).to_have_value("Garden birds")
    page.reload()  # which ends the run of typing, however quick this test has been
    box(page, "Title").fill("A slip")
    page.get_by_label("More actions").click()
    press(page, "Save to library")
    expect(page.get_by_text("Saved to your library")).to_be_visible()
    press(page, "Undo")
    press(page, "Play")
    expect(page.get_by_role("grid")).to_be_visible()
    expect(page.get_by_role("heading", name="Garden birds")).to_be_visible()
