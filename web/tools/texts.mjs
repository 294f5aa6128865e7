// Gives each script the texts that it names, so that a first visit never pays for a whole catalogue.
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ENGLISH, LANGUAGES, PYTHON } from "./catalogue.mjs";
import { textsOf } from "./translation.mjs";

const TEXTS = Object.fromEntries(Object.keys(LANGUAGES).map((x) => [x, textsOf(x)]));

/** For each language, what `make` makes of its texts. */
export const inEachLanguage = (make) =>
  Object.fromEntries(Object.entries(TEXTS).map(([name, texts]) => [name, make(texts, name)]));

export const only = (codes, texts) => Object.fromEntries(codes.map((code) => [code, texts[code]]));

/** A plain text in every language, as HTML, for a page that cannot choose one. */
export function paragraphs(code) {
  const paragraph = (texts, language) =>
    `<p lang="${language}" dir="auto">${texts[code].replace(/[&<]/g, (x) => `&#${x.charCodeAt(0)};`)}</p>`;
  return Object.values(inEachLanguage(paragraph)).join("");
}

export const shortHash = (text) => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** Codes are always written as whole literals. */
export function codesIn(scripts) {
  const named = new Set(scripts.flatMap((script) => script.match(/(?<=")\w+\.\w+(?=")/g) ?? []));
  return Object.keys(ENGLISH).filter((code) => named.has(code));
}

/**
 * Writes a folder for each language, with a file for each part, and gives the folders' addresses.
 * `first` is for the first script. A lazy module's part has only what it adds to that.
 */
export function writeTexts(site, first, lazy) {
  const added = Object.entries({ ...lazy, python: Object.keys(PYTHON) }).map(([name, codes]) => [
    name,
    codes.filter((code) => !first.includes(code)),
  ]);
  const parts = [["first", first], ["all", Object.keys(ENGLISH)], ...added];
  return inEachLanguage((texts, language) => {
    const files = parts.map(([name, codes]) => [name, JSON.stringify(only(codes, texts))]);
    const folder = `assets/texts/${language}-${shortHash(files.join())}/`;
    mkdirSync(path.join(site, folder), { recursive: true });
    for (const [name, json] of files) writeFileSync(path.join(site, folder, `${name}.json`), json);
    return folder;
  });
}
