import { expect, test, vi } from "vitest";
import { message, say, UserError } from "../../src/messages/say";
import { solveInputFromLink } from "../../src/puzzle/link";
import { parsePuzzle } from "../../src/puzzle/validate";
import { currentAnswer } from "../../src/solve/questions";
import { linkInput } from "../../src/solve/restore";
import { unchangedSource, withDetailsOf } from "../../src/solve/source";
import { fixture } from "../puzzle/twins";
import { pythonEngine } from "../python";
import { inEnglish, Solving } from "./solving";

const engine = pythonEngine();
const PETS = "C A T S\nX O X X\nD O G S";
const FARM = "P I G Q\nH E N Q\nC O W Q\n\npig\nhen\ncow";

async function pets(words = "cats\ndog", services = {}) {
  const solving = await new Solving(engine, services).grid(PETS);
  return solving.words(words);
}

const found = ({ display }: Solving) => display.foundRows.map((row) => display.rows[row].text);
const drawn = ({ display }: Solving) =>
  display.marks.map(({ colour }) => display.rows[colour].text);

test("a whole new puzzle brings its own list, and Undo brings back the one before", async () => {
  const solving = await pets();
  await solving.grid(FARM);
  expect(found(solving)).toEqual(["pig", "hen", "cow"]);
  expect(solving.replaced.at(-1)).toMatchObject({ grid: PETS, words: "cats\ndog" });
  await solving.undo();
  expect(solving.state).toMatchObject({ grid: PETS, words: "cats\ndog" });
  expect(found(solving)).toEqual(["cats", "dog"]);
});

test("the user's words outlast a grid with no list, and edits to a grid with one", async () => {
  const solving = await new Solving(engine).words("pig");
  await solving.grid(PETS);
  expect(solving.state.words).toBe("pig");
  await solving.grid(FARM);
  await solving.words("hen");
  await solving.grid(FARM.replace("P I G", "F I G"));
  await solving.grid(`Farm\n\n${FARM.replaceAll(" ", "")}\npiglet`);
  expect(solving.state.words).toBe("hen");
  await solving.do({ type: "useListedWords" });
  expect(solving.state.words).toBe("pig\nhen\ncow\npiglet");
});

test("words typed before the new grid is read are not replaced by its list", async () => {
  const solving = new Solving(engine);
  solving.work.dispatch({ type: "typeGrid", text: FARM });
  await solving.words("cow");
  expect(found(solving)).toEqual(["cow"]);
});

test("the same file brings its list back each time, as a list to look for", async () => {
  const solving = await new Solving(engine).do({ type: "openGrid", text: FARM });
  await solving.words("mine");
  await solving.choose({ mode: "phrase" });
  await solving.do({ type: "openGrid", text: FARM });
  expect(found(solving)).toEqual(["pig", "hen", "cow"]);
});

test("an answer is current only for its own input, and a late one is dropped", async () => {
  const solving = await pets();
  const { answer } = solving.state;
  solving.work.dispatch({ type: "typeWords", text: "dogs" });
  expect(currentAnswer(solving.state)).toBeUndefined();
  await solving.settled();
  await solving.do({ type: "answered", answer });
  expect(found(solving)).toEqual(["dogs"]);
  await solving.grid(`${PETS}\nA B\nC D E F`);
  expect(solving.display.marks).toEqual([]);
});

test("answers are hidden before any is drawn, and stay as revealed", async () => {
  let solving = await new Solving(engine).do({ type: "hide", hidden: true });
  await solving.grid(PETS);
  await solving.words("cats\ndog");
  expect(drawn(solving)).toEqual([]);
  await solving.do(solving.display.select(1), { type: "select" });
  solving = await solving.reloaded();
  expect(drawn(solving)).toEqual(["dog"]);
  await solving.words("dog\ncats\nox");
  await solving.grid(PETS.replace("G S", "G Z"));
  expect(drawn(solving)).toEqual(["dog"]);
  await solving.do(solving.display.select(solving.display.nextHidden));
  await solving.undo();
  expect(drawn(solving)).toEqual(["dog"]);
  await solving.grid("D O G\nQ Q Q\nV V V");
  expect([found(solving), drawn(solving)]).toEqual([["dog"], []]);
});

test("a phrase's repeated word is revealed one place at a time", async () => {
  const solving = await new Solving(engine).grid("N O N O\nQ Q Q Q\nV V V V");
  await solving.choose({ mode: "phrase", phrase: "no no" });
  await solving.do({ type: "hide", hidden: true }, solving.display.select(0));
  expect([0, 1].map(solving.display.isShown)).toEqual([true, false]);
});

test("a reload shows the answer and the selection without Python", async () => {
  const solving = await pets();
  await solving.do(solving.display.step(-1));
  const absent = { run: () => new Promise<never>(() => {}) };
  const again = new Solving(absent, {}, JSON.parse(JSON.stringify(solving.state)));
  expect(again.headline).toEqual(["2 of 2 words found"]);
  expect(again.display.marks).toEqual(solving.display.marks);
  expect(again.display.marks.at(-1).look).toBe("picked");
});

