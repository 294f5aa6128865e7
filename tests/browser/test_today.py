"""A daily player's journey, on a phone."""

import json
from datetime import date, datetime

from playwright.sync_api import expect

from pywordsearch.daily import orders_of, search_ordered
from pywordsearch.search import finish
from tests.browser.driving import accessibility_faults, downloaded, scrolls_sideways
from tests.browser.playing import Toucher


def puzzle_for(day, kind, language="en"):
    return finish(search_ordered(kind, orders_of(day.toordinal(), language)[kind]))


def test_a_game_outlasts_midnight_and_its_streak_travels_in_the_export(visit, fixtures):
    day = date(2026, 3, 2)
    page = visit("#library", phone=True, timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime.fromisoformat("2026-03-02T23:59+13:00"))
    page.get_by_label("Open file").set_input_files(fixtures / "formats/library-rounds.json")
    expect(page.get_by_text("3 results")).to_be_visible()
    expect(page.get_by_role("button", name="Export")).to_be_enabled()
    tabs = page.get_by_role("navigation")
    tabs.get_by_role("link", name="Play").tap()
    expect(page.get_by_text("Monday 2 March")).to_be_visible()
    expect(page.get_by_text("2-day streak")).to_be_visible()
    phrases = puzzle_for(day, "phrases")
    tile = page.get_by_role("link", name=f"Phrase puzzle {phrases.title}")
    expect(tile).to_be_visible()
    assert accessibility_faults(page) == []
    assert not scrolls_sideways(page)

    tile.tap()
    player = Toucher(page)
    expect(tabs).to_be_hidden()
    expect(page.get_by_role("contentinfo")).to_be_hidden()
    page.clock.set_fixed_time(datetime.fromisoformat("2026-03-03T00:01+13:00"))
    player.find_all(phrases)  # where CPython put them
    expect(page.get_by_text("3-day streak")).to_be_visible()
    player.press("Share result")
    expect(page.get_by_text("Copied.")).to_be_visible()
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.endswith("#play/day/en/2026-03-02")
    assert "Phrase puzzle 0:" in shared
    assert phrases.title not in shared

    player.press("Next puzzle")
    expect(player.status).to_have_text("0 of 12")
    player.from_menu("Reveal all")
    expect(page.get_by_text("is not counted")).to_be_visible()
    player.press("Back to the puzzles")
    expect(page.get_by_role("link", name="Criss-cross")).to_contain_text("Revealed")
    expect(page.get_by_role("link", name="2 March 2026, 1 solved")).to_be_visible()
    page.get_by_role("link", name="Back to today").tap()
    expect(page.get_by_text("Tuesday 3 March")).to_be_visible()

    page.locator(".today-packs a").first.tap()
    page.get_by_role("link", name="Leftover message").tap()
    expect(page.get_by_text("leftover letters spell a message")).to_be_visible()
    page.evaluate("location.hash = 'library'")
    rounds = json.loads(downloaded(page, "Export"))["rounds"]
    results = {x["offer"]: x.get("result") for x in rounds}
    assert (len(rounds), results["day/en/2026-03-02/crisscross"]) == (7, "revealed")


def test_puzzles_follow_the_pages_language_and_grids_their_own_direction(visit, host):
    day = date(2026, 3, 2)
    page = visit("#library", phone=True, locale="ar-EG")
    page.clock.set_fixed_time(datetime(2026, 3, 2, 12))
    page.evaluate("location.hash = 'play'")
    tiles = page.locator(".today-tile")

    def type_across(language):
        """Gives how far the word's second cell lies to the right of its first."""
        orders = orders_of(day.toordinal(), language)
        expect(tiles).to_contain_text([order.title for order in orders.values()])
        tiles.nth(2).tap()
        player, entries = Toucher(page), puzzle_for(day, "crisscross", language).entries
        starts = [entry.cells[0] for entry in entries]
        entry = next(
            x for x in entries if x.cells[0][0] == x.cells[1][0] and starts.count(x.cells[0]) == 1
        )
        player.tap(entry.cells[0])
        page.keyboard.type(entry.text)
        expect(page.locator(".play-words s")).to_have_text([entry.text])
        assert accessibility_faults(page) == []
        return player.point(entry.cells[1])[0] - player.point(entry.cells[0])[0]

    assert type_across("ar") < 0
    page.go_back()
    page.locator(".today-language select").select_option(label="الألمانية")
    expect(page.locator(".today-unfinished li")).to_have_count(1)
    page.reload()
    assert type_across("de") > 0
