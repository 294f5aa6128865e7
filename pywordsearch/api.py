"""The functions that a programmer calls. Each only converts its arguments and calls a feature."""

import warnings
from collections.abc import Iterable, Mapping
from typing import Any, get_args

from pywordsearch import (
    books,
    clues,
    crisscross,
    numbers,
    pdf,
    reading,
    sheets,
    solve,
    themes,
    trails,
    wordsearch,
)
from pywordsearch.arguments import (
    AnyGrid,
    Source,
    Words,
    content_of,
    got,
    grid_in,
    names_in,
    size_in,
    text_or_file,
    texts_in,
    words_in,
)
from pywordsearch.books.levels import search_levels
from pywordsearch.clues import finding
from pywordsearch.editing import Clear, Edit, Edited, Fault, Keep, Move, Overwrite, pins_in
from pywordsearch.errors import UnmetError
from pywordsearch.grid import DIRECTIONS
from pywordsearch.kinds import row_of
from pywordsearch.making import Settings
from pywordsearch.messages import sentences
from pywordsearch.paper.families import CHOICES, FontName
from pywordsearch.puzzle import Puzzle
from pywordsearch.puzzle_file import open_puzzle
from pywordsearch.rating import Rating
from pywordsearch.revising import revise
from pywordsearch.search import finish
from pywordsearch.sheets.style import LookName
from pywordsearch.words import Word


def read_grid(source: Source) -> reading.Reading:
    """The grid in a text or a file, with any words. Raises InputError rather than guess badly."""
    return reading.read_grid(text_or_file(source, "source"))


def read_words(source: Source) -> list[str]:
    """The entries of a word list, as typed, with repeats."""
    return reading.read_words(content_of(source, "source"))


def read_puzzle(source: Source) -> Puzzle:
    """The puzzle in a link, a puzzle file or ipuz. Warns of what ipuz loses in opening."""
    puzzle, notices = open_puzzle(text_or_file(source, "source"))
    for notice in notices:
        warnings.warn(notice, stacklevel=2)
    return puzzle


def find_words(
    grid: AnyGrid,
    words: Words,
    *,
    directions: str | Iterable[str] = tuple(DIRECTIONS),
    bend: int | None = None,
    all_paths: bool = False,
) -> list[solve.WordResult]:
    """A result for each word, in order.

    Every straight copy in the given directions is found. With `bend`, words turn to any of 4 or
    8 neighbours instead, and only the first path of each is given unless `all_paths` is set.
    """
    return solve.find_words(
        grid_in(grid),
        texts_in(words),
        directions=names_in(directions),
        bend=bend,
        all_paths=all_paths,
    )


def find_tiling(
    grid: AnyGrid, words: Words, *, bend: int | None = None
) -> list[solve.WordResult] | None:
    """A path for each word, such that together they use every cell once. None if none is found.

    Without `bend`, 4 neighbours are tried and then 8.
    """
    tiled = finish(solve.search_tiling(grid_in(grid), list(texts_in(words)), bend))
    return tiled.results if tiled else None


def find_phrase(
    grid: AnyGrid, phrase: str, *, diagonals: bool = False, bend: int | None = None, limit: int = 1
) -> solve.PhraseResult:
    """The first `limit` occurrences of a phrase.

    Each word is straight, starts next to the last letter of the word before, and runs on in the
    direction of that step. With `bend`, every letter may turn to any of 4 or 8 neighbours.
    """
    if not isinstance(phrase, str):
        raise TypeError(f"phrase must be a string, not {got(phrase)}")
    return solve.find_phrase(grid_in(grid), phrase, diagonals=diagonals, bend=bend, limit=limit)


def make_wordsearch(
    words: Words,
    options: wordsearch.Options | None = None,
    *,
    keep: Puzzle | None = None,
    pins: str | Iterable[str] = (),
    shuffle: bool = False,
) -> Puzzle:
    """A puzzle that hides every word exactly once and spells nothing rude.

    With `keep`, its words and filler stay where they can, and its choices hold unless others are
    given. Raises NoFitError if the words do not fit.
    """
    kept = _keep(keep, pins, shuffle)
    options = wordsearch.overlaid(keep, _options(options)) if keep else _options(options)
    listed = words_in(words, options.kind)
    return clues.with_images_of(keep, finish(wordsearch.search_wordsearch(listed, options, kept)))


