/**
 * Python as it is once our package is installed and imported, kept in the browser for later starts.
 * It is made on the device, by an interpreter of its own that never sees the user's work.
 */
import { storageName } from "../storage/names";
import type { Files } from "./installing";

export interface Snapshot {
  memory: Uint8Array<ArrayBuffer>;
  /** Python's files are not in its memory. */
  files: Files;
}

/** The stored body is the memory's used blocks, each file's content, this as JSON, and its length. */
interface Index {
  size: number;
  /** Where each block starts that is not all zeros, as over half are. */
  blocks: number[];
  files: [path: string, length?: number][];
}

const BLOCK = 65_536;
const CACHE = storageName("snapshot");
const KEY = "snapshot";
const [MADE_FOR, CHECKSUM] = ["made-for", "checksum"];
/** Some browsers' storage now and then never answers, and starting afresh is always possible. */
const PATIENCE_MS = 2000;
/** A quicker start must not take the room that the user's work needs. */
const FREE_BYTES_NEEDED = 100e6;

/** The memory records what the browser could do, which its next version may change. */
const fitting = (release: string) => encodeURI(`${release} ${navigator.userAgent}`);

const checksumOf = async (body: ArrayBuffer) =>
  new Uint32Array(await crypto.subtle.digest("SHA-256", body)).join("-");

export async function canKeepSnapshots(): Promise<boolean> {
  try {
    await caches.open(CACHE);
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    return quota - usage > FREE_BYTES_NEEDED;
  } catch {
    return false;
  }
}

export async function findSnapshot(release: string): Promise<Response | undefined> {
  const kept = await Promise.race([
    self.caches?.match(KEY, { cacheName: CACHE }).catch(() => undefined),
    new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE_MS)),
  ]);
  return kept?.headers.get(MADE_FOR) === fitting(release) ? kept : undefined;
}

export async function readSnapshot(kept: Response): Promise<Snapshot> {
  const body = await kept.arrayBuffer();
  // Damaged memory can give wrong answers, or crash the tab at every visit.
  if ((await checksumOf(body)) !== kept.headers.get(CHECKSUM)) throw new Error("Damaged snapshot");
  const end = body.byteLength - 4;
  const start = end - new DataView(body).getUint32(end, true);
  const index: Index = JSON.parse(new TextDecoder().decode(body.slice(start, end)));
  let at = 0;
  const next = (length: number) => {
    at += length;
    return new Uint8Array(body, at - length, length);
  };
  const memory = new Uint8Array(index.size);
  for (const block of index.blocks) memory.set(next(Math.min(BLOCK, index.size - block)), block);
  const files: Files = index.files.map(([path, length]) =>
    length === undefined ? [path] : [path, next(length)],
  );
  return { memory, files };
}

export async function keepSnapshot(release: string, { memory, files }: Snapshot): Promise<void> {
  const blockAt = (start: number) => memory.subarray(start, start + BLOCK);
  const starts = Array.from({ length: Math.ceil(memory.length / BLOCK) }, (_, n) => n * BLOCK);
  const index: Index = {
    size: memory.length,
    blocks: starts.filter((start) => blockAt(start).some(Boolean)),
    files: files.map(([path, content]) => (content ? [path, content.length] : [path])),
  };
  const json = new TextEncoder().encode(JSON.stringify(index));
  const contents = files.flatMap(([, content]) => (content ? [content] : []));
  const pieces = [...index.blocks.map(blockAt), ...contents, json, Uint32Array.of(json.length)];
  const body = await new Blob(pieces).arrayBuffer();
  const headers = { [MADE_FOR]: fitting(release), [CHECKSUM]: await checksumOf(body) };
  await (await caches.open(CACHE)).put(KEY, new Response(body, { headers }));
}
