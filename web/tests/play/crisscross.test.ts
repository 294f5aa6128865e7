import { describe, expect, test } from "vitest";
import { switchDirection } from "../../src/kinds/crisscross/play/cursor";
import { contentsOf } from "../../src/kinds/crisscross/play/scene";
import { erase, type } from "../../src/kinds/crisscross/play/writing";
import { CRISSCROSS, Filler, places, puzzleOf, word } from "./playing";

const filler = (rows, entries, more) => new Filler(puzzleOf("crisscross", rows, entries, more));

/** One word across, with these columns given. */
function oneWord(row: string, given: number[] = [], more = {}) {
  const cells = row.split(" ");
  const entry = word(cells.join(""), `00 0${cells.length - 1}`, more.clue);
  return filler(row, [entry], { given: given.map((column) => [0, column]), ...more });
}

test("words from the list go in a slot, in either order, and can move", () => {
  const player = new Filler(CRISSCROSS);
  player.pick("fig");
  expect(player.tap("10")).toMatch("the O there cannot change");
  expect(player.tap("01")).toMatch("needs 3 cells");
  expect(player.tap("23")).toMatch(
    "Placed fig. Nothing in the list fits now (down from row 1, column 3).",
  );
  expect(player.reads("12")).toBe("empty, fits nothing in the list");
  player.pick("fig");
  player.tap("12");
  expect(player.rows).toBe("__F_./O.I../_.G__");
  player.tap("23");
  player.pick("got");
  for (const text of ["cow", "Café"]) {
    expect(player.status).toMatch(" of ");
    player.pick(text);
    player.tap("00");
  }
  expect(player.status).toBe("Solved");
});

test("typing, erasing and going from slot to slot", () => {
  const player = new Filler(CRISSCROSS);
  player.type("cafxy");
  expect(player.reads("03")).toBe("X, fits nothing in the list");
  expect(player.type("<")).toBe("CAF_./O._../_.___");
  player.type("e");
  expect(player.does("enter", false)).toBe(
    "Down, 3 letters. Left: cow, fig, got It holds C, O, blank.",
  );
  player.type("cw"); // leaving the starter out
  expect(player.status).toBe("2 of 4");
  player.stepTo("10");
  player.session.act((turn) => erase(turn, false));
  expect(player.reads("10")).toBe("O, given");
  player.stepTo("01");
  player.stepTo("02");
  player.session.act(switchDirection);
  player.type("fx");
  player.session.undo();
  expect(player.type("ig")).toBe("CAFÉ./O.I../W.G__");
});

test("an input method that shortens its text gives back the letters that it covered", () => {
  const player = oneWord("さ か な");
  const compose = (...texts: string[]) => {
    for (const text of texts) player.session.act((turn) => type(turn, [...text]));
    return player.rows;
  };
  player.stepTo("01");
  player.type("か");
  player.stepTo("00");
  expect(compose("s", "sa", "さ")).toBe("さか_");
  player.stepTo("02");
  expect(compose("n", "na", "な")).toBe("さかな");
});

test("Check marks wrong letters until they change, and hints fix letters", () => {
  const player = new Filler(CRISSCROSS);
  expect(player.does("check")).toBe("Nothing is wrong so far.");
  player.type("cx");
  expect(player.does("check")).toBe("1 mistake is marked. row 1, column 2");
  expect(player.reads("01")).toBe("X, wrong");
  player.type("<");
  expect(player.reads("01")).toBe("empty");
  player.does("hint");
  expect(player.reads("01")).toBe("empty");
  player.does("hint");
  expect(["01", "02", "03"].map((x) => player.reads(x))).toEqual([
    "A, given",
    "F, given",
    "É, given",
  ]);
  expect(player.status).toBe("1 of 4");
  player.session.revealAll();
  expect(player.status).toBe("Solved");
  player.session.restart();
  expect([player.reads("01"), player.reads("10")]).toEqual(["empty", "O, given"]);
});

test("any true fill solves it", () => {
  const player = filler("A T / N .", [word("at", "00 01"), word("an", "00 10")]);
  player.type("an");
  player.tap("10");
  player.type("t");
  expect(player.status).toBe("Solved");
});

