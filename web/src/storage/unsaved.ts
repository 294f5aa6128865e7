/**
 * The changes that a database has yet to commit, which also covers a failed write. What is still
 * here when the page goes is handed over in localStorage, which writes at once.
 */
import { attempt } from "./attempt";
import type { Tab } from "./tab";

interface Handover {
  /** Plain JSON. */
  content: object;
  /** The id of a handover that this one makes needless. */
  replaces?: string;
}

export class Unsaved<Change> {
  readonly #changes = new Map<string, Change>();
  readonly #prefix: string;
  #leaving = false;

  constructor(
    private readonly tab: Tab,
    name: string,
    private readonly handoverOf: (change: Change) => Handover | undefined,
  ) {
    this.#prefix = tab.name(`${name}:`);
    tab.onReturn(() => (this.#leaving = false));
    tab.onLeave(() => {
      this.#leaving = true;
      for (const [id, change] of this.#changes) this.#handOver(id, change);
    });
  }

  get changes(): ReadonlyMap<string, Change> {
    return this.#changes;
  }

  add(id: string, change: Change): void {
    this.#changes.set(id, change);
    if (this.#leaving) this.#handOver(id, change);
  }

  /** A later change to the same id goes on waiting. */
  committed(id: string, change: Change): void {
    if (this.#changes.get(id) === change) this.forget(id);
  }

  forget(id: string): void {
    this.#changes.delete(id);
    attempt(() => this.tab.shared.removeItem(this.#prefix + id));
  }

  /** The ids of all that any tab has handed over. */
  handedOver(): string[] {
    const keys = attempt(() => Object.keys(this.tab.shared)) ?? [];
    return keys.flatMap((key) => this.#idOf(key) ?? []);
  }

  /** Another tab has handed over the change with this id. */
  onHandover(listener: (id: string) => void): void {
    this.tab.onStored((key) => {
      const id = this.#idOf(key);
      if (id !== undefined) listener(id);
    });
  }

  /** Empty if it is damaged, or has been taken over meanwhile. */
  readHandover(id: string): Record<string, unknown> {
    return Object(attempt(() => JSON.parse(this.tab.shared.getItem(this.#prefix + id) ?? "")));
  }

  #idOf(key: string): string | undefined {
    return key.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : undefined;
  }

  #handOver(id: string, change: Change): void {
    const handover = this.handoverOf(change);
    if (!handover) return;
    attempt(() => {
      this.tab.shared.setItem(this.#prefix + id, JSON.stringify(handover.content));
      if (handover.replaces) this.tab.shared.removeItem(this.#prefix + handover.replaces);
    });
  }
}
