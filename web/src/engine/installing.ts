/** Puts files into Python's file system. */
import type { PyodideAPI } from "pyodide";

/** Each folder, before what it holds, and each file with its content. */
export type Files = [path: string, content?: Uint8Array<ArrayBuffer>][];

const FIND_PACKAGES = "import site; site.getsitepackages()[0]";

export function restore(pyodide: PyodideAPI, files: Files): void {
  const { FS } = pyodide;
  for (const [path, content] of files) {
    if (content) FS.writeFile(path, content);
    else FS.mkdirTree(path);
  }
  pyodide.pyimport("importlib").invalidate_caches();
}

function decompressed(pyodide: PyodideAPI, xz: ArrayBuffer): Uint8Array {
  const content = pyodide.pyimport("lzma").decompress(pyodide.toPy(xz));
  const bytes = content.toJs();
  content.destroy();
  return bytes;
}

/** Adds an archive of modules, for this start only. */
export function unpack(pyodide: PyodideAPI, xz: ArrayBuffer): void {
  const extractDir = pyodide.runPython(FIND_PACKAGES);
  pyodide.unpackArchive(decompressed(pyodide, xz), "zip", { extractDir });
  pyodide.pyimport("importlib").invalidate_caches();
}

/** Adds one file beside the packages, for this start only. */
export function addFile(pyodide: PyodideAPI, name: string, content: ArrayBuffer): void {
  pyodide.FS.writeFile(`${pyodide.runPython(FIND_PACKAGES)}/${name}`, new Uint8Array(content));
}

export async function install(pyodide: PyodideAPI, wheel: string, content: ArrayBuffer) {
  const file = `/tmp/${wheel.split("/").pop()?.replace(/\.xz$/, "")}`;
  pyodide.FS.writeFile(file, decompressed(pyodide, content));
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${file}`, { deps: false });
}

export function installedFiles(pyodide: PyodideAPI): Files {
  return filesIn(pyodide, pyodide.runPython(FIND_PACKAGES));
}

function filesIn(pyodide: PyodideAPI, path: string): Files {
  const { FS } = pyodide;
  if (!FS.isDir(FS.stat(path).mode)) return [[path, FS.readFile(path) as Files[number][1]]];
  const names: string[] = FS.readdir(path).filter((name: string) => !/^\.\.?$/.test(name));
  return [[path], ...names.flatMap((name) => filesIn(pyodide, `${path}/${name}`))];
}
