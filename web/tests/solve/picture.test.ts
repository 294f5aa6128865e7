/** The recogniser needs a browser, so these start from what it says: see tests/browser for itself. */
import { expect, test } from "vitest";
import { message, say, UserError } from "../../src/messages/say";
import { correctionsOf, doubtfulCells, lettersOf } from "../../src/picture/picture";
import type { GridReading, Recognise } from "../../src/picture/protocol";
import { linkInput } from "../../src/solve/restore";
import { fixture } from "../puzzle/twins";
import { pythonEngine } from "../python";
import { inEnglish, Solving } from "./solving";

const engine = pythonEngine();
const ROWS = ["QZQZQZQZQZ", "REVELATION", "PLANFTXWVK", "GARDENJHMB"];
const UNSURE = { "1,3": ["E", "A"], "2,4": ["F", "E"], "3,8": ["M", "N"] };
const BENDING = ["Real", "Lever", "Plea", "Raven", "Dent"];
const TYPED = "M I N E\nX X X X";

/** The grid without its first rows, as when the corners are moved down. */
function reading(skipped: number): GridReading {
  const each = <Value>(value: (letter: string, row: number, column: number) => Value) =>
    ROWS.map((text, row) => [...text].map((x, column) => value(x, row, column))).slice(skipped);
  return {
    outline: { corners: [], rows: ROWS.length - skipped, columns: 10 },
    cells: each((letter, ...position) => {
      const options = UNSURE[String(position)];
      return { letter, doubtful: !!options, options: options ?? [letter] };
    }),
    frames: each((_, row, column) => ({
      at: { x: 40 * column, y: 40 * row },
      across: { x: 40, y: 0 },
      down: { x: 0, y: 40 },
    })),
  };
}

const recognise: Recognise = async ({ file, outline, script }, signal, onReply) => {
  const content = await file.text();
  if (content === "bad") throw new UserError(message("image.damaged"));
  signal.throwIfAborted();
  onReply({ kind: "grid", grid: { ...reading(outline ? 1 : 0), script } });
  if (content === "bending") return [BENDING.map((text) => ({ text, confidence: 0.9 }))];
  const words = ["Planet", "Gardan", "Revelation"];
  return content === "listed" ? [words.map((text) => ({ text, confidence: 0.85 }))] : [];
};

async function typed() {
  const solving = new Solving(engine, { recognise, keptFile: async (id) => new Blob([id]) });
  await solving.grid(TYPED);
  return solving.words("mine");
}

const photo = async (file = "listed") => (await typed()).do({ type: "readPicture", file });
const rows = ({ state }: Solving) => state.grid.replaceAll(" ", "").split("\n");
const saved = ({ state }: Solving) => JSON.parse(JSON.stringify(state));
const corrections = ({ state }: Solving) => correctionsOf(state.picture, state.words);

test("a picture's list and grid correct each other, and each change can be taken back", async () => {
  const solving = await photo();
  expect(solving.headline).toEqual(["3 of 3 words found"]);
  expect(corrections(solving).map(({ change }) => say(change))).toEqual([
    "(2,4) F to E",
    "“Gardan” to “Garden”",
  ]);
  expect(doubtfulCells(solving.state.picture)).toEqual([[3, 8]]);
  expect(linkInput(solving.state)).toMatchObject({ ownWords: true });

  await solving.do(...corrections(solving).map(({ undo }) => undo));
  expect([rows(solving), corrections(solving)]).toEqual([ROWS, []]);
  expect(solving.headline).toContain("Not found: “Planet” and “Gardan”.");
  await solving.undo();
  await solving.undo();
  expect(solving.headline).toEqual(["3 of 3 words found"]);
  await solving.undo();
  expect(solving.state).toMatchObject({ grid: TYPED, words: "mine" });
  expect(solving.state.picture).toBeUndefined();
});

test("a fix goes when the word that made it is mended", async () => {
  const solving = await photo("bare");
  await solving.words("revalation");
  expect(rows(solving)[1]).toBe("REVALATION");
  await solving.words("revelation");
  expect([rows(solving), corrections(solving)]).toEqual([ROWS, []]);
  expect(solving.headline).toEqual(["1 of 1 word found"]);
});

test("a picture that fails leaves the boxes, and the picture before it, alone", async () => {
  const refused = await (await photo("bad")).reloaded();
  expect(refused.controller.picture.failure.value.code).toBe("image.damaged");
  expect(refused.state).toMatchObject({ grid: TYPED, words: "mine" });
  expect(refused.headline).toEqual(["1 of 1 word found"]);

  const solving = await photo();
  const { grid, words, picture } = solving.state;
  await solving.do({ type: "readPicture", file: "bad" }, { type: "closePicture" });
  expect(solving.state).toMatchObject({ grid, words, picture, pending: undefined });
});

test("the user's letters stay through a reload and new corners", async () => {
  let solving = await photo();
  await solving.do({ type: "setCell", position: [3, 8], letter: "N" });
  await solving.do({ type: "setCell", position: [0, 0], letter: "Y" });
  await solving.grid(solving.state.grid.replace("W V K", "W V c"));
  const edited = ["YZQZQZQZQZ", "REVELATION", "PLANETXWVc", "GARDENJHNB"];
  solving = await solving.reloaded();
  expect([rows(solving), solving.display.marks.length]).toEqual([edited, 3]);

  await solving.do({ type: "readPicture", file: "listed", outline: reading(1).outline });
  expect([rows(solving), solving.display.marks.length]).toEqual([edited.slice(1), 3]);
  await solving.do({ type: "readPicture", file: "listed" });
  expect(rows(solving)).toEqual(edited);
});

