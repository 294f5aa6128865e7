/**
 * Which puzzle each of Play's offers came to, and how its first game ended. They are apart from the
 * records, so that tidying the library does not end a streak. See docs/formats.md.
 */
import { createStore, type UseStore, update, values } from "idb-keyval";
import { isObject, isWhole } from "../puzzle/validate";
import { attemptRead } from "./attempt";
import { Notifier } from "./notifier";
import { once } from "./once";
import { type Tab, thisTab } from "./tab";
import { watch } from "./watch";

export type Result = "revealed" | { seconds: number; hints: number };

export interface Round {
  /** The offer's address, such as "day/en/2026-03-01/wordsearch". */
  offer: string;
  /** The id of the puzzle's record. */
  puzzle: string;
  /** The player's own date when it was first opened. */
  begun: string;
  result?: Result;
}

export class RoundStore {
  readonly #database: UseStore;
  readonly #unsaved = new Map<string, Round>();
  readonly #notifier: Notifier;

  constructor(private readonly tab: Tab) {
    this.#database = createStore(tab.name("rounds"), "rounds");
    this.#notifier = new Notifier(tab, "rounds");
  }

  async list(): Promise<Round[]> {
    const stored = (await attemptRead(() => values(this.#database))) ?? [];
    const sound = stored.map(parseRound).filter((round) => round !== undefined);
    return [...sound.filter(({ offer }) => !this.#unsaved.has(offer)), ...this.#unsaved.values()];
  }

  /** Shows the rounds now and after changes, until the function returned is called. */
  watch(show: (rounds: Round[]) => void): () => void {
    return watch(() => this.list(), this.#notifier.listen, show);
  }

  /** Notes what is being played. The first result stands: a second game of a puzzle is no test. */
  note(round: Round): Promise<void> {
    return this.#merge(round, (known) => ({ ...round, result: known.result ?? round.result }));
  }

  /** Adds an exported round. The better result holds, and the game that is here stays. */
  import(round: Round): Promise<void> {
    return this.#merge(round, (known) => ({
      ...known,
      result: better(known.result, round.result),
    }));
  }

  async #merge(round: Round, joined: (known: Round) => Round): Promise<void> {
    const { offer } = round;
    const merged = (stored?: unknown): Round => {
      const known = this.#unsaved.get(offer) ?? parseRound(stored) ?? round;
      const [begun = round.begun] = [known.begun, round.begun].sort();
      return { ...joined(known), begun };
    };
    if (await attemptRead(() => update(offer, merged, this.#database).then(() => true))) {
      this.#unsaved.delete(offer);
      this.#notifier.tellOthers(offer);
    } else {
      this.#unsaved.set(offer, merged((await this.list()).find((x) => x.offer === offer)));
      this.tab.warn();
    }
    this.#notifier.tellHere(offer);
  }
}

export const roundStore = once(() => new RoundStore(thisTab()));

/** Undefined if it is damaged. A damaged result is left out. */
export function parseRound(value: unknown): Round | undefined {
  if (!isObject(value)) return undefined;
  const { offer, puzzle, begun, result } = value;
  const isSound =
    typeof offer === "string" && typeof puzzle === "string" && typeof begun === "string";
  return isSound ? { offer, puzzle, begun, ...(isResult(result) && { result }) } : undefined;
}

function isResult(value: unknown): value is Result {
  if (!isObject(value)) return value === "revealed";
  return [value.seconds, value.hints].every((count) => isWhole(count) && count >= 0);
}

function better(one?: Result, other?: Result): Result | undefined {
  if (typeof other !== "object") return one ?? other;
  return typeof one === "object" && one.seconds <= other.seconds ? one : other;
}
