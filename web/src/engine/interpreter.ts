/** Starts Pyodide from parts that are already on their way. */
import type { Lockfile, PyodideAPI, PyodideConfig } from "pyodide";
import { avoidWasmGcOnWebKit } from "./webkit";

export interface Parts {
  /** Where Pyodide's own script is. */
  indexURL: string;
  lock: Lockfile;
  wasm: WebAssembly.Module | Promise<WebAssembly.Module>;
  library: ArrayBuffer | Promise<ArrayBuffer>;
}

const WASM_PAGE = 65_536;

/** Left to itself, Pyodide would fetch them only after its script, and hang if that failed. */
export function loadInterpreter(
  { indexURL, lock, wasm, library }: Parts,
  config: Pick<PyodideConfig, "_makeSnapshot"> & { _loadSnapshot?: Promise<Uint8Array> },
): Promise<PyodideAPI> {
  avoidWasmGcOnWebKit();
  const plainFetch = fetch;
  const stdLibURL = `${indexURL}library.zip`;
  self.fetch = async (address, options) => {
    if (`${address}` === stdLibURL) return new Response(await library);
    return `${address}`.startsWith(indexURL) ? new Response() : plainFetch(address, options);
  };
  const instantiate = async (imports?: WebAssembly.Imports) => {
    const module = await wasm;
    const instance = await WebAssembly.instantiate(module, imports);
    // Pyodide makes no room for a snapshot that has outgrown its first memory.
    const memory = instance.exports.memory as WebAssembly.Memory;
    const lacking = ((await config._loadSnapshot)?.length ?? 0) - memory.buffer.byteLength;
    if (lacking >= WASM_PAGE) memory.grow(Math.floor(lacking / WASM_PAGE));
    return { module, instance };
  };
  const start = async (failed: (cause: unknown) => void) => {
    WebAssembly.instantiateStreaming = (_, imports) =>
      new Promise((instantiated) => instantiate(imports).then(instantiated, failed));
    const [{ loadPyodide }, script] = await Promise.all([
      import("pyodide"),
      import(`${indexURL}pyodide.asm.mjs`),
    ]);
    return loadPyodide({
      ...config,
      createPyodideModule: script.default,
      indexURL,
      packageBaseUrl: indexURL, // by default, a CDN
      stdLibURL,
      lockFileContents: lock,
    });
  };
  return new Promise((loaded, failed) => {
    Promise.all([wasm, library, config._loadSnapshot]).catch(failed);
    start(failed).then(loaded, failed);
  });
}