def make_crisscross(
    words: Words,
    *,
    steps: int = crisscross.DEFAULT_STEPS,
    keep: Puzzle | None = None,
    pins: str | Iterable[str] = (),
    shuffle: bool = False,
    **choices: Any,
) -> Puzzle:
    """The best criss-cross, or with clues crossword, found in so many steps of about 1 ms.

    The choices are seed, title, level, max_rows, max_columns, frame, accents, case, language,
    clues, word_bank, solution and leave_out. With `keep`, its words stay where they can, and its
    choices hold unless others are given. Raises UnjoinedError rather than leave out a word.
    """
    kept = _keep(keep, pins, shuffle)
    options = crisscross.options_of(keep, **choices) if keep else crisscross.Options(**choices)
    made = finish(crisscross.search_crisscross(words_in(words), options, kept, steps=steps))
    return clues.with_images_of(keep, made.puzzle)


def make_trails(words: Words, *, keep: Puzzle | None = None, **choices: Any) -> Puzzle:
    """Words that bend from cell to cell and use every cell once, each on one set of cells only.

    The choices are seed, title, size, bend, span, word_bank, clues, leave_out, accents, case and
    language. Warns of the words that a size leaves out.
    """
    if choices.get("size") is not None:
        choices["size"] = size_in(choices["size"])
    kept = None if keep is None else _puzzle(keep)
    puzzle, notices = finish(trails.search_with_choices(words_in(words), kept, **choices))
    for notice in notices:
        warnings.warn(notice, stacklevel=2)
    return puzzle


def make_numbers(
    size: int | tuple[int, int] = 11,
    *,
    level: numbers.Level = "medium",
    seed: int = 0,
    title: str = "",
) -> Puzzle:
    """A number fill-in of 7 to 17 rows and columns, with one fill and a rating of this level."""
    rows, columns = size_in(size)
    options = numbers.Options(title=title, seed=seed, level=level, rows=rows, columns=columns)
    return finish(numbers.search_numbers(options))


def empty_wordsearch(options: wordsearch.Options | None = None) -> Puzzle:
    """A grid with no letters, for `edit_puzzle` to fill."""
    return finish(wordsearch.edit_wordsearch(None, None, [], _options(options))).puzzle


def edit_puzzle(
    puzzle: Puzzle, *edits: Edit, pins: str | Iterable[str] = (), mend: bool = False, seed: int = 0
) -> Edited:
    """The puzzle after each Move, Overwrite or Clear in turn, with any faults that they leave."""
    pinned = pins_in(_puzzle(puzzle), names_in(pins))
    return finish(revise(puzzle, list(map(_edit, edits)), pinned, mend, seed))


def check_puzzle(puzzle: Puzzle) -> list[Fault]:
    """Each way in which a puzzle breaks the guarantees of its kind."""
    return list(finish(row_of(_puzzle(puzzle).kind).check(puzzle)))


def rate_puzzle(puzzle: Puzzle) -> Rating | None:
    """The reasoning that a criss-cross or a number fill-in needs. None for any other puzzle."""
    rate = row_of(_puzzle(puzzle).kind).rate
    return finish(rate(puzzle)) if rate else None


def make_class_set(puzzle: Puzzle, count: int, *, seed: int = 0) -> list[Puzzle]:
    """So many puzzles with the words and choices of this one, each with another grid."""
    if not isinstance(count, int):
        raise TypeError(f"count must be a whole number, not {got(count)}")
    return _whole(finish(books.search_variants(_puzzle(puzzle), count, Settings(seed=seed))))


