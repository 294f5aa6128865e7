/** What can be chosen for a number fill-in. */

import { sizeOf } from "../../../create/size";
import type { Puzzle } from "../../../puzzle/types";
import { LEVELS } from "../../../puzzle/types";
import { isWhole } from "../../../puzzle/validate";
import { oneOf, soundChoices } from "../../../work/shape";
import { ratingOf } from "../../crisscross/play/reasoning";

const DEFAULTS = { seed: 1, level: "medium" as (typeof LEVELS)[number], rows: 11, columns: 11 };

export type NumbersChoices = typeof DEFAULTS;

export function restoreChoices(saved: unknown): NumbersChoices {
  const isSide = (side: unknown) =>
    isWhole(side) && side >= MIN_NUMBERS_SIDE && side <= MAX_NUMBERS_SIDE;
  const shapes = { seed: isWhole, level: oneOf(LEVELS), rows: isSide, columns: isSide };
  return soundChoices(DEFAULTS, saved, shapes);
}

export function choicesShownBy(puzzle: Puzzle): NumbersChoices {
  const { needs, free } = ratingOf(puzzle);
  const isEasy = needs === "lengths" || needs === "crossings";
  return restoreChoices({ ...sizeOf(puzzle), level: isEasy ? "easy" : free ? "medium" : "hard" });
}
