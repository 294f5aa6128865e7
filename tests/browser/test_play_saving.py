"""Opening puzzles, and never losing a game."""

import gzip
import json
from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.driving import accessibility_faults, downloaded
from tests.browser.playing import CRISSCROSS, PHRASES, SEARCH, Player, link_to, puzzle_of, word

# Reads the only record's saved state, and replaces it if another is given.
STATE = """async (state) => {
    const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const { name } = (await indexedDB.databases()).find((x) => x.name.endsWith("library"));
    const database = await result(indexedDB.open(name));
    const store = database.transaction("records", "readwrite").objectStore("records");
    const [record] = await result(store.getAll());
    const summary = { done: 0, total: 1, solved: false, seconds: 0 };
    if (state) await result(store.put({ ...record, progress: { state, summary } }, record.id));
    return record?.progress?.state;
}"""
STOPPED_CLOCK = "Object.defineProperty(document, 'hidden', { get: () => !window.shown })"
HAND_IN = """([text, type]) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "puzzle.json"));
    const Event = type === "drop" ? DragEvent : ClipboardEvent;
    dispatchEvent(new Event(type, { dataTransfer: data, clipboardData: data }));
}"""


def as_file(puzzle):
    content = json.dumps(puzzle.to_document()).encode()
    return {"name": "puzzle.json", "mimeType": "application/json", "buffer": content}


def test_links_and_files_are_played_without_python(visit, host, command, fixtures):
    host.missing = {"pyodide", ".wasm", ".whl", ".zip", "worker"}
    arguments = "create", fixtures / "lists/planets.txt", "--seed", 1
    link = command(*arguments, "--link", host.url).stdout.strip()
    player = Player(page := visit(link.removeprefix(host.url), cold=True))
    files = [host.folder / (name or "index.html") for name in set(host.requests)]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 100_000
    for entry in json.loads(command(*arguments, "--json").stdout)["entries"]:
        player.select(entry["cells"])
    expect(player.status).to_have_text("Solved")
    expect(page.get_by_role("button", name="Download PDF")).to_be_visible()

    player.press("More puzzles")
    chooser = page.get_by_label("Open file")
    wide = puzzle_of("wordsearch", "A " * 101, word("aa", (0, 0), (0, 1)))
    for file, message in [
        (as_file(wide), "largest that can be played is 100 × 100"),
        (as_file(replace(SEARCH, entries=())), "no words to find"),
    ]:
        chooser.set_input_files(file)
        expect(page.get_by_role("alert").first).to_contain_text(message)
    chooser.set_input_files(as_file(SEARCH))
    Player(page).select(SEARCH.entries[0].cells)
    page.go_back()
    expect(page.get_by_role("link", name="Odds 1 of 3")).to_be_visible()
    assert accessibility_faults(page) == []
    page.go_forward()
    expect(player.status).to_have_text("1 of 3 found")
    for puzzle, event, status in [(PHRASES, "drop", "0 of 2"), (SEARCH, "paste", "1 of 3")]:
        page.evaluate(HAND_IN, [json.dumps(puzzle.to_document()), event])
        expect(player.status).to_contain_text(status)
    for address, message in [
        ("#play/0", "not saved on"),
        (link_to(SEARCH)[:-9], "link"),
    ]:
        page.goto(host.url + address)
        expect(page.get_by_role("alert").first).to_contain_text(message)


def test_a_game_resumes_offline_after_a_reload(visit, host):
    player = Player(page := visit(link_to(SEARCH), offline_copy=True))
    expect(page.get_by_text("Ready to work offline")).to_be_visible()
    host.stop()
    player.select(SEARCH.entries[0].cells)
    player.select(SEARCH.entries[1].cells)
    page.reload()
    expect(player.status).to_have_text("2 of 3 found")
    player.press("Undo")
    page.reload()
    player.press("Redo")
    expect(player.status).to_have_text("2 of 3 found")
    player.open(CRISSCROSS)


def test_the_clock_and_games_of_other_versions(visit, host, fixtures):
    page = visit("#library", before=STOPPED_CLOCK)
    page.clock.install()
    page.goto(host.url + link_to(PHRASES))
    player, timer = Player(page), page.get_by_role("timer")
    page.evaluate(
        STATE, json.loads((fixtures / "formats/saved-games.json").read_bytes())["phrases"]
    )
    page.reload()
    expect(player.status).to_have_text("1 of 2 found")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.clock.run_for(2000)  # the game starts its timer a frame after it is drawn
    expect(timer).to_have_text("1:15")
    page.evaluate("window.shown = true")
    page.clock.run_for(7000)
    expect(timer).to_have_text("1:22")
    page.evaluate("window.shown = false")
    page.clock.resume()
    page.reload()
    expect(timer).to_have_text("1:22")

    page.evaluate(STATE, {"version": 2})
    page.reload()
    expect(page.get_by_text("A newer version")).to_be_visible()
    player.find_all(PHRASES)
    assert page.evaluate(STATE) == {"version": 2}


