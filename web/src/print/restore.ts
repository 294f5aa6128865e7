/** Checks saved work. A damaged field takes its default, and the rest are kept. */

import { restoreCorrections } from "../lists/corrections";
import { LANGUAGE } from "../messages/language";
import { isMessage } from "../messages/say";
import { KINDS, LEVELS, type Puzzle } from "../puzzle/types";
import { isObject, isWhole, parsePuzzle } from "../puzzle/validate";
import { attempt } from "../storage/attempt";
import type { PuzzleWithRecipe } from "../storage/record";
import { fieldsOf, itemsOf, oneOf, type Shape, soundFields } from "../work/shape";
import { olderBook } from "./book/older";
import { restoreBook, withWordingKept } from "./book/restore";
import { inputFrom } from "./set/series";
import {
  emptyWork,
  type Input,
  type List,
  MODES,
  type PrintWork,
  type Series,
  type SetForm,
  SHEETS_IN_SET,
} from "./state";
import { restoreStyle } from "./style";

const SET_FORM: Record<keyof SetForm, Shape> = {
  level: oneOf(LEVELS),
  side: (side) => isWhole(side) && side >= 0,
  from: oneOf(["puzzle", "list"]),
  kind: oneOf(KINDS),
  title: "string",
  language: "string",
  levelled: "boolean",
  findPictures: "boolean",
  countOnly: "boolean",
  count: (count) => isWhole(count) && SHEETS_IN_SET.min <= count && count <= SHEETS_IN_SET.max,
};

export function restore(saved: unknown, page = LANGUAGE): PrintWork {
  const [work, usual] = [fieldsOf(saved), emptyWork()];
  const restored = {
    ...usual,
    ...soundFields(work, { mode: oneOf(MODES) }),
    sheet: sheet(work.sheet),
    sheetStyle: restoreStyle(work.sheetStyle, usual.sheetStyle),
    setStyle: restoreStyle(work.setStyle, usual.setStyle),
    setForm: setForm(work.setForm),
    setList: list(work.setList),
    set: series(work.set),
    ...("bookForm" in work ? olderBook(work) : restoreBook(work)),
  };
  // A set's form has had a language for as long as the page has.
  return "language" in fieldsOf(work.setForm) ? restored : withWordingKept(restored, page);
}

function setForm(saved: unknown): SetForm {
  return { ...emptyWork().setForm, ...soundFields(saved, SET_FORM) };
}

function list(saved: unknown): List {
  const { text, corrections } = fieldsOf(saved);
  return {
    text: typeof text === "string" ? text : "",
    corrections: restoreCorrections(corrections),
  };
}

export function puzzlesIn(saved: unknown): Puzzle[] {
  return itemsOf(saved).flatMap((puzzle) => attempt(() => parsePuzzle(puzzle)) ?? []);
}

function sheet(saved: unknown): PuzzleWithRecipe | null {
  const [puzzle] = puzzlesIn([fieldsOf(saved).puzzle]);
  return puzzle ? { puzzle, ...soundFields(saved, { recipe: {}, titled: "number" }) } : null;
}

function setInput(saved: Record<string, unknown>): Input {
  const form = setForm({ ...saved, levelled: "countOnly" in saved });
  return inputFrom(form, sheet(saved.model), list(saved.list));
}

function series(saved: unknown): Series | null {
  if (!isObject(saved)) return null;
  const [stored, puzzles] = [itemsOf(saved.puzzles), puzzlesIn(saved.puzzles)];
  if (!puzzles.length) return null;
  // With some of its puzzles damaged, it must not pass for whole.
  const damaged = puzzles.length < stored.length && stored.length;
  const cutShortOf = isWhole(saved.cutShortOf) ? saved.cutShortOf : damaged;
  return {
    input: setInput(fieldsOf(saved.input)),
    puzzles,
    notices: [...itemsOf(saved.problems), ...itemsOf(saved.notices)].filter(isMessage),
    ...(cutShortOf && { cutShortOf }),
  };
}
