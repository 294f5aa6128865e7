/** The shape of the Print view's work. All of it is plain JSON. */

import type { Corrections } from "../lists/corrections";
import type { Message } from "../messages/say";
import type { Kind, LEVELS, Puzzle } from "../puzzle/types";
import type { PuzzleWithRecipe } from "../storage/record";
import { type BookWork, type Cover, emptyBook, type Making } from "./book/document";
import { plainStyle, type Style } from "./style";

export const MODES = ["sheet", "set", "book"] as const;
export const SHEETS_IN_SET = { min: 2, max: 200 };

export type Mode = (typeof MODES)[number];

interface GridChoices {
  level: (typeof LEVELS)[number];
  /** 0 to suit each list. */
  side: number;
}

interface LevelChoices {
  findPictures: boolean;
  /** The hardest sheet gives only the number of words, even if they have clues. */
  countOnly: boolean;
}

export interface SetForm extends GridChoices, LevelChoices {
  /** Three levels, and not `count` sheets of one. */
  levelled: boolean;
  from: "puzzle" | "list";
  kind: Kind;
  title: string;
  /** The list's, if it is a theme. */
  language: string;
  count: number;
}

export interface List {
  text: string;
  corrections: Corrections;
}

/** Everything that decides which puzzles are made, and nothing that does not. */
export type Input =
  | { model: PuzzleWithRecipe; count: number }
  | ({ list: List; kind: Kind; count: number } & GridChoices)
  | (({ model: PuzzleWithRecipe } | { list: List }) & LevelChoices);

/** A class set as it was made. */
export interface Series {
  input: Input;
  puzzles: readonly Puzzle[];
  notices: readonly Message[];
  /** If the making was cut short: how many puzzles were asked for. */
  cutShortOf?: number;
}

export interface Forms {
  sheetStyle: Style;
  setStyle: Style;
  bookStyle: Style;
  setForm: SetForm;
  bookCover: Cover;
  bookMaking: Making;
}

export interface PrintWork extends Forms, BookWork {
  mode: Mode;
  sheet: PuzzleWithRecipe | null;
  setList: List;
  set: Series | null;
}

export function emptyWork(): PrintWork {
  return {
    mode: "sheet",
    sheet: null,
    sheetStyle: plainStyle(),
    setStyle: { ...plainStyle(), keysPerPage: 4 },
    setForm: {
      level: "medium",
      side: 0,
      title: "",
      language: "",
      from: "puzzle",
      kind: "wordsearch",
      count: 25,
      levelled: false,
      findPictures: true,
      countOnly: false,
    },
    setList: { text: "", corrections: {} },
    set: null,
    ...emptyBook(),
  };
}
