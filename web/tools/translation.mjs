// Compares a translation with the English.
import { compiled, ENGLISH, LANGUAGES, placeholdersIn, TRANSLATIONS } from "./catalogue.mjs";

const KINDS = { number: "number", plural: "number", list: "list", "list or": "list" };

/** What a text takes each value for. A use that formats it is the more exact. */
function kindsIn(text) {
  const kinds = {};
  for (const [name, format] of placeholdersIn(text)) {
    kinds[name] ??= new Set();
    if (format) kinds[name].add(KINDS[format] ?? format);
  }
  return kinds;
}

/** The values that a text writes out, rather than only choosing its words by. */
const shownIn = (text) => new Set(placeholdersIn(text).flatMap((x) => (x[2] ? [] : [x[0]])));

function* placeholderFaults(text, english) {
  const [ours, theirs] = [kindsIn(text), kindsIn(english)];
  for (const [name, kinds] of Object.entries(ours)) {
    if (!theirs[name]) yield `{${name}} is not in the English`;
    else if ([...kinds].sort().join() !== [...theirs[name]].sort().join()) {
      yield `{${name}} must be used as ${[...theirs[name]].join(" and ") || "plain text"}`;
    }
  }
  const shown = shownIn(text);
  for (const name of shownIn(english)) if (!shown.has(name)) yield `{${name}} is left out`;
  for (const [name, , branches] of placeholdersIn(text)) {
    if (branches && !("other" in branches)) yield `{${name}} lacks the branch other`;
  }
}

/** A language may drop a plural that changes none of its words, but no branch that has a meaning. */
function* branchFaults(text, english, language) {
  const named = (from, name, format) =>
    placeholdersIn(from)
      .filter((x) => x[0] === name && x[1] === format)
      .flatMap((x) => Object.keys(x[2]));
  for (const [name, format, branches] of placeholdersIn(english)) {
    const meant = Object.keys(branches ?? {}).filter((x) => format === "select" || x === "=0");
    for (const key of meant) {
      if (!named(text, name, format).includes(key)) yield `{${name}} lacks the branch ${key}`;
    }
  }
  for (const [name, format, branches] of placeholdersIn(text)) {
    // With only "=0" and "other" on both sides, it chooses a sentence and counts nothing.
    const keys = [...Object.keys(branches ?? {}), ...named(english, name, "plural")];
    const counts = keys.some((key) => /^(one|two|few|many)$/.test(key));
    if (format === "plural" && counts) yield* pluralFaults(name, branches, language);
    if (format !== "select") continue;
    for (const key of Object.keys(branches)) {
      if (!named(english, name, format).includes(key)) yield `{${name}} is never ${key}`;
    }
  }
}

const COUNTS = Array.from({ length: 201 }, (_, count) => count);
const categoriesOf = new Map();

/** Whether a count follows a colon, as in "Words: 3", where no word agrees with it. */
const isLabelled = (text) => /:\s*",\["\w+","number"\]/.test(JSON.stringify(text));

function* pluralFaults(name, branches, language) {
  if (!categoriesOf.has(language)) {
    const rules = new Intl.PluralRules(language);
    categoriesOf.set(
      language,
      COUNTS.map((count) => rules.select(count)),
    );
  }
  const categories = categoriesOf.get(language);
  for (const category of new Set(categories)) {
    const counts = COUNTS.filter((x) => categories[x] === category && !(`=${x}` in branches));
    const branch = branches[category];
    // Arabic's "zero" reads well as "other".
    if (branch === undefined && !isLabelled(branches.other) && counts.some((count) => count > 0)) {
      yield `{${name}} lacks the plural category ${category}`;
    }
    // Russian's "one" is also 21, so it cannot say "a word" as English does.
    const writesCount = (text) => shownIn(text ?? "").has(name);
    const several = counts.filter((count) => count > 0);
    if (branch && several.length > 1 && writesCount(branches.other) && !writesCount(branch)) {
      yield `{${name}} needs # in ${category}, which stands for ${several.slice(0, 3).join(", ")}`;
    }
  }
}

/** The compiled text, unless it cannot stand for the English, and what is wrong with it. */
export function review(source, englishSource, language) {
  if (englishSource === undefined) return { faults: ["is not in the English"] };
  if (typeof source !== "string" || !source.trim()) return { faults: ["is missing"] };
  const english = compiled(englishSource);
  let text;
  try {
    text = compiled(source);
  } catch (error) {
    return { faults: [error.message.split("\n")[0]] };
  }
  const faults = [...placeholderFaults(text, english)];
  if (faults.length) return { faults };
  if (LANGUAGES[language]?.direction === "rtl" && /\} x \{/.test(source)) {
    faults.push("needs × between sizes, since a Latin x reorders them");
  }
  return { text, faults: [...faults, ...branchFaults(text, english, language)] };
}

/** A line for each fault of a language's file. */
export function faultsOf(language) {
  const own = TRANSLATIONS[language];
  return Object.keys({ ...ENGLISH, ...own }).flatMap((code) =>
    [...new Set(review(own[code], ENGLISH[code], language).faults)].map((x) => `${code}: ${x}`),
  );
}

/** Every text of a language, compiled. English stands in while one is still to be translated. */
export function textsOf(language) {
  const own = TRANSLATIONS[language];
  return Object.fromEntries(
    Object.entries(ENGLISH).map(([code, english]) => [
      code,
      (own && review(own[code], english, language).text) ?? compiled(english),
    ]),
  );
}
