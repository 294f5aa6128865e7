/** Keeps drafts in IndexedDB. */
import { promisifyRequest, type UseStore } from "idb-keyval";
import { loadTexts } from "../messages/texts";
import { attemptRead } from "../storage/attempt";
import { openDatabase } from "../storage/database";
import { Notifier } from "../storage/notifier";
import { once } from "../storage/once";
import { type Tab, thisTab } from "../storage/tab";
import { Unsaved } from "../storage/unsaved";
import { type Draft, isDraft, type WholeDraft } from "./draft";

export class DraftStore {
  readonly #database: UseStore;
  readonly #notifier: Notifier;
  readonly #unsaved: Unsaved<WholeDraft>;
  readonly #writing = new Map<string, Promise<boolean>>();
  /** The numbers of the values that each draft is known to have in the database. */
  readonly #committed = new Map<string, Set<number>>();
  readonly onChange: Notifier["listen"];

  constructor(readonly tab: Tab) {
    this.#database = openDatabase(tab, "work", "drafts");
    this.#notifier = new Notifier(tab, "work");
    this.onChange = this.#notifier.listen;
    this.#unsaved = new Unsaved(tab, "work-handover", ({ draft, values }) => {
      const committed = this.#committed.get(draft.id);
      const content = { draft, values: [...values].filter(([x]) => !committed?.has(x)) };
      return { content, replaces: draft.continues?.id };
    });
    this.#unsaved.onHandover((id) => this.#notifier.tellHere(id, true));
  }

  /** Last edited first. */
  async list(): Promise<Draft[]> {
    await this.#takeOver();
    const unsaved = [...this.#unsaved.changes.values()].map(({ draft }) => draft);
    const stored = await this.#read((store) => promisifyRequest(store.getAll(under("draft"))));
    const byId = new Map([...(stored ?? []).filter(isDraft), ...unsaved].map((x) => [x.id, x]));
    return [...byId.values()].sort((a, b) => b.edited - a.edited || b.saved - a.saved);
  }

  async read(id: string): Promise<WholeDraft | undefined> {
    await loadTexts("all"); // saved work may hold any message
    return this.#unsaved.changes.get(id) ?? this.#readStored(id);
  }

  /** Resolves with whether it was committed. A burst of changes is written once more, not each. */
  write(whole: WholeDraft): Promise<boolean> {
    const { id } = whole.draft;
    this.#unsaved.add(id, whole);
    const writing = this.#writing.get(id) ?? this.#writeLatest(id);
    this.#writing.set(id, writing);
    return writing;
  }

  async remove(id: string): Promise<void> {
    this.#unsaved.forget(id);
    this.#committed.delete(id);
    await attemptRead(() =>
      this.#database("readwrite", (store) => {
        removeFrom(store, id);
        return promisifyRequest(store.transaction);
      }),
    );
    this.#notifier.tellHere(id);
  }

  async #writeLatest(id: string): Promise<boolean> {
    try {
      await undefined; // the changes of one event go together
      const { changes } = this.#unsaved;
      for (let whole = changes.get(id); whole; whole = changes.get(id)) {
        const latest = whole;
        await this.#database("readwrite", (store) => putInto(store, latest));
        this.#committed.set(id, new Set(latest.values.keys()));
        this.#unsaved.committed(id, latest);
        this.#notifier.tellOthers(id);
      }
      return true;
    } catch {
      this.tab.warn();
      return false;
    } finally {
      this.#writing.delete(id);
      this.#notifier.tellHere(id);
    }
  }

  #read<Value>(read: (store: IDBObjectStore) => Promise<Value>): Promise<Value | undefined> {
    return attemptRead(() => this.#database("readonly", read));
  }

  #readStored(id: string): Promise<WholeDraft | undefined> {
    return this.#read(async (store) => {
      const [draft, keys, values] = await Promise.all([
        promisifyRequest(store.get(["draft", id])),
        promisifyRequest(store.getAllKeys(under("value", id))),
        promisifyRequest<string[]>(store.getAll(under("value", id))),
      ]);
      if (!isDraft(draft)) return undefined;
      return { draft, values: new Map(keys.map((key, at) => [numberIn(key), values[at] ?? ""])) };
    });
  }

  async #takeOver(): Promise<void> {
    for (const id of this.#unsaved.handedOver()) {
      const { draft, values } = this.#unsaved.readHandover(id);
      if (!isDraft(draft) || !Array.isArray(values) || !values.every(Array.isArray)) continue;
      const stored = await this.read(id);
      if (!stored || stored.draft.saved < draft.saved) {
        const all = [...(stored?.values ?? []), ...(values as [number, string][])];
        await this.write({ draft, values: new Map(all) });
      } else if (!this.#unsaved.changes.has(id)) this.#unsaved.forget(id);
    }
  }
}

export const draftStore = once(() => new DraftStore(thisTab()));

/** Every key that starts so: an array sorts after any string or number. */
function under(...start: string[]): IDBKeyRange {
  return IDBKeyRange.bound(start, [...start, []]);
}

function numberIn(valueKey: IDBValidKey): number {
  return (valueKey as [string, string, number])[2];
}

function removeFrom(store: IDBObjectStore, id: string): void {
  store.delete(["draft", id]);
  store.delete(under("value", id));
}

/** One transaction, which trusts nothing to be there: another tab may have removed the draft. */
async function putInto(store: IDBObjectStore, { draft, values }: WholeDraft): Promise<void> {
  const { id, continues } = draft;
  const [keys, stored, continued] = await Promise.all([
    promisifyRequest(store.getAllKeys(under("value", id))),
    promisifyRequest(store.get(["draft", id])),
    continues && promisifyRequest(store.get(["draft", continues.id])),
  ]);
  if (isDraft(stored) && stored.saved > draft.saved) return; // a handover that came late
  const present = new Set(keys.map(numberIn));
  try {
    for (const [number, json] of values) {
      if (!present.has(number)) store.put(json, ["value", id, number]);
    }
    store.put(draft, ["draft", id]);
  } catch (error) {
    store.transaction.abort();
    throw error;
  }
  for (const number of present) if (!values.has(number)) store.delete(["value", id, number]);
  if (continues && continued?.saved === continues.saved) removeFrom(store, continues.id);
  await promisifyRequest(store.transaction);
}
