"""Checks the guarantees with the solver, which shares no code with the board's own tests."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from pywordsearch.editing import BLANK, Fault
from pywordsearch.grid import Grid, Path, Position, letters_along, letters_in
from pywordsearch.languages import LANGUAGES
from pywordsearch.letters import fold, letters_of, strip_accents
from pywordsearch.messages import Message
from pywordsearch.puzzle import Entry, Puzzle, hidden_entries, leftover_cells, word_spans
from pywordsearch.search import Search, quietly
from pywordsearch.solve import search_phrase, search_spelled
from pywordsearch.spelling import Speller
from pywordsearch.wordsearch.forbidden import banned_words, forbidden_rude_words
from pywordsearch.wordsearch.implied import kind_of
from pywordsearch.wordsearch.options import Options
from pywordsearch.wordsearch.places import straight_parts

_MOST_OCCURRENCES = 20


def check_wordsearch(puzzle: Puzzle) -> Search[None, list[Fault]]:
    """The faults of a puzzle from anywhere. One whose words bend has no guarantees to break."""
    if puzzle.rules.bending:
        return []
    texts = [entry.text for entry in hidden_entries(puzzle)]
    language = puzzle.language if puzzle.language in LANGUAGES else None
    message = puzzle.message.text if puzzle.message else ""
    options = Options(kind=kind_of(puzzle), language=language, message=message)
    return (yield from find_faults(puzzle, Speller(texts, options), options))


def find_faults(puzzle: Puzzle, speller: Speller, options: Options) -> Search[None, list[Fault]]:
    hidden = hidden_entries(puzzle)
    grid = [[None if cell == BLANK else cell for cell in row] for row in puzzle.grid]
    if options.has_phrases:
        copies = []
        for entry in hidden:
            copies.append((yield from _occurrences(grid, entry, puzzle.rules.diagonals)))
    else:
        results = yield from search_spelled(
            grid, [letters_along(entry.cells, grid) for entry in hidden]
        )
        copies = [list(result.matches) for result in results]
    faults = [*_second_copies(hidden, copies)]
    faults += yield from _rude_and_banned(grid, hidden, speller, options.banned)
    if blanks := tuple([at for at, letter in letters_in(puzzle.grid) if letter == BLANK]):
        faults.append(Fault(Message("wordsearch.emptyCells", count=len(blanks)), blanks))
    elif count := len(speller.spell(options.message)):
        faults += _broken_message(puzzle, options.message, count)
    return faults


def _second_copies(hidden: Sequence[Entry], copies: list[list[Path]]) -> Iterator[Fault]:
    owners = _Owners([entry.cells for entry in hidden])
    for index, (entry, paths) in enumerate(zip(hidden, copies, strict=True)):
        if around := owners.holding(entry.cells) - {index}:
            other = hidden[min(around)].text
            yield Fault(Message("wordsearch.nested", word=entry.text, other=other), entry.cells)
        for path in paths:
            if path not in (entry.cells, entry.cells[::-1]) and not owners.holding(path) - {index}:
                yield Fault(Message("wordsearch.secondCopy", word=entry.text), path)


def _rude_and_banned(
    grid: Grid, hidden: Sequence[Entry], speller: Speller, banned: Sequence[str]
) -> Search[None, list[Fault]]:
    plain = {x: strip_accents(fold(x, speller.turkish)) for x in set().union(*grid) if x}
    # A cell such as Qu also spells its two letters.
    alphabet = {*plain.values(), *[x for cell in plain.values() for x in letters_of(cell)]}
    said = dict.fromkeys(forbidden_rude_words(speller, alphabet), Message("wordsearch.rude"))
    for text in banned:
        for word in banned_words([text], speller, alphabet):
            said[word] = Message("wordsearch.banned", word=text)
    results = yield from search_spelled(
        [[cell and plain[cell] for cell in row] for row in grid], said
    )
    owners = _Owners([path for entry in hidden for path in straight_parts(entry)])
    return [
        Fault(message, path)
        for message, result in zip(said.values(), results, strict=True)
        for path in result.matches
        if not owners.holding(path)
    ]


def _broken_message(puzzle: Puzzle, text: str, letters: int) -> list[Fault]:
    leftover = leftover_cells(puzzle)
    if puzzle.message and puzzle.message.cells == leftover[: len(puzzle.message.cells)]:
        return []
    return [Fault(Message("wordsearch.brokenMessage", text=text), leftover[:letters])]


def _occurrences(grid: Grid, phrase: Entry, diagonals: bool) -> Search[None, list[Path]]:
    letters = letters_along(phrase.cells, grid)
    text = " ".join("-".join(letters[start:end]) for start, end in word_spans(phrase))
    search = search_phrase(grid, text, diagonals=diagonals, limit=_MOST_OCCURRENCES)
    result = yield from quietly(search)
    return [tuple(cell for path in match for cell in path) for match in result.matches]


class _Owners:
    """Which of some paths pass through each cell."""

    def __init__(self, paths: list[Path]) -> None:
        self._through: defaultdict[Position, set[int]] = defaultdict(set)
        for index, path in enumerate(paths):
            for position in path:
                self._through[position].add(index)

    def holding(self, cells: Path) -> set[int]:
        """The indexes of the paths that hold all these cells."""
        return set.intersection(*[self._through[position] for position in cells])