test("the user's letters and words stay when the alphabet is changed, and it stays too", async () => {
  let solving = await photo();
  await solving.do({ type: "setCell", position: [0, 0], letter: "Ω" });
  await solving.words("mine");
  await solving.do({ type: "readPicture", file: "listed", script: "greek" });
  solving = await new Solving(engine, {}, inEnglish.restore(saved(solving))).settled();
  expect(solving.state.picture).toMatchObject({
    grid: { script: "greek" },
    chosen: { script: "greek" },
  });
  expect([rows(solving)[0], solving.state.words]).toEqual(["ΩZQZQZQZQZ", "mine"]);
});

test("a picture that was saved before there was a choice of alphabet opens whole", async () => {
  const old = fixture("formats/solve-picture");
  const solving = await new Solving(engine, {}, inEnglish.restore(old)).settled();
  expect(solving.state).toMatchObject({ grid: old.grid, words: old.words, picture: old.picture });
  expect(lettersOf(solving.state.picture).flat()).toContain("É");
  expect(solving.display.rows).toHaveLength(3);
});

test("a list that bends is let bend, and the next puzzle's words are straight again", async () => {
  const solving = await photo("bending");
  expect(solving.headline).toEqual(["5 of 5 words found"]);
  await solving.grid("P I G Q\nH E N Q\nC O W Q\n\npig\npen");
  expect(solving.headline[0]).toBe("1 of 2 words found");
});

test("a guess at trails fills the Words box, is one step to undo, and ends with typing", async () => {
  const solving = await photo("bare");
  const guess = (text: string) =>
    solving.do({ type: "useDictionary", file: { name: "mine", text } }, { type: "guessTrails" });
  await guess("revelation");
  expect(solving.state).toMatchObject({ words: "", picture: { guess: "failed" } });
  await guess(ROWS.join("\n"));
  expect([solving.state.picture.guess, solving.display.marks.length]).toEqual(["made", 4]);
  await solving.words("ravens");
  expect(solving.state.picture.guess).toBeUndefined();
  await solving.undo();
  await solving.undo();
  expect([solving.state.words, solving.state.picture.guess]).toEqual(["", "failed"]);
});

test("a fixed letter that is typed back stays, and so does other text in the box", async () => {
  const solving = await photo();
  await solving.grid(`My title\n\n${solving.state.grid}`);
  await solving.grid(solving.state.grid.replace("N E T", "N F T"));
  await solving.do({ type: "setCell", position: [0, 1], letter: null });
  expect(rows(solving)).toEqual(["Mytitle", "", "Q.QZQZQZQZ", ...ROWS.slice(1)]);
});

test("a whole new puzzle closes the picture, and takes its list away", async () => {
  const solving = await photo();
  await solving.grid("P I G Q\nH E N Q\nC O W Q\n\npig\nhen");
  expect(solving.headline).toEqual(["2 of 2 words found"]);
  expect(solving.state.picture).toBeUndefined();
  await solving.undo();
  expect(corrections(solving)).toHaveLength(2);
  await solving.grid(TYPED);
  expect(solving.state.words).toBe("");
});

test("what is typed while a picture is read is not overwritten", async () => {
  const solving = await typed();
  solving.work.dispatch({ type: "readPicture", file: "listed" });
  await solving.grid(`${TYPED.slice(0, -1)}Y`);
  expect(rows(solving)).toEqual(["MINE", "XXXY"]);
  solving.work.dispatch({ type: "readPicture", file: "listed" });
  await solving.words("garden");
  expect([rows(solving), solving.state.words]).toEqual([ROWS, "garden"]);
});

test("a reading that a reload cuts short is taken up again", async () => {
  const solving = await typed();
  solving.work.dispatch({ type: "readPicture", file: "listed" });
  expect(solving.display.marks).toEqual([]);
  solving.controller.picture.stop();
  expect((await solving.reloaded()).headline).toEqual(["3 of 3 words found"]);
});

test("after any run of edits, rereadings, undos and reloads, the user's letters stand", async () => {
  let seed = 7;
  const below = (limit: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  let solving = await photo();
  // The grid that is expected after each step, with the rows that the corners leave out.
  const history = [{ letters: rows(solving), skipped: 0 }];
  for (let step = 0; step < 80; step++) {
    const { letters, skipped } = history.at(-1);
    const [row, column, letter] = [below(4 - skipped), below(10), "ÑÖÜÄÅ"[below(5)]];
    const choice = below(6);
    if (choice === 0) {
      solving = await solving.reloaded();
      history.splice(0, history.length - 1);
    } else if (choice === 1 && history.length > 1) {
      await solving.undo();
      history.pop();
    } else if (choice === 2) {
      const outline = skipped ? undefined : reading(1).outline;
      await solving.do({ type: "readPicture", file: "listed", outline });
      history.push({ letters, skipped: 1 - skipped });
    } else if (letters[row + skipped][column] !== letter && row + skipped !== 2) {
      const changed = letters.with(
        row + skipped,
        [...letters[row + skipped]].with(column, letter).join(""),
      );
      const text = changed
        .slice(skipped)
        .map((line) => [...line].join(" "))
        .join("\n");
      // Otherwise two bouts of typing would be one step.
      await solving.choose({ all: !solving.state.options.all });
      await solving.do(
        choice % 2
          ? { type: "typeGrid", text }
          : { type: "setCell", position: [row, column], letter },
      );
      history.push({ letters, skipped }, { letters: changed, skipped });
    }
    const expected = history.at(-1);
    expect(rows(solving), `step ${step}`).toEqual(expected.letters.slice(expected.skipped));
  }
});
