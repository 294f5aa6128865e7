// Bundles the page: bundle.mjs SITE CONSTANTS_JSON. Prints what it wrote, as JSON.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { ENGLISH } from "./catalogue.mjs";
import { lazyImports, partOf } from "./lazy.mjs";
import { gameModules, onlyGame, playerPage } from "./player.mjs";
import { codesIn, inEachLanguage, only, paragraphs, shortHash, writeTexts } from "./texts.mjs";

const [site, constants] = process.argv.slice(2);
const oldest = JSON.parse(readFileSync("src/start/browsers.json", "utf8"));
const inSite = (file) => path.relative(site, file).replaceAll(path.sep, "/");
const packages = new Set();
/** For each bundled worker's source, what was written. */
const workers = new Map();

const definitions = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));

const options = {
  bundle: true,
  format: "esm",
  target: Object.entries(oldest).map(([browser, version]) => browser + version),
  minify: true,
  charset: "utf8",
  metafile: true,
  write: false,
  outdir: path.join(site, "assets"),
  entryNames: "[name]-[hash]",
  define: definitions(JSON.parse(constants)),
  // Optional imports of Pyodide (for Node), on paths that the page never takes.
  external: ["node:*", "ws"],
  logLevel: "error",
  plugins: [
    { name: "addresses", setup: importAddresses },
    { name: "memory", setup: limitOnnxMemory },
  ],
};

/** Gives "file?url" and "module?worker" the meanings that src/assets.d.ts declares. */
function importAddresses(bundler) {
  bundler.onResolve({ filter: /\?(url|worker)$/ }, async ({ path: name, kind, resolveDir }) => {
    const [file, namespace] = name.split("?");
    const found = await bundler.resolve(file, { kind, resolveDir });
    return { errors: found.errors, path: path.relative(".", found.path), namespace };
  });
  bundler.onResolve({ filter: /./, namespace: "url" }, (args) => ({
    path: path.resolve(args.importer),
    namespace: "file",
    suffix: "?copy",
  }));
  const address = (relative) => `export default new URL(${relative}, import.meta.url).href`;
  bundler.onLoad({ filter: /./, namespace: "url" }, () => ({
    contents: `import file from "copy"; ${address("file")}`,
  }));
  bundler.onLoad({ filter: /./, namespace: "worker" }, async ({ path: source }) => {
    const name = `worker:${source}`;
    if (!workers.has(name)) workers.set(name, await bundle({ entryPoints: [source] }));
    const outputs = workers.get(name);
    return { contents: address(JSON.stringify(path.basename(entryOf(outputs)))) };
  });
  bundler.onLoad({ filter: /./, namespace: "file" }, (args) =>
    args.suffix === "?copy" ? { contents: readFileSync(args.path), loader: "file" } : undefined,
  );
}

/**
 * ONNX Runtime reserves 4 GB of shared memory, which iOS 16 and 17 refuse, and has no setting for
 * that. The letter model needs a small part of the 256 MB that it is given here.
 */
function limitOnnxMemory(bundler) {
  bundler.onLoad({ filter: /onnxruntime-web.*\.mjs$/, namespace: "file" }, ({ path: file }) => {
    const source = readFileSync(file, "utf8");
    const contents = source.replace("maximum:65536,shared", "maximum:4096,shared");
    if (contents === source) throw new Error(`${file} reserves its memory in a new way`);
    return { contents };
  });
}

function packagesOf(inputs) {
  const names = Object.keys(inputs).map(
    (x) => x.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1],
  );
  return [...new Set(names)].filter(Boolean).sort();
}

/** What a build would write, by file: esbuild's facts about it, with its `contents` and `text`. */
async function trial(overrides, ...more) {
  const plugins = [...more, ...options.plugins];
  const { metafile, outputFiles } = await build({ ...options, ...overrides, plugins });
  for (const name of packagesOf(metafile.inputs)) packages.add(name);
  return Object.fromEntries(
    Object.entries(metafile.outputs).map(([name, facts]) => {
      const file = outputFiles.find((file) => file.path === path.resolve(name));
      return [
        name,
        { ...facts, contents: file.contents, text: /\.(js|css)$/.test(name) ? file.text : "" },
      ];
    }),
  );
}

