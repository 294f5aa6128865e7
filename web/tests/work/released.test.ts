/** The samples were taken from a browser in which the second release had been used in each view. */
import { expect, test } from "vitest";
import { isMessage } from "../../src/messages/say";
import { openBook } from "../../src/print/book/restore";
import { restore } from "../../src/print/restore";
import { printWork } from "../../src/print/work";
import { parseRecord } from "../../src/storage/record";
import { parseRound } from "../../src/storage/rounds";
import { asSaved, definition as createWork } from "../create/session";
import { fixture } from "../puzzle/twins";
import { inEnglish as solveWork } from "../solve/solving";

const DRAFTS = fixture("formats/drafts");
// Problems have joined the notices.
const { problems, ...set } = DRAFTS.print.state.set;

test.each([
  ["solve", solveWork, {}],
  ["create", createWork, {}],
  ["print", printWork, { set }],
])("a draft of %s keeps every field, message and choice", (view, definition, migrated) => {
  const { state, description } = DRAFTS[view];
  expect(asSaved(definition.restore(state))).toMatchObject({ ...state, ...migrated });
  expect(isMessage(description.detail)).toBe(true);
});

test("a class set's problems are still told", () => {
  const { state } = DRAFTS.print;
  const [problem, ...notices] = set.notices;
  const restored = printWork.restore({ ...state, set: { ...set, problems: [problem], notices } });
  expect([problems, restored.set.notices]).toEqual([[], set.notices]);
});

test("a book that was made in English stays so on a German page, unlike one begun there", () => {
  const { state } = DRAFTS.print;
  const wording = (saved: object, page: string) => restore(saved, page).bookStyle.language;
  expect([wording(state, "de"), wording(state, "en")]).toEqual(["en", ""]);
  expect(wording({ ...state, bookParts: [] }, "de")).toBe("");
  expect(wording({ ...state, bookStyle: { language: "fr" } }, "de")).toBe("fr");
  expect(wording({ ...state, setForm: printWork.empty.setForm }, "de")).toBe("");
});

test("an exported library keeps its games, its results and its book", () => {
  const { records, rounds, books } = fixture("formats/library-books");
  expect(records.map(parseRecord)).toMatchObject(records);
  expect(rounds.map(parseRound)).toEqual(rounds);
  expect(books.map(openBook)).toMatchObject([
    { bookCover: { title: "Rainy days" }, bookParts: books[0].parts },
  ]);
});
