import { expect, test } from "vitest";
import { AnswerPaths } from "../../src/kinds/wordsearch/play/answer-paths";
import { say } from "../../src/messages/say";
import { NumberedGrid } from "../../src/play/numbered-grid";
import { promptOf } from "../../src/play/wording";
import { parsePuzzle } from "../../src/puzzle/validate";
import { fromPython } from "../puzzle/twins";
import { PHRASES, phrase, puzzleOf, SEARCH, Searcher, settled, word } from "./playing";

const search = (rows, entries, more) => new Searcher(puzzleOf("wordsearch", rows, entries, more));

test("drags snap, and taps mark the ends", () => {
  const player = new Searcher(SEARCH);
  expect(player.reads("32")).toBe("gap");
  expect(player.drag("00 03")).toBe("CATW is not on the list.");
  expect(player.drag("30 01")).toBe("Found cowl."); // backwards, and a column wide of the mark
  expect(player.reads("10")).toBe("O, in COWL");
  player.tap("21 02 00"); // the first two are not in line, so the second starts afresh
  expect(player.status).toBe("2 of 3 found");
  expect(player.drag("00 02")).toBe("You have CAT already.");
});

test("any true copy counts", () => {
  const player = search("S U N S E T / S U N X X X / S T A R X X / S O L V E D", [
    word("sun", "10 12"),
    word("solved", "30 35"),
    word("sunset", "00 05"),
    word("star", "20 23"),
    word("rats", "23 20"),
  ]);
  expect(["00 02", "30 35", "23 20", "23 20"].map((ends) => player.drag(ends))).toEqual(
    ["sun", "solved", "rats", "star"].map((text) => `Found ${text}.`),
  );
  expect(player.status).toBe("4 of 5 found");
});

test.each([
  ["φως", "φ ω ς / Φ Ω Σ / φ ώ ς"],
  ["きって", "き っ て / き っ て / き つ て"],
  ["किताब", "कि ता ब / कि ता ब / क्ष मा क"],
])("letters are the same only where Python takes them to be: %s", (text, rows) => {
  const player = search(rows, [word(text, "00 02")]);
  expect(player.drag("20 22")).toMatch("not on the list");
  player.drag("10 12");
  expect(player.status).toBe("Solved");
});

test("the list is sorted as a sheet's is, and clues keep their order", () => {
  const rows = "I C E C R E A M / I C E B E R G X";
  const listed = (...clues) => {
    const entries = [word("ice cream", "00 07", clues[0]), word("iceberg", "10 16", clues[1])];
    const { order, grid } = search(rows, entries).logic;
    return order.map((entry) => promptOf(grid.entry(entry)));
  };
  expect(listed()).toEqual(["iceberg", "ice cream"]);
  expect(listed("Sweet", "Afloat")).toEqual(["Sweet (3, 5)", "Afloat (7)"]);
});

test("phrases follow their rules", () => {
  const rows = "X C X X X / G O U P X / X U X X X / X P X G O / X X X U P";
  let player = new Searcher(puzzleOf("phrases", rows, [phrase("go up", "10 11", "12 13")]));
  expect(player.drag("12 13")).toMatch("UP comes later");
  // The UP below touches this GO, but does not run on from it.
  expect(player.drag("33 34")).toMatch("no phrase runs through it");
  expect(player.drag("11 10")).toBe("GO… 1 word to go.");
  player.drag("11 31"); // the other true copy, from the end of the word before
  expect(player.status).toBe("Solved");

  player = new Searcher(PHRASES);
  player.drag("02 04 34"); // round the corner in one drag
  expect(player.status).toBe("1 of 2 found");
  player.tap("00 00 10 20 21 22");
  expect(player.status).toBe("Solved");
});

test("bent words are traced or tapped", () => {
  const player = search("C A X / T S X / X E T", [
    word("cat", "00 01 10"),
    word("cats", "00 01 10 11"),
    word("set", "11 21 22"),
    word("case", "00 01 11 21"),
  ]);
  expect(player.drag("00 01 10")).toBe("Found cat.");
  expect(player.tap("00 01 10 11")).toBe("Found cats.");
  expect(player.drag("11 21 10")).toBe("Found set."); // by the other T
  player.tap("00 21");
  expect(player.status).toBe("Solved");
});

