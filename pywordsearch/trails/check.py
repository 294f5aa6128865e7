"""Checks the guarantees with the solver, which shares no code with the maker's own tests."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pywordsearch.editing import Fault
from pywordsearch.grid import Grid, Path, letters_in
from pywordsearch.letters import fold, strip_accents
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search, reported
from pywordsearch.solve import WordResult, search_words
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
    spelled = [[grid[r][c] or "" for r, c in entry.cells] for entry in puzzle.entries]
    results = yield from _find(grid, spelled, bend_of(puzzle))
    for entry, result in zip(puzzle.entries, results, strict=True):
        own = set(entry.cells)
        other = next((path for path in result.matches if set(path) != own), None)
        if other or result.capped:
            faults.append(Fault(Message("trails.secondTrail", word=entry.text), other or ()))
    plain = [[cell and strip_accents(fold(cell, speller.turkish)) for cell in row] for row in grid]
    rude = forbidden_rude_words(speller, {letter for _, letter in letters_in(plain)})
    runs = [path for result in (yield from _find(plain, rude, None)) for path in result.matches]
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
        if not spans(entry.cells, len(puzzle.grid), len(puzzle.grid[0])):
            yield Fault(Message("trails.doesNotSpan", word=entry.text), entry.cells)


def _is_forced(run: Path, puzzle: Puzzle) -> bool:
    """Two letters of one word are in line however it bends."""
    return len(run) <= 2 and any(set(run) <= set(entry.cells) for entry in puzzle.entries)


def _find(
    grid: Grid, words: Sequence[Sequence[str]], bend: int | None
) -> Search[None, list[WordResult]]:
    """Letters other than ASCII are typed apart, so that none can combine with its neighbour."""
    texts = [joined if (joined := "".join(word)).isascii() else " ".join(word) for word in words]
    return reported(search_words(grid, texts, bend=bend, all_paths=True), lambda _: None)
