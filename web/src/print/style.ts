/** How pages look: the form's values, and the style that Python is given for them. */
import type { Request } from "../engine/engine";
import type { Puzzle } from "../puzzle/types";
import { oneOf, orNull, type Shape, soundFields } from "../work/shape";
import { WORDING_LANGUAGES, wordingLanguage } from "./wording";

export const LOOKS = ["classic", "children", "large-print", "magazine", "elegant"] as const;
const TRIM_SIZES = ["5x8", "5.5x8.5", "6x9", "7x10", "8x10", "8.5x8.5", "8.5x11"] as const;
export const PAPERS = ["a4", "letter", "a5", ...TRIM_SIZES, "own"] as const;
export const KEYS_PER_PAGE = [0, 1, 2, 4, 6] as const;
export const KEY_STYLES = ["bands", "outlines", "answers"] as const;
export const FONTS = ["sans", "school", "legible", "serif"] as const;
export const LIST_CASES = ["typed", "upper", "lower"] as const;
export const LIST_COLUMNS = [0, 1, 2, 3, 4, 5, 6] as const;

type PythonStyle = Request<"printing.pages">["style"];

/** Each mode has its own, so that a book's choices never reach a worksheet. */
export interface Style {
  /** Null for classic or, in large print, for that look. */
  look: (typeof LOOKS)[number] | null;
  paper: (typeof PAPERS)[number];
  /** As typed, for the paper "own". */
  ownSize: string;
  /** 0 for no keys. */
  keysPerPage: number;
  largePrint: boolean;
  nameAndDate: boolean;
  writingLines: boolean;
  twoUp: boolean;
  code: boolean;
  clues: boolean;
  /** Null to follow the puzzle. */
  wordBank: boolean | null;
  instructed: boolean;
  /** Empty for the usual ones. */
  instructions: string;
  /** Of the sheet's own words; empty to follow the puzzle. */
  language: string;
  footer: string;
  // For these four, null is as the look has it.
  font: (typeof FONTS)[number] | null;
  cellLines: boolean | null;
  listCase: (typeof LIST_CASES)[number] | null;
  keys: (typeof KEY_STYLES)[number] | null;
  /** 0 to suit the list. */
  listColumns: number;
  // Files, in base64.
  ownFont: string | null;
  logo: string | null;
  answerPages: boolean;
  facingLists: boolean;
  /** In inches; null to suit the number of pages. */
  gutter: number | null;
}

const SHAPES: Record<keyof Style, Shape> = {
  look: orNull(oneOf(LOOKS)),
  paper: oneOf(PAPERS),
  ownSize: "string",
  keysPerPage: oneOf(KEYS_PER_PAGE),
  largePrint: "boolean",
  nameAndDate: "boolean",
  writingLines: "boolean",
  twoUp: "boolean",
  code: "boolean",
  clues: "boolean",
  wordBank: orNull("boolean"),
  instructed: "boolean",
  instructions: "string",
  language: oneOf(WORDING_LANGUAGES),
  footer: "string",
  font: orNull(oneOf(FONTS)),
  cellLines: orNull("boolean"),
  listCase: orNull(oneOf(LIST_CASES)),
  keys: orNull(oneOf(KEY_STYLES)),
  listColumns: oneOf(LIST_COLUMNS),
  ownFont: orNull("string"),
  logo: orNull("string"),
  answerPages: "boolean",
  facingLists: "boolean",
  gutter: orNull("number"),
};

export const PLAIN_WORDING = { instructions: "", language: "", clues: true, wordBank: null };
export const AS_THE_LOOK = {
  largePrint: false,
  font: null,
  cellLines: null,
  listCase: null,
  keys: null,
};

const LETTER_REGIONS = "US CA MX PR PH CL CO CR GT NI PA SV VE BZ".split(" ");

function usualPaper(): Style["paper"] {
  const language = globalThis.navigator?.language ?? "";
  const region = /^[a-z]+(?:-[a-z]{4})?-([a-z]{2})\b/i.exec(language)?.[1] ?? "";
  return LETTER_REGIONS.includes(region.toUpperCase()) ? "letter" : "a4";
}

export function plainStyle(): Style {
  const paper = usualPaper();
  return {
    look: null,
    paper,
    ownSize: paper === "a4" ? "170 x 240 mm" : "7 x 9 in",
    keysPerPage: 1,
    nameAndDate: true,
    writingLines: false,
    twoUp: false,
    code: false,
    instructed: true,
    footer: "",
    listColumns: 0,
    ownFont: null,
    logo: null,
    answerPages: true,
    facingLists: false,
    gutter: null,
    ...AS_THE_LOOK,
    ...PLAIN_WORDING,
  };
}

export function restoreStyle(saved: unknown, usual: Style): Style {
  return { ...usual, ...soundFields(saved, SHAPES) };
}

export function lookOf({ look, largePrint }: Style): (typeof LOOKS)[number] {
  return look ?? (largePrint ? "large-print" : "classic");
}

/** `chosen` is the language of the puzzles' words, unless that was guessed. */
export function styleFor(style: Style, puzzles: readonly Puzzle[], chosen?: string): PythonStyle {
  const { paper, ownSize, instructed, instructions, language, code, ...same } = style;
  return {
    ...same,
    paper: paper === "own" ? ownSize : paper,
    instructions: instructed ? instructions.trim() || null : "",
    language: language || wordingLanguage(puzzles, chosen),
    playUrl: code ? location.origin + location.pathname : null,
  };
}

/** The form's values for a style that a book's file holds. */
export function formOf(given: PythonStyle): Style {
  const { paper = "a4", instructions, playUrl } = given;
  const named = paper !== "own" && PAPERS.some((name) => name === paper);
  return restoreStyle(
    {
      ...given,
      ...(named ? { paper } : { paper: "own", ownSize: paper }),
      instructed: instructions !== "",
      code: Boolean(playUrl),
    },
    { ...plainStyle(), nameAndDate: false },
  );
}

/** For the one-click PDF, where no choice is in view. Only the printer's own paper carries over. */
export function worksheetStyle({ paper }: Style): Style {
  return paper === "a4" || paper === "letter" ? { ...plainStyle(), paper } : plainStyle();
}
