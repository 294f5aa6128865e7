/** Keeps the library's records in IndexedDB, whose transactions keep tabs from undoing each other. */
import { del, entries, get, promisifyRequest, type UseStore } from "idb-keyval";
import { attemptRead } from "./attempt";
import { openDatabase } from "./database";
import { Notifier } from "./notifier";
import { type LibraryRecord, parseRecord } from "./record";
import type { Tab } from "./tab";
import { mapInTurns } from "./turns";
import { Unsaved } from "./unsaved";

type Change = (record: LibraryRecord) => LibraryRecord;

interface Pending {
  /** Undefined for a deletion. */
  record?: LibraryRecord;
  /** A change to a record that was stored, which must not bring it back if it has been deleted. */
  onlyIfPresent?: boolean;
}

export class RecordStore {
  readonly #database: UseStore;
  readonly #notifier: Notifier;
  readonly #unsaved: Unsaved<Pending>;
  /** The records that this tab has opened, so that a move need not wait for a read. */
  readonly #opened = new Map<string, LibraryRecord>();
  readonly onChange: Notifier["listen"];

  constructor(private readonly tab: Tab) {
    this.#database = openDatabase(tab, "library", "records");
    this.#notifier = new Notifier(tab, "library");
    this.onChange = this.#notifier.listen;
    this.onChange((id, elsewhere) => elsewhere && this.#opened.has(id) && this.read(id));
    this.#unsaved = new Unsaved(
      tab,
      "handover",
      ({ record, onlyIfPresent }) => record && { content: { ...record, onlyIfPresent } },
    );
    this.#unsaved.onHandover((id) => this.#takeOver(id));
    for (const id of this.#unsaved.handedOver()) this.#takeOver(id);
  }

  async read(id: string): Promise<LibraryRecord | undefined> {
    const stored = await attemptRead(() => get(id, this.#database));
    const unsaved = this.#unsaved.changes.get(id);
    return this.#remember(id, unsaved ? unsaved.record : parseStored(id, stored));
  }

  /** Every record by its key, with undefined for one that is damaged. */
  async readAll(): Promise<Map<string, LibraryRecord | undefined>> {
    const stored = (await attemptRead(() => entries<string>(this.#database))) ?? [];
    const all = new Map(
      await mapInTurns(stored, ([id, value]) => [id, parseStored(id, value)] as const),
    );
    for (const [id, { record }] of this.#unsaved.changes)
      record ? all.set(id, record) : all.delete(id);
    return all;
  }

  /** False while the record's last change is only in memory. */
  isStored(id: string): boolean {
    return !this.#unsaved.changes.has(id);
  }

  /** Applies `change` to the record with this id, or else adds the record. */
  async add(record: LibraryRecord, change: Change): Promise<LibraryRecord> {
    const known = (await this.read(record.id)) ?? record;
    return (await this.#write(known, change, false)) ?? known;
  }

  /** Undefined if there is no such record. */
  async change(id: string, change: Change): Promise<LibraryRecord | undefined> {
    const unsaved = this.#unsaved.changes.get(id);
    const known = unsaved ? unsaved.record : (this.#opened.get(id) ?? (await this.read(id)));
    return known && this.#write(known, change, unsaved?.onlyIfPresent ?? true);
  }

  remove(id: string): Promise<void> {
    this.#opened.delete(id);
    return this.#commit(id, {}, () => del(id, this.#database));
  }

  /**
   * Applies `change` to the stored record in one transaction, or to `known` if that is newer.
   * It also runs at once on `known`, for the copy in memory, so it must be pure.
   */
  async #write(known: LibraryRecord, change: Change, onlyIfPresent: boolean) {
    const [{ id }, now] = [known, Date.now()];
    const apply: Change = (before) => {
      const after = change(before);
      return after === before ? after : { ...after, updated: Math.max(now, before.updated + 1) };
    };
    let result: LibraryRecord | undefined = apply(known);
    await this.#commit(id, { record: result, onlyIfPresent }, () =>
      this.#database("readwrite", async (store) => {
        const value = await promisifyRequest(store.get(id));
        const stored = parseStored(id, value);
        if (stored && !supersedes(known, stored)) result = apply(stored);
        if (onlyIfPresent && value === undefined) result = undefined;
        else store.put(result, id);
        return promisifyRequest(store.transaction);
      }),
    );
    return this.#remember(id, result);
  }

  async #commit(id: string, expected: Pending, write: () => Promise<void>): Promise<void> {
    this.#unsaved.add(id, expected);
    try {
      await write();
      this.#unsaved.committed(id, expected);
      this.#notifier.tellOthers(id);
    } catch {
      this.tab.warn();
    }
    this.#notifier.tellHere(id);
  }

  #remember(id: string, record: LibraryRecord | undefined): LibraryRecord | undefined {
    if (record) this.#opened.set(id, record);
    else this.#opened.delete(id);
    return record;
  }

  async #takeOver(id: string): Promise<void> {
    const handover = this.#unsaved.readHandover(id);
    const record = parseRecord(handover);
    if (record) {
      await this.#write(record, (newest) => newest, handover.onlyIfPresent === true);
      this.#notifier.tellHere(id, true);
    } else if (this.isStored(id)) this.#unsaved.forget(id);
  }
}

/** A puzzle that no longer matches its key has been damaged too. */
function parseStored(id: string, value: unknown): LibraryRecord | undefined {
  const record = parseRecord(value);
  return record?.id === id ? record : undefined;
}

/** A copy that has never seen the progress does not replace it, however new it is. */
function supersedes(known: LibraryRecord, stored: LibraryRecord): boolean {
  return known.updated > stored.updated && (known.progress !== undefined || !stored.progress);
}
