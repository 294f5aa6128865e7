/** A piece of work with its history, as it is stored. See docs/formats.md. */
import { isObject } from "../puzzle/validate";
import { attempt } from "../storage/attempt";
import type { Description, WorkView } from "./definition";
import type { History } from "./history";

export const DRAFT_FORMAT = 1;

export interface Draft {
  format: typeof DRAFT_FORMAT;
  /** Only one page ever writes to an id, so tabs cannot overwrite each other. */
  id: string;
  view: WorkView;
  /** "copy" is another draft as a tab showed it, with results but no edit of that tab's own. */
  status: "edited" | "copy" | "replaced";
  /** When the user last changed the work, and when it was last stored. */
  edited: number;
  saved: number;
  /** The draft that this tab had before a reload, which goes unless it has changed since. */
  continues?: Pick<Draft, "id" | "saved">;
  description?: Description;
  /** For each state, the number of each field's value. */
  history: History<Record<string, number>>;
  /** The ids of the kept files that it needs. */
  files: string[];
}

/** Each value as JSON, by its number. States share them, and each is written once. */
export type Values = Map<number, string>;

export interface WholeDraft {
  draft: Draft;
  values: Values;
}

export function isDraft(value: unknown): value is Draft {
  if (!isObject(value) || value.format !== DRAFT_FORMAT || !isObject(value.history)) return false;
  const { states, at } = value.history;
  return (
    Array.isArray(states) &&
    states.every(isObject) &&
    typeof at === "number" &&
    at in states &&
    typeof value.id === "string" &&
    Array.isArray(value.files) &&
    [value.edited, value.saved].every(Number.isFinite)
  );
}

export function newId(): string {
  // randomUUID exists only on secure hosts.
  const parts = crypto.getRandomValues(new Uint32Array(2));
  return [...parts].map((part) => part.toString(16).padStart(8, "0")).join("");
}

export const FILE_PREFIX = "kept-file-";
const FILE_ID = new RegExp(`${FILE_PREFIX}[0-9a-f]{16}`, "g");
const HISTORY_CHARACTERS = 8_000_000;

/** Writes one draft's successive histories, turning each value into JSON only once. */
export class HistoryWriter {
  #known = new Map<unknown, { number: number; json: string; files: string[] }>();
  #count = 0;

  write({ states, at }: History<object>): Pick<Draft, "history" | "files"> & { values: Values } {
    const before = this.#known;
    const known: typeof before = new Map();
    let characters = 0;
    const numbered = (state: object) =>
      Object.fromEntries(
        Object.entries(state).flatMap(([name, value]) => {
          if (value === undefined) return [];
          const entry = known.get(value) ?? before.get(value) ?? this.#entry(value);
          if (!known.has(value)) characters += entry.json.length;
          known.set(value, entry);
          return [[name, entry.number]];
        }),
      );
    const now = numbered(states[at] as object);
    // Nearest first, until the room runs out.
    const limit = characters + HISTORY_CHARACTERS;
    const within = (others: object[]) =>
      others.flatMap((state) => (characters < limit ? [numbered(state)] : []));
    const past = within(states.slice(0, at).reverse()).reverse();
    const future = within(states.slice(at + 1));
    this.#known = known;
    const entries = [...known.values()];
    return {
      history: { states: [...past, now, ...future], at: past.length },
      files: [...new Set(entries.flatMap(({ files }) => files))],
      values: new Map(entries.map(({ number, json }) => [number, json])),
    };
  }

  #entry(value: unknown) {
    const json = JSON.stringify(value);
    return { number: this.#count++, json, files: json.match(FILE_ID) ?? [] };
  }
}

/** The states, unchecked. A field whose value is damaged is left undefined. */
export function readHistory({ draft, values }: WholeDraft): History<object> {
  const parsed = new Map([...values].map(([number, json]) => [number, parseJson(json)]));
  const states = draft.history.states.map((fields) =>
    Object.fromEntries(Object.entries(fields).map(([name, number]) => [name, parsed.get(number)])),
  );
  return { states, at: draft.history.at };
}

export function parseJson(json: string | null | undefined): unknown {
  return attempt(() => JSON.parse(json ?? ""));
}

export function newSeed(): number {
  return Math.floor(Math.random() * 1e9);
}
