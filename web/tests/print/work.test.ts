import { expect, test } from "vitest";
import { say } from "../../src/messages/say";
import { dueIn, isAhead, puzzlesIn } from "../../src/print/book/document";
import { isOutOfDate } from "../../src/print/set/series";
import { plainStyle, worksheetStyle } from "../../src/print/style";
import { printWork } from "../../src/print/work";
import { parsePuzzle } from "../../src/puzzle/validate";
import { choose, FRAME, ISLANDS, newWork, reloaded, sample } from "./samples";

const RELEASED = sample("print-work");

async function migrated(changes: object = {}) {
  const values = { ...RELEASED, ...changes };
  const work = await printWork.migrate(async (name) => values[name]);
  if (!work) throw new Error("nothing was migrated");
  return work;
}

test("what was chosen for one puzzle or for a book does not reach the next worksheet", () => {
  const { work } = newWork();
  work.dispatch({ type: "open", sheet: { puzzle: ISLANDS }, show: true });
  choose(work, "bookStyle", { paper: "6x9", largePrint: true });
  expect(work.state.value.sheetStyle).toEqual(plainStyle());

  const own = { instructions: "Ring the islands.", language: "fr", largePrint: true };
  choose(work, "sheetStyle", { ...own, paper: "6x9" });
  expect(worksheetStyle(work.state.value.sheetStyle)).toEqual(plainStyle());
  choose(work, "sheetStyle", { paper: "letter" });
  expect(worksheetStyle(work.state.value.sheetStyle)).toEqual({ ...plainStyle(), paper: "letter" });

  work.dispatch({ type: "open", sheet: { puzzle: { ...ISLANDS, title: "Isles" } }, show: true });
  expect(work.state.value.sheetStyle).toMatchObject(own);
  work.dispatch({ type: "open", sheet: { puzzle: FRAME }, show: true });
  expect(work.state.value.sheetStyle).toMatchObject({ instructions: "", language: "" });
  work.undo();
  expect(work.state.value.sheetStyle).toMatchObject(own);
});

test("a change that changes nothing is no step", () => {
  const { work } = newWork();
  work.dispatch({ type: "open", sheet: { puzzle: ISLANDS }, show: true });
  const before = work.state.value;
  work.dispatch({ type: "open", sheet: structuredClone({ puzzle: ISLANDS }), show: true });
  work.dispatch({ type: "text", series: "book", text: "" });
  work.dispatch({ type: "revert" });
  choose(work, "setForm", { count: before.setForm.count });
  expect(work.state.value).toBe(before);
});

test("corrections outlast typing but not a new file, and the old lists can be had back", () => {
  const { work, kept } = newWork();
  work.dispatch({ type: "text", series: "book", text: "a\tb" });
  work.dispatch({ type: "correct", series: "book", corrections: { lists: "rows" } });
  work.dispatch({ type: "text", series: "book", text: "a\tbe" });
  const typed = { text: "a\tbe", corrections: { lists: "rows" } };
  expect(reloaded(work).bookList).toEqual(typed);
  work.dispatch({ type: "text", series: "book", text: "c\td", opened: true });
  expect(work.state.value).toMatchObject({ mode: "book", bookList: { text: "c\td" } });
  expect(work.state.value.bookList.corrections).toEqual({});
  expect(kept.map((state) => state.bookList)).toEqual([typed]);
});

test("the first release's work opens whole", async () => {
  const work = await migrated();
  const style = { paper: "6x9", largePrint: true, instructions: "Ring the words.", language: "fr" };
  expect(work).toMatchObject({
    mode: "book",
    sheet: { puzzle: ISLANDS },
    sheetStyle: { ...style, keysPerPage: 1 },
    bookStyle: { ...style, keysPerPage: 6, nameAndDate: false },
    setForm: { from: "puzzle", title: "Spelling", count: 2, level: "easy", side: 8 },
    bookCover: { title: "Rainy days", author: "Ann" },
    bookMaking: { kinds: ["wordsearch", "crisscross"], choices: { wordsearch: { size: [8, 8] } } },
    setList: { text: "because\nfriend" },
    bookList: { text: RELEASED["print-lists"].text, corrections: { lists: "columns" } },
  });
  const [set, book] = [RELEASED["print-set"], RELEASED["print-book"]];
  expect(work.set?.puzzles).toEqual(set.puzzles.map(parsePuzzle));
  expect(work.set?.notices.map((x) => say(x))).toEqual([...set.problems, ...set.notices]);
  expect(puzzlesIn(work.bookParts)).toEqual(book.puzzles.map(parsePuzzle));
  expect(work.bookNotes.map((x) => say(x))).toEqual([...book.problems, ...book.notices]);
  expect([isOutOfDate(work), work.set?.cutShortOf, isAhead(work)]).toEqual([
    false,
    undefined,
    false,
  ]);
  expect(printWork.restore(JSON.parse(JSON.stringify(work)))).toEqual(work);
  expect(await printWork.migrate(async () => undefined)).toBeUndefined();
});

test("a released set of other words, and a book that was stopped, are marked so", async () => {
  const notices = ["Stopped after 4 of 800. What was made is kept."];
  const work = await migrated({
    "print-sheet": { parcels: [{ puzzle: FRAME }] },
    "print-book": { ...RELEASED["print-book"], notices },
  });
  expect(isOutOfDate(work)).toBe(true);
  expect(work.bookNotes[0]).toEqual({ code: "book.cutShort", values: { done: 3, total: 800 } });
});

test("damage to one saved field spares the others", async () => {
  const work = await migrated();
  for (const junk of [null, 7, "x", [7], { puzzles: 7, kinds: [], paper: 7, input: 7 }]) {
    for (const name of Object.keys(work) as (keyof typeof work)[]) {
      if (name === "bookId" && junk === "x") continue;
      const restored = printWork.restore({ ...work, [name]: junk });
      expect(restored).toEqual({ ...work, [name]: printWork.empty[name] });
    }
  }
  const bookParts = work.bookParts.map((part, at) => (at ? part : { ...part, puzzle: {} }));
  expect(dueIn(printWork.restore({ bookParts }).bookParts)).toHaveLength(1);
});
