import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isExample } from "../../src/solve/example";
import { linkInput } from "../../src/solve/restore";
import { solveWork } from "../../src/solve/work";
import { fixture } from "../puzzle/twins";
import { pythonEngine } from "../python";
import { inEnglish, Solving } from "./solving";

const engine = pythonEngine();
const FOLDER = new URL("../../src/generated/examples/", import.meta.url);
const built = (file: string) => JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));
const { grid, words } = inEnglish.empty;
const asSaved = (state: object) => JSON.parse(JSON.stringify(state));

const english = built("en.json");
const inAnother = solveWork({
  ...english,
  example: { grid: "E U L E", words: "Eule", phrase: "" },
});

test.each(readdirSync(FOLDER))("%s is what Python answers, and holds its phrase", async (file) => {
  const { reading, answer, example, ...boxes } = solveWork(built(file)).empty;
  const solving = await new Solving(engine, {}, boxes).settled();
  expect(solving.state.reading).toEqual(reading);
  expect(solving.state.answer).toEqual({ ...answer, fraction: solving.state.answer.fraction });
  expect(answer.findings.map(({ text, count }) => [text, count])).toEqual(
    example.words.split("\n").map((word) => [word, 1]),
  );
  expect(solving.controller.wordsTable.table.value.plain).toBe(true);
  await solving.choose({ mode: "phrase", phrase: example.phrase });
  expect(solving.headline).toEqual(["Phrase found"]);
});

test("the example is solved without Python, and is nothing to keep", () => {
  const solving = new Solving({ run: () => new Promise<never>(() => {}) });
  expect(solving.headline).toEqual(["9 of 9 words found"]);
  expect(solving.display.marks).toHaveLength(9);
  expect(inEnglish.describe(solving.state)).toBeUndefined();
});

test("it keeps its words while a letter is tried, and gives them up to another grid", async () => {
  const solving = new Solving(engine);
  const [row, column] = solving.display.rows[1].paths[0][0];
  const cells = solving.state.reading.grid.with(
    row,
    grid.split("\n")[row].split(" ").with(column, "X"),
  );
  await solving.grid(cells.map((letters) => letters.join(" ")).join("\n"));
  expect(solving.headline).toEqual(["8 of 9 words found", "Not found: “Kingfisher”."]);
  await solving.grid("C A T S\nX O X X\nD O G S");
  expect(solving.state.words).toBe("");
});

test("an untouched example follows the language, with the choices made on it", async () => {
  const solving = await new Solving(engine).do({ type: "hide", hidden: true });
  await solving.do(solving.display.select(2));
  expect(inEnglish.restore(asSaved(solving.state)).revealed).toEqual(["owl"]);
  const state = inAnother.restore(asSaved(solving.state));
  expect(state).toEqual({ ...inAnother.empty, hidden: true });
});

test.each([
  { type: "typeWords", text: `${words}\nDodo` },
  { type: "typeGrid", text: `${grid}\n` },
  { type: "choose", options: { phrase: "the early" } },
  { type: "readPicture", file: "photo" },
  { type: "clear" },
] as const)("the user's own work never does: $type", (action) => {
  const state = asSaved(inEnglish.reduce(inEnglish.empty, action));
  expect(asSaved(inAnother.restore(state))).toEqual(state);
});

test("a link to the example carries its words into any language", async () => {
  const input = linkInput(inEnglish.empty);
  const solving = await new Solving(engine, {}, { ...inAnother.empty, words: "x" }).do({
    type: "openLink",
    input,
  });
  expect(solving.headline).toEqual(["9 of 9 words found"]);
});

test("the earlier example gives way if untouched, and otherwise keeps its words", async () => {
  const saved = fixture("formats/solve-example");
  expect(inEnglish.restore(saved)).toEqual(inEnglish.empty);
  const edited = { ...saved, grid: saved.grid.replace("K I N G", "K O N G") };
  const reopened = await new Solving(engine, {}, edited).settled();
  const linked = await new Solving(engine).do({ type: "openLink", input: edited });
  for (const solving of [reopened, linked]) {
    expect(isExample(solving.state)).toBe(false);
    expect(solving.headline).toEqual(["8 of 9 words found", "Not found: “Kingfisher”."]);
  }
});
