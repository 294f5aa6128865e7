// Writes the types of the messages' values, and the table of languages: messages.mjs FOLDER
import { writeFileSync } from "node:fs";
import path from "node:path";
import { compiled, ENGLISH, LANGUAGES, placeholdersIn } from "./catalogue.mjs";

const [folder] = process.argv.slice(2);

const LIST = "readonly (string | number | Message)[]";
const TYPES = {
  number: "number",
  plural: "number",
  select: "string | boolean",
  list: LIST,
  "list or": LIST,
  quoted: "readonly string[]",
};

function declaration([code, source]) {
  const types = {};
  // A use that formats a value is the more exact.
  for (const [name, format] of placeholdersIn(compiled(source))) {
    types[name] = TYPES[format] ?? types[name] ?? "string | number | Message";
  }
  const values = Object.entries(types).map(([name, type]) => `${name}: ${type}`);
  return `  "${code}": [${values.length ? `values: { ${values.join("; ")} }` : ""}];`;
}

const lines = [
  'import type { Message } from "../../messages/say";',
  "export interface Arguments {",
  ...Object.entries(ENGLISH).map(declaration),
  "}",
];
writeFileSync(path.join(folder, "arguments.d.ts"), lines.join("\n"));
writeFileSync(path.join(folder, "languages.json"), JSON.stringify(LANGUAGES));
