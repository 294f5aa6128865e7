import { createStore, type UseStore } from "idb-keyval";
import { attempt } from "./attempt";
import type { Tab } from "./tab";

/**
 * WebKit lets a page that is frozen for Back keep its transactions, and every later page then waits
 * for ever. So they are aborted, and run again if the page returns. If it does not, what they wrote
 * is lost, so this suits only a store that hands over its unsaved changes.
 */
export function openDatabase(tab: Tab, name: string, storeName: string): UseStore {
  const use = createStore(tab.name(name), storeName);
  const open = new Set<IDBTransaction>();
  let freezes = 0;
  let frozen: Promise<void> | undefined;
  tab.onFreeze((returned) => {
    freezes++;
    frozen = returned.then(() => (frozen = undefined));
    for (const transaction of open) attempt(() => transaction.abort());
  });
  return async (mode, act) => {
    for (;;) {
      while (frozen) await frozen;
      const before = freezes;
      try {
        return await use(mode, async (store) => {
          if (frozen) store.transaction.abort();
          open.add(store.transaction);
          try {
            return await act(store);
          } finally {
            open.delete(store.transaction);
          }
        });
      } catch (error) {
        if (freezes === before) throw error;
      }
    }
  };
}
