/** Ratings and explained hints. tests/unit/test_rating.py gives Python the same cases. */
import { expect, test } from "vitest";
import CASES from "../../../tests/fixtures/ratings.json";
import { ratingOf } from "../../src/kinds/crisscross/play/reasoning";
import { Filler, places, puzzleOf, word } from "./playing";

/** Every run of the rows is an entry. */
function framed(text: string, given: number[][] = []) {
  const rows = text.split(" ").map((row) => [...row]);
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  const runs = (lines: string[][], place) =>
    lines.flatMap((line, at) =>
      [...line.join("").matchAll(/[^.]{2,}/g)].map(({ 0: text, index }) => ({
        text,
        cells: [...text].map((_, along) => place(at, index + along)),
      })),
    );
  const entries = [...runs(rows, (r, c) => [r, c]), ...runs(columns, (c, r) => [r, c])];
  return puzzleOf("crisscross", rows.map((row) => row.join(" ")).join(" / "), entries, { given });
}

test.each(CASES)("$grid needs $needs, and hints alone solve it", ({ grid, given, ...rating }) => {
  const puzzle = framed(grid, given);
  expect(ratingOf(puzzle)).toEqual(rating);
  const player = new Filler(puzzle);
  const said: string[] = [];
  while (!player.state.solved && said.length < 2 * puzzle.entries.length) {
    said.push(player.does("hint"));
  }
  expect(player.rows).toBe(grid.replaceAll(" ", "/"));
  expect(said.some((x) => x.startsWith("Nothing is certain"))).toBe(rating.needs === "trial");
  if (rating.needs !== "trial") {
    expect(said.some((x) => x.startsWith("Look ahead"))).toBe(rating.needs === "lookahead");
  }
});

test("a hint says where to look and why, and the next gives the word", () => {
  const player = new Filler(framed("CAFE. O.I.. W.GOT"));
  expect(player.does("hint")).toBe(
    "Only one answer of this length is left. across from row 1, column 1",
  );
  expect([player.rows, player.state.given.size]).toEqual(["____./_._../_.___", 0]);
  player.pick("CAFE"); // the hint has chosen its slot
  expect([player.does("hint"), player.does("hint")]).toEqual([
    "Only one answer in the list fits here. down from row 1, column 1",
    "“COW” goes here. down from row 1, column 1",
  ]);
  expect([player.rows, player.state.given.size]).toEqual(["CAFE./O._../W.___", 1]);
});

test("looking ahead names a rival and the slot that it would leave empty", () => {
  const player = new Filler(framed("123 ..4 ..5"));
  expect([player.does("hint"), player.does("hint")]).toEqual([
    "Look ahead: 2 answers fit here, but only one lets you fill every crossing. across from row 1, column 1",
    "“123” goes here. With “345”, a crossing could not be filled (down from row 1, column 3). across from row 1, column 1",
  ]);
});

test("wrong letters are marked and then erased before any step", () => {
  const player = new Filler(framed("123 ..4 ..5"));
  player.type("145");
  expect(player.does("hint")).toBe(
    "2 mistakes are marked. Another hint erases them. row 1, column 2",
  );
  expect(player.does("hint")).toBe("2 mistakes are erased.");
  expect(player.rows).toBe("1__/.._/.._");
});

test("a crossword's hints give a letter, another, then the word", () => {
  const entries = [word("lion", "00 03", "A big cat")];
  const player = new Filler(puzzleOf("crisscross", "L I O N", entries, { given: places("03") }));
  expect([1, 2, 3].map(() => player.does("hint") && player.rows)).toEqual(["L__N", "LI_N", "LION"]);
});
