import json
from collections import Counter
from itertools import permutations
from typing import get_args

import pytest

from pywordsearch import InputError, Options, make_wordsearch
from pywordsearch.cli import main
from pywordsearch.letters import fold, letters_of
from pywordsearch.themes import THEME_LANGUAGES, Grade, theme_named, themes_in
from pywordsearch.wordsearch.rude import rude_words
from tests.first_themes import THEMES
from tools.environment import ROOT


def names(*arguments):
    return [theme.name for theme in themes_in(*arguments)]


def test_english_has_a_hundred_long_themes_in_every_grade():
    grades = Counter(theme.grade for theme in themes_in("en") if len(theme.words) >= 30)
    assert grades.total() >= 100
    assert min(grades[grade] for grade in get_args(Grade)) >= 15


@pytest.mark.parametrize("language", THEME_LANGUAGES)
def test_every_word_is_fit_to_hide(language):
    themes, rude = themes_in(language), {*rude_words(language), *rude_words("en")}
    assert len({theme.id for theme in themes}) == len(themes)
    assert sum(len(x.pictures) == len(x.words) >= 12 for x in themes) >= 31
    for theme in themes:
        words = ["".join(map(fold, letters_of(word))) for word in theme.words]
        parts = {part for word in theme.words for part in word.lower().split()}
        assert rude.isdisjoint({*words, *parts}), theme.name
        assert [x for x in words if not 3 <= len(x) <= 15 or x == x[::-1]] == []
        assert sum(len(x) < 8 for x in words) >= 5, theme.name  # for the smallest ready-made grid
        assert [(a, b) for a, b in permutations(words, 2) if a in b or a[::-1] in b] == []


@pytest.mark.parametrize("language", THEME_LANGUAGES)
def test_themes_make_puzzles(language):
    for theme in themes_in(language)[::32]:
        puzzle = make_wordsearch(theme.usual, Options(language=language))
        assert [(x.text, x.clue) for x in puzzle.entries] == theme.usual


def test_the_first_releases_themes_give_the_words_that_they_gave():
    for name, words in THEMES.items():
        assert tuple(word.text for word in theme_named(name.upper()).usual) == words


def test_search_puts_names_before_words_and_ignores_case_and_accents():
    assert names("en", "dino")[0] == "Dinosaurs"
    assert names("en", "SEA")[0] == "Under the sea" and "Long e" in names("en", "sea")
    assert names("en", "glac", "adults") == ["Mountains"]
    assert names("es-MX", "platano") == ["La selva", "Frutas", "El desayuno"]
    assert names("ar", "بَحر") == names("ar", "البحر") == ["في البحر"]
    assert names("ar", "ارنب") == ["المزرعة", "حيوانات أليفة", "في الغابة"]
    assert names("xx") == names("en") and names("en", "zzz") == []


def test_a_name_is_looked_for_in_the_given_language_first():
    assert theme_named("Sport").source == "model"
    assert theme_named("Sport", "de").language == "de"
    assert theme_named("la granja").words[0] == "vaca"
    assert theme_named("farm-pictures", "uk").words[0] == "корова"
    with pytest.raises(InputError, match="Did you mean Dinosaurs"):
        theme_named("dinosors")


def test_the_page_offers_the_same_languages():
    assert json.dumps(THEME_LANGUAGES) in (ROOT / "web/src/themes/themes.ts").read_text("utf-8")


def test_the_terminal_lists_themes_and_makes_puzzles_of_them(capsys):
    def run(command):
        assert main(command.split()) == 0
        return capsys.readouterr()

    listed = run("themes granja --language es")
    assert "vaca 🐄" in listed.out and "language model" in listed.err
    picked = json.loads(run("create --theme space --pick 25 --seed 1 --json").out)
    assert (picked["title"], len(picked["entries"])) == ("Space", 25)
    joined = json.loads(run("crisscross --theme Frutas --steps 30 --seed 1 --json").out)
    assert joined["language"] == "es" and all(x["clue"] for x in joined["entries"])
