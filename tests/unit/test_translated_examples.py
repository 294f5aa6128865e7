"""What the page offers as an example, or names as a choice, works in each of its languages."""

import json
import re
from typing import get_args

import pytest

from pywordsearch import Options, check_puzzle, make_crisscross, make_trails, make_wordsearch
from pywordsearch.books.book import Source
from pywordsearch.books.lists import asked_in, choices_named, kind_named
from pywordsearch.paper.wording import LANGUAGES, wording_for
from pywordsearch.puzzle import Kind
from pywordsearch.reading import read_list, read_lists
from tests.unit.catalogues import catalogue
from tools.generate import CATALOGUES

ENGLISH = catalogue(CATALOGUES[1])
TEXTS = {"en": ENGLISH} | {
    file.stem: {
        f"{area}.{key}": text
        for area, texts in json.loads(file.read_bytes()).items()
        for key, text in texts.items()
    }
    for file in CATALOGUES[1].with_name("translations").glob("*.json")
}
each_language = pytest.mark.parametrize("language", sorted(TEXTS))


def said(language, code):
    return TEXTS[language].get(code, ENGLISH[code])


def cases(text):
    return dict(re.findall(r"(\w+) \{([^{}]*)\}", text))


@each_language
@pytest.mark.filterwarnings("error")
def test_the_examples_make_whole_puzzles_of_every_kind(language):
    words = said(language, "make.exampleWords").splitlines()
    phrases = said(language, "make_search.phrasesExample").splitlines()
    search = make_wordsearch(words, Options.at_level("medium", seed=1))
    for puzzle, listed in [
        (search, words),
        (make_crisscross(words, seed=1, steps=20), words),
        (make_trails(words, seed=1), words),
        (make_wordsearch(phrases, Options.at_level("medium", seed=1, kind="phrases")), phrases),
    ]:
        assert sorted(entry.text for entry in puzzle.entries) == sorted(listed)
        assert not check_puzzle(puzzle)
    assert len(search.grid) <= 14  # so that it fits a phone


@each_language
def test_the_hints_are_read_as_they_promise(language):
    lists = read_lists(said(language, "print.wordListsExample")).lists
    assert [(bool(x.title), len(x.entries)) for x in lists] == [(True, 2), (True, 1)]
    for code in ("make_search.hint", "make_crisscross.hint"):
        line = re.search(r"[“„«]\s*([^“„«]+?)\s*[”“»]", said(language, code))[1]
        first, _ = read_list(f"{line}\n{said(language, 'make.exampleWords').split()[0]}").words
        assert list(first) == [part.strip() for part in line.split(":")]


@each_language
def test_a_spreadsheet_may_use_the_pages_own_words(language):
    """If this fails, add the word to reading/choices.json or, for the first three, labels.json."""
    header = re.split(r"[,،]\s*", said(language, "book.columnNames"))
    row = ["Sky", "moon", "It waxes", "Night", "trails", "hard", "9", "ring", "boo", "Look up"]
    table = "\n".join(map("\t".join, [header, row, ["Sky", "star", "It shines"]]))
    (listed,), notices = asked_in(Source(table, {}), ["wordsearch"])
    assert (listed.title, listed.words[0], notices) == ("Sky", ("moon", "It waxes"), [])
    assert (listed.section, listed.kind, listed.caption) == ("Night", "trails", "Look up")
    chosen = [listed.choices[name] for name in ("level", "size", "shape", "message")]
    assert chosen == ["hard", [9, 9], "ring", "boo"]

    assert [kind_named(said(language, f"ui.{x}")) for x in get_args(Kind)] == list(get_args(Kind))
    assert kind_named(said(language, "make_search.phrases")) == "phrases"
    levels = cases(said(language, "make.level"))
    levels.setdefault("medium", levels.pop("other"))
    shapes = cases(said(language, "make_search.shapeName"))
    del shapes["painted"]
    for choice, names in {"level": levels, "shape": shapes}.items():
        assert {x: choices_named(choice, name)[choice] for x, name in names.items()} == {
            x: x for x in names
        }


def test_a_sheets_title_names_its_kind_in_a_spreadsheet():
    for language in LANGUAGES:
        wording = wording_for(language, language)
        assert [kind_named(getattr(wording, x)) for x in get_args(Kind)] == list(get_args(Kind))


@pytest.mark.parametrize("cell", ["9x7", "9 × 7", "9\u04457", "٩×٧"])
def test_a_size_may_be_typed_on_any_keyboard(cell):
    assert choices_named("size", cell)["size"] == [9, 7]
