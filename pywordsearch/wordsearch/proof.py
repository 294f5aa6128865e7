"""Showing that words cannot fit, as opposed to failing to fit them."""

from collections import Counter
from collections.abc import Iterator

from pywordsearch.spelling import Letters
from pywordsearch.wordsearch.board import Board, Run, cells_of
from pywordsearch.wordsearch.kept import Kept, runs_at
from pywordsearch.wordsearch.plan import Plan


def too_long(board: Board, plan: Plan, steps: list[int], kept: Kept) -> list[int]:
    """The words that have no room even on the empty board."""
    fits: dict[int, bool] = {}

    def has_room(run: Letters) -> bool:
        if len(run) not in fits:
            fits[len(run)] = bool(board.starts(run, steps))
        return fits[len(run)]

    cells = board.usable.bit_count()
    return [
        key
        for key, word in enumerate(plan.words)
        if len(word.letters) > cells or not all(map(has_room, word.segments))
        # A kept word may run in a direction that is no longer chosen.
        if not any(runs_at(board, plan, key, place) for place in kept.places.get(key, ()))
    ]


def fewest_cells(plan: Plan) -> int:
    """A lower bound: each letter needs as many cells as the word that has most of it."""
    needed: Counter[str] = Counter()
    for word in plan.words:
        needed |= Counter(word.letters)
    return needed.total() + len(plan.message)


def every_layout(board: Board, words: list[Letters], steps: list[int]) -> Iterator[bool]:
    """Tries all layouts with no word inside another. Yields at each move whether one is whole."""

    def choices() -> Iterator[tuple[int, Run]]:
        starts = {
            key: board.starts(word, steps)
            for key, word in enumerate(words)
            if key not in board.runs
        }
        if starts:
            key = min(starts, key=lambda key: sum(map(int.bit_count, starts[key].values())))
            for step, cells in starts[key].items():
                yield from ((key, Run(words[key], start, step)) for start in cells_of(cells))

    stack = [choices()]
    while stack:
        if choice := next(stack[-1], None):
            board.put(*choice)
            nested = board.is_nested(choice[0])
            stack.append(iter(()) if nested else choices())
            yield not nested and len(board.runs) == len(words)
        else:
            stack.pop()
            if stack:
                board.lift(next(reversed(board.runs)))
