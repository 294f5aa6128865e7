/** The puzzle document, as pywordsearch/puzzle.py writes it. */

export type Position = readonly [row: number, column: number];
export type Path = readonly Position[];
export type Grid = readonly (readonly (string | null)[])[];

/** Links number the kinds in this order. */
export const KINDS = ["wordsearch", "phrases", "crisscross", "trails", "numbers"] as const;
export const LEVELS = ["easy", "medium", "hard"] as const;

export type Kind = (typeof KINDS)[number];

export interface Entry {
  text: string;
  cells: Path;
  clue?: string;
  /** Of a phrase: the cells that each of its words takes. */
  wordLengths?: readonly number[];
}

/** How words may move from cell to cell. */
export interface Rules {
  /** A word may turn at any letter. If not, only a phrase turns, between its words. */
  bending: boolean;
  /** A cell has eight neighbours, not four. */
  diagonals: boolean;
}

export interface Puzzle {
  /** The oldest format whose readers play it rightly. `parsePuzzle` works it out. */
  format: 1 | 2;
  kind: Kind;
  title: string;
  language: string;
  /** Column 0 is drawn on the right. */
  rtl: boolean;
  rules: Rules;
  grid: Grid;
  entries: readonly Entry[];
  /** A criss-cross's starter letters, or a word search's marked ones. */
  given: Path;
  /** Spelled by the leftover cells. */
  message?: Entry;
  /** The words are listed as well as their clues. */
  wordBank?: boolean;
  /** Spelled by marked cells of the answers. */
  solution?: Entry;
  /** Hidden, but not listed. */
  bonus?: readonly Entry[];
  /** The solver is told only how many words there are. */
  unlisted?: boolean;
  /** The data URL of each image that a clue names. */
  images?: Readonly<Record<string, string>>;
  /** Of trails: the entry that spans the grid and names the theme. */
  spanning?: number;
}
