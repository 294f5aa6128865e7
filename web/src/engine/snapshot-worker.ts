/** Makes and keeps one snapshot. The engine's own Python cannot: it has run micropip, and jobs. */
import { storageName } from "../storage/names";
import { type Files, restore } from "./installing";
import { loadInterpreter, type Parts } from "./interpreter";
import { keepSnapshot, type Snapshot } from "./snapshots";

export interface Order {
  release: string;
  parts: Parts;
  files: Files;
}

async function make({ release, parts, files }: Order): Promise<void> {
  const pyodide = await loadInterpreter(parts, { _makeSnapshot: true });
  restore(pyodide, files);
  pyodide.runPython("import pywordsearch.bridge; pywordsearch.bridge.prepare()");
  await keepSnapshot(release, {
    memory: pyodide.makeMemorySnapshot() as Snapshot["memory"],
    files,
  });
  indexedDB.deleteDatabase(storageName("installed")); // where earlier releases kept the files
}

// If it fails, the next start installs the wheel again.
self.onmessage = ({ data }) => make(data).catch(console.warn).finally(close);
