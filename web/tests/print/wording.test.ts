import { expect, test } from "vitest";
import { chosenLanguage, wordingLanguage } from "../../src/print/wording";
import type { Puzzle } from "../../src/puzzle/types";

test.each([
  // The puzzles' languages, the one chosen, the page's, the browser's, and the sheet's.
  [["en"], undefined, "es", ["es-MX", "en"], "es"],
  [["es"], undefined, "pt", ["pt", "es"], "pt"],
  [["ru"], undefined, "uk", ["uk", "ru"], "uk"],
  [["en", "de"], undefined, "ar", ["ar"], "ar"],
  [["ja"], "ja", "de", ["de"], "de"],
  [["fr"], "fr", "en", ["en"], "fr"],
  [["en"], "en", "es", ["es"], "en"],
  [["it"], undefined, "en", ["it-IT"], "it"],
  [["es"], undefined, "en", ["en-GB"], undefined],
  [["ru"], undefined, "es", ["es"], undefined],
  [[], undefined, "es", ["es"], undefined],
])("a sheet of %j, chosen as %s, on a page in %s", (languages, chosen, page, spoken, expected) => {
  const puzzles = languages.map((language) => ({ language }) as Puzzle);
  expect(wordingLanguage(puzzles, chosen, page, spoken)).toBe(expected);
});

test("a language counts as chosen only if every recipe has it", () => {
  const [french, unset] = ["fr", ""].map((language) => ({ choices: { language } }));
  expect(chosenLanguage([french, french])).toBe("fr");
  for (const other of [unset, undefined, { choices: null }]) {
    expect(chosenLanguage([french, other])).toBeUndefined();
  }
});
