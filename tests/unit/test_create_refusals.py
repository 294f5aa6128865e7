"""A refusal names its true cause, and the way out that it gives works."""

from string import ascii_lowercase

import pytest

from pywordsearch import NoFitError, Options, make_wordsearch
from tests.bench.making_judge import copies
from tests.first_themes import THEMES

SIGHT_WORDS = ["a", "the", "and", "said", "look"]
NUMBERS = [str(number) for number in range(1, 11)]
LONG = "abcdefghij" * 12
SMALL, LARGER = ("####",) * 3, ("#" * 9,) * 9

# The words and choices, what the refusal says, and the changes that it suggests.
CASES = [
    (SIGHT_WORDS, {"message": "great reading"}, 'contains "a"', {"message": "good job"}),
    (SIGHT_WORDS, {"message": "great reading"}, 'take "a" off', {"words": SIGHT_WORDS[1:]}),
    (["cat"], {"message": "cat " * 40}, 'contains "cat".*Reword', {"message": "well done"}),
    (["dog"], {"message": "ex" * 40, "banned": ("ex",)}, 'banned word "ex"', {"message": ""}),
    (["dog"], {"message": "it is that it " * 9}, "rude word TIT.*Reword", {"message": "yes"}),
    (["cat"], {"message": "far too long for it", "mask": SMALL}, "15 letters", {"message": ""}),
    (THEMES["Fruit"][4:7], {"mask": SMALL}, "lines of up to 7 cells", {"mask": ("#" * 7,) * 3}),
    (
        ["bird", "fox", "cow", "hen", "yak"],
        {"mask": SMALL},
        "12 cells.* 16 letters",
        {"mask": LARGER},
    ),
    (["bird"], {"mask": SMALL, "directions": ("down",)}, "all eight", {"directions": ("right",)}),
    ([LONG, "cat"], {}, "too long for any grid", {"words": [LONG[:100], "cat"]}),
    ([LONG, "cat"], {"size": 15}, "too long for any grid", {"words": ["cat"]}),
    ([LONG[:99]], {"shape": "ring"}, "Choose the rectangle", {"shape": "rectangle"}),
    (NUMBERS, {}, "other letters.*ABC", {"filler": ascii_lowercase}),
    (NUMBERS, {"size": 12}, "other letters.*ABC", {"filler": ascii_lowercase}),
    (list(ascii_lowercase), {}, "other letters.*0123", {"filler": "0123456789"}),
    (["aa", "cat"], {"filler": "a"}, 'with only "a" spells', {"filler": "aeo"}),
    (["cat"], {"banned": tuple(ascii_lowercase)}, "Ban fewer", {"banned": ("q",)}),
]


@pytest.mark.parametrize(("words", "choices", "said", "way_out"), CASES)
def test_a_larger_grid_is_not_offered_where_it_cannot_help(words, choices, said, way_out):
    with pytest.raises(NoFitError, match=said) as refusal:
        make_wordsearch(words, Options(**choices))
    assert "grid of" not in str(refusal.value) and refusal.value.size_that_works is None
    changed = {"words": words} | choices | way_out
    words = changed.pop("words")
    assert len(make_wordsearch(words, Options(**changed)).entries) == len(words)


@pytest.mark.parametrize("message", ["my cat", "the cat sat on the mat", "I love my cat a lot"])
@pytest.mark.parametrize("size", ["comfortable", 10])
def test_a_message_may_have_a_listed_word_that_other_words_break_up(message, size):
    words = ["cat", "dog", "rabbit", "hamster"]
    puzzle = make_wordsearch(words, Options(message=message, size=size))
    assert puzzle.message.text == message
    assert len(copies(puzzle.grid, "CAT")) == 1
