"""From a layout to a puzzle, and back."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from random import Random

from pywordsearch.crisscross.layout import Layout, Placement, clashing
from pywordsearch.crisscross.options import Options
from pywordsearch.crisscross.wordlist import WordList
from pywordsearch.grid import Path, Position, line_from
from pywordsearch.puzzle import Entry, Puzzle


def puzzle_of(
    layout: Layout, given: Path, listed: WordList, options: Options, kept: Puzzle | None = None
) -> Puzzle:
    """It has the solution word if it has the letters, where possible on the kept puzzle's marks."""
    letters = {cell: listed.alphabet[x] for cell, x in layout.letters(listed.words).items()}
    rows, columns = layout.size
    entries = []
    for placement in layout.placements:
        text, clue = listed.typed[placement.word]
        entries.append(Entry(text, placement.cells(listed.words), clue))
    solution = None
    if listed.solution and not listed.lacking(layout):
        earlier = carried(kept.solution.cells, kept, entries) if kept and kept.solution else []
        marks = _marks(listed.solution, letters, entries, given, earlier, Random(options.seed))
        solution = Entry(options.solution.strip(), marks)
    return Puzzle(
        "crisscross",
        tuple(tuple(letters.get((r, c)) for c in range(columns)) for r in range(rows)),
        tuple(entries),
        given,
        options.title,
        listed.speller.languages[0],
        word_bank=options.word_bank and listed.has_clues,
        solution=solution,
    )


def _marks(
    word: Sequence[str],
    letters: dict[Position, str],
    entries: Sequence[Entry],
    given: Path,
    earlier: Sequence[Position],
    rng: Random,
) -> Path:
    """A cell for each letter, in as many answers as may be, so that few give little away."""
    answers: dict[Position, list[Entry]] = {}
    for entry in entries:
        for cell in entry.cells:
            answers.setdefault(cell, []).append(entry)
    free, marks = rng.sample(list(letters), len(letters)), []
    marked: Counter[Entry] = Counter()

    def cost(cell: Position) -> tuple[bool, int, int]:
        order = earlier.index(cell) if cell in earlier else len(earlier)
        return cell in given, order, sum(marked[entry] for entry in answers[cell])

    for letter in word:
        marks.append(cell := min((x for x in free if letters[x] == letter), key=cost))
        free.remove(cell)
        marked.update(answers[cell])
    return tuple(marks)


def carried(cells: Path, before: Puzzle, entries: Sequence[Entry]) -> list[Position]:
    """Where some cells of a puzzle are now: each goes with its word, or is lost with it."""
    now = {entry.text: entry.cells for entry in entries}
    moves: dict[Position, Position] = {}
    for entry in before.entries:
        if len(now.get(entry.text, ())) == len(entry.cells):
            moves.update(zip(entry.cells, now[entry.text], strict=True))
    return list(dict.fromkeys(moves[cell] for cell in cells if cell in moves))


def placements_in(
    puzzle: Puzzle, listed: WordList, pins: Collection[str]
) -> tuple[list[Placement], frozenset[int]]:
    """Where a puzzle from anywhere puts the listed words, the pinned first, and which those are.

    A word that has been respelt takes the place of its old spelling. No two of them clash.
    """
    spell = listed.speller.spell
    unplaced = {spell(word.text): i for i, word in enumerate(listed.typed)}
    pinned = set(map(spell, pins))
    found: list[tuple[Placement, bool]] = []
    vacated = []
    for entry in puzzle.entries:
        for down, step in ((False, (0, 1)), (True, (1, 0))):
            if entry.cells == line_from(entry.cells[0], step, max(2, len(entry.cells))):
                if (word := unplaced.pop(spell(entry.text), None)) is None:
                    vacated.append((entry, down))
                else:
                    found.append(
                        (Placement(word, *entry.cells[0], down), spell(entry.text) in pinned)
                    )
    found.sort(key=lambda item: not item[1])
    for entry, down in vacated:
        for placement in _respellings(spell(entry.text), entry.cells, down, unplaced):
            if not clashing(placement, [x for x, _ in found], listed.words):
                del unplaced[spelling := spell(listed.typed[placement.word].text)]
                found.append((placement, bool(pinned & {spelling, spell(entry.text)})))
                break
    placements: list[Placement] = []
    for placement, _ in found:
        if not clashing(placement, placements, listed.words):
            placements.append(placement)
    return placements, frozenset(x.word for x, pin in found if pin and x in placements)


def _respellings(
    old: Sequence[str], cells: Path, down: bool, unplaced: dict[tuple[str, ...], int]
) -> Iterator[Placement]:
    """Words that start or end where the old one did and leave half its letters, the most first."""
    (row, column), ranked = cells[0], []
    for new, word in unplaced.items():
        for shift in {0, len(old) - len(new)}:
            same = sum(new[i - shift] == x for i, x in enumerate(old) if 0 <= i - shift < len(new))
            if 2 * same >= min(len(old), len(new)):
                start = (row + shift, column) if down else (row, column + shift)
                ranked.append((-same, abs(shift), Placement(word, *start, down)))
    return (placement for *_, placement in sorted(ranked))
