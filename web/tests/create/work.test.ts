import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { matchesInput, outOfDate } from "../../src/create/work";
import { say } from "../../src/messages/say";
import { parsePuzzle } from "../../src/puzzle/validate";
import { pythonEngine } from "../python";
import { asSaved, definition, Session } from "./session";

const engine = pythonEngine();
const BIRDS = "heron\nrobin\nswift\neagle\nwren";
const PLANETS = "mars\nearth\nvenus\nsaturn";
const fixture = (name: string) =>
  readFileSync(new URL(`../../../tests/fixtures/${name}`, import.meta.url), "utf8");
const start = (kind: string, words: string) => new Session(engine, { kind, words }).until();
const texts = (session: Session) => session.puzzle.entries.map(({ text }) => text).sort();

test("the example is nobody's work, follows the kind, and takes its title with it", async () => {
  const session = await new Session(engine).until();
  expect([session.state.title, texts(session).length]).toEqual(["On the farm", 12]);
  expect(definition.describe(session.state)).toBeUndefined();
  await session.do({ type: "kind", kind: "phrases" });
  expect([session.state.title, session.puzzle.kind]).toEqual(["Sayings", "phrases"]);
  await session.paste("easy come, easy go");
  expect(session.state.title).toBe("");
  await session.do({ type: "kind", kind: "wordsearch" });
  expect(session.state.words).toBe("easy come, easy go");
  expect(say(definition.describe(session.state).detail)).toContain("easy come");
});

test("an example from another language is replaced, and the user's own work is not", async () => {
  const { state } = await start("wordsearch", "Schaf\nWiese\nEsel");
  const saved = { ...state, title: "Bauernhof" };
  const restored = (example: object) => definition.restore(asSaved({ ...saved, example }));
  expect(restored({ words: true, title: true })).toMatchObject({
    title: "On the farm",
    made: {},
    task: { input: { words: say("make.exampleWords") } },
  });
  expect(restored({ words: true, title: false }).title).toBe("Bauernhof");
  expect(restored({ words: false, title: true })).toMatchObject(asSaved({ ...saved, example: {} }));
});

test("a number fill-in stays when the example beside it changes its language", async () => {
  const session = await new Session(engine, { kind: "numbers" }).until();
  const { puzzle } = session;
  await session.do({ type: "kind", kind: "wordsearch" });
  const restored = definition.restore(asSaved({ ...session.state, words: "Schaf\nWiese\nEsel" }));
  expect(restored.words).toBe(say("make.exampleWords"));
  expect(restored.made.numbers?.layouts.map((layout) => layout.puzzle)).toEqual([puzzle]);
});

test("a draft is known by its words, not by the head of their table", async () => {
  const { state } = await start("wordsearch", "Word,Clue\nowl,night bird\nfox,red animal");
  expect(definition.describe(state).detail.values.start).toEqual(["owl", "fox"]);
});

test("a chosen layout outlasts a reload, an Enter, a title and a visit to another kind", async () => {
  const words = fixture("lists/states.txt").trim();
  const session = new Session(engine, { kind: "crisscross", words });
  await session.until((state) => state.made.crisscross?.layouts.length > 2);
  session.work.dispatch({ type: "layout", index: 1 });
  session.controller.stop();
  const { puzzle, made } = session;
  const again = await session.reload();
  await again.type("\n");
  await again.do({ type: "title", title: "States", time: 1 });
  await again.do({ type: "kind", kind: "wordsearch" }, { type: "kind", kind: "crisscross" });
  expect([again.puzzle, again.made.layouts, again.made.chosen]).toEqual([puzzle, made.layouts, 1]);
  expect(outOfDate(again.state)).toBeUndefined();
});

