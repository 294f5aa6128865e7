import { expect, test } from "vitest";
import { TrailsLogic } from "../../src/kinds/trails/play/logic";
import { type MemoryStore, Player, places, puzzleOf, settled, word } from "./playing";

const ENTRIES = [word("heron", "00 02 12 11"), word("swan", "10 20 22"), word("dove", "03 33")];
const ROWS = "H E R D / S N O O / W A N V / T I T E";
const BIRDS = puzzleOf("trails", ROWS, [...ENTRIES, word("tit", "30 32")], { spanning: 2 });
const DICTIONARY = ["hero", "wait", "door", "her", "swat"];

class Tracer extends Player {
  constructor(puzzle = BIRDS, store?: MemoryStore, words = DICTIONARY) {
    super(new TrailsLogic(puzzle, (text) => words.includes(text)), store);
  }
  drag(cells: string) {
    return this.does("drag", { trail: places(cells), phase: "dropped" });
  }
  get traced() {
    return this.logic.grid.spelling(this.session.selection.value.traced);
  }
}

test("a word is found by taps or a drag, from either end", () => {
  const player = new Tracer();
  expect(player.status).toBe("4 words left");
  expect(player.tap("00 01 02 12 11")).toBe("Found heron.");
  expect(player.drag("22 21 20 10")).toBe("Found swan.");
  expect(player.drag("03 13 23 33 22")).toBe("Found dove, from edge to edge!");
  expect(player.status).toBe("1 word left");
  expect(player.tap("00")).toBe("That letter is in heron already.");
  player.tap("30 31 32");
  expect([player.status, player.state.given.size]).toEqual(["Solved", 0]);
});

test("taps go back, begin afresh and let go", () => {
  const player = new Tracer();
  const after = (cells: string) => player.tap(cells) && player.traced;
  expect([after("00 01 02"), after("01"), after("12"), after("12")]).toEqual([
    "HER",
    "HE",
    "O",
    "",
  ]);
  player.tap("00 01 02");
  player.does("takeBack");
  expect([player.traced, player.session.selection.value.cursor]).toEqual(["HE", 1]);
});

test("a finger may round a word's corner, but not skip a letter or go diagonally", () => {
  const player = new Tracer();
  expect(player.drag("03 23 33")).toMatch("Go from each letter to one next to it");
  expect(player.drag("00 01 02 13")).toMatch("Never go diagonally");
  expect(player.drag("00 01 12 11")).toBe("Found heron.");
});

test("a word on other cells, as a puzzle from elsewhere may have, is not taken", () => {
  const player = new Tracer();
  expect(player.drag("10 20 21 11")).toBe("SWAN is right, but it uses other cells.");
  expect(player.state.done.size).toBe(0);
});

test("three new words of four letters earn a hint, which is saved, and undone", async () => {
  const player = new Tracer();
  expect(player.drag("00 01 02")).toBe("HER is not one of the theme's words.");
  expect(player.tap("00 01 02 12 12")).toBe("HERO is a word! 2 more earn a hint.");
  expect(player.drag("00 01 02 12")).toBe("You have HERO already.");
  player.drag("20 21 31 32");
  expect(player.drag("03 13 12 02")).toBe(
    "DOOR earns you a hint. The marked letters make one word. H E R N O…",
  );
  expect(player.session.hints.value).toBe(0);
  await settled();
  const later = new Tracer(BIRDS, player.store, []);
  expect([...later.state.hintSteps]).toEqual([[0, 1]]);
  expect(later.drag("10 20 21 22 32")).toMatch("not one of");
  later.session.undo();
  expect([later.state.extras, later.state.hintSteps.size]).toEqual([["HERO", "WAIT"], 0]);
});

test("hints go to the picked word: its letters, its start, and then the word", () => {
  const player = new Tracer();
  expect(player.does("pick", 1)).toBe("Hints are now for “4 letters”.");
  expect(player.does("hint")).toMatch("S W A N");
  expect(player.does("hint")).toMatch("Direction: down. row 2, column 1");
  expect(player.does("hint")).toMatch("“swan” goes here");
  expect([...player.state.given]).toEqual([1]);
  player.session.revealAll();
  expect([player.status, player.state.given.size]).toEqual(["Solved", 4]);
});
