import json
from collections import defaultdict
from datetime import date
from hashlib import sha256
from itertools import pairwise
from typing import get_args

import pytest

from pywordsearch.daily import order_for, orders_of, search_ordered
from pywordsearch.daily.topics import topic_of, topics_for
from pywordsearch.kinds import row_of
from pywordsearch.languages import likely_languages
from pywordsearch.letters import letters_of
from pywordsearch.making import LEVELS
from pywordsearch.puzzle import Kind, Puzzle
from pywordsearch.search import finish
from pywordsearch.themes import THEME_LANGUAGES, theme_named
from pywordsearch.wordsearch.rude import rude_words

FIRST = date(2027, 6, 1).toordinal()
YEAR = range(FIRST, FIRST + 366)  # over a New Year and a leap day


def sound(kind, order):
    puzzle = finish(search_ordered(kind, order))
    assert list(finish(row_of(kind).check(puzzle))) == []
    assert Puzzle.from_document(puzzle.to_document()) == puzzle
    assert (puzzle.kind, puzzle.title) == (kind, order.title)
    assert not order.words or {entry.text for entry in puzzle.entries} <= set(order.words)
    assert len(puzzle.entries) >= {"phrases": 2, "trails": 4}.get(kind, 5)
    return puzzle


@pytest.mark.parametrize("language", THEME_LANGUAGES)
def test_a_year_of_choices_is_sound_and_repeats_no_theme_within_a_month(language):
    days_of, seeds = defaultdict(list), set()
    for day in YEAR:
        orders = orders_of(day, language)
        assert tuple(orders) == get_args(Kind)
        for kind, order in orders.items():
            assert (kind, order.seed) not in seeds
            seeds.add((kind, order.seed))
            assert order.language == language
            if order.words:
                assert len(set(order.words)) == len(order.words) >= (5 if kind == "phrases" else 12)
                assert set(rude_words(order.language)).isdisjoint(" ".join(order.words).split())
                days_of[order.title].append(day)
    gaps = [b - a for days in days_of.values() for a, b in pairwise(days)]
    assert min(gaps) >= 31


@pytest.mark.parametrize("language", THEME_LANGUAGES)
def test_a_sample_of_days_is_faultless_and_fits_a_phone(language):
    start = 11 * THEME_LANGUAGES.index(language)
    for day in YEAR[start :: 93 if language == "en" else 366]:
        for kind, order in orders_of(day, language).items():
            assert len(sound(kind, order).grid[0]) <= 13


def test_english_days_keep_their_words_and_seeds():
    chosen = json.dumps([orders_of(day, "en") for day in YEAR])
    assert sha256(chosen.encode()).hexdigest()[:16] == "e3a548a5e01a5a66"


@pytest.mark.parametrize("language", THEME_LANGUAGES)
def test_every_saying_is_in_its_language_and_can_be_hidden(language):
    topics = topics_for("sayings", language)
    sayings = [saying for topic in topics for saying in topic.words]
    assert len(set(sayings)) == len(sayings) and all(" " in saying for saying in sayings)
    assert language in likely_languages(sayings)
    for topic in topics:
        order = order_for(topic, "hard", "listed", 1, upright=True)
        for words in {topic.words[:5], topic.words[-5:]}:
            finish(row_of("phrases").ready_made.make(order._replace(words=words)))


def test_each_way_to_play_a_word_search():
    orders = [
        orders_of(day, language)["wordsearch"] for day in YEAR[:8] for language in ("en", "uk")
    ]
    assert len({order.way for order in orders}) == 4
    for order in orders:
        puzzle = sound("wordsearch", order)
        assert puzzle.unlisted == (order.way == "unlisted")
        assert len(puzzle.bonus) == 3 * (order.way == "bonus")
        assert bool(puzzle.message) == (order.way == "message")
        if puzzle.message:
            used = {cell for entry in puzzle.entries for cell in entry.cells}
            assert sum(map(len, puzzle.grid)) - len(used) == len(letters_of(puzzle.message.text))


def test_a_short_theme_of_long_words_still_leaves_only_its_message():
    toys = topic_of(theme_named("Les jouets", "fr"))
    for seed in range(3):
        assert sound("wordsearch", order_for(toys, "hard", "message", seed, upright=True)).message


def test_a_criss_cross_takes_more_words_if_the_first_hardly_join():
    topic = topic_of(theme_named("forest-pictures", "ar"))
    assert len(sound("crisscross", order_for(topic, "easy", "listed", 3, True)).entries) >= 6


@pytest.mark.parametrize("level", LEVELS)
def test_the_frame_suits_the_screen(level):
    topic = topics_for("words", "en")[0]
    for upright in (True, False):
        grid = sound("wordsearch", order_for(topic, level, "listed", 1, upright)).grid
        assert (len(grid) > len(grid[0])) == upright


def test_the_terminal_writes_the_days_puzzle(command):
    written = command("today", "--date", "2027-06-01", "--language", "fr", "--json").stdout
    order = orders_of(FIRST, "fr")["wordsearch"]
    assert json.loads(written) == finish(search_ordered("wordsearch", order)).to_document()
    assert command("today", "--date", "2027-02-30").returncode == 2
