"""Which sizes of grid to try."""

from pywordsearch.grid import Size
from pywordsearch.limits import MAX_PUZZLE_SIDE
from pywordsearch.wordsearch.plan import Plan
from pywordsearch.wordsearch.shapes import shape_outline

LARGEST = (MAX_PUZZLE_SIDE, MAX_PUZZLE_SIDE)

_COMFORTABLE_PERCENT = 50  # of the cells hold words
_CROWDED_PERCENT = 65  # past this, a kept grid that should be comfortable grows
_SMALLEST_COMFORTABLE = (8, 8)
_SMALLEST_SHAPED = (13, 13)  # any smaller, and a star is not a star


def letters_in_plan(plan: Plan) -> int:
    return sum(len(word.letters) for word in plan.words) + len(plan.message)


def comfortable(plan: Plan) -> Size:
    shaped = plan.options.shape != "rectangle"
    smallest = _SMALLEST_SHAPED if shaped else _SMALLEST_COMFORTABLE
    return grown(plan, smallest, letters_in_plan(plan) * 100 // _COMFORTABLE_PERCENT)


def kept_size(plan: Plan, size: Size, has_new_words: bool) -> Size:
    """A kept grid grows seldom and then by much, so that it does not change with every word."""
    letters, size = letters_in_plan(plan), larger(size, 0)
    if plan.options.size == "tightest" or plan.message or not has_new_words:
        return size
    if grown(plan, size, letters * 100 // _CROWDED_PERCENT) == size:
        return size
    return grown(plan, size, letters * 100 // _COMFORTABLE_PERCENT)


def filled_by_message(plan: Plan) -> list[Size]:
    """The two largest nearly square sizes that the words and the message could fill."""
    letters = letters_in_plan(plan)
    side = grown(plan, (1, 1), letters)[0]
    sizes = [(x, x + more) for x in range(side, max(side - 3, 0), -1) for more in (1, 0)]
    return [
        size
        for size in sizes
        if size[1] <= MAX_PUZZLE_SIDE
        and sum(map(sum, shape_outline(plan.options.shape, *size))) <= letters
    ][:2]


def grown(plan: Plan, size: Size, cells: int) -> Size:
    """The first size from this one up with this many cells and room for the longest word."""
    sample = shape_outline(plan.options.shape, 20, 20)
    area = cells * 400 // sum(map(sum, sample))
    longest = max(len(line) for word in plan.words for line in word.segments)
    while (size[0] * size[1] < area or max(size) < longest) and size != LARGEST:
        size = larger(size)
    return size


def held(size: Size, before: Size, largest: Size | None) -> Size:
    """The size after `before`, which passes `largest` only once that has been reached."""
    if largest is None:
        return size
    within = min(size[0], largest[0]), min(size[1], largest[1])
    has_grown = within != before and within[0] >= before[0] and within[1] >= before[1]
    return within if has_grown else size


def larger(size: Size, by: int = 1) -> Size:
    return min(size[0] + by, MAX_PUZZLE_SIDE), min(size[1] + by, MAX_PUZZLE_SIDE)
