"""Makes and solves each language's example, so that Solve can draw it before Python arrives."""

import json
from typing import Any

from pywordsearch import Options, Puzzle, bridge, find_words, make_wordsearch
from pywordsearch.grid import DIRECTIONS
from pywordsearch.letters import letters_of
from pywordsearch.reading import grid_text

SIDE = 11
LAYOUTS_TRIED = 4


def solved_example(words: str, phrase: str) -> dict[str, object]:
    """What goes in the boxes, and what the page's operations make of it."""
    listed = words.splitlines()
    layouts = (_layout(listed, phrase, seed) for seed in range(LAYOUTS_TRIED))
    grid = grid_text(max(layouts, key=lambda puzzle: _variety(puzzle, listed)).grid).strip()
    grid_box, words_box = ({"text": text, "corrections": {}} for text in (grid, words))
    directions = list(DIRECTIONS)
    search = {"directions": directions, "bend": None, "all": False, "leftovers": False}
    _, reading = _run("solve.read", grid_box)
    parts, summary = _run("solve.words", {"grid": grid_box, "words": words_box, "search": search})
    return {
        "example": {"grid": grid, "words": words, "phrase": phrase},
        "reading": reading,
        "parts": [part for part in parts if "findings" in part],
        "summary": summary,
    }


def _layout(words: list[str], phrase: str, seed: int) -> Puzzle:
    """A word search, with the phrase fitted in afterwards."""
    straight = ["".join(letters_of(word)) for word in words]
    side = max(SIDE, *map(len, [*straight, *phrase.split()]))
    first = make_wordsearch(straight, Options(size=side, seed=seed, overlaps="seek"))
    return make_wordsearch([*straight, phrase], Options(kind="phrases", seed=seed), keep=first)


def _variety(puzzle: Puzzle, words: list[str]) -> int:
    """How many ways the words run, and how many of them slant."""
    paths = [result.matches[0] for result in find_words(puzzle.grid, words)]
    steps = [(second[0] - first[0], second[1] - first[1]) for first, second, *_ in paths]
    return 2 * len(set(steps)) + sum(map(all, steps))


def _run(operation: str, request: object) -> tuple[list[Any], Any]:
    """An operation's progress and result, as the page gets them."""
    bridge.start(0, operation, json.dumps(request))
    replies = []
    while bridge.is_running(0):
        replies.append(json.loads(bridge.step(0)))
    return [item for reply in replies for item in reply["progress"]], replies[-1]["result"]