def to_pdf(
    puzzles: Puzzle | Iterable[Puzzle],
    *,
    answers: bool = True,
    paper: str = "a4",
    look: LookName | None = None,
    large_print: bool = False,
    font: FontName | Source | None = None,
) -> bytes:
    """A sheet for each puzzle, and then their keys. It needs the extra `pdf`."""
    listed = [_puzzle(x) for x in (puzzles if isinstance(puzzles, Iterable) else [puzzles])]
    style = sheets.Style(paper, large_print, keys_per_page=int(answers), look=look, **_font(font))
    printout = sheets.lay_out(listed, style)
    for warning in printout.warnings:
        warnings.warn(warning, stacklevel=2)
    return pdf.to_pdf(printout.pages, listed[0].title, rtl=printout.rtl)


def _font(font: FontName | Source | None) -> dict[str, Any]:
    if font is None or (isinstance(font, str) and font in CHOICES):
        return {"font": font}
    if isinstance(content := content_of(font, "font"), str):
        raise TypeError(f"font must be one of {tuple(CHOICES)}, bytes or a Path, not {got(font)}")
    return {"own_font": content}


def make_levels(
    words: Words,
    *,
    title: str = "",
    seed: int = 0,
    language: str | None = None,
    images: Mapping[str, bytes] | None = None,
    find_pictures: bool = True,
    count_only: bool = False,
) -> list[Puzzle]:
    """Three word searches of the same words: support, core and stretch."""
    search = search_levels(
        words_in(words),
        Settings(title=title, seed=seed, choices={"language": language}),
        images=images or {},
        find_pictures=find_pictures,
        count_only=count_only,
    )
    return _whole(finish(search))


def find_themes(
    query: str = "", *, language: str = "en", grade: themes.Grade | None = None
) -> list[themes.Theme]:
    """The built-in lists that have the query in their names, then those that have it as a word."""
    if not isinstance(query, str):
        raise TypeError(f"query must be a string, not {got(query)}")
    if grade not in (None, *get_args(themes.Grade)):
        raise TypeError(f"grade must be one of {get_args(themes.Grade)}, not {got(grade)}")
    return themes.themes_in(language, query, grade)


def add_pictures(words: Words, *, language: str | None = None) -> list[Word]:
    """The words and clues, with an emoji before the clue of each word that is the name of one."""
    return finding.with_pictures(words_in(words), language)


def add_images(puzzle: Puzzle, images: Mapping[str, bytes]) -> Puzzle:
    """The puzzle with these PNG or JPEG files, each shown by a clue that starts with `[name]`."""
    return clues.with_images(_puzzle(puzzle), images)


def _options(options: wordsearch.Options | None) -> wordsearch.Options:
    if not isinstance(options, wordsearch.Options | None):
        raise TypeError(f"options must be Options(...), not {got(options)}")
    return options or wordsearch.Options()


def _puzzle(puzzle: Puzzle) -> Puzzle:
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"puzzle must be a Puzzle, not {got(puzzle)}")
    return puzzle


def _edit(edit: Edit) -> Edit:
    """A cell may be a list, as it is in JSON."""
    match edit:
        case Move(str(text), [int(row), int(column)], str(direction)):
            return Move(text, (row, column), direction)
        case Overwrite([int(row), int(column)], str(letter)):
            return Overwrite((row, column), letter)
        case Clear():
            return edit
    forms = "Move(text, (row, column), direction), Overwrite((row, column), letter), Clear()"
    raise TypeError(f"an edit must be one of {forms}, not {edit!r:.80}")


def _whole(series: books.Series) -> list[Puzzle]:
    if len(series.puzzles) < series.total:
        raise UnmetError(sentences(*series.notices[-1:]))
    return list(series.puzzles)


def _keep(puzzle: Puzzle | None, pins: str | Iterable[str], shuffle: bool) -> Keep | None:
    if isinstance(puzzle, Puzzle):
        return Keep(puzzle, pins_in(puzzle, names_in(pins)), shuffle)
    if puzzle is not None or pins or shuffle:
        raise TypeError(f"keep must be a Puzzle, such as read_puzzle gives, not {got(puzzle)}")
    return None
