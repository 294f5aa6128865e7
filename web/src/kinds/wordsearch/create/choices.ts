/** What can be chosen for a word search or a phrase puzzle. */

import { sizeOf } from "../../../create/size";
import type { Input } from "../../../create/work";
import type { Request } from "../../../engine/engine";
import type { Puzzle } from "../../../puzzle/types";
import { LEVELS } from "../../../puzzle/types";
import { equal } from "../../../work/equal";
import { oneOf, optional, soundChoices, soundFields } from "../../../work/shape";
import { maskOf } from "./mask";

export const OVERLAPS = ["avoid", "allow", "seek"] as const;
export const FITS = ["comfortable", "tightest", "exact"] as const;
export const PAINTED = "painted";

/** What a level presets. */
export interface Difficulty {
  directions: readonly string[];
  overlaps: (typeof OVERLAPS)[number];
  decoys: boolean;
}

const DEFAULTS = {
  seed: 1,
  level: "medium" as (typeof LEVELS)[number],
  /** Where the user has departed from the level. */
  custom: {} as Partial<Difficulty>,
  fit: "comfortable" as (typeof FITS)[number],
  rows: 15,
  columns: 15,
  shape: "rectangle",
  mask: [] as readonly string[],
  case: "upper" as "upper" | "lower",
  accents: true,
  clues: true,
  wordBank: false,
  firstLetters: false,
  message: "",
  picking: false,
  pick: 10,
  banned: "",
  language: "",
  bonus: "",
  filler: "",
};

export type SearchChoices = typeof DEFAULTS;

export function restoreChoices(saved: unknown): SearchChoices {
  return soundChoices(DEFAULTS, saved, {
    level: oneOf(LEVELS),
    custom: {
      directions: optional(["string"]),
      overlaps: optional(oneOf(OVERLAPS)),
      decoys: optional("boolean"),
    },
    fit: oneOf(FITS),
    mask: ["string"],
  });
}

export function remakes(before: SearchChoices, after: SearchChoices, puzzle: Puzzle) {
  const differ = (part: (choices: SearchChoices) => unknown) => !equal(part(before), part(after));
  const placing = (x: SearchChoices) => [
    x.seed,
    x.level,
    x.custom.directions,
    x.custom.overlaps,
    x.picking && x.pick,
  ];
  if (differ(placing) || changesOutline(before, after, puzzle)) return "layout";
  return differ((x) => [x.filler, x.custom.decoys, x.message]) ? "filler" : undefined;
}

function changesOutline(before: SearchChoices, after: SearchChoices, puzzle: Puzzle): boolean {
  const { shape, fit, rows, columns } = after;
  if (shape === PAINTED)
    return !equal(after.mask, before.shape === PAINTED ? before.mask : maskOf(puzzle));
  if (shape !== before.shape) return true;
  const size = before.fit === "exact" ? before : sizeOf(puzzle);
  if (fit === "exact") return rows !== size.rows || columns !== size.columns;
  // An automatic size shrinks to leave just the message's cells.
  return fit !== before.fit || after.message !== before.message;
}

export function optionsOf(choices: SearchChoices) {
  const { seed, level, accents, clues, message, banned, bonus, filler } = choices;
  return {
    ...{ seed, level, accents, clues, message, banned, bonus, filler },
    ...choices.custom,
    ...(choices.shape === PAINTED ? { mask: choices.mask } : { shape: choices.shape }),
    size: choices.fit === "exact" ? [choices.rows, choices.columns] : choices.fit,
    case: choices.case,
    wordBank: choices.wordBank,
    firstLetters: choices.firstLetters,
    pick: choices.picking ? choices.pick : undefined,
    language: choices.language || undefined,
  };
}

export function choicesOf(options: Record<string, unknown>): SearchChoices {
  const { size, mask, pick } = options;
  const exact = Array.isArray(size) && { fit: "exact", rows: size[0], columns: size[1] };
  return restoreChoices({
    ...options,
    ...(exact || { fit: size }),
    ...(Array.isArray(mask) && mask.length > 0 && { shape: PAINTED }),
    custom: soundFields(options, { directions: ["string"], overlaps: "string", decoys: "boolean" }),
    picking: typeof pick === "number",
  });
}

export function requestOf({ kind, words, corrections, choices }: Input<SearchChoices>) {
  return { kind, words, corrections, ...optionsOf(choices) } as Request<"create.wordsearch">;
}
