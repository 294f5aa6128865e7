import gzip
import io
import json
import re
import textwrap
from dataclasses import replace
from random import Random

from PIL import ExifTags, Image, ImageDraw, ImageFont
from playwright.sync_api import expect

from pywordsearch import make_trails
from tests.browser.drawn_lists import draw_game, draw_list
from tests.browser.drawn_pictures import CELL, FONTS, WORDS, Scene, corner_of_grid, draw, encoded
from tests.browser.driving import accessibility_faults, cell_centre, scrolls_sideways
from tests.browser.picturing import grid_rows, panel, wait_until_read
from tests.browser.solving import box, heading, paste, press, results, upload

PLAIN = Scene(rows=8, columns=9)
SERIF, MONO = FONTS / "DejaVuSerif.ttf", FONTS / "DejaVuSansMono.ttf"
VARIED = {
    "photo": Scene(
        1, 10, 11, SERIF, pitch=48, turn=7, slant=0.15, curve=0.6, shadow=0.5, blur=0.9, noise=5
    ),
    "scan": Scene(
        2, 9, 9, ruling="lines", listing="beside", pitch=24, turn=152, blur=0.5, noise=12
    ),
    "dark lower case": Scene(3, 9, 12, MONO, 0.7, 0.66, lower=True, dark=True, listing="commas"),
    "round": Scene(4, 13, 13, FONTS / "DejaVuSans-Bold.ttf", round=True, art=True),
    "round, with a full middle": Scene(12, 10, 10, round=True),
    "highlighted": Scene(5, 9, 9, ruling="frame", marks="highlights", listing="numbered"),
}
CZECH = "ACDEINORSTUYZÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ"
SCRIPTS = {
    "Czech": Scene(6, 7, 7, SERIF, alphabet=CZECH, ruling="lines"),
    "Turkish in lower case": Scene(7, 7, 7, alphabet="ABCÇEGĞIİKOÖSŞUÜ", lower=True),
    "Greek": Scene(8, 7, 7, SERIF, alphabet="ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", tint=("#fff", "#263")),
    "Ukrainian": Scene(9, 7, 7, alphabet="АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", lower=True, turn=5),
    "digits": Scene(10, 7, 7, MONO, alphabet="0123456789"),
    "half found": Scene(11, 8, 6, letter=0.45, pitch=70, marks="discs", dark=True),
}

HAS_KEPT = """async (name) => {
  const [cache] = await Promise.all((await caches.keys()).map((key) => caches.open(key)));
  return (await cache.keys()).some(({ url }) => url.includes(name));
}"""


def read(page, content, name="puzzle.png"):
    """Closes any picture first, so that the wait is for this one."""
    while panel(page).count():
        press(page, "Close the picture")
    upload(page, name, content)
    wait_until_read(page)


def listed(page):
    return sorted(box(page, "Words").input_value().upper().split())


def in_picture(scene, picture, column, row):
    """A place in the grid, in cells from its corner, as shares of an unturned picture's sides."""
    left, top = corner_of_grid(scene)
    width, height = picture.image.size
    return (left + column) * scene.pitch / width, (top + row) * scene.pitch / height


def coloured_cells(scene, picture, image):
    def coloured(row, column):
        x, y = in_picture(scene, picture, column + 0.5, row + 0.5)
        colour = image.getpixel((int(x * image.width), int(y * image.height)))[:3]
        return max(colour) - min(colour) > 25

    cells = ((row, column) for row in range(scene.rows) for column in range(scene.columns))
    return {cell for cell in cells if coloured(*cell)}


def printed(lines, font, step=CELL):
    image = Image.new("L", (900, 700), "white")
    for i, line in enumerate(lines):
        ImageDraw.Draw(image).text((40, 30 + i * step), line, 0, ImageFont.truetype(font, 28))
    return encoded(image)


