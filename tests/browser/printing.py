"""Driving the Print view, for its tests and its benchmark."""

import json
import random

from tests.conftest import ROOT


def with_sheet(puzzle):
    """A script that leaves a puzzle open in Print, as an earlier visit would have."""
    state = json.dumps({"parcels": [{"puzzle": puzzle.to_document()}]})
    key = "`pywordsearch:${location.pathname}:print-sheet`"
    return f"if (location.host) localStorage[{key}] ??= {json.dumps(state)}"


def choose(page, label, option):
    page.get_by_label(label, exact=True).select_option(label=option)


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def themed_lists(count, words=15):
    """Titles, each with its words."""
    files = (ROOT / f"tests/fixtures/lists/{name}.txt" for name in ("common100", "everyday100"))
    pool = sorted(
        {word.lower() for file in files for word in file.read_text().split() if len(word) > 3}
    )
    return {f"Theme {i}": random.Random(i).sample(pool, words) for i in range(1, count + 1)}


def as_blocks(lists):
    return "\n\n".join("\n".join([f"{title}:", *words]) for title, words in lists.items())