describe("typing", () => {
  test.each([
    ["tr", "K I Ş İ", "kisi"],
    ["de", "F U ẞ", "fus"],
    ["de", "S T R A ẞ E", "strasse"],
    ["de", "S T R A S S E", "straße"],
    ["de", "B A E U M E", "bäume"],
    ["fr", "B Œ U F", "boeuf"],
    ["fr", "B O E U F", "bœuf"],
    ["da", "Æ B L E", "aeble"],
    ["el", "Φ Ω Σ", "φώς"],
    ["ru", "Ё Ж", "еж"],
    ["hi", "क्ष मा", "क्षमा"],
    ["he", "י מ", "ים"],
    ["en", "a b c", "A BC"],
    ["en", "Qu I T", "quit"],
    ["en", "Qu I T", "qit"],
    ["nl", "IJ S", "ijs"],
    ["en", "S HEART S", "shearts"],
    ["en", "X - R A Y", "x-ray"],
  ])("%s: %s is filled by %s", (language, row, typed) => {
    expect(oneWord(row, [], { language }).type(typed)).toBe(row.replaceAll(" ", ""));
  });

  test("a letter that the grid tells apart stays itself", () => {
    const player = oneWord("Ñ A N", [], { language: "es" });
    expect(player.type("nañ")).toBe("ÑAÑ");
    expect(player.reads("00")).toBe("Ñ, fits nothing in the list");
    expect(oneWord("き っ て").type("きつて")).toBe("きつて");
    expect(oneWord("a b c").type("X")).toBe("x__");
  });

  test.each(["L L A M A", "O F F", "P A P A", "A A A B"])(
    "%s: whichever letters are given, each may be typed or left out",
    (row) => {
      const letters = row.split(" ");
      // Each letter is to be typed (0), given and typed (1), or given and left out (2).
      for (let choice = 0; choice < 3 ** letters.length; choice++) {
        const roles = letters.map((_, at) => Math.floor(choice / 3 ** at) % 3);
        const given = [...roles.keys()].filter((at) => roles[at]);
        const typed = letters.filter((_, at) => roles[at] < 2).join("");
        const player = oneWord(row, given, { clue: choice % 2 ? "A clue" : "" });
        expect(player.type(typed.toLowerCase()), `${roles}`).toBe(letters.join(""));
      }
    },
  );

  test("a later letter may change how the earlier ones are read", () => {
    const entries = [word("llama", "00 04"), word("lamas", "20 24")];
    const player = filler("L L A M A / . . . . . / L A M A S", entries, { given: places("00") });
    expect(player.type("lama")).toMatch(/^LLAMA/);
    expect(player.type("s")).toMatch(/^LAMAS/);
    expect(oneWord("L L A M A", [0], { clue: "Andean" }).type("laser")).toBe("LASER");
  });

  test("Backspace takes back a whole cell", () => {
    expect(oneWord("B Œ U F").type("boe<")).toBe("B___");
    expect(oneWord("B Œ U F").type("boeu<<<")).toBe("____");
  });
});

describe("a crossword", () => {
  const entries = [
    word("bat", "00 02", "Flier"),
    word("ace", "10 12", "Top card"),
    word("ran", "20 22", "Hurried"),
    word("bar", "00 20", "Pub"),
    word("aca", "01 21", "School: abbr."),
    word("ten", "02 22", "X"),
  ];
  const solution = { text: "cab", cells: places("11 01 00") };
  const crossword = (more) => filler("B A T / A C E / R A N", entries, { solution, ...more });

  test("has numbers, marked cells and clues, and takes all of Across first", () => {
    const player = crossword();
    expect(player.reads("01")).toBe("empty, number 2, letter 2 of the solution word");
    expect([1, 2, 3].map(() => player.does("enter", false))).toEqual([
      "4 Across: Top card (3).",
      "5 Across: Hurried (3).",
      "1 Down: Pub (3).",
    ]);
    expect(player.tap("00")).toBe("1 Across: Flier (3).");
    expect(player.tap("02")).toBe("1 Across: Flier (3)."); // though 3 Down starts there
    expect(player.tap("02")).toBe("3 Down: X (3).");
  });

  test("gives nothing away until it is full, and then says that something is wrong", () => {
    const player = crossword();
    player.type("zzz");
    expect([player.reads("02"), player.status]).toEqual(["Z, number 3", "1 of 6"]);
    for (const text of ["ace", "ran"]) player.does("enter", false) && player.type(text);
    expect([player.status, player.remark]).toEqual(["6 of 6", expect.stringMatching("full")]);
    player.does("enter", false);
    player.type("b");
    player.does("enter", true);
    player.tap("01");
    player.type("at");
    expect(player.status).toBe("Solved");
    expect(player.logic.rewards()[0].text).toBe("cab");
  });

  test("with a word bank, each word must be in its own slot", () => {
    const player = crossword({ wordBank: true });
    expect(player.tap("00")).toMatch("Left: aca, ace, bar, bat, ran, … 1 Across: Flier");
    for (const text of ["bar", "aca", "ten"]) player.type(text) && player.does("enter", false);
    expect([player.rows, player.status]).toEqual(["BAR/ACA/TEN", "6 of 6"]);
  });

  test("has a bar between letters that share no word", () => {
    const { logic, state } = filler("A T / O X", [word("at", "00 01"), word("ox", "10 11")]);
    expect(contentsOf(logic, state, new Map())(3).bars).toEqual({ above: true, before: false });
  });
});