# Starting the recogniser costs more than reading a picture, so these steps share a page.
def test_pictures_are_read_or_refused(visit, host):
    page = visit()
    check_that_a_failed_download_and_stop_can_be_tried_again(page, host)
    check_that_varied_pictures_give_their_grids_and_words(page)
    check_that_each_script_is_told_and_read(page)
    check_that_a_list_keeps_its_accents_and_loses_its_marks(page)
    check_that_what_is_no_puzzle_is_refused(page)


def test_a_picture_is_corrected_on_a_phone(visit):
    page = visit(phone=True)
    check_that_the_corners_and_the_size_can_be_set(page)
    check_that_doubtful_cells_are_fixed_by_the_list_or_by_a_tap(page)
    check_that_trails_with_no_list_are_solved_in_one_tap(page)
    check_that_the_alphabet_can_be_changed(page)


def test_answers_are_drawn_on_a_picture_stored_sideways_and_it_works_offline(visit, host):
    page = visit(offline_copy=True)
    expect(results(page).first).to_be_visible()
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert not [x for x in host.requests if re.search("onnx|ort-|tesseract|traineddata", x)]

    picture = draw(PLAIN)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sideways = encoded(picture.image.rotate(90, expand=True), "JPEG", exif=exif)
    read(page, sideways, "photo.jpg")
    assert grid_rows(page) == picture.grid
    expect(results(page)).to_have_count(len(picture.words))
    answers = {cell for path in picture.words.values() for cell in path}
    shown = panel(page).get_by_role("img", name="answers drawn").screenshot()
    assert coloured_cells(PLAIN, picture, Image.open(io.BytesIO(shown))) == answers
    results(page).first.click()
    with page.expect_download() as saving:
        press(page, "Save picture")
    assert coloured_cells(PLAIN, picture, Image.open(saving.value.path())) == answers

    assert {x.split("-")[0] for x in host.requests if "traineddata" in x} == {"assets/latin"}
    russian, _, words = draw_list(Scene(), "ru")
    read(page, encoded(russian))
    assert listed(page) == sorted(map(str.upper, words))
    page.wait_for_function(HAS_KEPT, arg="cyrillic-")

    host.stop()
    page.reload()
    wait_until_read(page)
    other = draw(Scene(seed=9, rows=7, columns=7))
    read(page, encoded(other.image))
    assert grid_rows(page) == other.grid
    assert listed(page) == sorted(other.words)
    read(page, encoded(russian))
    assert listed(page) == sorted(map(str.upper, words))
    greek, grid, _ = draw_list(Scene(), "el", accents=False)
    read(page, encoded(greek))
    assert grid_rows(page) == grid
    expect(panel(page).get_by_role("alert")).to_contain_text("needs a connection the first time")


def test_the_first_picture_downloads_under_8_4_mb_in_any_script(site):
    release = json.loads(re.search(r"RELEASE = (.*);\n", (site / "sw.js").read_text("utf-8"))[1])
    parts = [release["onDemand"][x] for x in ("picture", "picture-greek", "picture-cyrillic")]
    sizes = {x: len(gzip.compress((site / x).read_bytes(), 6)) for x in set().union(*parts)}
    assert [sum(x.endswith(".traineddata") for x in files) for files in parts] == [1, 1, 1]
    assert max(sum(map(sizes.get, files)) for files in parts) < 8_400_000


def check_that_a_failed_download_and_stop_can_be_tried_again(page, host):
    picture = draw(PLAIN)
    box(page, "Grid").fill("M I N E\nX X X X")
    host.missing.add(".onnx")
    read(page, encoded(picture.image))
    expect(panel(page).get_by_role("alert")).to_contain_text("could not be downloaded")

    host.missing.clear()
    page.context.route("**/*.onnx", lambda _: None)  # never answered
    press(page, "Try again")
    panel(page).get_by_role("button", name="Stop").click()
    expect(panel(page)).to_contain_text("Stopped")
    assert grid_rows(page) == ["MINE", "XXXX"]

    page.context.unroute_all()
    press(page, "Try again")
    expect(results(page)).to_have_count(len(picture.words))
    assert grid_rows(page) == picture.grid


