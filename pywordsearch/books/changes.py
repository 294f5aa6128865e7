"""Changes to a book that the terminal and the library offer by name."""

from collections.abc import Iterable
from dataclasses import replace

from pywordsearch.books.book import Book, BookPage, BookPuzzle
from pywordsearch.errors import InputError
from pywordsearch.messages import Message
from pywordsearch.sheets.parts import MatterKind

_FRONT = ("copyright", "contents", "howToPlay")  # in this order


def with_front_page(book: Book, kind: MatterKind, text: str | None) -> Book:
    """None takes the page away. One that the book has stays where it is."""
    kinds = [part.page if isinstance(part, BookPage) else "" for part in book.parts]
    parts = list(book.parts)
    if kind in kinds and isinstance(page := parts[at := kinds.index(kind)], BookPage):
        parts[at : at + 1] = [] if text is None else [replace(page, text=text or page.text)]
    elif text is not None:
        earlier = _FRONT[: _FRONT.index(kind)]
        at = max((index + 1 for index, other in enumerate(kinds) if other in earlier), default=0)
        parts.insert(at, BookPage(id=kind, page=kind, text=text))
    return replace(book, parts=tuple(parts))


def with_text_page(book: Book, title: str, text: str) -> Book:
    """In place of the text page with this title, or else before the first puzzle or section."""
    parts, id = list(book.parts), f"text:{title}"
    for index, part in enumerate(parts):
        if isinstance(part, BookPage) and (
            part.id == id or (part.page, part.title) == ("text", title)
        ):
            parts[index] = replace(part, title=title, text=text)
            break
    else:
        body = (n for n, x in enumerate(parts) if isinstance(x, BookPuzzle) or x.page == "section")
        parts.insert(next(body, len(parts)), BookPage(id=id, page="text", title=title, text=text))
    return replace(book, parts=tuple(parts))


def reshuffled(book: Book, numbers: Iterable[int], seed: int) -> Book:
    """With the puzzles of these numbers, counted from 1, due to be made afresh."""
    # Those that could not be made count too, as they do in the remarks on them.
    puzzles = [part for part in book.parts if isinstance(part, BookPuzzle)]
    changed = {}
    for number in numbers:
        if not 1 <= number <= len(puzzles):
            raise InputError(
                Message("terminal_printing.noPuzzle", number=number, count=len(puzzles))
            )
        part = puzzles[number - 1]
        recipe = replace(part.recipe, seed=part.recipe.seed + seed + 1)
        changed[part.id] = replace(part, recipe=recipe, due="afresh")
    return replace(book, parts=tuple(changed.get(part.id, part) for part in book.parts))
