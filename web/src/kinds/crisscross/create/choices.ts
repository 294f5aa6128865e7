/** What can be chosen for a criss-cross. */

import { isObject } from "../../../puzzle/validate";
import { equal } from "../../../work/equal";
import { oneOf, type Shape, soundChoices } from "../../../work/shape";

export const LEVELS = ["easy", "standard", "hard"] as const;
export const FRAMES = ["any", "upright", "square", "wide"] as const;
/** A screen whose shorter side is less than this, in pixels, is a phone's. */
const PHONE_SIDE = 600;

const DEFAULTS = {
  seed: 1,
  level: "standard" as (typeof LEVELS)[number],
  frame: "any" as (typeof FRAMES)[number],
  capped: false,
  rows: 25,
  columns: 20,
  case: "upper" as "upper" | "lower",
  accents: true,
  clues: true,
  wordBank: false,
  solution: "",
  /** Set by a theme. Otherwise it is guessed. */
  language: "",
  /** The words that the user has agreed to do without. */
  leaveOut: [] as readonly string[],
};

export type CrissCrossChoices = typeof DEFAULTS;

export function restoreChoices(saved: unknown): CrissCrossChoices {
  const onPhone = typeof screen === "object" && Math.min(screen.width, screen.height) < PHONE_SIDE;
  const defaults = onPhone ? { ...DEFAULTS, frame: "upright" as const } : DEFAULTS;
  const shapes = { level: oneOf(LEVELS), frame: oneOf(FRAMES), leaveOut: ["string"] as Shape };
  // The first release saved `easy` in place of a level.
  const level = isObject(saved) && saved.easy === true ? "easy" : defaults.level;
  return soundChoices({ ...defaults, level }, saved, shapes);
}

export function remakes(before: CrissCrossChoices, after: CrissCrossChoices) {
  const layout = (x: CrissCrossChoices) => [x.seed, x.frame, x.capped && [x.rows, x.columns]];
  const hardens = after.level === "hard" && before.level !== "hard";
  return hardens || !equal(layout(before), layout(after)) ? "layout" : undefined;
}

export function optionsOf({ capped, rows, columns, ...same }: CrissCrossChoices) {
  return {
    ...same,
    language: same.language || undefined,
    ...(capped && { maxRows: rows, maxColumns: columns }),
  };
}

export function choicesOf(options: Record<string, unknown>): CrissCrossChoices {
  const { maxRows: rows, maxColumns: columns } = options;
  const capped = typeof rows === "number";
  return restoreChoices({ frame: "any", ...options, capped, rows, columns });
}
