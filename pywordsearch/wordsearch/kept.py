"""What a new list inherits from a puzzle that is kept: the words' places, and the filler."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from pywordsearch.editing import BLANK, Keep
from pywordsearch.grid import Path, Position, letters_in, size_of
from pywordsearch.letters import fold
from pywordsearch.making import has_typed_accents
from pywordsearch.puzzle import Entry, Puzzle, hidden_entries
from pywordsearch.search import Search, quietly
from pywordsearch.solve import search_words
from pywordsearch.spelling import Letters
from pywordsearch.wordsearch.board import Board, Run
from pywordsearch.wordsearch.places import Place
from pywordsearch.wordsearch.plan import Plan

_MOST_COMPARISONS = 2_000  # with more, the list was replaced rather than respelt


@dataclass(frozen=True)
class Kept:
    """Words are named by their index in the plan. The default keeps nothing."""

    size: tuple[int, int] | None = None
    places: dict[int, list[Place]] = field(default_factory=dict)  # both in order of priority
    pinned: frozenset[int] = frozenset()
    filler: dict[Position, str] = field(default_factory=dict)
    message: dict[Position, str] = field(default_factory=dict)  # the letters of the old one
    letters: frozenset[str] = frozenset()  # all that the old grid had

    def lay(self, board: Board, plan: Plan) -> None:
        """Puts each word in the first of its places that agrees with the words before it."""
        for word, places in self.places.items():
            for place in places:
                runs = runs_at(board, plan, word, place)
                if runs and not any(map(board.clashes, runs.values())):
                    board.put_all(runs)
                    break


def runs_at(board: Board, plan: Plan, word: int, place: Place) -> dict[int, Run] | None:
    """A word's runs by key, or None if it would leave the grid or cross itself."""
    hidden = plan.words[word]
    lines = place.lines([len(segment) for segment in hidden.segments])
    cells = {position for line, _ in lines for position in line}
    if len(cells) < len(hidden.letters) or not all(map(board.has, cells)):
        return None
    return {
        key: Run(letters, board.cell_at(line[0]), board.step_of(step))
        for key, letters, (line, step) in zip(
            plan.keys_of(word), hidden.segments, lines, strict=True
        )
    }


def kept_from(keep: Keep | None, plan: Plan) -> Search[None, Kept]:
    if keep is None:
        return Kept()
    puzzle, spell = keep.puzzle, plan.speller.spell
    size = size_of(puzzle.grid)
    old = {spell(entry.text): entry for entry in hidden_entries(puzzle)}
    new = {spell(word.text): index for index, word in enumerate(plan.words)}
    places = {new[x]: [Place.of(entry)] for x, entry in old.items() if x in new}
    pinned = frozenset(new[x] for x in map(spell, keep.pins) if x in new and x in old)
    pins = {word: places[word] for word in places if word in pinned}
    if keep.shuffle:
        return Kept(size, pins, pinned) if pins else Kept()
    added = {letters: word for letters, word in new.items() if word not in places}
    found = yield from _already_spelled(puzzle, plan, list(added.values()))
    if old and not places and not found:
        return Kept()
    respelt = _respelt(added, {x: entry for x, entry in old.items() if x not in new})
    for word in added.values():
        if others := respelt.get(word, []) + found.get(word, []):
            places[word] = others
    letters = _letters_in(puzzle, plan)
    taken = {cell for entry in old.values() for cell in entry.cells}
    loose = {at: letter for at, letter in letters.items() if at not in taken}
    message_cells = puzzle.message.cells if puzzle.message else ()
    message = {at: loose.pop(at) for at in message_cells if at in loose}
    return Kept(size, pins | places, pinned, loose, message, frozenset(letters.values()))


def _letters_in(puzzle: Puzzle, plan: Plan) -> dict[Position, str]:
    speller = plan.speller
    drops_accents = not plan.options.accents and has_typed_accents(puzzle)
    return {
        at: (*speller.spell(cell), cell)[0] if drops_accents else fold(cell, speller.turkish)
        for at, cell in letters_in(puzzle.grid)
        if cell != BLANK
    }


def _already_spelled(
    puzzle: Puzzle, plan: Plan, words: Sequence[int]
) -> Search[None, dict[int, list[Place]]]:
    """Where the grid has these words, though it does not list them."""
    texts = [plan.words[word].text for word in words]
    search = search_words(puzzle.grid, texts, directions=plan.options.directions)
    results = (yield from quietly(search)) if words else []
    listed = [set(entry.cells) for entry in puzzle.entries]

    def is_inside_a_word(path: Path) -> bool:
        return any(cells.issuperset(path) for cells in listed)

    return {
        word: [Place.of(Entry("", path))]
        for word, result in zip(words, results, strict=True)
        if (path := next((x for x in result.matches if not is_inside_a_word(x)), None))
    }


def _respelt(added: dict[Letters, int], removed: dict[Letters, Entry]) -> dict[int, list[Place]]:
    """For each added word that resembles a removed one: from its start, or up to its end."""
    places = {}
    for letters, word in added.items() if len(added) * len(removed) <= _MOST_COMPARISONS else ():
        likest = max(removed, key=lambda other: _likeness(letters, other), default=())
        if 2 * _likeness(letters, likest) >= max(len(letters), len(likest)):
            place = Place.of(removed.pop(likest))
            (row, column), (down, across) = place.start, place.steps[0]
            more = len(letters) - len(likest)
            places[word] = [
                place,
                place._replace(start=(row - more * down, column - more * across)),
            ]
    return places


def _likeness(one: Letters, other: Letters) -> int:
    """The letters in which two words agree at their start and at their end."""
    from_each_end = zip(one, other, strict=False), zip(one[::-1], other[::-1], strict=False)
    return sum(len(list(takewhile(lambda pair: pair[0] == pair[1], x))) for x in from_each_end)