async function bundle(...settings) {
  // The first entry's style sheet already holds those of the parts that load later.
  const wanted = ([file]) => !file.endsWith(".css") || path.basename(file).startsWith("main-");
  const outputs = Object.entries(await trial(...settings)).filter(wanted);
  for (const [file, { contents }] of outputs) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, contents);
  }
  return Object.fromEntries(outputs);
}

function entryOf(outputs, source = "") {
  return Object.keys(outputs).find((file) => outputs[file].entryPoint?.endsWith(source));
}

/** A script, and every script that must load before it runs. */
function withImports(outputs, start) {
  const files = new Set([start]);
  for (const file of files) {
    for (const { kind, external, path: next } of outputs[file].imports) {
      if (kind === "import-statement" && !external) files.add(next);
    }
  }
  return [...files];
}

/** The codes that a script can say once it has loaded. Its workers report in codes too. */
function codesOf(outputs, start) {
  const scripts = withImports(outputs, start).map((file) => outputs[file]);
  const ofWorkers = scripts.flatMap(({ inputs }) =>
    Object.keys(inputs).flatMap((input) => Object.values(workers.get(input) ?? {})),
  );
  return codesIn([...scripts, ...ofWorkers].map(({ text }) => text));
}

/** Writes the single HTML file of one game, and gives its address for each kind that it plays. */
async function bundlePlayer([game, kinds]) {
  const define = { ...options.define, FONTS: "{}" }; // it has no site to fetch them from
  const player = { entryPoints: ["src/standalone.tsx"], format: "iife", define };
  const outputs = await trial(player, onlyGame(game));
  const { text, cssBundle, inputs } = outputs[entryOf(outputs)];
  const page = playerPage(text, outputs[cssBundle].text, packagesOf(inputs));
  // Named .html, it would pass for the page that some hosts send in place of a missing file.
  const address = `assets/player-${kinds.join("-")}-${shortHash(page)}.txt`;
  writeFileSync(path.join(site, address), page);
  return kinds.map((kind) => [kind, address]);
}

function bundleStart(constants) {
  const define = definitions(constants);
  return trial({ entryPoints: ["src/start/start.ts"], format: "iife", target: "es2015", define });
}

/** A manifest for each language, so that an installed copy is named in it. */
function writeManifests() {
  const shared = JSON.parse(readFileSync("public/manifest.json", "utf8"));
  inEachLanguage((texts, lang) => {
    const own = {
      lang,
      short_name: texts["ui.wordsearch"],
      description: texts["start.description"],
    };
    const name = lang === "en" ? "manifest.json" : `manifest-${lang}.json`;
    writeFileSync(path.join(site, name), JSON.stringify({ ...shared, ...own }));
  });
}

mkdirSync(options.outdir, { recursive: true });
const players = Object.fromEntries(
  (await Promise.all(Object.entries(gameModules()).map(bundlePlayer))).flat(),
);
Object.assign(options.define, definitions({ PLAYERS: players }));

const outputs = await bundle(
  { entryPoints: ["src/main.tsx"], splitting: true },
  lazyImports("src/main.tsx"),
);
const main = entryOf(outputs, "src/main.tsx");
const lazy = Object.entries(outputs)
  .filter(([file, { entryPoint }]) => file !== main && entryPoint?.startsWith("src/"))
  .map(([file, { entryPoint }]) => [partOf(entryPoint), codesOf(outputs, file)]);
const startCodes = codesIn([readFileSync("src/start/start.ts", "utf8")]);
const first = [...startCodes, ...codesOf(outputs, main)];
const texts = writeTexts(site, first, Object.fromEntries(lazy));
writeManifests();

const start = await bundleStart({
  MAIN_SCRIPT: inSite(main),
  TEXT_FOLDERS: texts,
  LAST_RESORT: inEachLanguage((all) => only(["start.notDownloaded", "start.reload"], all)),
});
await bundle({
  entryPoints: { sw: "src/offline/service-worker.ts" },
  entryNames: "[name]",
  outdir: site,
  format: "iife",
});

console.log(
  JSON.stringify({
    scripts: withImports(outputs, main).map(inSite),
    start: start[entryOf(start)].text,
    style: inSite(outputs[main].cssBundle),
    description: ENGLISH["start.description"],
    noscript: paragraphs("start.needsScript"),
    texts,
    players: [...new Set(Object.values(players))],
    picture: Object.keys(workers.get("worker:src/picture/recognise/worker.ts")).map(inSite),
    packages: [...packages].sort(),
  }),
);
