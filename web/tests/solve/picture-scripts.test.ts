import { describe, expect, test } from "vitest";
import type { Script } from "../../src/picture/protocol";
import {
  type Glance,
  MARK_COUNT,
  partsOf,
  SHAPE_COUNT,
} from "../../src/picture/recognise/alphabets";
import table from "../../src/picture/recognise/alphabets.json";
import { chancesOf, likeliest, surest } from "../../src/picture/recognise/chances";
import { styleOf } from "../../src/picture/recognise/script";

/** What the model would make of a cell that looks equally like each of these letters. */
function glance(letters: string): Glance {
  const shapes = new Float32Array(SHAPE_COUNT).fill(1e-6);
  const marks = new Float32Array(MARK_COUNT).fill(1e-6);
  for (const { shape, mark } of [...letters].map(partsOf)) {
    shapes[shape] += 1 / letters.length;
    marks[mark] += 1 / letters.length;
  }
  return { shapes, marks };
}

/** Cells are single letters, or several in brackets. */
function read(cells: string, chosen?: Script) {
  const glances = [...cells.matchAll(/\[(.+?)\]|./gu)].map((cell) => glance(cell[1] ?? cell[0]));
  const style = styleOf(glances, chosen);
  const chances = chancesOf(glances, style, !!chosen);
  return {
    ...style,
    text: chances.map(likeliest).join(""),
    unsure: chances.flatMap((each, i) => (surest(each) < 0.85 ? [i] : [])),
  };
}

const ENGLISH = "THEQUICKBROWNFOXJUMPSOVERTHELAZYDOG";

describe("the script", () => {
  test.each([
    ["ABEKMHOPCTXDFGLR", "latin"],
    ["ΑΒΕΚΜΗΟΡΤΧΓΠΔΣΩΛ", "greek"],
    ["АВЕКМНОРСТХГПДЖЯ", "cyrillic"],
    ["0123456789012345", "digits"],
  ])("of %s is told by the letters that only it has", (text, script) => {
    expect(read(text)).toMatchObject({ script, text, rivals: [], unsure: [] });
  });

  test("is Latin where all letters are shared, until the user chooses a rival", () => {
    expect(read("KOMETA")).toMatchObject({ script: "latin", rivals: ["greek", "cyrillic"] });
    expect(read("KOMETA", "cyrillic")).toMatchObject({ text: "КОМЕТА", unsure: [] });
  });

  test("that the user chose is kept to, and what it lacks is unsure", () => {
    const { text, unsure } = read("ABRAKA", "greek");
    expect(text).toMatch(/^ΑΒ\p{Script=Greek}ΑΚΑ$/u);
    expect(unsure).toEqual([2]);
  });

  test("settles cells that could be in either, as does the case", () => {
    expect(read(`[O0][Il1][ΓF]${ENGLISH}`).text).toBe(`OIF${ENGLISH}`);
    expect(read(`[Il1]${ENGLISH.toLowerCase()}`).text).toBe(`L${ENGLISH}`);
    expect(read("[O0][З3]24567892").text).toBe("0324567892");
    expect(read("[mт][uи][gд]бежзлфцчшыюя").text).toBe("ТИДБЕЖЗЛФЦЧШЫЮЯ");
  });

  test("does not force its letters on a mixed grid", () => {
    expect(read(`ЖЯБЛД${ENGLISH}`)).toMatchObject({
      text: `ЖЯБЛД${ENGLISH}`,
      rivals: ["cyrillic"],
    });
    expect(read(`24579${ENGLISH}`)).toMatchObject({ text: `24579${ENGLISH}`, unsure: [] });
  });
});

describe("marks", () => {
  const alphabets = Object.values(table.scripts).flatMap(({ letters, languages }) =>
    Object.entries(languages).map(([code, own]) => [code, letters + own]),
  );

  test.each(alphabets)("and letters of %s are read in both cases", (_, alphabet) => {
    const capitals = [...alphabet].map((x) => (x === "ß" ? "ẞ" : x.toUpperCase().normalize()));
    const single = capitals.filter((capital) => capital.length === 1).join("");
    expect(read(single)).toMatchObject({ text: single, unsure: [] });
    const small = alphabet.replace("İ", "");
    const dotted = small.includes("ı") ? "İ" : "I";
    const expected = [...small].map((x) => (x === "i" ? dotted : capitals[alphabet.indexOf(x)]));
    expect(read(small).text).toBe(expected.join(""));
  });

  test("that are faint are specks in English, and letters where the language has them", () => {
    expect(read(`[AÅ]${ENGLISH}`)).toMatchObject({ text: `A${ENGLISH}`, unsure: [] });
    expect(read(`[AÅÅ]ÄÖÅ${ENGLISH}`).text).toBe(`ÅÄÖÅ${ENGLISH}`);
  });

  test("that look alike are told apart by the language", () => {
    expect(read(`[ŐÕ]ŰÁÉÖ${ENGLISH}`).text[0]).toBe("Ő");
    expect(read(`[ŐÕ]ÃÇÉÊ${ENGLISH}`).text[0]).toBe("Õ");
    expect(read(`ŞĂÎ${ENGLISH}`).text[0]).toBe("Ș");
    expect(read(`ĐÞÆ${ENGLISH}`).text[0]).toBe("Ð");
  });

  test("that no European language has leave the letter unsure", () => {
    expect(read(`ẠỂẼ${ENGLISH}`).unsure).toEqual([0, 1, 2]);
  });

  test("lost from one i do not make a grid Turkish", () => {
    expect(read(`ı${ENGLISH.toLowerCase()}`).text).toBe(`I${ENGLISH}`);
  });
});
