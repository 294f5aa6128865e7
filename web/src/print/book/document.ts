/** A book as the Print view holds it, and as a file. pywordsearch/books/book.py is its twin. */

import type { Corrections } from "../../lists/corrections";
import type { Message } from "../../messages/say";
import type { Kind, Puzzle } from "../../puzzle/types";
import { LEVELS } from "../../puzzle/types";
import { equal } from "../../work/equal";
import { plainStyle, type Style, styleFor } from "../style";
import { chosenLanguage } from "../wording";

export const BOOK_FORMAT = 1;
export const BOOK_LEVELS = [...LEVELS, "rising"] as const;
export const PAGE_KINDS = ["section", "text", "copyright", "howToPlay", "contents"] as const;

/** A kind's options as Python names them, and "level". */
export type Choices = Record<string, unknown>;

export interface Word {
  text: string;
  clue: string;
}

export interface Recipe {
  kind: Kind;
  title: string;
  words: readonly Word[];
  /** Null for those that the puzzle shows. */
  choices: Choices | null;
  pins: readonly string[];
  seed: number;
}

export interface BookPuzzle {
  id: string;
  recipe: Recipe;
  puzzle: Puzzle | null;
  /** The recipe asks for another puzzle: one as like this as may be, or a new one. */
  due: "revised" | "afresh" | null;
  caption: string;
  /** These hold against the book's. */
  ownChoices: Choices;
  /** It was made or edited outside the book, whose choices it ignores. */
  apart: boolean;
  /** What the last making had to say. Files leave it out. */
  report?: { problem: Message | null; notices: readonly Message[] };
}

export interface BookPage {
  id: string;
  page: (typeof PAGE_KINDS)[number];
  title: string;
  text: string;
}

export type Part = BookPuzzle | BookPage;

export interface Listed {
  id: string;
  title: string;
  words: readonly Word[];
  kind: Kind;
  section: string;
  caption: string;
  choices: Choices;
}

export interface Making {
  kinds: readonly Kind[];
  level: (typeof BOOK_LEVELS)[number];
  choices: Record<string, Choices>;
}

export interface Cover {
  title: string;
  subtitle: string;
  author: string;
  titlePage: boolean;
}

export interface Source {
  text: string;
  corrections: Corrections;
}

/** The lists and choices that the puzzles answer, and what was worked out from them. */
export interface Basis {
  making: Making;
  source: Source;
  listed: readonly Listed[];
  sizes: Record<string, readonly [number, number]>;
}

/** These are fields of the Print view's work, each of which is saved only when it changes. */
export interface BookWork {
  /** Its id in the library; empty until it has a part. */
  bookId: string;
  bookCover: Cover;
  bookStyle: Style;
  /** The lists and choices in the form, which reach the puzzles only when the user says so. */
  bookList: Source;
  bookMaking: Making;
  bookBasis: Basis;
  bookParts: readonly Part[];
  /** What the last revision had to say. */
  bookNotes: readonly Message[];
  /** Library puzzles that older work had chosen for a book, which has yet to be put together. */
  bookChosen: { ids: readonly string[]; inView: boolean } | null;
}

export function emptyBook(): BookWork {
  const making: Making = { kinds: ["wordsearch"], level: "medium", choices: {} };
  const source = { text: "", corrections: {} };
  return {
    bookId: "",
    bookCover: { title: "", subtitle: "", author: "", titlePage: true },
    bookStyle: { ...plainStyle(), keysPerPage: 4, nameAndDate: false },
    bookList: source,
    bookMaking: making,
    bookBasis: { making, source, listed: [], sizes: {} },
    bookParts: [],
    bookNotes: [],
    bookChosen: null,
  };
}

export const isPuzzle = (part: Part): part is BookPuzzle => "recipe" in part;

export function puzzlesIn(parts: readonly Part[]): Puzzle[] {
  return parts.flatMap((part) => (isPuzzle(part) && part.puzzle) || []);
}

/** In the order of their numbers on the page. One that could not be made at all has none. */
export function numberedIn(parts: readonly Part[]): BookPuzzle[] {
  return parts.filter(isPuzzle).filter(({ puzzle, report }) => puzzle || !report?.problem);
}

/** Those that failed are not tried again until they are changed. */
export function dueIn(parts: readonly Part[]): BookPuzzle[] {
  return parts.filter(isPuzzle).filter(({ due, report }) => due && !report?.problem);
}

/** Whether the form has lists or choices that the book has yet to follow. */
export function isAhead({ bookList, bookMaking, bookBasis }: BookWork): boolean {
  const essence = ({ text, corrections }: Source) => [text.trimEnd(), corrections];
  const sameLists = equal(essence(bookList), essence(bookBasis.source));
  return !sameLists || (bookBasis.listed.length > 0 && !equal(bookMaking, bookBasis.making));
}

export function designOf({ bookStyle, bookParts }: BookWork) {
  const recipes = bookParts.filter(isPuzzle).map(({ recipe }) => recipe);
  return styleFor(bookStyle, puzzlesIn(bookParts), chosenLanguage(recipes));
}

export function withoutReport(part: Part): Part {
  if (!isPuzzle(part)) return part;
  const { report, ...rest } = part;
  return rest;
}

export function fileOf(work: BookWork) {
  const parts = work.bookParts.map(withoutReport);
  return { book: BOOK_FORMAT, ...work.bookCover, design: designOf(work), ...work.bookBasis, parts };
}

/** A part for a finished puzzle. Without a recipe, it has the words and choices that it shows. */
export function partFor(id: string, puzzle: Puzzle, recipe?: Partial<Recipe>): BookPuzzle {
  const { kind, title, entries } = puzzle;
  const words = entries.map(({ text, clue = "" }) => ({ text, clue }));
  return {
    id,
    recipe: { kind, title, words, choices: null, pins: [], seed: 0, ...recipe },
    puzzle,
    due: null,
    caption: "",
    ownChoices: {},
    apart: true,
  };
}

/** The choices of a puzzle that follows the book. `level` is its own if the book's is rising. */
export function choicesFor(making: Making, kind: Kind, own: Choices, level: unknown): Choices {
  const usual = making.level === "rising" ? (level ?? "medium") : making.level;
  return { ...making.choices[kind], level: usual, ...own };
}
