// Reads the catalogues: English in two folders, and one file for each other language.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parse } from "@messageformat/parser";

const MESSAGES = new URL("../src/messages/", import.meta.url);

/** The JSON of each file in a folder, by the file's name. */
function filesIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const read = (name) => JSON.parse(readFileSync(new URL(name, folder), "utf8"));
  const files = names.filter((name) => name.endsWith(".json")).sort();
  return Object.fromEntries(files.map((name) => [name.slice(0, -".json".length), read(name)]));
}

/** From {area: {key: text}} to {"area.key": text}. The terminal speaks only English. */
function byCode(areas) {
  return Object.fromEntries(
    Object.entries(areas)
      .filter(([area]) => !area.startsWith("terminal"))
      .flatMap(([area, texts]) => Object.entries(texts).map(([key, x]) => [`${area}.${key}`, x])),
  );
}

export const PYTHON = byCode(filesIn(new URL("../../pywordsearch/messages/en/", import.meta.url)));
export const ENGLISH = { ...PYTHON, ...byCode(filesIn(new URL("en/", MESSAGES))) };
export const TRANSLATIONS = Object.fromEntries(
  Object.entries(filesIn(new URL("translations/", MESSAGES))).map(([x, all]) => [x, byCode(all)]),
);

/** Each language's name in itself, and its direction, which not every browser can tell. */
export const LANGUAGES = Object.fromEntries(
  ["en", ...Object.keys(TRANSLATIONS)].map((language) => {
    const name = new Intl.DisplayNames(language, { type: "language" }).of(language);
    const locale = new Intl.Locale(language);
    const { direction } = locale.getTextInfo?.() ?? locale.textInfo;
    return [language, { name: name[0].toLocaleUpperCase(language) + name.slice(1), direction }];
  }),
);

/** ICU MessageFormat as the `Text` of src/messages/format.ts, so that the page needs no parser. */
export function compiled(source) {
  return textOf(parse(source));
}

function textOf(tokens, count) {
  const pieces = tokens.map(({ type, value, arg, key, param, cases, pluralOffset }) => {
    if (type === "content") return value;
    if (type === "argument") return [arg];
    if (type === "octothorpe") return [count, "number"];
    const format = [key ?? type, ...(param ?? []).map((x) => x.value?.trim())].join(" ");
    if (pluralOffset || !/^(number|list|list or|quoted|plural|select)$/.test(format)) {
      throw new Error(`{${arg}} has a format that the page lacks`);
    }
    if (!cases) return [arg, format];
    const branch = (x) => [x.key, textOf(x.tokens, type === "plural" ? arg : count)];
    return [arg, format, Object.fromEntries(cases.map(branch))];
  });
  return pieces.every((piece) => typeof piece === "string") ? pieces.join("") : pieces;
}

/** Each [name, format, branches] in a compiled text, at any depth. */
export function placeholdersIn(text) {
  const own = typeof text === "string" ? [] : text.filter(Array.isArray);
  return own.flatMap((x) => [x, ...Object.values(x[2] ?? {}).flatMap(placeholdersIn)]);
}