test("the stated rules hold, not those that the key happens to show", () => {
  const bent = (rules) => search("C A T / X T X", [word("cat", "00 02")], { rules });
  expect(bent({ bending: true, diagonals: false }).drag("00 01 11")).toBe("Found cat.");
  expect(bent({ bending: false, diagonals: true }).drag("00 01 11")).toMatch("not on the list");
});

test("the page accepts exactly the copies that Python finds", () => {
  const cases = fromPython("phrase_copies");
  expect(cases.filter(({ copies }) => copies.length > 1).length).toBeGreaterThan(50);
  for (const { puzzle: document, copies } of cases) {
    const puzzle = parsePuzzle(document);
    const grid = new NumberedGrid(puzzle);
    const paths = new AnswerPaths(puzzle, grid);
    const cells = [...puzzle.grid.flat().keys()];
    let reached = [[]];
    for (const _ of grid.answer(0)) {
      const longer = reached.flatMap((path) => cells.map((cell) => [...path, cell]));
      reached = longer.filter((path) => paths.completion(0, path));
    }
    const accepted = reached.map((path) => path.map(grid.position));
    expect(new Set(accepted.map(String))).toEqual(new Set(copies.map(String)));
  }
});

test("hints point, then show, and can be aimed", () => {
  const entries = [word("cow", "00 20", "It moos"), word("cat", "00 02")];
  const player = search("C A T / O X X / W X X", entries);
  expect([1, 2, 3].map(() => player.does("hint"))).toEqual([
    "“It moos (3)” starts at the marked letter. row 1, column 1",
    "Direction: down. row 1, column 1",
    "“COW” goes here. row 1, column 1",
  ]);
  player.session.undo();
  expect(player.reads("10")).toBe("O, hint");
  expect(player.does("pick", 1)).toBe("Hints are now for “cat”.");
  player.does("revealWord");
  expect([...player.state.done]).toEqual([1]);
  player.drag("00 20");
  expect([player.status, player.session.hints.value]).toEqual(["Solved", 3]);
  expect(player.does("pick", 0)).toBe("cow runs from row 1, column 1 to row 3, column 1.");
});

test("a hint's direction is as a right-to-left grid is drawn", () => {
  const player = search("ש ל ו ם", [word("שלום", "00 03")]);
  player.does("hint");
  expect(player.does("hint")).toMatch("Direction: left");
});

test("a cell of two letters counts as both, in any copy, after a reload too", async () => {
  const entries = [word("quit", "00 02"), word("quiz", "10 13")];
  const player = search("Qu I T X / Q U I Z / Q U I T / Qu I Z X", entries);
  expect(player.drag("00 01")).toBe("QuI is not on the list.");
  expect([player.drag("20 23"), player.drag("32 30")]).toEqual(["Found quit.", "Found quiz."]);
  await settled();
  expect(new Searcher(player.logic.puzzle, player.store).status).toBe("Solved");
});

test("bonus words are an extra: never hinted, never needed, and open after the end", async () => {
  const bonus = [word("dog", "10 12"), word("hen", "20 22")];
  const player = search("C A T / D O G / H E N", [word("cat", "00 02")], { bonus });
  const told = () => say(player.logic.bonusStatus(player.state));
  expect(told()).toBe("Bonus words, not in the list: 0 of 2 found.");
  expect(player.drag("12 10")).toBe("Found dog, a bonus word!");
  expect([player.status, told()]).toEqual([
    "0 of 1 found",
    "Bonus words, not in the list: 1 of 2 found.",
  ]);
  expect(player.does("revealWord")).toMatch("“CAT” goes here");
  expect([player.status, player.state.over]).toEqual(["Solved", false]);
  player.drag("20 22");
  await settled();
  const { state } = new Searcher(player.logic.puzzle, player.store);
  expect([state.over, state.bonus.size]).toEqual([true, 2]);
});

test("with the list hidden, a word is named only once it is found or given", () => {
  const player = new Searcher(SEARCH);
  player.session.act(() => ({ selection: { listHidden: true } }));
  expect([player.does("pick", 1), player.does("hint"), player.does("hint")]).toEqual([
    "Hints are now for this answer of 4 letters.",
    "A word of 4 letters starts at the marked letter. row 1, column 1",
    "Direction: down. row 1, column 1",
  ]);
  expect(player.does("hint")).toContain("“COWL” goes here");
  expect(player.drag("00 02")).toBe("Found cat.");
});
