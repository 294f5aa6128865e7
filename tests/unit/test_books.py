import json
import random
from dataclasses import replace
from typing import get_args

import pytest

from pywordsearch import Book, InputError, UnmetError, check_puzzle, make_book, read_book
from pywordsearch.books.book import BookPage, BookPuzzle, Listed, Making
from pywordsearch.books.revision import revised
from pywordsearch.puzzle import Kind
from pywordsearch.reading import read_lists
from pywordsearch.words import Word
from tests.reading_back import read_pdf

LISTS = {
    "Farm": "cat, cow, horse, goat",
    "Sky": "moon, comet, star, orbit",
    "Sea": "whale, coral, tide, shell",
}
SHEET = """Section,Title,Kind,Level,Size,Caption,Words
Land,Farm,,easy,9x7,Cows sleep lying down.,cat,cow,horse,goat
Land,Wood,Criss-cross,,,,beech,birch,alder,cedar
Water,Sea,,tricky,,,whale,coral,tide,shell
"""


def grids(book):
    return {puzzle.title: puzzle.grid for puzzle in book.puzzles}


def outline(book):
    return [
        x.recipe.title if isinstance(x, BookPuzzle) else f"[{x.title or x.page}]"
        for x in book.parts
    ]


def test_a_revision_changes_only_the_lists_that_changed():
    first = make_book(LISTS, seed=1)
    lists = {
        "Ocean": LISTS["Sea"],
        "Farm": LISTS["Farm"] + ", hen",
        "Sky": "star, orbit, moon, comet",
    }
    second = make_book(lists | {"Toys": "ball, kite"}, keep=first, seed=2)
    before, after = grids(first), grids(second)
    assert list(after) == ["Ocean", "Farm", "Sky", "Toys"]
    assert (after["Ocean"], after["Sky"]) == (before["Sea"], before["Sky"])
    assert set(first.puzzles[0].entries) < set(second.puzzles[1].entries)
    assert len({(len(grid), len(grid[0])) for grid in after.values()}) == 1
    assert make_book(keep=second, seed=3) == second
    assert grids(make_book(keep=second, paper="6x9", title="All")) == after
    shuffled = grids(make_book(keep=second, shuffle=[3]))
    assert [title for title in after if shuffled[title] != after[title]] == ["Sky"]


def test_a_revision_counts_only_the_puzzles_that_it_changes():
    book = make_book(LISTS, kind=["wordsearch", "numbers"], level="easy")
    farm, *others = book.parts
    hen = Word("hen")
    edited = replace(farm, recipe=replace(farm.recipe, words=(*farm.recipe.words, hen)))

    def counts(parts):
        asked = [replace(x, words=(*x.words, hen)) if x.title == "Farm" else x for x in book.listed]
        return revised(replace(book, parts=parts), asked, book.making, 1).summary.values

    # The Farm's number fill-in has no words to change.
    assert counts(book.parts) == {"kept": 5, "remade": 1, "added": 0, "removed": 0}
    assert counts((edited, *others))["remade"] == 0
    assert counts((*book.parts[:-1], replace(book.parts[-1], due="afresh")))["remade"] == 1


def test_what_was_done_in_the_book_outlasts_a_revision():
    book = make_book(LISTS)
    farm, _, sea = book.parts
    sea = replace(sea, recipe=replace(sea.recipe, title="Deep"), caption="Salty")
    book = replace(book, parts=(sea, BookPage(id="note", page="text", title="Note"), farm))
    book = make_book(LISTS | {"Sea": LISTS["Sea"] + ", crab", "Toys": "ball, kite"}, keep=book)
    assert outline(book) == ["Deep", "Toys", "[Note]", "Farm"]
    assert (book.parts[0].caption, book.puzzles[0].title, len(book.puzzles[0].entries)) == (
        "Salty",
        "Deep",
        5,
    )


