"""A first tiling, whose faults are then repaired: a random one, or that of an earlier puzzle."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pywordsearch.effort import Effort
from pywordsearch.grid import Size, letters_in, size_of
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search
from pywordsearch.trails.choosing import adding_up, totals
from pywordsearch.trails.frame import Frame, Trail, winding
from pywordsearch.trails.options import Options, bend_of
from pywordsearch.wordsearch.plan import HiddenWord

_ROUNDS = 30  # of rerouting, each as many times as there are cells


class Start(NamedTuple):
    frame: Frame
    trails: dict[int, Trail]  # by each word's place in the list
    is_kept: bool = False


def random_start(
    size: Size,
    bend: int,
    lengths: Sequence[int],
    words: Sequence[int],
    spanning: int | None,
    rng: Random,
    effort: Effort,
) -> Search[None, Start]:
    """One random path through every cell, cut into the words."""
    count = sum(lengths[word] for word in words)
    places = winding(*size)
    # Gaps go in corners. A whole first row is a place that the spanning word is sure of.
    first = (len(places) - count) // 2 if spanning is None else 0
    frame = Frame(*size, places[first : first + count], bend)
    path, order = frame.cells, [word for word in words if word != spanning]
    rng.shuffle(order)
    window = slice(0)
    if spanning is not None:
        length, reachable = lengths[spanning], totals([lengths[word] for word in order])[0]
        offsets = [
            at
            for at in range(count)
            if reachable >> at & 1 and frame.is_spanned_by(path[at : at + length])
        ]
        at = rng.choice([x for x in offsets if 0 < x < count - length] or offsets)
        before = adding_up(order, lengths, at) or []
        order = [*before, spanning, *(word for word in order if word not in before)]
        window = slice(at, at + length)

    def still_spans(changed: Trail) -> bool:
        return changed[window] == path[window] or frame.is_spanned_by(changed[window])

    for _ in range(_ROUNDS):
        path = frame.rerouted(path, count, set(), rng, still_spans)
        yield from effort.yields(count * (3 + count / 100))
    trails = {}
    for word in order:
        trails[word], path = path[: lengths[word]], path[lengths[word] :]
    return Start(frame, trails)


def kept_start(
    puzzle: Puzzle, words: Sequence[HiddenWord], usable: Sequence[int], options: Options
) -> Start | None:
    """Each word on its old trail, and new words on those of their length that were given up."""
    size, places = size_of(puzzle.grid), [x for x, _ in letters_in(puzzle.grid)]
    if options.bend != bend_of(puzzle) or (options.size and (*options.size,) != size):
        return None
    if options.size and len(places) < size[0] * size[1]:
        return None
    frame = Frame(*size, places, options.bend)
    old = [(entry.text, list(map(frame.cell, entry.cells))) for entry in puzzle.entries]
    squares = [square for _, trail in old for square in frame.squares(trail)]
    if sorted(cell for _, trail in old for cell in trail) != frame.cells:
        return None
    texts = {words[word].text for word in usable}
    trails: dict[int, Trail] = {}
    for text, trail in sorted(old, key=lambda entry: entry[0] not in texts):
        fitting = [x for x in usable if x not in trails and len(words[x].letters) == len(trail)]
        if not fitting:
            return None
        trails[next((x for x in fitting if words[x].text == text), fitting[0])] = trail
    is_whole = options.size or len(trails) == len(usable)
    is_uncrossed = len(set(squares)) == len(squares)
    return Start(frame, trails, is_kept=True) if is_whole and is_uncrossed else None