test("a search that a reload cuts short goes on, and leaves the choice alone", async () => {
  const session = new Session(engine, { kind: "crisscross", words: fixture("lists/states.txt") });
  await session.until((state) => state.made.crisscross?.layouts.length > 1);
  session.work.dispatch({ type: "layout", index: 0 });
  const { puzzle, made, state } = session;
  session.controller.stop();
  const again = new Session(engine, state);
  await again.until(() => again.made.layouts.length > made.layouts.length);
  again.controller.stop();
  expect(again.puzzle).toEqual(puzzle);
  const grids = again.made.layouts.map((layout) => JSON.stringify(layout.puzzle.grid));
  expect(new Set(grids).size).toBe(grids.length);

  const count = again.made.layouts.length;
  again.work.dispatch({ type: "improve" });
  await again.until(() => again.made.layouts.length > count);
  again.controller.stop();
  expect(again.made.chosen).toBe(again.made.layouts.length - 1);
  expect((await again.reload()).puzzle).toEqual(again.puzzle);
});

test("doing without a word is remembered, and covers no other word", async () => {
  const session = await start("crisscross", `${PLANETS}\npool`);
  const { reason, offers } = session.made.ending;
  expect(say(reason)).toContain("pool");
  expect(offers.map(({ label }) => say(label))).toEqual(["Make it without “pool”"]);
  expect((await session.reload()).made.ending).toEqual(session.made.ending);

  const agreed = await (await start("crisscross", `${PLANETS}\npool`)).choose(offers[0].changes);
  const again = await agreed.reload();
  expect([again.puzzle, again.made.ending.type]).toEqual([agreed.puzzle, "best"]);
  expect(again.layout.notices.map((notice) => say(notice)).join()).toContain("pool");
  await again.paste(`${PLANETS}\npool\njiffy`);
  expect(say(again.made.ending.reason)).toContain("jiffy");
  expect(outOfDate(again.state)).toBe("stale");
});

test("a puzzle is out of date while its list is made, refused or stopped", async () => {
  const session = await start("wordsearch", BIRDS);
  const { puzzle } = session;
  session.work.dispatch({ type: "words", words: PLANETS });
  expect([outOfDate(session.state), session.puzzle]).toEqual(["working", puzzle]);
  session.controller.stop();
  expect(outOfDate((await session.reload()).state)).toBe("stale");

  const small = await (await start("wordsearch", "cat\nowl")).choose({
    fit: "exact",
    rows: 6,
    columns: 6,
  });
  await small.paste("cat\nowl\nhippopotamus");
  expect([outOfDate(small.state), texts(small)]).toEqual(["stale", ["cat", "owl"]]);
  await small.choose(small.made.ending.offers[0].changes);
  expect([outOfDate(small.state), texts(small).length]).toEqual([undefined, 3]);
});

test("opening a puzzle, a theme and clearing the shape can each be undone", async () => {
  const session = await start("wordsearch", BIRDS);
  const { record } = session;
  await session.choose({ shape: "heart", message: "fly away" });
  await session.do({ type: "title", title: "Mine", time: 1 });
  const mine = session.state;
  const changes = [
    () => session.open(record),
    () => session.do({ type: "list", words: PLANETS, title: "Space" }),
    () => session.choose({ shape: "painted", mask: ["...", "..."] }),
  ];
  for (const change of changes) {
    await change();
    const changed = session.state;
    expect(changed).not.toEqual(mine);
    expect((await session.undo()).state).toBe(mine);
    session.work.redo();
    expect(session.state).toBe(changed);
    await session.undo();
  }
  expect(session.replaced).toContain(mine);
});

test("a puzzle with no recipe opens as it is, with the choices that it shows", async () => {
  const maker = await start(
    "wordsearch",
    "owl: hoots, hunts\nbat: flies\nmoth: flutters\nfox: barks",
  );
  await maker.choose({ level: "easy", shape: "diamond", case: "lower", seed: 7 });
  const session = await (await new Session(engine).open({ puzzle: maker.puzzle })).reload();
  expect([session.puzzle, session.faults]).toEqual([maker.puzzle, []]);
  expect(session.state.choices.wordsearch).toMatchObject({
    level: "easy",
    case: "lower",
    custom: {},
  });
  await session.choose({ seed: 2 });
  const clues = ({ puzzle }: Session) => puzzle.entries.map(({ text, clue }) => [text, clue]);
  const shape = ({ puzzle }: Session) => puzzle.grid.map((row) => row.map(Boolean));
  expect([clues(session), shape(session)]).toEqual([clues(maker), shape(maker)]);
});

