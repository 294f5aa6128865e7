/** One browser's storage, and any number of tabs on it, for tests without a browser. */
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import type { Tab } from "../src/storage/tab";

type Items = Record<string, string>;

function storage(items: Items = {}, onSet = (_key: string) => {}): Storage {
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, value: string) {
      items[key] = value;
      onSet(key);
    },
  };
  return new Proxy(items, { get: (_, name) => methods[name] }) as unknown as Storage;
}

export interface TestTab extends Tab {
  warnings: number;
  ownItems: Items;
  /** The page goes, and hears nothing more. */
  close(): void;
}

export class Profile {
  readonly shared: Items = {};
  readonly #listeners = new Set<{ tab: Tab; topic: string; hear(about: string): void }>();

  constructor() {
    globalThis.indexedDB = new IDBFactory();
  }

  /** A reload or a duplicate passes the items of the tab before it. */
  tab(ownItems: Items = {}): TestTab {
    const items = { ...ownItems };
    const listen = (topic: string, hear: (about: string) => void) =>
      this.#listeners.add({ tab, topic, hear });
    const tell = (topic: string, about: string) => {
      for (const other of this.#listeners) {
        if (other.tab !== tab && other.topic === topic) setImmediate(() => other.hear(about));
      }
    };
    const tab: TestTab = {
      name: (name) => `pywordsearch:/:${name}`,
      shared: storage(this.shared, (key) => tell("stored", key)),
      own: storage(items),
      ownItems: items,
      hidden: false,
      warnings: 0,
      warn: () => tab.warnings++,
      channel(name, hear) {
        listen(name, hear);
        return (about) => tell(name, about);
      },
      onStored: (hear) => listen("stored", hear),
      onLeave: (hear) => listen("leave", () => hear()),
      onReturn: () => {},
      onFreeze: () => {},
      close: () => {
        for (const listener of this.#listeners) {
          if (listener.tab !== tab) continue;
          if (listener.topic === "leave") listener.hear("");
          this.#listeners.delete(listener);
        }
      },
    };
    return tab;
  }
}

/** Lets transactions and the messages between tabs run their course. */
export async function settle(): Promise<void> {
  for (let turn = 0; turn < 60; turn++) await new Promise(setImmediate);
}

/** Runs `action` while every write to the database fails. */
export async function withoutWrites(action: () => unknown): Promise<void> {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("No.", "QuotaExceededError");
  };
  try {
    await action();
    await settle();
  } finally {
    IDBObjectStore.prototype.put = put;
  }
}
