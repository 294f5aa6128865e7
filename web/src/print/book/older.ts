/** The book of work that was saved before a book was a document: a form, and puzzles made from it. */

import { isMessage, message } from "../../messages/say";
import { isObject, isWhole, parsePuzzle } from "../../puzzle/validate";
import { attempt } from "../../storage/attempt";
import { hash } from "../../storage/hash";
import { fieldsOf, itemsOf } from "../../work/shape";
import { type BookWork, choicesFor, partFor } from "./document";
import { restoreBook } from "./restore";

export function olderBook(saved: Record<string, unknown>): BookWork {
  const [form, series] = [fieldsOf(saved.bookForm), fieldsOf(saved.book)];
  const input = isObject(series.input) ? series.input : { ...form, list: saved.bookList };
  const ids = itemsOf(form.ids);
  const book = restoreBook({
    ...saved,
    bookCover: form,
    bookMaking: makingOf(form),
    bookBasis: { making: makingOf(input), source: input.list },
    bookChosen: ids.length > 0 && { ids, inView: form.from === "library" },
  });
  const stored = itemsOf(series.puzzles);
  const puzzles = stored.flatMap((puzzle) => attempt(() => parsePuzzle(puzzle)) ?? []);
  const { making } = book.bookBasis;
  const parts = puzzles.map((puzzle, index) => {
    const choices = choicesFor(making, puzzle.kind, {}, undefined);
    return { ...partFor(`older-${index}`, puzzle, { choices }), apart: false };
  });
  const listed = parts.map(({ id, recipe: { title, words, kind } }) => ({
    ...{ id, title, words, kind },
    ...{ section: "", caption: "", choices: {} },
  }));
  const total = isWhole(series.cutShortOf) ? series.cutShortOf : stored.length;
  const done = puzzles.length;
  return {
    ...book,
    bookId: done ? hash(JSON.stringify(puzzles)) : "",
    bookBasis: { ...book.bookBasis, listed },
    bookParts: parts,
    bookNotes: [
      ...(done < total ? [message("book.cutShort", { done, total })] : []),
      ...[...itemsOf(series.problems), ...itemsOf(series.notices)].filter(isMessage),
    ],
  };
}

function makingOf({ kinds, level, side }: Record<string, unknown>) {
  const sized = isWhole(side) && side > 0;
  return { kinds, level, choices: sized ? { wordsearch: { size: [side, side] } } : {} };
}
