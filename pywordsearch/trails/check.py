"""Checks the guarantees with the solver, which shares no code with the maker's own tests."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from pywordsearch.editing import Fault
from pywordsearch.grid import Path, letters_along, letters_in, size_of
from pywordsearch.letters import fold, strip_accents
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search
from pywordsearch.solve import search_spelled
from pywordsearch.solve.tiling import corners_cut
from pywordsearch.spelling import Speller
from pywordsearch.trails.frame import spans
from pywordsearch.trails.options import bend_of, options_of
from pywordsearch.wordsearch.forbidden import forbidden_rude_words


def check_trails(puzzle: Puzzle) -> Search[None, list[Fault]]:
    """The faults of a puzzle from anywhere."""
    speller = Speller([entry.text for entry in puzzle.entries], options_of(puzzle).spelling)
    return find_faults(puzzle, speller)


def find_faults(puzzle: Puzzle, speller: Speller) -> Search[None, list[Fault]]:
    grid, faults = puzzle.grid, list(_misplaced(puzzle))
    spelled = [letters_along(entry.cells, grid) for entry in puzzle.entries]
    results = yield from search_spelled(grid, spelled, bend_of(puzzle))
    for entry, result in zip(puzzle.entries, results, strict=True):
        own = set(entry.cells)
        other = next((path for path in result.matches if set(path) != own), None)
        if other or result.capped:
            faults.append(Fault(Message("trails.secondTrail", word=entry.text), other or ()))
    plain = [[cell and strip_accents(fold(cell, speller.turkish)) for cell in row] for row in grid]
    rude = forbidden_rude_words(speller, {letter for _, letter in letters_in(plain)})
    runs = [path for result in (yield from search_spelled(plain, rude)) for path in result.matches]
    faults += [Fault(Message("wordsearch.rude"), x) for x in runs if not _is_forced(x, puzzle)]
    return faults


def _misplaced(puzzle: Puzzle) -> Iterator[Fault]:
    uses = Counter(cell for entry in puzzle.entries for cell in entry.cells)
    if wrong := tuple([at for at, _ in letters_in(puzzle.grid) if uses[at] != 1]):
        yield Fault(Message("trails.notOnce", count=len(wrong)), wrong)
    cut = Counter(corner for entry in puzzle.entries for corner in corners_cut(entry.cells))
    for entry in puzzle.entries:
        if any(max(abs(a - c), abs(b - d)) != 1 for (a, b), (c, d) in pairwise(entry.cells)):
            yield Fault(Message("trails.broken", word=entry.text), entry.cells)
        elif any(cut[corner] > 1 for corner in corners_cut(entry.cells)):
            yield Fault(Message("trails.crosses", word=entry.text), entry.cells)
    if puzzle.spanning is not None:
        entry = puzzle.entries[puzzle.spanning]
        if not spans(entry.cells, *size_of(puzzle.grid)):
            yield Fault(Message("trails.doesNotSpan", word=entry.text), entry.cells)


def _is_forced(run: Path, puzzle: Puzzle) -> bool:
    """Two letters of one word are in line however it bends."""
    return len(run) <= 2 and any(set(run) <= set(entry.cells) for entry in puzzle.entries)