def check_that_varied_pictures_give_their_grids_and_words(page):
    for name, scene in VARIED.items():
        picture = draw(scene)
        read(page, encoded(picture.image, "WEBP" if scene.dark else "JPEG"), "puzzle.jpg")
        assert grid_rows(page) == picture.grid, name
        assert listed(page) == sorted(picture.words), name


def check_that_each_script_is_told_and_read(page):
    for name, scene in SCRIPTS.items():
        picture = draw(replace(scene, words=(), listing=""))
        read(page, encoded(picture.image))
        assert grid_rows(page) == picture.grid, name


def check_that_a_list_keeps_its_accents_and_loses_its_marks(page):
    image, _, words = draw_list(Scene(pitch=44), "pl", "rules", accents=False)
    # This browser decodes AVIF as Safari does HEIC. Chat apps give either any name.
    read(page, encoded(image, "AVIF", speed=10), "IMG_0042.dat")
    assert sorted(box(page, "Words").input_value().split()) == sorted(words)
    expect(heading(page)).to_have_text("15 of 15 words found")


def check_that_trails_with_no_list_are_solved_in_one_tap(page):
    words = ["clarinet", "trumpet", "violin", "guitar", "piano", "saxophone", "bassoon"]
    grid = make_trails(words, size=(8, 6), seed=1).grid
    read(page, encoded(draw_game(grid, "Strike up the band", len(words), PLAIN.font)))
    assert (grid_rows(page), listed(page)) == (list(map("".join, grid)), [])
    panel(page).get_by_role("button", name="Find words that use every letter").tap()
    expect(heading(page)).to_have_text("7 of 7 words found")
    assert listed(page) == sorted(map(str.upper, words))
    expect(panel(page)).to_contain_text("a guess from the dictionary")
    expect(panel(page).get_by_role("img", name="answers drawn")).to_be_in_viewport(ratio=0.5)


def check_that_the_alphabet_can_be_changed(page):
    alphabet = panel(page).get_by_label("Alphabet")
    expect(alphabet.locator(":checked")).to_have_text("Latin")
    panel(page).get_by_role("img", name="answers drawn").tap(position={"x": 40, "y": 150})
    page.get_by_label("All letters").select_option("Ž")
    press(page, "Done")
    alphabet.select_option("Cyrillic")
    expect(box(page, "Grid")).to_have_value(re.compile("^Ž[\u0400-\u04ff\\s]+$"))


