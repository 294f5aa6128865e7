/** Everything that the user has typed, chosen and been shown in the Create view. */

import type { Images } from "../clues/pictures";
import type { Corrections } from "../lists/corrections";
import type { Message } from "../messages/say";
import type { Kind, Path, Position, Puzzle } from "../puzzle/types";
import { equal } from "../work/equal";

/** Each kind of puzzle adds its own. */
export interface Choices {
  seed: number;
}

/** What a puzzle is made from. The title is left out, so that typing it remakes nothing. */
export interface Input<Own extends Choices = Choices> {
  kind: Kind;
  words: string;
  corrections: Corrections;
  choices: Own;
}

interface Fault {
  message: Message;
  cells: Path;
}

/** A puzzle as Python gave it. */
export interface Found {
  puzzle: Puzzle;
  notices: readonly Message[];
  /** Unset until it has been checked. */
  faults?: readonly Fault[];
  /** Listed words that are not in the grid. */
  unplaced: readonly { text: string; length: number }[];
}

export interface Layout extends Found {
  input: Input;
  /** The user emptied the grid and is placing the words, so new ones are not placed for them. */
  byHand: boolean;
}

export type Edit =
  | { type: "move"; text: string; cells: Path }
  | { type: "overwrite"; cell: Position; letter: string }
  | { type: "clear" };

/** What Python is to do. A "check" leaves the puzzle as it is. */
export interface Task<Own extends Choices = Choices> {
  type: "make" | "edit" | "check";
  input: Input<Own>;
  /** The puzzle to change as little as possible. */
  keep?: Puzzle;
  pins: readonly string[];
  /** Only the pinned words of `keep` stay. */
  shuffle?: boolean;
  edit?: Edit;
  /** The layout to improve on, and how often that has been asked for. */
  improve?: { start: Puzzle; round: number };
}

/** A change of choices that gets round a refusal. */
export interface Offer {
  label: Message;
  changes: object;
}

/** How the last task ended. "best" is found, and proved that nothing is better. */
export interface Ending {
  type: "found" | "best" | "stopped" | "refused";
  reason?: Message;
  offers: readonly Offer[];
}

/** What has been made for one kind of puzzle. */
export interface Made {
  /** Several only if the kind has a gallery: each is then better than the one before. */
  layouts: readonly Layout[];
  chosen: number;
  /** How often the user has asked for a better layout than these. */
  rounds: number;
  pins: readonly string[];
  /** Changes by hand that Python has yet to apply, oldest first. */
  edits: readonly Edit[];
  ending?: Ending;
}

/** A run of keystrokes. Each starts again from `base`, so what was half typed leaves no trace. */
export interface Typing {
  base?: Layout;
  /** The caret's place in the list, or the name of the choice that is being typed. */
  at: number | string;
}

export interface CreateWork {
  kind: Kind;
  title: string;
  /** When the title was typed, or 0. Against the library's title, the one typed last holds. */
  titled: number;
  words: string;
  /** The kind takes no list, so `words` waits unused for another. */
  wordless: boolean;
  /** Which of the two are still the example's. */
  example: { title: boolean; words: boolean };
  /** Whether the language was set by a theme, and so goes when the list is replaced. */
  themed?: boolean;
  /** The user's own, which clues in the list name. */
  images: Images;
  corrections: Corrections;
  choices: Record<Kind, Choices>;
  made: Partial<Record<Kind, Made>>;
  answers: Partial<Record<Kind, boolean>>;
  task?: Task;
  typing?: Typing;
}

export const NOTHING_MADE: Made = { layouts: [], chosen: 0, rounds: 0, pins: [], edits: [] };

export function inputOf({ kind, words, wordless, corrections, choices }: CreateWork): Input {
  if (wordless) return { kind, words: "", corrections: {}, choices: choices[kind] };
  return { kind, words: words.trimEnd(), corrections, choices: choices[kind] };
}

export function madeOf(work: CreateWork): Made {
  return work.made[work.kind] ?? NOTHING_MADE;
}

export function withMade(work: CreateWork, changes: Partial<Made>): CreateWork {
  return { ...work, made: { ...work.made, [work.kind]: { ...madeOf(work), ...changes } } };
}

export function chosenLayout(work: CreateWork): Layout | undefined {
  const { layouts, chosen } = madeOf(work);
  return layouts[chosen];
}

/** Whether the chosen layout was made from the words and choices as they now are. */
export function matchesInput(work: CreateWork): boolean {
  return equal(chosenLayout(work)?.input, inputOf(work));
}

export function lacksWords({ words, wordless }: CreateWork): boolean {
  return !wordless && !words.trim();
}

/** An emptied list hides its puzzle, which comes back if the list does. */
export function shownLayout(work: CreateWork): Layout | undefined {
  return !lacksWords(work) || matchesInput(work) ? chosenLayout(work) : undefined;
}

/** Why the shown puzzle may not be saved, printed or shared yet. */
export function outOfDate(work: CreateWork): "working" | "stale" | undefined {
  const { task } = work;
  if (!matchesInput(work)) return task ? "working" : "stale";
  // A search for a denser layout leaves a finished one on show meanwhile.
  return task && (task.type !== "make" || chosenLayout(work)?.faults?.length)
    ? "working"
    : undefined;
}
