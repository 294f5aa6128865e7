/** The Print view's work: what is to be printed, how, and the set and the book that were made. */
import { type Message, message } from "../messages/say";
import type { PuzzleWithRecipe } from "../storage/record";
import { type Description, type Step, textStep, type WorkDefinition } from "../work/definition";
import { equal } from "../work/equal";
import { isPuzzle } from "./book/document";
import { type BookAction, reduceBook, stepOfBook } from "./book/reducer";
import { migrate } from "./released";
import { restore } from "./restore";
import { isSamePuzzle, withInputOf } from "./set/series";
import { emptyWork, type Forms, type List, type Mode, type PrintWork, type Series } from "./state";
import { PLAIN_WORDING } from "./style";

type FormChange = { [Name in keyof Forms]: { form: Name; change: Partial<Forms[Name]> } };

export type PrintAction =
  | { type: "mode"; mode: Mode }
  | ({ type: "choose"; typing?: string } & FormChange[keyof Forms])
  /** `opened` if the text comes from a file, and not from typing. */
  | { type: "text"; series: "set" | "book"; text: string; opened?: boolean }
  | { type: "correct"; series: "set" | "book"; corrections: List["corrections"] }
  /** `show` if the user asked to print this very puzzle. */
  | { type: "open"; sheet: PuzzleWithRecipe; show: boolean }
  | { type: "made"; made: Series }
  /** Brings back the input from which the set was made. */
  | { type: "revert" }
  | BookAction;

const TYPED_FIELDS = ["title", "subtitle", "author", "count", "instructions", "footer", "ownSize"];

function reduce(work: PrintWork, action: PrintAction): PrintWork {
  switch (action.type) {
    case "mode":
      return changed(work, { mode: action.mode });
    case "choose":
      return changed(work, { [action.form]: changed<object>(work[action.form], action.change) });
    case "text":
      return withText(work, action);
    case "correct": {
      const list = `${action.series}List` as const;
      return { ...work, [list]: { ...work[list], corrections: action.corrections } };
    }
    case "open": {
      const opened = withSheet(work, action.sheet);
      const setForm = changed(work.setForm, { from: "puzzle" });
      return action.show ? changed(opened, { mode: "sheet", setForm }) : opened;
    }
    case "made":
      return { ...work, set: action.made };
    case "revert":
      return withInputOf(work);
    case "openBook":
      return { ...work, ...reduceBook(work, action), mode: "book" };
    default:
      return changed<PrintWork>(work, reduceBook(work, action));
  }
}

/** The same object if the change makes no difference. */
function changed<Value extends object>(value: Value, change: Partial<Value>): Value {
  const same = Object.entries(change).every(([name, x]) => value[name as keyof Value] === x);
  return same ? value : { ...value, ...change };
}

function withText(work: PrintWork, action: PrintAction & { type: "text" }): PrintWork {
  const { series, text, opened } = action;
  const before = work[`${series}List`];
  const replaced = stepOf(action, work) === "replace" && text !== before.text;
  const list = changed(before, { text, corrections: replaced ? {} : before.corrections });
  const typed = changed(work, { [`${series}List`]: list });
  const language = replaced || !text.trim() ? "" : work.setForm.language;
  const setForm =
    series === "set" ? changed(work.setForm, { from: "list", language }) : work.setForm;
  return changed(typed, opened ? { mode: series, setForm } : { setForm });
}

/** Wording that was chosen for one puzzle does not suit the next. */
function withSheet(work: PrintWork, sheet: PuzzleWithRecipe): PrintWork {
  if (equal(work.sheet, sheet)) return work;
  if (!work.sheet || isSamePuzzle(work.sheet, sheet)) return { ...work, sheet };
  return { ...work, sheet, sheetStyle: changed(work.sheetStyle, PLAIN_WORDING) };
}

function stepOf(action: PrintAction, before: PrintWork): Step {
  switch (action.type) {
    case "mode":
      return "result";
    case "choose": {
      const field = action.typing ?? TYPED_FIELDS.find((name) => name in action.change);
      return field ? { typing: `${action.form}.${field}` } : "edit";
    }
    case "text":
      if (action.opened) return "replace";
      return textStep(action.series, before[`${action.series}List`].text, action.text);
    case "open":
      return before.sheet && !isSamePuzzle(before.sheet, action.sheet) ? "replace" : "edit";
    case "made":
      return before.set ? "replace" : "edit";
    case "revert":
      return "replace";
    case "correct":
      return "edit";
    default:
      return stepOfBook(action, before);
  }
}

/** Names what is in view, since that is what the next step may replace. */
function describe(work: PrintWork): Description | undefined {
  const { sheet, set, setForm, bookCover, bookParts } = work;
  const line = (title: string, detail: Message | undefined) => detail && { title, detail };
  const typed = (list: List) => (list.text.trim() ? message("print.typedLists") : undefined);
  const count = bookParts.filter(isPuzzle).length;
  const lines: Record<Mode, Description | undefined> = {
    sheet: sheet ? line(sheet.puzzle.title, message("print.sheet")) : undefined,
    set: set
      ? line(set.puzzles[0]?.title ?? "", message("print.setOf", { count: set.puzzles.length }))
      : line(setForm.title, typed(work.setList)),
    book: line(
      bookCover.title,
      bookParts.length ? message("print.bookOf", { count }) : typed(work.bookList),
    ),
  };
  return lines[work.mode] ?? lines.book ?? lines.set ?? lines.sheet;
}

export const printWork: WorkDefinition<PrintWork, PrintAction> = {
  view: "print",
  get empty() {
    return emptyWork();
  },
  reduce,
  stepOf,
  restore,
  migrate,
  describe,
};
