import type { Tab } from "./tab";

type Listener = (id: string, elsewhere: boolean) => void;

/** Tells of a store's changes, in this tab and in others. */
export class Notifier {
  readonly #listeners = new Set<Listener>();
  readonly tellOthers: (id: string) => void;

  constructor(tab: Tab, name: string) {
    this.tellOthers = tab.channel(name, (id) => this.tellHere(id, true));
  }

  /** Calls `listener` after each change; `elsewhere` if another tab made it. Returns how to stop. */
  readonly listen = (listener: Listener): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  tellHere(id: string, elsewhere = false): void {
    for (const listener of this.#listeners) listener(id, elsewhere);
  }
}
