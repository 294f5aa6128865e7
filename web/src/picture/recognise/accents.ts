// Accents are small and are taken for each other, but a list's language has only a few of them.

import type { Script } from "../protocol";
import table from "./alphabets.json";
import { best, sum } from "./numbers";

// Marks that look alike: small ones above a letter, wide ones above it, and those below.
const ALIKE = [
  "\u0300\u0301\u0307",
  "\u0302\u0303\u0304\u0306\u0308\u030a\u030b\u030c",
  "\u0326\u0327\u0328",
];

const bothCases = (letters: string) => letters + letters.toUpperCase();

/** Those of every language that is written in the script. */
export function scriptLetters(script: Script): string {
  const { letters, languages } = table.scripts[script];
  // Romanian's comma below is read as a cedilla more often than not.
  return bothCases(letters + Object.values(languages).join("") + (script === "latin" ? "ţ" : ""));
}

/** The letter itself if it is among `own`, or else the only one there that looks like it. */
function counterpart(letter: string, own: string): string | undefined {
  if (own.includes(letter)) return letter;
  const [base, mark = "?"] = letter.normalize("NFD");
  const marks = ALIKE.find((group) => group.includes(mark)) ?? "";
  const alike = [...marks].map((x) => (base + x).normalize()).filter((x) => own.includes(x));
  return alike.length === 1 ? alike[0] : undefined;
}

/**
 * Respells a text in the accents of the language that best explains the letters `seen`. A tie goes
 * to the user's languages. If none does, as in a list of Europe's cities, nothing is changed.
 */
export function accentMender(
  script: Script,
  seen: string,
  preferred: readonly string[],
): (text: string) => string {
  const { letters, languages } = table.scripts[script];
  const telling = [...seen].filter((x) => /\p{L}/u.test(x) && !bothCases(letters).includes(x));
  const fit = (own: string) =>
    sum(telling.map((x) => (own.includes(x) ? 1 : counterpart(x, own) ? 0.7 : 0)));
  const alphabets = Object.entries<string>(languages).map(([code, own]) => ({
    own: bothCases(own),
    bonus: (preferred.includes(code) ? 0.5 : 0) - own.length / 100,
  }));
  const own = best(alphabets, ({ own, bonus }) => fit(own) + bonus)?.own ?? "";
  if (fit(own) < Math.max(3, 0.7 * telling.length)) return (text) => text;
  return (text) => text.replace(/\p{L}/gu, (letter) => counterpart(letter, own) ?? letter);
}
