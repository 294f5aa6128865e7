import { wordPaths } from "../puzzle/paths";
import type { Entry, Path, Position } from "../puzzle/types";

/** An answer drawn over its letters. */
export interface Mark {
  /** One path for a word, several for a phrase. A straight word needs only its two ends. */
  words: readonly Path[];
  /** Any whole number; see `markColour`. */
  colour: number;
  /** "tentative" is a dashed outline, for a near miss or a hint. */
  look?: "picked" | "faded" | "tentative";
}

/** How one cell differs from the rest. */
export interface CellLook {
  /** Drawn in place of the grid's letter; "" leaves the cell blank. */
  letter?: string;
  tone?: "faint" | "fixed" | "related" | "chosen" | "doubtful" | "wrong";
  /** Fills the cell, leaving the tone's other signs. "chosen" also outlines a boxed cell. */
  selection?: "related" | "chosen";
  /** Written small in the corner where reading starts, as a crossword's numbers are. */
  number?: number | string;
  /** Circles the letter, as for a solution word. A number is the letter's place in that word. */
  ring?: boolean | number;
  /** Shows that the word which starts or ends here is pinned. */
  pin?: boolean;
  /** Thick lines that part it from the cell above, and from the one before it in the row. */
  bars?: { above: boolean; before: boolean };
}

/** The looks of a board's cells. A later one is laid over an earlier. */
export class CellLooks {
  readonly #looks = new Map<string, CellLook>();

  add(cells: Path, look: CellLook): void {
    for (const key of cells.map(String)) this.#looks.set(key, { ...this.#looks.get(key), ...look });
  }

  readonly of = (cell: Position): CellLook | undefined =>
    this.#looks.size ? this.#looks.get(String(cell)) : undefined;
}

// Okabe and Ito's palette, whose colours stay apart for colour-blind readers.
const PALETTE = ["#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#e6d72a", "#0072b2", "#d55e00"];

export function markColour(colour: number): string {
  return PALETTE[colour % PALETTE.length] as string;
}

export function entryMark(entry: Entry, colour: number): Mark {
  return { words: wordPaths(entry), colour };
}
