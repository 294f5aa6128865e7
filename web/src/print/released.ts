/** Builds the work from the six values that the first release saved. */

import { message } from "../messages/say";
import type { Puzzle } from "../puzzle/types";
import { fieldsOf, itemsOf } from "../work/shape";
import { puzzlesIn, restore } from "./restore";
import { inputOf } from "./set/series";
import type { Input, PrintWork } from "./state";

const NAMES = ["form", "choices", "lists", "sheet", "set", "book"];
const STOPPED = /^Stopped after \d+ of (\d+)\./;

export async function migrate(
  released: (name: string) => Promise<unknown>,
): Promise<PrintWork | undefined> {
  const values = await Promise.all(NAMES.map((name) => released(`print-${name}`)));
  if (values.every((value) => value === undefined)) return undefined;
  const [form = {}, choices, lists, sheet, set = {}, book = {}] = values.map(fieldsOf);
  const { level, side, bookKind } = form;
  const forms = {
    mode: form.mode,
    sheet: itemsOf(sheet?.parcels)[0],
    sheetStyle: { ...choices, keysPerPage: form.sheetKeys },
    setStyle: { ...choices, keysPerPage: form.setKeys },
    bookStyle: { ...choices, keysPerPage: form.bookKeys, nameAndDate: false },
    setForm: {
      level,
      side,
      count: form.count,
      from: form.setFrom,
      kind: form.setKind,
      title: form.setTitle,
    },
    bookForm: {
      ...form,
      from: form.bookFrom === "library" ? "library" : "list",
      kinds: bookKind === "both" ? ["wordsearch", "crisscross"] : [bookKind],
    },
    setList: { text: form.words },
    bookList: { text: lists?.text, corrections: { lists: form.orientation } },
  };
  const first = puzzlesIn(itemsOf(set.puzzles).slice(0, 1))[0];
  return restore({
    ...forms,
    set: series(set, setInput(restore(forms), first)),
    book: series(book),
  });
}

function series({ puzzles, problems, notices }: Record<string, unknown>, input?: Input): object {
  const texts = (saved: unknown) => itemsOf(saved).filter((text) => typeof text === "string");
  const verbatim = (text: string) => message("common.verbatim", { text });
  const total = texts(notices)[0]?.match(STOPPED)?.[1];
  return {
    input,
    puzzles,
    problems: texts(problems).map(verbatim),
    notices: texts(notices)
      .slice(total ? 1 : 0)
      .map(verbatim),
    cutShortOf: total && Number(total),
  };
}

/** The release did not record a set's input. Its words show whether the form's is still it. */
function setInput(work: PrintWork, first: Puzzle | undefined): Input {
  const input = inputOf(work);
  const words = (puzzle: Puzzle) => String(puzzle.entries.map(({ text }) => text).sort());
  const matches = (puzzle: Puzzle) =>
    "model" in input
      ? words(input.model.puzzle) === words(puzzle)
      : puzzle.entries.every(({ text }) => input.list.text.includes(text));
  return !first || matches(first) ? input : { model: { puzzle: first }, count: work.setForm.count };
}
