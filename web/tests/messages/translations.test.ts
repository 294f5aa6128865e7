import MessageFormat from "@messageformat/core";
import { expect, test } from "vitest";
import { formatter, Said } from "../../src/messages/format";
import { ranked } from "../../src/messages/known";
import { localeOf } from "../../src/messages/language";
import { compiled, ENGLISH, placeholdersIn, TRANSLATIONS } from "../../tools/catalogue.mjs";
import { review } from "../../tools/translation.mjs";

const WORDS = "{n, plural, =0 {No words} one {# word} other {# words}} in {title}";
const LEVEL = "{level, select, easy {Easy} other {Hard}}";

test.each([
  ["de", WORDS, undefined, "is missing"],
  ["de", undefined, "Wort", "is not in the English"],
  ["de", "In {title}", "In {titel}", "{titel} is not in the English"],
  ["de", "In {title}", "Darin", "{title} is left out"],
  ["de", "In {title}", "In '{title}'", "{title} is left out"],
  ["de", "{all, quoted}", "{all}", "{all} must be used as quoted"],
  ["de", "In {title}", "In {title", "Unexpected message end"],
  ["de", "{n, number}", "{n, number, percent}", "a format that the page lacks"],
  ["de", LEVEL, "{level, select, other {Schwer}}", "lacks the branch easy"],
  ["de", LEVEL, "{level, select, easy {a} leicht {b} other {c}}", "is never leicht"],
  ["de", LEVEL, "{level, select, easy {Leicht}}", "other"],
  ["de", WORDS, "{n, plural, one {# Wort} other {# Wörter}} {title}", "lacks the branch =0"],
  ["ru", WORDS, "{n, plural, =0 {-} one {#} few {#} other {#}} {title}", "category many"],
  ["ru", WORDS, "{n, plural, =0 {-} one {a} few {#} many {#} other {#}} {title}", "1, 21, 31"],
  ["ar", "{a} x {b}", "{a} x {b}", "needs ×"],
])("in %s, %j as %j is refused", (language, english, text, fault) => {
  expect(review(text, english, language).faults.join()).toContain(fault);
});

test("a count after a colon needs no plural", () => {
  expect(review("Слов: {n, number}", "{n, plural, one {a} other {#}}", "ru").faults).toEqual([]);
});

test("every text of every language is filled in as messageformat's own compiler does it", () => {
  for (const [language, sources] of Object.entries({ en: ENGLISH, ...TRANSLATIONS })) {
    const locale = `${language}-u-nu-latn`;
    const reference = new MessageFormat(locale, { strictPluralKeys: false });
    for (const [code, source] of Object.entries(sources)) {
      const text = compiled(source);
      const placeholders = placeholdersIn(text);
      if (placeholders.some(([, style]) => /list|quoted/.test(style))) continue; // our own formats
      const [ours, theirs] = [formatter({ text }, locale, false), reference.compile(source)];
      for (const [turn, count] of [0, 1, 2, 5, 11, 21, 100, 12345].entries()) {
        const valueFor = ([name, style, branches]) => [
          name,
          style === "select"
            ? Object.keys(branches).at(turn % Object.keys(branches).length)
            : count,
        ];
        const values = Object.fromEntries(placeholders.map(valueFor));
        expect(ours("text", values), `${language} ${code}`).toBe(`${theirs(values)}`);
      }
    }
  }
});

function said(source: string, values: object, locale: string) {
  const texts = { text: compiled(source), "common.quoted": compiled("«{text}»") };
  return formatter(texts, locale, locale.startsWith("ar"))("text", { ...values });
}

test("numbers and lists follow the language and the user's region", () => {
  const values = { n: 12345, part: 0.5, all: ["a", "b", "c"] };
  const inLocale = (language: string, ...preferred: string[]) =>
    said("{n, number} {part} {all, quoted}", values, localeOf(language, preferred));
  expect(inLocale("de", "en-US", "de")).toBe("12.345 0,5 «a», «b» und «c»");
  expect(inLocale("en", "de-DE", "en-US")).toBe("12,345 0.5 «a», «b», and «c»");
  expect(inLocale("es", "es-MX")).toBe("12,345 0.5 «a», «b» y «c»");
  expect(inLocale("ar", "ar-EG")).toMatch(/^12,345 0\.5 /);
});

test("words that run the other way are isolated, once", () => {
  expect(said("{a} {b}", { a: "C++", b: "قط" }, "ar")).toBe("\u2068C++\u2069 قط");
  expect(said("{a} {b}", { a: "C++", b: "קט" }, "en")).toBe("C++ \u2068קט\u2069");
  const inner = said("Found {a}.", { a: "קט" }, "en");
  expect(said("{a}", { a: new Said(inner) }, "en")).toBe(inner);
});

test("the first language that there are texts for is chosen, whatever its region", () => {
  const asked = [["ja", "DE-at", "ar"], ["ja"], [null, "constructor", "ar_EG"]];
  expect(asked.map((tags) => ranked(tags)[0])).toEqual(["de", "en", "ar"]);
});
