"""Brings a book into line with revised lists or choices, changing only what they change.

The lists as they were, as they are, and the book are compared, so that a puzzle that was moved,
retitled, edited or removed in the book stays so until its own list says otherwise.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from pywordsearch.books.book import (
    Book,
    BookPage,
    BookPuzzle,
    Choices,
    Listed,
    Making,
    Part,
    Recipe,
    check_length,
)
from pywordsearch.books.making import even_sizes
from pywordsearch.errors import InputError
from pywordsearch.kinds import row_of
from pywordsearch.making import LEVELS
from pywordsearch.messages import Message

_SECTION = "section:"  # starts the id of a section that a spreadsheet names


class Revision(NamedTuple):
    book: Book  # in which the puzzles to make are `due`
    summary: Message


def revised(book: Book, asked: Sequence[Listed], making: Making, seed: int) -> Revision:
    if not asked and (book.listed or not book.parts):
        raise InputError(Message("books.noLists"))
    before = {listed.id: listed for listed in book.listed}
    listed = _with_ids(asked, book, seed)
    parts = {part.id: part for part in book.parts}
    for number, new in enumerate(listed, 1):
        if new.id not in before:
            parts[new.id] = _new_part(new, seed + number)
        elif isinstance(part := parts.get(new.id), BookPuzzle):
            parts[new.id] = _following(part, before[new.id], new)
    for section in {x.section for x in listed} - {x.section for x in book.listed} - {""}:
        parts[_SECTION + section] = BookPage(id=_SECTION + section, page="section", title=section)
    order = _order([part.id for part in book.parts], _ids(book.listed), _ids(listed))
    chosen = _with_choices([parts[id] for id in order], book.making, making)
    check_length(sum(isinstance(part, BookPuzzle) for part in chosen))
    sizes = even_sizes(chosen, book.style, book.sizes)
    after = replace(book, making=making, listed=tuple(listed), parts=tuple(chosen), sizes=sizes)
    return Revision(after, _summary(book, after))


def _words(listed: Listed) -> Hashable:
    return frozenset(listed.words)


# Two lists are the same one if they agree in these, the surest first.
_LIKENESSES: tuple[Callable[[Listed], Hashable], ...] = (
    lambda x: (x.title, _words(x), x.kind),
    lambda x: (_words(x), x.kind),
    lambda x: (x.title, _words(x)),
    lambda x: x.title and (x.title, x.kind),
    lambda x: x.title,
)


def _with_ids(asked: Sequence[Listed], book: Book, seed: int) -> list[Listed]:
    """Each list with the id of the one that it revises, or else with a new one."""
    free, ids = {listed.id: listed for listed in book.listed}, dict[int, str]()
    for likeness in _LIKENESSES:
        alike: dict[Hashable, list[str]] = {}
        for old in free.values():
            alike.setdefault(likeness(old), []).append(old.id)
        for index, new in enumerate(asked):
            if index not in ids and (key := likeness(new)) and alike.get(key):
                ids[index] = free.pop(alike[key].pop(0)).id
    words = {id: set(old.words) for id, old in free.items()}
    for index, new in enumerate(asked):
        if index not in ids and words:
            shared = {id: len(old.intersection(new.words)) for id, old in words.items()}
            best = max(shared, key=shared.__getitem__)
            if 2 * shared[best] > max(len(new.words), len(words[best])):
                ids[index] = best
                del words[best]
    taken = {x.id for x in book.parts} | {x.id for x in book.listed}
    fresh = (id for n in count(1) if (id := f"{seed}-{n}") not in taken)
    return [replace(new, id=ids.get(index) or next(fresh)) for index, new in enumerate(asked)]


def _new_part(listed: Listed, seed: int) -> BookPuzzle:
    recipe = Recipe(kind=listed.kind, title=listed.title, words=listed.words, seed=seed)
    return BookPuzzle(
        id=listed.id,
        recipe=recipe,
        due="afresh",
        caption=listed.caption,
        own_choices=listed.choices,
    )


def _following(part: BookPuzzle, old: Listed, new: Listed) -> BookPuzzle:
    """The part with each thing that has changed in its list."""
    recipe = part.recipe
    if new.title != old.title:
        recipe = replace(recipe, title=new.title)
        part = replace(part, puzzle=part.puzzle and replace(part.puzzle, title=new.title))
    if new.caption != old.caption:
        part = replace(part, caption=new.caption)
    if _words(new) not in (_words(old), frozenset(recipe.words)):
        recipe = replace(recipe, words=new.words)
        if row_of(recipe.kind).takes_words:
            part = replace(part, due=part.due or "revised")
    if new.choices != old.choices:
        own = {name: x for name, x in part.own_choices.items() if name not in old.choices}
        part = replace(part, own_choices=own | new.choices, due="afresh")
        if part.apart:
            recipe = replace(recipe, choices=(recipe.choices or {}) | new.choices)
    if new.kind != old.kind and new.kind != recipe.kind:
        recipe = replace(recipe, kind=new.kind, pins=())
        part = replace(part, due="afresh", apart=False)
    return replace(part, recipe=recipe)


def _ids(listed: Sequence[Listed]) -> list[str]:
    """The order that the lists ask for, each section before its first puzzle."""
    ids = [id for x in listed for id in (x.section and _SECTION + x.section, x.id) if id]
    return list(dict.fromkeys(ids))


def _order(book: list[str], before: list[str], after: list[str]) -> list[str]:
    """The book's order, less what left the lists and with what joined them."""
    was, now = set(before), set(after)
    order = [id for id in book if id in now or id not in was]
    if [id for id in before if id in now] != [id for id in after if id in was]:
        present = set(order)
        in_turn = (id for id in after if id in present)
        order = [next(in_turn) if id in now else id for id in order]
    place = next((index for index, id in enumerate(order) if id in now), len(order))
    for id in after:
        if id not in was and id not in order:
            order.insert(place, id)
        if id in order:
            place = order.index(id) + 1
    return order


def _with_choices(parts: list[Part], before: Making, making: Making) -> list[Part]:
    """Gives each puzzle the book's choices. Rising levels shift only when they are chosen."""
    puzzles = [part for part in parts if isinstance(part, BookPuzzle)]
    chosen: dict[str, Part] = {}
    for index, part in enumerate(puzzles):
        recipe, level = part.recipe, str(making.level)
        had = recipe.choices or {}
        if level == "rising":
            level = LEVELS[index * len(LEVELS) // len(puzzles)]
            level = str(had.get("level", level)) if before.level == "rising" else level
        choices: Choices = making.choices.get(recipe.kind, {}) | {"level": level} | part.own_choices
        if choices != recipe.choices and not part.apart:
            chosen[part.id] = replace(part, recipe=replace(recipe, choices=choices), due="afresh")
    return [chosen.get(part.id, part) for part in parts]


def _summary(before: Book, after: Book) -> Message:
    old = {part.id: part for part in before.parts if isinstance(part, BookPuzzle)}
    new = [part for part in after.parts if isinstance(part, BookPuzzle)]

    def fate(part: BookPuzzle) -> str:
        if not (was := old.get(part.id)):
            return "added"
        # One that is still due from an earlier change, or has always failed, has not changed.
        is_remade = part.due and part.recipe != was.recipe
        is_renamed = (was.recipe.title, was.caption) != (part.recipe.title, part.caption)
        return "remade" if is_remade or is_renamed else "kept"

    fates = Counter(map(fate, new))
    return Message(
        "books.revised",
        added=fates["added"],
        remade=fates["remade"],
        kept=fates["kept"],
        removed=len(old.keys() - {part.id for part in new}),
    )
