/** Starts Python from its snapshot, or else afresh with the wheel, all from our own site. */
import type { Lockfile, PyodideAPI } from "pyodide";
import { isFallbackPage } from "../offline/fallback";
import { compile, Downloads } from "./downloads";
import type { Extra } from "./engine";
import { addFile, install, installedFiles, restore, unpack } from "./installing";
import { loadInterpreter, type Parts } from "./interpreter";
import { AFRESH } from "./protocol";
import type { Order } from "./snapshot-worker";
import snapshotWorkerUrl from "./snapshot-worker.ts?worker";
import { canKeepSnapshots, findSnapshot, readSnapshot } from "./snapshots";

/** From tools/runtime.py. Addresses are relative to the site's root. */
declare const RUNTIME: {
  wasm: string;
  library: string;
  wheel: string;
  tables: string;
  extras: Record<Extra, string>;
  bytes: number;
  lock: Lockfile;
};

/** pywordsearch/bridge.py */
export interface Bridge {
  start(job: number, operation: string, request: string): void;
  step(job: number): string;
  awaited(job: number): string;
  is_running(job: number): boolean;
  cancel(job: number): void;
}

export interface Python {
  bridge: Bridge;
  /** Adds an Extra or a family of fonts. Rejects if it cannot be downloaded. */
  add(extra: string): Promise<void>;
}

const inSite = (path: string) => new URL(`../${path}`, import.meta.url).href;
const RELEASE = [RUNTIME.wasm, RUNTIME.library, RUNTIME.wheel, RUNTIME.tables].join(" ");
/** The first answer should not share a processor with the making of the snapshot. */
const SNAPSHOT_DELAY_MS = 1500;

export async function startPython(onProgress: (fraction: number) => void): Promise<Python> {
  const downloads = new Downloads((bytes) => onProgress(Math.min(1, bytes / RUNTIME.bytes)));
  return Promise.race([load(downloads), downloads.failure]);
}

async function resume(parts: Parts, kept: Response): Promise<PyodideAPI> {
  const snapshot = readSnapshot(kept);
  const pyodide = await loadInterpreter(parts, { _loadSnapshot: snapshot.then((x) => x.memory) });
  const { memory, files } = await snapshot;
  restore(pyodide, files);
  pyodide.pyimport("random").seed();
  structuredClone(undefined, { transfer: [memory.buffer] }); // or Pyodide would hold it for good
  return pyodide;
}

async function startAfresh(parts: Parts, downloads: Downloads): Promise<PyodideAPI> {
  const get = async (path: string) => (await downloads.get(inSite(path))).arrayBuffer();
  const [pyodide, wheel, tables] = await Promise.all([
    loadInterpreter(parts, {}),
    get(RUNTIME.wheel),
    get(RUNTIME.tables),
  ]);
  await install(pyodide, RUNTIME.wheel, wheel);
  unpack(pyodide, tables);
  const files = installedFiles(pyodide);
  setTimeout(async () => {
    if (!(await canKeepSnapshots())) return;
    const arrived = { ...parts, wasm: await parts.wasm, library: await parts.library };
    const maker = new Worker(snapshotWorkerUrl, { type: "module" });
    maker.onerror = (event) => event.preventDefault(); // it is no failure of this worker
    maker.postMessage({ release: RELEASE, parts: arrived, files } satisfies Order);
  }, SNAPSHOT_DELAY_MS);
  return pyodide;
}

async function load(downloads: Downloads): Promise<Python> {
  const finding = self.name === AFRESH ? Promise.resolve(undefined) : findSnapshot(RELEASE);
  // Whoever has a snapshot has these too, and counting their bytes would copy them.
  const counted = finding.then((kept) => !kept);
  const parts = {
    indexURL: new URL(".", inSite(RUNTIME.wasm)).href,
    lock: RUNTIME.lock,
    wasm: downloads.get(inSite(RUNTIME.wasm), counted).then(compile),
    library: downloads
      .get(inSite(RUNTIME.library), counted)
      .then((response) => response.arrayBuffer()),
  };
  const kept = await finding;
  const pyodide = await (kept ? resume(parts, kept) : startAfresh(parts, downloads));
  const fetchIn = async (extra: string) => {
    const fonts = FONTS[extra]?.map(({ url }) => url);
    for (const url of fonts ?? [RUNTIME.extras[extra as Extra]]) {
      const response = await fetch(inSite(url));
      if (!response.ok || (await isFallbackPage(response))) throw new Error(`${extra} is missing`);
      const content = await response.arrayBuffer();
      if (fonts) addFile(pyodide, url.slice(url.lastIndexOf("/") + 1), content);
      else unpack(pyodide, content);
    }
  };
  const added = new Map<string, Promise<void>>();
  const add = (extra: string) => {
    const adding = added.get(extra) ?? fetchIn(extra);
    added.set(extra, adding);
    adding.catch(() => added.delete(extra));
    return adding;
  };
  return { bridge: pyodide.pyimport("pywordsearch.bridge"), add };
}