def check_that_what_is_no_puzzle_is_refused(page):
    random = Random(1)
    prose = textwrap.wrap(" ".join(random.choices(WORDS, k=120)).lower(), 46)

    def table(signs):
        return printed(["  ".join(random.choices(signs, k=12)) for _ in range(11)], MONO)

    whole = encoded(draw(PLAIN).image)
    refusals = [
        (printed(prose, SERIF, 36), "No grid"),
        (printed(prose, MONO, 36), "No grid"),
        (table("აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"), "Only printed Latin"),
        (encoded(Image.frombytes("L", (400, 400), random.randbytes(160_000))), "No grid"),
        (encoded(Image.new("L", (1, 1))), "No grid"),
        (whole[: len(whole) // 2], "damaged"),
        (whole[:8] + b"not a picture", "damaged"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(200), "HEIC photo. Use a screenshot"),
        (encoded(Image.new("L", (9, 9)), "TIFF"), "this TIFF picture. Use a screenshot"),
        (encoded(Image.new("1", (8000, 7000))), "56 megapixels"),
    ]
    box(page, "Grid").fill("M I N E\nX X X X")
    for number, (content, message) in enumerate(refusals):
        read(page, content)
        assert grid_rows(page) == ["MINE", "XXXX"], number
        expect(panel(page).get_by_role("alert")).to_contain_text(message)
    page.reload()
    expect(box(page, "Grid")).to_have_value("M I N E\nX X X X")


def check_that_the_corners_and_the_size_can_be_set(page):
    picture = draw(PLAIN)
    upload(page, "puzzle.png", encoded(picture.image))
    expect(panel(page)).to_have_attribute("aria-busy", "true")
    page.get_by_role("link", name="Library").click()
    page.go_back()
    expect(results(page)).to_have_count(len(picture.words))
    wait_until_read(page)
    page.locator(".board-cells").scroll_into_view_if_needed()
    page.touchscreen.tap(*cell_centre(page, 1, 1))
    page.get_by_label("Another letter").fill("é")
    box(page, "Words").fill("mine")
    press(page, "Set the corners")
    panel(page).get_by_role("img").evaluate("(x) => x.scrollIntoView({ block: 'center' })")

    def drag(name, column, row):
        x, y = in_picture(PLAIN, picture, column, row)
        page.get_by_role("button", name=f"{name} corner").hover()
        area = panel(page).get_by_role("img").bounding_box()
        page.mouse.down()
        page.mouse.move(area["x"] + x * area["width"], area["y"] + y * area["height"])
        page.mouse.up()

    drag("Top right", 6.2, -0.15)
    drag("Bottom right", 5.85, 5.2)
    drag("Bottom left", 0.2, 4.9)
    page.get_by_role("button", name="Top left corner").press("ArrowRight")
    page.get_by_label("Rows", exact=True).fill("5")
    page.get_by_label("Columns", exact=True).fill("6")
    assert accessibility_faults(page) == []
    press(page, "Read this grid")
    expect(panel(page)).to_contain_text("Read 5 rows of 6")
    wait_until_read(page)
    rows = [row[:6] for row in picture.grid[:5]]
    assert grid_rows(page) == [rows[0], f"{rows[1][0]}É{rows[1][2:]}", *rows[2:]]
    assert listed(page) == ["MINE"]


def check_that_doubtful_cells_are_fixed_by_the_list_or_by_a_tap(page):
    clean = draw(PLAIN)
    word, path = max(clean.words.items(), key=lambda item: len(item[0]))
    (row, column), letter = path[2], word[2]
    used = {cell for path in clean.words.values() for cell in path}
    spare = next((r, c) for r in range(2, 8) for c in range(2, 9) if (r, c) not in used)
    read(page, encoded(draw(PLAIN, blots=[(row, column), spare]).image))

    correction = page.get_by_role("list", name="Corrections").get_by_role("listitem")
    expect(correction.filter(has_text=word)).to_contain_text(f"to {letter} It completes")
    assert grid_rows(page)[row][column] == letter
    expect(page.get_by_role("button", name="Check 1 doubtful letter")).to_be_visible()

    page.locator(".board-cells").scroll_into_view_if_needed()
    page.touchscreen.tap(*cell_centre(page, *spare))
    expect(page.get_by_role("img", name="This cell in the picture")).to_be_in_viewport()
    assert accessibility_faults(page) == []
    assert not scrolls_sideways(page)
    page.get_by_label("Another letter").fill(clean.grid[spare[0]][spare[1]].lower())
    wait_until_read(page)
    assert grid_rows(page) == clean.grid
    expect(panel(page)).not_to_contain_text("to check")

    correction.filter(has_text=word).get_by_role("button", name="Take back").click()
    expect(correction.filter(has_text=word)).to_have_count(0)
    wait_until_read(page)
    undone = grid_rows(page)
    assert undone[row][column] != letter

    page.reload()
    wait_until_read(page)
    assert grid_rows(page) == undone
    photo = panel(page).get_by_role("img", name="answers drawn")
    area = photo.bounding_box()
    x, y = in_picture(PLAIN, clean, 1.5, 7.5)
    photo.tap(position={"x": x * area["width"], "y": y * area["height"]})
    expect(page.get_by_role("group", name="Cell (7,1)")).to_be_in_viewport(ratio=1)
    expect(page.locator(".picture-marked")).to_be_in_viewport()

    paste(page, "Grid", "C A T\nX Y Z\nD O G\n\ncat\ndog")
    expect(heading(page)).to_have_text("2 of 2 words found")
    expect(panel(page)).to_have_count(0)