test("a dictionary gives the longest first, leaves letters over, and is tried again", async () => {
  const builtInDictionary = vi
    .fn(async () => "cat\ndog\ncats\nox\nhorse")
    .mockRejectedValueOnce(new UserError(message("solve.dictionaryNotDownloaded")));
  const solving = await pets("", { builtInDictionary });
  await solving.choose({ mode: "dictionary", minLength: 3, leftovers: true });
  expect(say(solving.controller.search.failure.value)).toContain("could not be downloaded");
  solving.controller.searchAgain();
  await solving.settled();
  expect(found(solving)).toEqual(["cats", "cat", "dog"]);
  expect(solving.display.found.summary.leftovers.join(" ")).toBe("1,0 1,1 1,2 1,3 2,3");
  await solving.choose({ minLength: 5 });
  expect(solving.headline[0]).toBe("No words of 5+ letters");

  for (const text of ["catsx", "xodog"]) {
    await solving.do({ type: "useDictionary", file: { name: "own.txt", text } });
    await solving.choose({ bend: 8 });
    expect(found(solving)).toEqual([text]);
  }
  const { rules } = solving.display.found.summary.puzzle;
  expect(rules).toEqual({ bending: true, diagonals: true });
});

test("a stopped search says so until it is asked for again", async () => {
  const solving = await pets();
  solving.work.dispatch({ type: "typeWords", text: "dogs" });
  solving.controller.stop();
  expect(solving.headline).toEqual(["Stopped", "The search was not finished."]);
  expect(solving.display.marks).toEqual([]);
  solving.controller.searchAgain();
  expect(found(await solving.settled())).toEqual(["dogs"]);
});

test("an opened puzzle stays itself until it is edited, and then keeps its title and clues", async () => {
  const puzzle = parsePuzzle(fixture("formats/wordsearch"));
  let solving = await pets();
  await solving.controller.openPuzzle(puzzle, { seed: 1 });
  solving = await solving.reloaded();
  expect(solving.headline).toEqual(["5 of 5 words found"]);
  expect(unchangedSource(solving.state)).toMatchObject({ puzzle, recipe: { seed: 1 } });

  const { words } = solving.state;
  await solving.words(words.replace("\nbali", ""));
  expect(unchangedSource(solving.state)).toBeUndefined();
  const edited = withDetailsOf(puzzle, solving.display.found.summary.puzzle);
  expect(edited).toMatchObject({ title: "Islands", entries: puzzle.entries.slice(0, 4) });
  await solving.words(words);
  expect(unchangedSource(solving.state).puzzle).toEqual(puzzle);
  await solving.grid(PETS);
  expect(solving.state.source).toBeUndefined();
});

test.each(["wordsearch", "phrases", "four-ways", "trails", "hebrew", "lower-case"])(
  "a pasted %s file is searched by its own rules",
  async (name) => {
    const document = fixture(`formats/${name}`);
    const solving = await new Solving(engine).grid(JSON.stringify(document));
    const { puzzle } = unchangedSource(solving.state);
    expect(puzzle).toEqual(parsePuzzle(document));
    expect(solving.display.missingRows).toEqual([]);
    expect(solving.display.found.summary.puzzle).toMatchObject({
      kind: puzzle.kind,
      grid: puzzle.grid,
    });
  },
);

test("a link of the release opens, and is written again as it was", async () => {
  const { link, input } = fixture("formats/solve-link");
  const solving = await pets();
  await solving.do({ type: "openLink", input: await solveInputFromLink(link) });
  expect(found(solving)).toEqual(["cat", "dog"]);
  expect(JSON.stringify(linkInput(solving.state))).toBe(JSON.stringify(input));
  await solving.do({
    type: "openLink",
    input: { grid: FARM, mode: 7, directions: [3, "right"], bend: 5 },
  });
  expect(solving.state.options).toMatchObject({ mode: "words", directions: ["right"], bend: 0 });
  expect(found(solving)).toEqual(["pig", "hen", "cow"]);
});

test("what the release saved is migrated whole", async () => {
  const saved = fixture("formats/solve-saved");
  const state = await inEnglish.migrate(async (name) => saved[name]);
  expect(linkInput(state)).toEqual(saved.solve);
  expect(state).toMatchObject({ hidden: true, dictionary: saved["solve-dictionary"] });
  const solving = await new Solving(engine, {}, state).settled();
  expect([found(solving), drawn(solving)]).toEqual([["dogs", "cat"], []]);
  expect(await inEnglish.migrate(async () => undefined)).toBeUndefined();
});

test("a damaged field of saved work costs only itself", async () => {
  const saved = JSON.parse(JSON.stringify((await pets()).state));
  for (const name of Object.keys(saved).filter((key) => key !== "grid" && key !== "words")) {
    for (const damaged of [null, "?", [null], { grid: 1, findings: [{}] }]) {
      const state = inEnglish.restore({ ...saved, [name]: damaged });
      expect(state).toMatchObject({ grid: PETS, words: "cats\ndog" });
      const solving = await new Solving(engine, {}, { ...state, wordsFrom: "user" }).settled();
      expect(found(solving), name).toEqual(["cats", "dog"]);
    }
  }
});
