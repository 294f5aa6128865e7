// The standalone player: one page with one kind's game, which lacks only its puzzle.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { deflateSync } from "node:zlib";
import { codesIn, inEachLanguage, only, paragraphs } from "./texts.mjs";

const TABLE = path.resolve("src/kinds/table.ts");

/** For each module that a `game` in the table of kinds imports, the kinds that it plays. */
export function gameModules() {
  const rows = readFileSync(TABLE, "utf8").matchAll(
    /^ {2}(\w+): \{$.*?game:.*?import\("(.+?)"\)/gms,
  );
  const kinds = {};
  for (const [, kind, game] of rows) kinds[game] = [...(kinds[game] ?? []), kind];
  return kinds;
}

export function onlyGame(game) {
  function setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ importer, kind, path: name }) =>
      importer === TABLE && kind === "dynamic-import" && name !== game
        ? { external: true }
        : undefined,
    );
    // A game plays on without what it would have fetched. This address fails with no request.
    bundler.onResolve({ filter: /\?url$/ }, (args) => ({ path: args.path, namespace: "absent" }));
    bundler.onLoad({ filter: /./, namespace: "absent" }, () => ({
      contents: 'export default "https://"',
    }));
  }
  return { name: "one kind", setup };
}

function licenceOf(name) {
  const folder = path.join("node_modules", name);
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [name, ...files.map((file) => readFileSync(path.join(folder, file), "utf8"))].join("\n\n");
}

/** The script's texts in every language, since whoever opens the file may read any of them. */
function packedTexts(script) {
  const codes = codesIn([script]);
  const json = JSON.stringify(inEachLanguage((texts) => only(codes, texts)));
  return deflateSync(json, { level: 9 }).toString("base64");
}

/** The page, with @@title@@ and @@handout@@ left for whoever hands it out to fill in. */
export function playerPage(script, style, packages) {
  if (script.includes("<!--")) throw new Error("A script inside a page cannot hold <!--");
  const hashOf = (text) => `sha256-${createHash("sha256").update(text).digest("base64")}`;
  const licences = [readFileSync("../LICENSE", "utf8"), ...packages.map(licenceOf)].join("\n\n");
  const parts = {
    "{script-hash}": hashOf(script),
    "{style-hash}": hashOf(style),
    "<!-- style -->": `<style>${style}</style>`,
    "<!-- handout -->": '<script type="application/json" id="handout">@@handout@@</script>',
    "<!-- unplayed -->": paragraphs("start.openInBrowser"),
    "<!-- texts -->": `<script type="text/plain" id="texts">${packedTexts(script)}</script>`,
    "<!-- script -->": `<script>${script}</script>`,
    "<!-- licences -->": `<!--\n${licences.replace(/-+/g, "-")}\n-->`,
  };
  const page = readFileSync("src/standalone.html", "utf8");
  return page.replace(/\{\w+-hash\}|<!-- \w+ -->/g, (mark) => parts[mark]);
}
