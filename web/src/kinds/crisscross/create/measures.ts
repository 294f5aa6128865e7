import { sizeOf } from "../../../create/size";
import type { Puzzle } from "../../../puzzle/types";

/** The score is the crossings for each cell of the bounding box. */
export function measuresOf(puzzle: Puzzle) {
  const { rows, columns } = sizeOf(puzzle);
  const cells = puzzle.entries.flatMap((entry) => entry.cells.map(String));
  const crossings = cells.length - new Set(cells).size;
  return { rows, columns, crossings, score: crossings / (rows * columns) };
}
