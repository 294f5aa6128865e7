"""`book`: make a book from word lists, revise one, or print one."""

import argparse
from dataclasses import replace
from typing import get_args

from pywordsearch import reading
from pywordsearch.books.book import (
    Book,
    BookLevel,
    BookPage,
    BookPuzzle,
    Choices,
    Making,
    Source,
    is_book_file,
    open_book,
)
from pywordsearch.books.changes import reshuffled, with_front_page, with_text_page
from pywordsearch.books.lists import CHOICE_NAMES, asked_by, asked_in, choices_named
from pywordsearch.books.making import (
    Outcome,
    remarks_on,
    search_due,
    search_faults_of,
    with_outcomes,
)
from pywordsearch.books.revision import revised
from pywordsearch.commands.making import seed_of
from pywordsearch.commands.output import add_pdf_arguments, write_pdf
from pywordsearch.commands.reading import add_reading_flags, lists_from
from pywordsearch.commands.streams import print_json, read_bytes, read_content, tell
from pywordsearch.commands.style import add_style_arguments, style_from
from pywordsearch.errors import InputError, UnmetError
from pywordsearch.messages import Message
from pywordsearch.puzzle import Kind
from pywordsearch.reading.choices import choice_named
from pywordsearch.search import finish
from pywordsearch.sheets import lay_out, search_findings, to_svg, to_text

SUMMARY = "Make a book from word lists, revise it, or print it."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    switch = argparse.BooleanOptionalAction
    add = parser.add_argument
    add("source", metavar="SOURCE", help="word lists or a book file, or - for standard input")
    add("--keep", metavar="BOOK", help="revise this book: only the lists that changed are made")
    add("--kind", choices=get_args(Kind), action="append", help="may be given more than once")
    add("--level", choices=get_args(BookLevel), help="default: medium")
    add(
        "--choice",
        metavar="NAME=VALUE",
        action="append",
        help="for every puzzle, as a spreadsheet's column would: size=15, shape=heart, case=lower",
    )
    add("--shuffle", metavar="N", type=int, action="append", help="give this puzzle another grid")
    add("--seed", type=int, metavar="N", help="the same seed gives the same puzzles")
    add = parser.add_argument_group("front matter").add_argument
    for name in ("title", "subtitle", "author"):
        add(f"--{name}", metavar="TEXT")
    add("--title-page", action=switch, help="default: with one")
    add("--copyright", metavar="TEXT", help='add a copyright page; "" for the usual words')
    add("--contents", action=switch, help="a table of contents")
    add("--how-to-play", action=switch, help="the rules of each kind, with an example")
    add("--page", metavar="FILE", action="append", help="a text page, headed by its first line")
    output = parser.add_argument_group("output", "Text for people, unless a format is chosen.")
    formats = output.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="write the book file")
    formats.add_argument("--svg", action="store_true", help="write the pages as one picture")
    output.add_argument("--answers", action="store_true", help="add the keys to text")
    add_pdf_arguments(output)
    add_style_arguments(parser, book=True)
    add_reading_flags(parser, lists=True)


def run(options: argparse.Namespace) -> None:
    content, seed = read_bytes(options.source), seed_of(options)
    is_book = is_book_file(content)
    if is_book and options.keep:
        raise InputError(Message("terminal_printing.twoBooks"))
    kept = content if is_book else None if options.keep is None else read_content(options.keep)
    book = _designed(open_book(kept) if kept else Book(), options)
    making = book.making.changed(options.kind or (), options.level, _choices(options))
    if not is_book or making != book.making:
        book = _revised(book, None if is_book else content, making, options, seed)
    book = _made(reshuffled(_with_front_matter(book, options), options.shuffle or (), seed))
    if book.puzzles:
        _write(book, options)
    puzzles = [part for part in book.parts if isinstance(part, BookPuzzle)]
    done = sum(bool(part.puzzle and not part.due) for part in puzzles)
    if done < len(puzzles) or not puzzles:
        raise UnmetError(Message("terminal_printing.incomplete", done=done, total=len(puzzles)))


def _designed(book: Book, options: argparse.Namespace) -> Book:
    names = ("title", "subtitle", "author", "title_page")
    given = {name: x for name in names if (x := getattr(options, name)) is not None}
    design = style_from(options, book.design)
    own_font = options.own_font or design.own_font
    return replace(book, design=replace(design, own_font=own_font), **given)


def _choices(options: argparse.Namespace) -> Choices:
    choices: Choices = {}
    for choice in options.choice or ():
        name, _, value = choice.partition("=")
        if (known := choice_named(name) or name) not in CHOICE_NAMES:
            raise InputError(Message("terminal_printing.noChoice", name=name, names=CHOICE_NAMES))
        choices |= choices_named(known, value)
    return choices


def _revised(
    book: Book, lists: bytes | None, making: Making, options: argparse.Namespace, seed: int
) -> Book:
    if lists is None:
        source, (listed, notices) = book.source, asked_in(book.source, making.kinds)
    else:
        read = lists_from(lists, options)
        source = Source(reading.text_of(lists)[0], read.account.corrections)
        listed, notices = asked_by(read, making.kinds)
    after, summary = revised(book, listed, making, seed)
    tell(*([*notices, summary] if book.parts else notices))
    return replace(after, source=source)


def _with_front_matter(book: Book, options: argparse.Namespace) -> Book:
    if options.copyright is not None:
        book = with_front_page(book, "copyright", options.copyright)
    if options.contents is not None:
        book = with_front_page(book, "contents", "" if options.contents else None)
    if options.how_to_play is not None:
        book = with_front_page(book, "howToPlay", "" if options.how_to_play else None)
    for name in options.page or ():
        title, _, text = reading.text_of(read_content(name))[0].strip().partition("\n")
        book = with_text_page(book, title, text.strip())
    return book


def _made(book: Book) -> Book:
    """With as many of its due puzzles as can be made, or as were made before Ctrl+C."""
    outcomes: list[Outcome] = []
    try:
        for outcome in filter(None, search_due(book.parts, book.style, book.sizes)):
            outcomes.append(outcome)
            tell(*remarks_on(outcome, book.parts))
    except KeyboardInterrupt:
        if not outcomes:
            raise
    return replace(book, parts=with_outcomes(book.parts, outcomes))


def _write(book: Book, options: argparse.Namespace) -> None:
    if options.json and options.pdf != "-":
        print_json(book.to_document())
    if options.pdf is not None or options.svg:
        printout = lay_out(book.printed_parts, book.style)
        if options.pdf is not None:
            write_pdf(options.pdf, printout, book.title, book.author)
        if options.svg and options.pdf != "-":
            print(to_svg(printout.pages), end="")
        printed = [x for x in book.parts if isinstance(x, BookPage) or x.puzzle]
        findings = [
            finding
            for place, part in enumerate(printed)
            if isinstance(part, BookPuzzle) and part.puzzle and part.apart
            for finding in finish(search_faults_of(part.puzzle, place, printout))
        ]
        tell(*findings, *finish(search_findings(printout)))
    elif not options.json:
        print(*filter(str.strip, _texts(book, options.answers)), sep="\n\n", end="")


def _texts(book: Book, answers: bool) -> list[str]:
    def lines(*texts: str) -> str:
        return "".join(f"{text}\n" for text in texts if text)

    return [lines(book.title, book.subtitle, book.author)] + [
        lines(part.title, part.text)
        if isinstance(part, BookPage)
        else (to_text(part.puzzle, answers) + lines(part.caption) if part.puzzle else "")
        for part in book.parts
    ]