def test_a_game_follows_what_is_done_in_another_tabs_library(visit):
    page = visit(link_to(SEARCH))
    player, other = Player(page), page.context.new_page()
    other.goto(page.url)
    Player(other).select(SEARCH.entries[0].cells)
    expect(player.status).to_have_text("1 of 3 found")
    Player(other).from_menu("Restart")
    expect(player.status).to_have_text("0 of 3 found")
    other.get_by_role("link", name="Library").click()
    other.get_by_role("button", name="Restore").click()
    expect(player.status).to_have_text("1 of 3 found")

    other.get_by_label("Actions for Odds").click()
    other.get_by_role("button", name="Rename…").click()
    other.get_by_role("textbox", name="Title").fill("Ends")
    other.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=2)).to_have_text("Ends")
    other.get_by_label("Actions for Ends").click()
    other.get_by_role("button", name="Delete").click()
    page.bring_to_front()
    expect(page.get_by_text("was deleted")).to_be_visible()
    player.select(SEARCH.entries[1].cells)
    expect(player.status).to_have_text("2 of 3 found")
    assert page.evaluate(STATE) is None
    player.press("Restore")
    expect(other.get_by_role("list", name="Saved puzzles")).to_contain_text("2 of 3")
    expect(page.get_by_text("was deleted")).to_have_count(0)

    # The same puzzle, revealed on another device, does not take the place of this game.
    elsewhere = Player(visit(link_to(SEARCH)))
    elsewhere.from_menu("Reveal all")
    elsewhere.page.get_by_role("link", name="Library").click()
    expect(elsewhere.page.get_by_text("3 answers revealed")).to_be_visible()
    page.evaluate(HAND_IN, [downloaded(elsewhere.page, "Export").decode(), "drop"])
    expect(page.get_by_text("was here already")).to_be_visible()
    page.go_back()
    expect(player.status).to_have_text("2 of 3 found")


def test_new_puzzles_come_from_the_themes_and_all_can_be_continued(visit):
    page = visit("#play", phone=True, viewport={"width": 360, "height": 480})
    # A phone's address bar lets even an empty page scroll, so the place is kept between views.
    page.evaluate("document.body.style.minHeight = '150vh'")
    for kind, level, status in [
        ("Word search", "Easy", "0 of 8 found"),
        *[("Word search", "Medium", "0 of 12 found")] * 2,
    ]:
        page.get_by_text("Choose your own puzzle").click()
        page.get_by_label("Kind").select_option(label=kind)
        page.get_by_label("Theme", exact=True).select_option(label="Fruit")
        page.get_by_label(level).check()
        page.evaluate("scrollTo(0, 200)")
        page.get_by_role("button", name="Start").click()
        player = Player(page)
        expect(page.get_by_role("heading", name="Fruit")).to_be_in_viewport(ratio=1)
        assert page.evaluate("scrollY") == 0
        expect(player.status).to_have_text(status)
        player.press("Hint")
        page.go_back()
    expect(page.locator(".today-unfinished").get_by_role("link", name="Fruit")).to_have_count(3)


def test_a_puzzle_from_solve_is_played_even_with_storage_forbidden(visit):
    forbid = """for (const name of ["indexedDB", "localStorage"])
        Object.defineProperty(window, name, { get() { throw new DOMException("forbidden"); } });"""
    page = visit(before=forbid)
    grid = page.get_by_role("textbox", name="Grid")
    grid.fill("CAT\nXXX\nDOG")
    page.get_by_role("textbox", name="Words").fill("cat\ndog")
    expect(page.get_by_role("list", name="Results").get_by_role("listitem")).to_have_count(2)
    page.get_by_role("button", name="Play").click()
    player = Player(page)
    player.drag((0, 0), (0, 2))
    page.go_back()
    expect(grid).to_have_value("CAT\nXXX\nDOG")
    page.go_forward()
    expect(player.status).to_have_text("1 of 2 found")
    player.tap((2, 0), (2, 2))
    expect(player.status).to_have_text("Solved")