test.each(["phrases", "crisscross", "crossword", "hebrew", "lower-case"])(
  "%s.json opens as its own kind, and is made again from the same list",
  async (name) => {
    const puzzle = parsePuzzle(JSON.parse(fixture(`formats/${name}.json`)));
    const session = await new Session(engine).open({ puzzle });
    expect([session.state.kind, session.puzzle]).toEqual([puzzle.kind, puzzle]);
    session.work.dispatch({ type: "choose", changes: { seed: 5 } });
    await session.until((state) => !state.task || matchesInput(state));
    const list = ({ entries }) => entries.map(({ text, clue }) => [text, clue]).sort();
    expect([matchesInput(session.state), list(session.puzzle)]).toEqual([true, list(puzzle)]);
  },
);

test("corrections to the list are used, saved in the recipe, and dropped with the list", async () => {
  const session = await start("wordsearch", "Hund\tdog\nKatze\tcat\nMaus\tmouse");
  const corrections = { columns: ["clue", "word"] } as const;
  await session.do({ type: "correct", corrections });
  expect(texts(session)).toEqual(["cat", "dog", "mouse"]);
  const opened = await (await new Session(engine).open(session.record)).choose({ seed: 3 });
  expect([opened.state.corrections, texts(opened)]).toEqual([corrections, ["cat", "dog", "mouse"]]);
  expect((await opened.paste(BIRDS)).state.corrections).toEqual({});
});

/** The first release's criss-crosses had `easy` for a level. */
const withLevel = ({ easy, ...choices }: { easy?: boolean }) =>
  easy === undefined ? choices : { ...choices, level: easy ? "easy" : "standard" };

test("the first release's drafts keep every word and choice", async () => {
  const drafts = JSON.parse(fixture("formats/drafts-create.json"));
  for (const [name, values] of Object.entries<Record<string, object>>(drafts)) {
    const work = await definition.migrate(async (key) => values[key]);
    const { kind, title, words, ...choices } = values.create as Record<string, unknown>;
    expect(work).toMatchObject({ kind, title, words, example: { words: name === "example" } });
    expect(work.choices).toMatchObject({
      wordsearch: choices,
      phrases: choices,
      crisscross: withLevel(values.crisscross ?? {}),
    });
    const session = await new Session(engine, work).until();
    // The release did not save the consent to do without a word.
    expect(session.made.ending.type).toBe(name === "crisscross" ? "refused" : "found");
  }
  expect(await definition.migrate(async () => undefined)).toBeUndefined();
});

test("the first release's recipes open with their own grids, words and choices", async () => {
  const files = ["library-create", "library-recipes"];
  const records = files.flatMap((name) => JSON.parse(fixture(`formats/${name}.json`)).records);
  expect(records).toHaveLength(5);
  for (const { puzzle: saved, recipe } of records) {
    const puzzle = parsePuzzle(saved);
    const session = await new Session(engine).open({ puzzle, recipe });
    const { kind, title, words, ...released } = recipe;
    const choices = withLevel(released);
    expect(session.state).toMatchObject({
      words,
      title: puzzle.title,
      choices: { [puzzle.kind]: choices },
    });
    expect([session.puzzle, outOfDate(session.state)]).toEqual([puzzle, undefined]);
    expect(session.record.recipe).toMatchObject({ recipe: 2, words, choices });
  }
});

test("whichever saved field is damaged, the words stay and a puzzle is shown", async () => {
  const session = await start("wordsearch", BIRDS);
  const paths = (value: object, depth: number): string[][] =>
    Object.entries(value).flatMap(([name, inner]) => [
      [name],
      ...(depth && inner && typeof inner === "object" && name !== "puzzle"
        ? paths(inner, depth - 1).map((path) => [name, ...path])
        : []),
    ]);
  for (const path of paths(asSaved(session.state), 5).filter(([name]) => name !== "words")) {
    for (const damage of [null, 7.5, [{}]]) {
      const saved = asSaved(session.state);
      path.slice(0, -1).reduce((inner, name) => inner[name], saved)[path.at(-1)] = damage;
      const work = definition.restore(saved);
      expect(work.words).toBe(BIRDS);
      expect(Boolean(work.task) || matchesInput(work), path.join(".")).toBe(true);
    }
  }
});
