import { expect, test } from "vitest";
import { contentsOf } from "../../src/print/contents";
import { Making } from "../../src/print/set/making";
import { isOutOfDate } from "../../src/print/set/series";
import { puzzleId } from "../../src/storage/record";
import { pythonEngine } from "../python";
import { choose, FRAME, ISLANDS, newWork, reloaded } from "./samples";

const engine = pythonEngine();

async function withSet() {
  const { work, kept } = newWork();
  work.dispatch({ type: "open", sheet: { puzzle: ISLANDS }, show: true });
  work.dispatch({ type: "mode", mode: "set" });
  choose(work, "setForm", { count: 3 });
  const making = new Making(work, engine);
  await making.start();
  return { work, kept, making };
}

async function startAndStop(making: Making) {
  const stopWatching = making.progress.subscribe((progress) => progress?.done && making.stop());
  await making.start();
  stopWatching();
}

test("stopping a second making keeps the finished set, and offers the part", async () => {
  const { work, kept, making } = await withSet();
  const finished = work.state.value.set;
  choose(work, "setForm", { count: 200 });
  await startAndStop(making);
  expect(work.state.value.set).toBe(finished);

  const part = making.setback.value?.part;
  if (part) making.keep(part);
  expect(reloaded(work).set?.cutShortOf).toBe(200);
  expect(kept.at(-1)?.set).toBe(finished);
});

test("a class set is out of date once another puzzle is open", async () => {
  const { work, making } = await withSet();
  expect(isOutOfDate(reloaded(work))).toBe(false);
  work.dispatch({ type: "open", sheet: { puzzle: FRAME }, show: false });
  expect(isOutOfDate(reloaded(work))).toBe(true);
  expect(contentsOf(work.state.value, [])[0]?.puzzle.title).toBe(ISLANDS.title);

  work.dispatch({ type: "revert" });
  expect([work.state.value.sheet?.puzzle, isOutOfDate(work.state.value)]).toEqual([ISLANDS, false]);
  work.undo();
  await making.start();
  expect(isOutOfDate(work.state.value)).toBe(false);
  expect(work.state.value.set?.puzzles[0]?.kind).toBe(FRAME.kind);
});

test("a title given in the library reaches the sheet and its set", async () => {
  const { work } = await withSet();
  const renamed = (puzzle = ISLANDS, title = "Isles") => ({
    id: puzzleId(puzzle),
    puzzle: { ...puzzle, title },
    titled: 1,
    updated: 1,
  });
  const records = [renamed(), renamed(work.state.value.set?.puzzles[1], "For Sam")];
  const titles = () => contentsOf(work.state.value, records).map(({ puzzle }) => puzzle.title);
  expect(titles()).toEqual(["Isles", "For Sam", "Isles"]);
  work.dispatch({ type: "mode", mode: "sheet" });
  expect(titles()).toEqual(["Isles"]);
});

test("a class set keeps out the words that its model's recipe bans", async () => {
  const { work } = newWork();
  const recipe = { recipe: 2, choices: { filler: "xz", banned: "xxx", level: "custom" } };
  work.dispatch({ type: "open", sheet: { puzzle: ISLANDS, recipe }, show: true });
  choose(work, "setForm", { count: 2 });
  await new Making(work, engine).start();
  const rows = work.state.value.set?.puzzles.flatMap(({ grid }) => grid.map((row) => row.join("")));
  expect(String(rows)).toMatch(/ZZ/);
  expect(String(rows)).not.toMatch(/XXX/);
});

test("a class set keeps its model's level and its limit of size", async () => {
  const setOf = async (puzzle: typeof ISLANDS, choices: object) => {
    const { work } = newWork();
    work.dispatch({ type: "open", sheet: { puzzle, recipe: { choices } }, show: true });
    choose(work, "setForm", { count: 3 });
    const making = new Making(work, engine);
    await making.start();
    return { puzzles: work.state.value.set?.puzzles ?? [], making };
  };
  const { puzzles } = await setOf(ISLANDS, { level: "hard", custom: { directions: ["up"] } });
  const climbs = puzzles.flatMap(({ entries }) =>
    entries.map(({ cells: [first, second] }) => (second?.[0] ?? 0) - (first?.[0] ?? 0)),
  );
  expect(new Set(climbs)).toEqual(new Set([-1]));
  const { making } = await setOf(FRAME, { capped: true, rows: 2, columns: 2 });
  expect(making.setback.value?.refusal).toBeDefined();
});
