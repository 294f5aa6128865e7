/** Checks a book that was saved as work, or that comes from a file. */

import { restoreCorrections } from "../../lists/corrections";
import { LANGUAGE } from "../../messages/language";
import { isMessage, message, UserError } from "../../messages/say";
import { KINDS } from "../../puzzle/types";
import { isObject, isWhole, parsePuzzle } from "../../puzzle/validate";
import { attempt } from "../../storage/attempt";
import { isBookFile } from "../../storage/books";
import { fieldsOf, fits, itemsOf, oneOf, orNull, type Shape, soundFields } from "../../work/shape";
import { formOf, restoreStyle } from "../style";
import { englishPagesWording } from "../wording";
import {
  type Basis,
  BOOK_FORMAT,
  BOOK_LEVELS,
  type BookPage,
  type BookPuzzle,
  type BookWork,
  emptyBook,
  type Listed,
  type Making,
  PAGE_KINDS,
  type Part,
  puzzlesIn,
  type Recipe,
  type Source,
  type Word,
} from "./document";

const valuesFit = (shape: Shape) => (saved: unknown) =>
  isObject(saved) && fits(Object.values(saved), [shape]);

const COVER: Record<string, Shape> = {
  title: "string",
  subtitle: "string",
  author: "string",
  titlePage: "boolean",
};
const MAKING: Record<keyof Making, Shape> = {
  kinds: (kinds) => itemsOf(kinds).length > 0 && fits(kinds, [oneOf(KINDS)]),
  level: oneOf(BOOK_LEVELS),
  choices: valuesFit(isObject),
};
const RECIPE: Record<string, Shape> = {
  title: "string",
  choices: orNull(isObject),
  pins: ["string"],
  seed: isWhole,
};
const PUZZLE: Record<string, Shape> = {
  due: oneOf(["revised", "afresh"]),
  caption: "string",
  ownChoices: isObject,
  apart: "boolean",
  report: { problem: orNull(isMessage), notices: [isMessage] },
};
const LISTED: Record<string, Shape> = { section: "string", caption: "string", choices: isObject };

/** A damaged field takes its default, and a damaged puzzle is made again from its recipe. */
export function restoreBook(saved: Record<string, unknown>): BookWork {
  const usual = emptyBook();
  const parts = itemsOf(saved.bookParts).flatMap((part) => partOf(fieldsOf(part)) ?? []);
  return {
    ...usual,
    ...soundFields(saved, {
      bookId: (id) => typeof id === "string",
      bookNotes: [isMessage],
      bookChosen: { ids: ["string"], inView: "boolean" },
    }),
    bookCover: { ...usual.bookCover, ...soundFields(saved.bookCover, COVER) },
    bookStyle: restoreStyle(saved.bookStyle, usual.bookStyle),
    bookList: sourceOf(saved.bookList),
    bookMaking: makingOf(saved.bookMaking),
    bookBasis: basisOf(fieldsOf(saved.bookBasis)),
    bookParts: [...new Map(parts.map((part) => [part.id, part])).values()],
  };
}

/** Throws unless the file is whole: a book must never open with less than it had. */
export function openBook(file: unknown): BookWork {
  if (!isBookFile(file)) throw new UserError(message("books.notBook"));
  if (Number(file.book) > BOOK_FORMAT) throw new UserError(message("books.newer"));
  const parts = itemsOf(file.parts);
  const count = parts.filter((part) => fieldsOf(part).recipe).length;
  if (count > MAX_BOOK_PUZZLES) {
    throw new UserError(message("books.tooMany", { count, most: MAX_BOOK_PUZZLES }));
  }
  const book = restoreBook({
    bookCover: file,
    bookStyle: file.design && formOf(fieldsOf(file.design)),
    bookList: file.source,
    bookMaking: file.making,
    bookBasis: file,
    bookParts: parts,
  });
  const finished = parts.filter((part) => fieldsOf(part).puzzle).length;
  if (book.bookParts.length < parts.length || puzzlesIn(book.bookParts).length < finished) {
    throw new UserError(message("books.damaged", { place: "book.parts" }));
  }
  return withWordingKept(book);
}

/** A finished book that names no language must not be printed in another because the page is. */
export function withWordingKept<Work extends BookWork>(work: Work, page = LANGUAGE): Work {
  if (page === "en" || work.bookStyle.language) return work;
  const language = englishPagesWording(puzzlesIn(work.bookParts));
  return { ...work, bookStyle: { ...work.bookStyle, language } };
}

function makingOf(saved: unknown): Making {
  return { ...emptyBook().bookMaking, ...soundFields(saved, MAKING) };
}

function sourceOf(saved: unknown): Source {
  const { text, corrections } = fieldsOf(saved);
  return {
    text: typeof text === "string" ? text : "",
    corrections: restoreCorrections(corrections),
  };
}

function basisOf(saved: Record<string, unknown>): Basis {
  const isSize = (size: unknown) => itemsOf(size).length === 2 && fits(size, [isWhole]);
  const isListed = (one: unknown) =>
    fits(one, { id: "string", title: "string", kind: oneOf(KINDS) });
  const listed = itemsOf(saved.listed).filter(isListed) as Listed[];
  return {
    making: makingOf(saved.making),
    source: sourceOf(saved.source),
    listed: listed.map(({ id, title, words, kind, ...rest }) => ({
      ...{ id, title, words: wordsOf(words), kind, section: "", caption: "", choices: {} },
      ...soundFields(rest, LISTED),
    })),
    sizes: {},
    ...soundFields(saved, { sizes: valuesFit(isSize) }),
  };
}

function wordsOf(saved: unknown): Word[] {
  const words = itemsOf(saved).filter((word) => fits(word, { text: "string" })) as Word[];
  return words.map(({ text, clue }) => ({ text, clue: typeof clue === "string" ? clue : "" }));
}

function partOf(saved: Record<string, unknown>): Part | undefined {
  if (fits(saved, { id: "string", page: oneOf(PAGE_KINDS) })) {
    const { id, page } = saved as unknown as BookPage;
    const texts = soundFields(saved, { title: "string", text: "string" });
    return { id, page, title: "", text: "", ...texts };
  }
  if (!fits(saved, { id: "string", recipe: { kind: oneOf(KINDS) } })) return undefined;
  const { id, recipe: given } = saved as unknown as BookPuzzle;
  const recipe: Recipe = {
    ...{ kind: given.kind, title: "", words: wordsOf(given.words) },
    ...{ choices: null, pins: [], seed: 0 },
    ...soundFields(given, RECIPE),
  };
  const puzzle = attempt(() => parsePuzzle(saved.puzzle)) ?? null;
  return {
    ...{ id, recipe, puzzle, due: puzzle ? null : "afresh" },
    ...{ caption: "", ownChoices: {}, apart: false },
    ...soundFields(saved, PUZZLE),
  };
}
