/** The Solve view's work: what was typed, chosen and shown, as plain JSON. */
import type { Request, Result } from "../engine/engine";
import type { Corrections } from "../lists/corrections";
import type { Picture } from "../picture/picture";
import type { Choices } from "../picture/protocol";
import type { Position, Puzzle } from "../puzzle/types";
import { ALL_DIRECTIONS } from "../ui/direction-picker";
import type { Answer } from "./answer";

export const MODES = ["words", "phrase", "dictionary"] as const;
export const BENDS = [0, 4, 8] as const;
export type Mode = (typeof MODES)[number];

/** Links carry these by name, so the names stay. */
export interface Options {
  mode: Mode;
  phrase: string;
  directions: readonly string[];
  diagonals: boolean;
  /** The neighbours to which a word may turn at each letter, or 0 for straight words. */
  bend: (typeof BENDS)[number];
  all: boolean;
  minLength: number;
  leftovers: boolean;
}

/** A box's text with the user's corrections to how it is read. */
export type Text = Request<"solve.read">;

export interface Reading extends Omit<Result<"solve.read">, "document" | "phrases"> {
  input: Text;
}

/** A row of the results, and which of its copies. For a phrase, the rows are its words. */
export interface Selection {
  row: number;
  copy: number;
}

export interface Example {
  grid: string;
  words: string;
  /** One that the grid holds too. */
  phrase: string;
}

export interface SolveState {
  /** The example that this work began with, to tell it from what the user has entered. */
  example?: Example;
  grid: string;
  gridCorrections: Corrections;
  /** How a whole new grid came, until it is read. Its own list then replaces the words. */
  newGrid?: "text" | "file";
  words: string;
  wordCorrections: Corrections;
  /** "grid": the box mirrors the Grid box's list. "puzzle": they came with a picture or puzzle. */
  wordsFrom: "grid" | "puzzle" | "user";
  options: Options;
  /** The user's own dictionary. */
  dictionary?: { name: string; text: string; id: string };
  /** The puzzle that was opened here, and the boxes as it filled them. */
  source?: { puzzle: Puzzle; recipe?: object; grid: string; words: string };

  /** The picture that the grid came from. */
  picture?: Picture;
  /** A picture to be read. The boxes are left alone until it gives a grid. */
  pending?: Choices & { file: string; wordsTyped?: boolean };
  /** The picture's cell whose editor is open. */
  marked?: Position;

  hidden: boolean;
  /** By word, not by row, so that they stay revealed when the list is edited. */
  revealed: readonly string[];
  selection?: Selection;
  /** Which occurrence of the phrase is shown. */
  occurrence: number;

  /** Of the last text that could be read. */
  reading?: Reading;
  answer?: Answer;
}

export const EMPTY: SolveState = {
  grid: "",
  gridCorrections: {},
  words: "",
  wordCorrections: {},
  wordsFrom: "grid",
  options: {
    mode: "words",
    phrase: "",
    directions: ALL_DIRECTIONS,
    diagonals: false,
    bend: 0,
    all: false,
    minLength: 4,
    leftovers: false,
  },
  hidden: false,
  revealed: [],
  occurrence: 0,
};
