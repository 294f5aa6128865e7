// What the page's modules need around each `import()`.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const LAZY_IMPORT = /(?<!typeof )\bimport\("(\.[^"]+)"\)(?!\.[A-Z])/g;
const SOURCE = /\.tsx?$/;

/** The name of a lazily loaded module's part of the texts, from its path under src. */
export const partOf = (file) =>
  path.relative("src", file).replaceAll(path.sep, "-").replace(SOURCE, "");

const partBeside = (file, name) => partOf(path.resolve(path.dirname(file), name));
const quoted = (file) => JSON.stringify(path.resolve(file));

function lazyParts() {
  const files = readdirSync("src", { recursive: true }).filter((name) => SOURCE.test(name));
  return files.flatMap((name) => {
    const file = path.join("src", name);
    const imports = readFileSync(file, "utf8").matchAll(LAZY_IMPORT);
    return [...imports].map(([, target]) => partBeside(file, target));
  });
}

/** Makes each `import()` fetch the module's texts beside it, and wait for both. */
function withTexts(file, source) {
  const waiting = source.replace(
    LAZY_IMPORT,
    (call, name) =>
      `Promise.all([${call}, $loadTexts("${partBeside(file, name)}")]).then((both) => both[0])`,
  );
  if (waiting === source) return source;
  return `${waiting}\nimport { loadTexts as $loadTexts } from ${quoted("src/messages/texts.ts")};`;
}

export function lazyImports(entry) {
  const lazy = new Set(lazyParts());
  // esbuild does not know that the entry has always loaded first, and would cut it into dozens of
  // files: one for each set of lazy modules that share a piece of it.
  const afterEntry = (file) => (lazy.has(partOf(file)) ? `\nimport ${quoted(entry)};` : "");
  const setup = (bundler) =>
    bundler.onLoad({ filter: SOURCE, namespace: "file" }, ({ path: file }) => ({
      contents: withTexts(file, readFileSync(file, "utf8")) + afterEntry(file),
      loader: path.extname(file).slice(1),
    }));
  return { name: "lazy imports", setup };
}
