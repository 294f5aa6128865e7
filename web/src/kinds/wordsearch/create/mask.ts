/** A grid's shape, as rows of "#" for a cell and "." for a gap. */
import type { Position, Puzzle } from "../../../puzzle/types";

export type Mask = readonly string[];

export function maskFrom(rows: number, columns: number, on: (position: Position) => boolean): Mask {
  const rowAt = (row: number) =>
    Array.from({ length: columns }, (_, column) => (on([row, column]) ? "#" : ".")).join("");
  return Array.from({ length: rows }, (_, row) => rowAt(row));
}

export function maskOf({ grid }: Puzzle): Mask {
  return grid.map((row) => row.map((cell) => (cell ? "#" : ".")).join(""));
}

export function isOn(mask: Mask, [row, column]: Position): boolean {
  return mask[row]?.[column] === "#";
}

export function cellCount(mask: Mask): number {
  return mask.join("").replaceAll(".", "").length;
}

/** Paints a straight stroke. A fast one skips cells, so all between its ends are taken. */
export function stroked(mask: Mask, from: Position, to: Position, on: boolean): Mask {
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: 0 | 1, i: number) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * i) / steps);
  const cells = new Set(
    Array.from({ length: steps + 1 }, (_, i) => `${along(0, i)},${along(1, i)}`),
  );
  return maskFrom(mask.length, mask[0]?.length ?? 0, (at) =>
    cells.has(String(at)) ? on : isOn(mask, at),
  );
}

/** The same shape at another size. A cell is on if at least half of what it covers is. */
export function resampled(mask: Mask, rows: number, columns: number): Mask {
  const span = (at: number, count: number, length: number) => {
    const first = Math.floor((at * length) / count);
    return [first, Math.max(first + 1, Math.floor(((at + 1) * length) / count))] as const;
  };
  return maskFrom(rows, columns, ([row, column]) => {
    const across = span(column, columns, mask[0]?.length ?? 0);
    const covered = mask
      .slice(...span(row, rows, mask.length))
      .map((line) => line.slice(...across));
    return 2 * cellCount(covered) >= covered.join("").length;
  });
}

/** Without its empty edges. */
export function trimmed(mask: Mask): Mask {
  const isUsed = (row: string) => row.includes("#");
  const rows = mask.slice(mask.findIndex(isUsed), mask.findLastIndex(isUsed) + 1);
  const left = Math.min(...rows.filter(isUsed).map((row) => row.indexOf("#")));
  const right = Math.max(...rows.map((row) => row.lastIndexOf("#")));
  return rows.map((row) => row.slice(left, right + 1));
}

/** The shape with its longer side this long. */
function scaled(mask: Mask, side: number): Mask {
  const [rows, columns] = [mask.length, mask[0]?.length ?? 0];
  const part = (length: number) =>
    Math.max(1, Math.round((length * side) / Math.max(rows, columns)));
  return resampled(mask, part(rows), part(columns));
}

/** Any smaller, and a picture is not recognised. */
const LEAST_SIDE = 16;

/** The shape at the least size that has `cells` cells and a straight run of `run`. */
export function scaledToHold(mask: Mask, cells: number, run: number): Mask {
  const line = "#".repeat(run);
  for (let side = LEAST_SIDE; ; side++) {
    const shape = scaled(mask, side);
    const downs = Array.from(shape[0] ?? "", (_, at) => shape.map((row) => row[at]).join(""));
    const holds = cellCount(shape) >= cells && [...shape, ...downs].some((x) => x.includes(line));
    if (holds || side === MAX_PUZZLE_SIDE) return shape;
  }
}
