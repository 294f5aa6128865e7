"""Texts with a second plausible reading. Each is misread without the weight that names it."""

import pytest

from pywordsearch.reading import read_grid, read_list, read_lists

PETS = "C A T Q X\nD O G Z W\nO W L K V\nB E E J Q\nF O X Z X\n"
FARM = "P I G Q X\nH E N Z W\nR A M K V\nY A K J Q\nE L K Z X\n"

LISTS = {
    "clue_after_comma_and_space": (
        "cat, dog\nowl, bee\nfox, hen\npig, ram",
        "cat|dog|owl|bee|fox|hen|pig|ram",
    ),
    "word_punctuation": ("T-shirt\nX-ray\nyo-yo\nice-cream", "T-shirt|X-ray|yo-yo|ice-cream"),
    "short_next_lines": (
        "polar bear\nsea lion\n\nred fox\nbarn owl\n\nfield mouse\nblue whale",
        "polar bear|sea lion|red fox|barn owl|field mouse|blue whale",
    ),
    "each_row_above": (
        "libro\tbook\nmesa\ttable\npalabra\tword\nsilla\tchair\ncasa\thouse",
        "libro:book|mesa:table|palabra:word|silla:chair|casa:house",
    ),
    "both_sorted": (
        "apple,lemon\nbanana,mango\ncherry,orange\ndate,peach\nfig,plum",
        "apple|lemon|banana|mango|cherry|orange|date|peach|fig|plum",
    ),
    "empty_clues": (
        "owl\t\tnight bird\nbee\tsee page four\tmakes honey\nfox\tsee page six\tred animal\n"
        "cat\t\tsmall pet\ndog\tpage two here\tit barks",
        "owl:night bird|bee:makes honey|fox:red animal|cat:small pet|dog:it barks",
    ),
    "words_against_name": (
        "Clue,Answer\nMoon,Sea of Tranquility\nMars,The Red Planet\nSun,Our nearest star",
        "Sea of Tranquility:Moon|The Red Planet:Mars|Our nearest star:Sun",
    ),
}
UNDER_A_GRID = {
    "words_not_in_grid": ("cat, gato\ndog, perro\nowl, búho", "cat dog owl"),
    "left_out_but_in_grid": ("cat - dog\nowl - bee", "cat dog owl bee"),
    "heads_next_puzzle": (f"cat\ndog\n\nfarm\n\n{FARM}\npig\nhen", "cat dog"),
    "under_other_label": ("cat\ndog\nowl\n\nHints:\nfurry\nbarks\nhoots", "cat dog owl"),
    "after_list_ended": ("cat\ndog\nowl\n\n## More puzzles\nsudoku\nmazes\nriddles", "cat dog owl"),
}
GRIDS = {
    "heads_numbered_rows": ("  A B C\n1 C A T\n2 D O G\n3 O W L", "CAT DOG OWL"),
    "twin_parts": (f"{PETS[:30]}\n{FARM[:30]}", "CATQX DOGZW OWLKV"),
}


@pytest.mark.parametrize(("text", "words"), LISTS.values(), ids=LISTS)
def test_a_list(text, words):
    assert "|".join(":".join(filter(None, word)) for word in read_list(text).words) == words


@pytest.mark.parametrize(("text", "words"), UNDER_A_GRID.values(), ids=UNDER_A_GRID)
def test_a_list_under_its_grid(text, words):
    assert " ".join(read_grid(f"{PETS}\n{text}").words) == words


@pytest.mark.parametrize(("text", "rows"), GRIDS.values(), ids=GRIDS)
def test_a_grid(text, rows):
    assert " ".join(map("".join, read_grid(text).grid)) == rows


def test_lists_with_clues_beside_each():
    text = "Pets\tClue\tFarm\tClue\ncat\tit purrs\tcow\tgives milk\ndog\tit barks\then\tlays eggs"
    assert read_lists(text).lists == [
        ("Pets", [("cat", "it purrs"), ("dog", "it barks")]),
        ("Farm", [("cow", "gives milk"), ("hen", "lays eggs")]),
    ]