@pytest.mark.parametrize("seed", range(30))
def test_any_revision_follows_the_lists_and_spares_the_rest(seed):
    chance = random.Random(seed)

    def listed(n, more=()):
        words = tuple(Word(f"word{n}{x}") for x in (*"abcd", *more))
        return Listed(title=f"List {n}", words=words, kind="wordsearch")

    book = revised(Book(), [listed(n) for n in range(8)], Making(level="rising"), 1).book
    book = replace(book, parts=tuple(replace(x, due=None) for x in book.parts))
    numbers = chance.sample(range(12), chance.randint(1, 12))
    changed = set(chance.sample(numbers, len(numbers) // 3))
    asked = [listed(n, "e" * (n in changed)) for n in numbers]
    after = revised(book, asked, book.making, 2).book
    assert outline(after) == [x.title for x in asked]
    for n, part in zip(numbers, after.parts, strict=True):
        assert part.due == ("afresh" if n >= 8 else "revised" if n in changed else None)
        assert part.due or part == book.parts[n]


def test_a_numbered_title_is_kept():
    book = make_book("Week 1:\ncat\ndog\n\nTitle: Sea\ncod\neel")
    assert outline(book) == ["Week 1", "Sea"]


def test_a_column_of_words_is_never_taken_for_choices():
    lists = read_lists("Week 1,Shape\ncat,square\ndog,circle\nhen,oval", {"lists": "columns"}).lists
    assert [(x.title, len(x.entries)) for x in lists] == [("Week 1", 3), ("Shape", 3)]
    assert read_lists("Title,Word bank\nPets,cat\nPets,dog").account.settings == {}


def test_levels_rise_and_choices_reach_every_puzzle():
    book = make_book(LISTS, level="rising", choices={"case": "lower", "size": (9, 8)})
    assert [x.recipe.choices["level"] for x in book.parts] == ["easy", "medium", "hard"]
    assert {(len(x), len(x[0]), x[0][0].islower()) for x in grids(book).values()} == {(9, 8, True)}
    after = grids(make_book(keep=book, level="hard"))
    assert [title for title, grid in grids(book).items() if after[title] == grid] == ["Sea"]


def test_a_spreadsheets_columns_choose_for_each_list():
    with pytest.warns(UserWarning, match='"tricky" is not a choice for "level"'):
        book = make_book(SHEET)
    assert outline(book) == ["[Land]", "Farm", "Wood", "[Water]", "Sea"]
    farm, wood, _ = book.puzzles
    assert (len(farm.grid), len(farm.grid[0]), wood.kind) == (9, 7, "crisscross")
    assert book.parts[1].caption == "Cows sleep lying down."
    sheet = SHEET.replace("tricky", "").replace("9x7", "8").replace("Land,Wood", "Trees,Wood")
    after = make_book(sheet, keep=book)
    assert outline(after) == ["[Land]", "Farm", "[Trees]", "Wood", "[Water]", "Sea"]
    assert (len(after.puzzles[0].grid), after.puzzles[1:]) == (8, book.puzzles[1:])


@pytest.mark.filterwarnings("ignore")
def test_a_book_holds_every_kind(fixtures):
    lists = {"Planets": fixtures / "lists/planets.txt"}
    book = make_book(lists, kind=get_args(Kind), level="easy")
    assert tuple(puzzle.kind for puzzle in book.puzzles) == get_args(Kind)
    assert not any(map(check_puzzle, book.puzzles))
    assert read_book(json.dumps(book.to_document())) == book


def test_a_list_that_fails_or_stretches_its_grid_is_named():
    with pytest.raises(UnmetError, match=r'Puzzle 2 \("Odd"\): '):
        make_book({"Farm": "cat, cow", "Odd": "cat, fox"}, kind="crisscross")
    with pytest.warns(UserWarning, match=r'Puzzle 1 \("Long"\): "super.*" has 34 letters'):
        make_book({"Long": "supercalifragilisticexpialidocious, cat"})
    with pytest.raises(InputError, match="limit is 1,000"):
        make_book(
            {f"List {n}": ["cat", "dog"] for n in range(501)}, kind=["wordsearch", "crisscross"]
        )


def test_the_frozen_book_opens_and_damage_is_refused(fixtures):
    text = (fixtures / "formats/book.json").read_text("utf-8")
    book, document = read_book(text), json.loads(text)
    assert outline(book) == ["[copyright]", "[Land]", "Farm", "Wood", "[Water]", "Sea"]
    assert [x.to_document() for x in book.puzzles] == [
        x["puzzle"] for x in document["parts"] if "puzzle" in x
    ]
    later = [part | {"colour": "red"} for part in document["parts"]]
    assert read_book(json.dumps(document | {"isbn": 7, "parts": later})) == book
    for damaged, said in [
        (text[:-40], "cut short"),
        (json.dumps(document | {"book": 2}), "newer version"),
        (json.dumps(document | {"parts": [7]}), "damaged, at book.parts"),
        (json.dumps(document | {"parts": document["parts"] * 2}), "damaged"),
        (json.dumps(document | {"design": {"logo": "?x"}}), "damaged"),
        (json.dumps(document | {"design": {"paper": "scroll"}}), "scroll"),
        ("[]", "not a book"),
    ]:
        with pytest.raises(InputError, match=said):
            read_book(damaged)


def test_the_terminal_and_python_build_the_same_pages(command, tmp_path):
    (tmp_path / "note.txt").write_text("Welcome\nHave a pencil ready.")
    flags = [
        "--title",
        "Outdoors",
        "--author",
        "Ann",
        "--paper",
        "6x9",
        "--copyright",
        "",
        "--contents",
    ]
    flags += ["--how-to-play", "--page", str(tmp_path / "note.txt"), "--choice", "word-bank=yes"]
    file = command("book", "-", *flags, "--json", stdin=SHEET).stdout
    done = command("book", "-", "--pdf", str(tmp_path / "book.pdf"), "--json", stdin=file)
    assert (done.returncode, done.stdout) == (0, file)
    assert "24" in done.stderr  # the check finds too few pages
    book = read_book(file)
    assert book.parts[-1].recipe.choices["wordBank"] is True
    assert outline(book)[:5] == ["[copyright]", "[contents]", "[howToPlay]", "[Welcome]", "[Land]"]
    assert (tmp_path / "book.pdf").read_bytes() == book.to_pdf()
    text = " ".join(page.extract_text() for page in read_pdf(book.to_pdf()))
    for wanted in ("Outdoors", "Have a pencil ready.", "Cows sleep lying down.", "Answer on page"):
        assert wanted in text


def test_the_terminal_writes_what_fits_and_fails_for_the_rest(command, tmp_path):
    text = "Farm:\ncat: Purrs\ncow\n\nOdd:\ncat\nfox\n"
    done = command("book", "-", "--kind", "crisscross", "--title", "Pets", "--json", stdin=text)
    book = read_book(done.stdout)
    assert (done.returncode, book.title, list(grids(book))) == (1, "Pets", ["Farm"])
    assert '("Odd"): ' in done.stderr
    assert "Only 1 of 2" in done.stderr
    (kept := tmp_path / "book.json").write_text(done.stdout, "utf-8")
    done = command("book", "-", "--keep", str(kept), "--json", stdin=text.replace("fox", "tap"))
    assert (done.returncode, read_book(done.stdout).puzzles[0]) == (0, book.puzzles[0])
    assert "unchanged: 1. Changed: 1." in done.stderr
