"""Which words go in, and the shape that they fill."""

from collections.abc import Iterable, Sequence
from itertools import chain

from pywordsearch.grid import Size
from pywordsearch.letters import with_spelled_out
from pywordsearch.limits import MAX_TRAILS_SIDE
from pywordsearch.spelling import Letters


class Nesting:
    """A word inside another, forwards or backwards, could be traced on that one's cells too."""

    def __init__(self, words: Sequence[Letters]) -> None:
        spelled = [[f"|{'|'.join(x)}|" for x in with_spelled_out(word)] for word in words]
        both_ways = [f"|{'|'.join(word)}| |{'|'.join(word[::-1])}|" for word in words]
        self.pairs = [  # the inner word, and the outer
            (inner, outer)
            for inner, forms in enumerate(spelled)
            for form in forms
            for outer, text in enumerate(both_ways)
            if form in text and inner != outer
        ]
        self._rivals: list[set[int]] = [set() for _ in words]
        for inner, outer in self.pairs:
            self._rivals[inner].add(outer)
            self._rivals[outer].add(inner)

    def apart(self, order: Iterable[int]) -> list[int]:
        """These words, but for each that cannot share a grid with an earlier one."""
        taken: dict[int, None] = {}
        for word in order:
            if self._rivals[word].isdisjoint(taken):
                taken[word] = None
        return list(taken)


def totals(lengths: Sequence[int]) -> list[int]:
    """For each place in the list, a bit for each total that some lengths from there on make."""
    reachable = [1]
    for length in reversed(lengths):
        reachable.append(reachable[-1] | reachable[-1] << length)
    return reachable[::-1]


def adding_up(words: Sequence[int], lengths: Sequence[int], total: int) -> list[int] | None:
    """Some of the words, with exactly so many letters. The earlier ones are preferred."""
    reachable = totals([lengths[word] for word in words])
    if total < 0 or not reachable[0] >> total & 1:
        return None
    taken = []
    for word, later in zip(words, reachable[1:], strict=True):
        if (rest := total - lengths[word]) >= 0 and later >> rest & 1:
            taken.append(word)
            total = rest
    return taken


def shape_for(letters: int, span: int | None, largest: Size | None) -> Size | None:
    """The squarest grid with the fewest gaps, no wider than a spanning word of so many letters."""
    upright = [
        (rows, columns)
        for columns in range(1, (span or MAX_TRAILS_SIDE) + 1)
        if columns <= (rows := -(-letters // columns)) <= MAX_TRAILS_SIDE
    ]

    def badness(size: Size) -> tuple[bool, float]:
        gaps = size[0] * size[1] - letters
        is_too_large = bool(largest and (size[0] > largest[0] or size[1] > largest[1]))
        return is_too_large, (gaps and gaps + 2) + 4 * max(size) / min(size)

    return min(chain(upright, ((b, a) for a, b in upright)), key=badness, default=None)
