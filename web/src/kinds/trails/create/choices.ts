/** What can be chosen for trails. */
import { oneOf, soundChoices } from "../../../work/shape";

export const BENDS = [4, 8] as const;

const DEFAULTS = {
  seed: 1,
  bend: 8 as (typeof BENDS)[number],
  /** Some of the words fill `rows` by `columns`. Otherwise all are used. */
  exact: false,
  rows: 8,
  columns: 6,
  span: "",
  wordBank: false,
  leaveOut: false,
  case: "upper" as "upper" | "lower",
  accents: true,
  clues: true,
  language: "",
};

export type TrailChoices = typeof DEFAULTS;

export function restoreChoices(saved: unknown): TrailChoices {
  return soundChoices(DEFAULTS, saved, { bend: oneOf(BENDS), case: oneOf(["upper", "lower"]) });
}

export function optionsOf({ exact, rows, columns, language, ...rest }: TrailChoices) {
  return { ...rest, language: language || null, size: exact ? ([rows, columns] as const) : null };
}

export function choicesOf({ size, ...rest }: Record<string, unknown>): TrailChoices {
  const exact = Array.isArray(size) && { exact: true, rows: size[0], columns: size[1] };
  return restoreChoices({ ...rest, ...exact });
}
