/** The library's books. Each is its book file, which only the Print view looks into. */
import { createStore, del, entries, get, set } from "idb-keyval";
import { isObject } from "../puzzle/validate";
import { newId } from "../work/draft";
import { equal } from "../work/equal";
import { attempt, attemptRead } from "./attempt";
import { hasExpired } from "./expiry";
import { hash } from "./hash";
import { Notifier } from "./notifier";
import { once } from "./once";
import { type Tab, thisTab } from "./tab";

export interface BookRecord {
  id: string;
  /** The book file. */
  json: string;
  title: string;
  puzzles: number;
  updated: number;
  /** When it was deleted or replaced. It can be had back for a while. */
  removed?: number;
}

export class BookStore {
  readonly #database;
  readonly #notifier: Notifier;
  readonly onChange: Notifier["listen"];
  /** What storage has yet to take, or refused. */
  readonly #unsaved = new Map<string, BookRecord>();

  constructor(private readonly tab: Tab) {
    this.#database = createStore(tab.name("books"), "books");
    this.#notifier = new Notifier(tab, "books");
    this.onChange = this.#notifier.listen;
  }

  async read(id: string): Promise<BookRecord | undefined> {
    const stored = await attemptRead(() => get(id, this.#database));
    return this.#unsaved.get(id) ?? (isRecord(stored) ? stored : undefined);
  }

  /** Last changed first. */
  readonly list = async (): Promise<BookRecord[]> =>
    (await this.#all()).filter(({ removed }) => !removed);

  async listRemoved(): Promise<BookRecord[]> {
    return (await this.#all()).filter(({ removed }) => removed);
  }

  /** If the stored book is not `basis`, another tab has changed it, and that version is kept. */
  async save(id: string, file: object, basis?: object): Promise<void> {
    const stored = await this.read(id);
    if (stored && !holds(stored, basis)) {
      if (holds(stored, file)) return;
      await this.#write({ ...stored, id: hash(id + stored.json), removed: Date.now() });
    }
    await this.#write(recordOf(id, file));
  }

  /** Gives the id of the book that is the same, if there is one, and else adds it. */
  async add(file: object): Promise<{ id: string; known: boolean }> {
    const record = recordOf(newId(), file);
    const same = (await this.list()).find((x) => x.title === record.title && holds(x, file));
    if (!same) await this.#write(record);
    return { id: (same ?? record).id, known: Boolean(same) };
  }

  async delete(id: string): Promise<void> {
    const record = await this.read(id);
    if (record) await this.#write({ ...record, removed: Date.now() });
  }

  async restore(id: string): Promise<void> {
    const record = await this.read(id);
    if (record) await this.#write({ ...record, removed: undefined });
  }

  async removeForGood(id: string): Promise<void> {
    this.#unsaved.delete(id);
    await attemptRead(() => del(id, this.#database));
    this.#notifier.tellHere(id);
  }

  async #all(): Promise<BookRecord[]> {
    const stored = (await attemptRead(() => entries<string>(this.#database))) ?? [];
    const all = [...new Map([...stored, ...this.#unsaved]).values()].filter(isRecord);
    const expired = all.filter(({ removed }) => removed && hasExpired(removed));
    for (const { id } of expired) attemptRead(() => del(id, this.#database));
    return all.filter((book) => !expired.includes(book)).sort((a, b) => b.updated - a.updated);
  }

  async #write(record: BookRecord): Promise<void> {
    const { id } = record;
    this.#unsaved.set(id, record);
    if (!(await attemptRead(() => set(id, record, this.#database).then(() => true)))) {
      this.tab.warn();
    } else if (this.#unsaved.get(id) === record) this.#unsaved.delete(id);
    this.#notifier.tellOthers(id);
    this.#notifier.tellHere(id);
  }
}

export const bookStore = once(() => new BookStore(thisTab()));

export function isBookFile(value: unknown): value is Record<string, unknown> & { book: number } {
  return isObject(value) && typeof value.book === "number" && Array.isArray(value.parts);
}

export function fileIn({ json }: BookRecord): unknown {
  return attempt(() => JSON.parse(json));
}

function holds(record: BookRecord, file: object | undefined): boolean {
  return record.json === JSON.stringify(file) || equal(fileIn(record), file);
}

function recordOf(id: string, file: object): BookRecord {
  const { title, parts } = file as { title?: unknown; parts: unknown[] };
  return {
    id,
    json: JSON.stringify(file),
    title: typeof title === "string" ? title : "",
    puzzles: parts.filter((part) => isObject(part) && "recipe" in part).length,
    updated: Date.now(),
  };
}

function isRecord(value: unknown): value is BookRecord {
  return isObject(value) && typeof value.json === "string" && typeof value.title === "string";
}
