/** Every change to the Solve view's work. */
import type { Result } from "../engine/engine";
import type { Corrections } from "../lists/corrections";
import {
  type Check,
  hasSizeOf,
  lettersOf,
  type Picture,
  type PictureAction,
  pictureOf,
  withEdit,
  withTyping,
} from "../picture/picture";
import type { GridReading } from "../picture/protocol";
import type { Puzzle } from "../puzzle/types";
import { hash } from "../storage/hash";
import { type Step, textStep } from "../work/definition";
import { equal } from "../work/equal";
import type { Answer } from "./answer";
import { gridText, isAnotherPuzzle, withRows } from "./grid-text";
import { checkNeeded, gridInput, questionOf } from "./questions";
import { fromLink } from "./restore";
import { modeFor, optionsFor } from "./source";
import { EMPTY, type Options, type Selection, type SolveState, type Text } from "./state";

/** A grid and its list in the plainest layout. */
type Plain = Result<"solve.plain">;

export type SolveAction =
  | { type: "typeGrid" | "typeWords" | "openGrid" | "openWords"; text: string }
  | { type: "correctGrid" | "correctWords"; corrections: Corrections }
  | { type: "choose"; options: Partial<Options> }
  | { type: "useDictionary"; file?: { name: string; text: string } }
  | { type: "useListedWords" | "clear" }
  | { type: "rewrite"; input: Text; plain: Plain }
  | { type: "openPuzzle"; puzzle: Puzzle; recipe?: object; plain: Plain }
  | { type: "openLink"; input: unknown }
  | { type: "hide"; hidden: boolean }
  | { type: "select"; selection?: Selection; reveal?: string }
  | { type: "showOccurrence"; index: number }
  | PictureAction
  | { type: "gridRead"; input: Text; result: Result<"solve.read"> }
  | { type: "answered"; answer: Answer }
  | { type: "pictureGridRead"; file: string; grid: GridReading }
  | { type: "pictureWordsRead"; file: string; list: Result<"picture.word_list"> }
  | { type: "trailsGuessed"; guess: Result<"picture.trail_words"> }
  | { type: "pictureChecked"; check: Check };

export function reduce(state: SolveState, action: SolveAction): SolveState {
  const changes = Object.entries(changesFor(state, action)).filter(
    ([name, value]) => !equal(value, state[name as keyof SolveState]),
  );
  if (!changes.length) return state;
  const next = { ...state, ...Object.fromEntries(changes) };
  // The selection counts rows of one answer, so it means nothing in another.
  const sameQuestion = equal(questionOf(state), questionOf(next));
  return sameQuestion ? next : { ...next, selection: undefined, occurrence: 0 };
}

type Changes = Partial<SolveState>;

function changesFor(state: SolveState, action: SolveAction): Changes {
  const { options, picture, pending } = state;
  switch (action.type) {
    case "typeGrid":
      if (replacesPuzzle(state, action.text)) return anotherGrid(state, action.text, "text");
      // Or the picture's grid would land on top of this typing.
      return { grid: action.text, ...(isOpening(state) && { pending: undefined }) };
    case "openGrid":
      return anotherGrid(state, action.text, "file");
    case "typeWords": {
      const replaced = textStep("words", state.words, action.text) === "replace";
      return { ...ownWords(state, action.text), ...(replaced && { wordCorrections: {} }) };
    }
    case "openWords":
      return { ...ownWords(state, action.text), wordCorrections: {}, options: inWordMode(options) };
    case "useListedWords":
      return listedWords(state.reading?.words.join("\n") ?? "", "grid");
    case "correctGrid":
      // Another puzzle of the same file has its own list.
      return action.corrections.puzzle === state.gridCorrections.puzzle
        ? { gridCorrections: action.corrections }
        : { ...anotherGrid(state, state.grid, "text"), gridCorrections: action.corrections };
    case "correctWords":
      return { wordCorrections: action.corrections };
    case "choose":
      return { options: { ...options, ...action.options } };
    case "useDictionary":
      return { dictionary: action.file && { ...action.file, id: hash(action.file.text) } };
    case "clear":
      return {
        ...NO_PUZZLE,
        ...listedWords("", "grid"),
        options: { ...optionsAfter(state), phrase: "" },
      };
    case "rewrite": {
      if (!equal(action.input, gridInput(state))) return {};
      const { grid, words } = action.plain;
      const list = words && state.wordsFrom === "grid" && listedWords(words, "puzzle");
      return { grid, gridCorrections: {}, ...list };
    }
    case "openPuzzle":
      return openedPuzzle(action.puzzle, action.plain, action.recipe);
    case "openLink":
      return { ...NO_PUZZLE, ...fromLink(action.input) };
    case "hide":
      return { hidden: action.hidden, revealed: [], selection: undefined };
    case "select": {
      const { selection, reveal } = action;
      return reveals(state, reveal)
        ? { selection, revealed: [...state.revealed, reveal] }
        : { selection };
    }
    case "showOccurrence":
      return { occurrence: action.index, selection: undefined };
    case "readPicture":
      return {
        pending: { file: action.file, outline: action.outline, script: action.script },
        marked: undefined,
      };
    case "closePicture":
      return { pending: undefined, ...(!isOpening(state) && NO_PICTURE) };
    case "markCell":
      return { marked: picture && action.position };
    case "setCell":
      return picture
        ? corrected(state, picture, withEdit(picture, action.position, action.letter))
        : {};
    case "keepSpelling": {
      const lines = state.words.split("\n");
      const kept = lines.map((line) => (line === action.text ? action.printed : line));
      return ownWords(state, kept.join("\n"));
    }
    case "gridRead":
      return equal(action.input, gridInput(state))
        ? gridRead(state, action.input, action.result)
        : {};
    case "answered":
      return equal(action.answer.question, questionOf(state)) ? { answer: action.answer } : {};
    case "pictureGridRead":
      return pending?.file === action.file ? pictureGridRead(state, action.file, action.grid) : {};
    case "pictureWordsRead": {
      if (pending?.file !== action.file || picture?.file !== action.file) return {};
      if (state.wordsFrom === "user") return { pending: undefined };
      const { words, bend } = action.list;
      const respelt = words.flatMap(({ text, printed }) => (printed ? { text, printed } : []));
      const list = pictureWords(
        options,
        words.map(({ text }) => text),
        bend,
      );
      return { ...list, pending: undefined, picture: { ...picture, respelt } };
    }
    case "guessTrails":
      return { picture: picture && { ...picture, guess: "wanted" } };
    case "trailsGuessed": {
      const { guess } = action;
      if (picture?.guess !== "wanted") return {};
      const list = guess && pictureWords(options, guess.words, guess.bend);
      return { ...list, picture: { ...picture, guess: guess ? "made" : "failed" } };
    }
    case "pictureChecked":
      return picture && equal(action.check.request, checkNeeded(state))
        ? corrected(state, picture, { ...picture, check: action.check })
        : {};
  }
}

export function stepOf(action: SolveAction, before: SolveState): Step {
  switch (action.type) {
    case "typeGrid":
      if (replacesPuzzle(before, action.text)) return "replace";
      return textStep("grid", before.grid, action.text);
    case "typeWords":
      return textStep("words", before.words, action.text);
    case "choose": {
      const { phrase, minLength } = action.options;
      if (phrase !== undefined) return textStep("phrase", before.options.phrase, phrase);
      return minLength === undefined ? "edit" : { typing: "minLength" };
    }
    case "openGrid":
    case "openWords":
    case "openPuzzle":
    case "openLink":
    case "useDictionary":
    case "useListedWords":
    case "readPicture":
    case "guessTrails":
    case "closePicture":
    case "rewrite":
    case "clear":
      return "replace";
    case "correctGrid":
    case "correctWords":
    case "hide":
    case "setCell":
    case "keepSpelling":
      return "edit";
    case "select":
      return reveals(before, action.reveal) ? "edit" : "result";
    case "showOccurrence":
    case "markCell":
    case "gridRead":
    case "answered":
    case "pictureGridRead":
    case "pictureWordsRead":
    case "trailsGuessed":
    case "pictureChecked":
      return "result";
  }
}

/** Whether a picture is open that has not given a grid, and may never. */
export function isOpening({ pending, picture }: SolveState): boolean {
  return pending !== undefined && pending.file !== picture?.file;
}

const NO_PICTURE: Changes = { picture: undefined, pending: undefined, marked: undefined };

/** Everything that belongs to one puzzle, other than its words. */
const NO_PUZZLE: Changes = {
  ...NO_PICTURE,
  grid: "",
  gridCorrections: EMPTY.gridCorrections,
  newGrid: undefined,
  source: undefined,
  revealed: EMPTY.revealed,
  reading: undefined,
  answer: undefined,
};

const inWordMode = (options: Options): Options => ({ ...options, mode: "words" });

/** A picture's words may have been let bend unasked, which the next puzzle's must not. */
const optionsAfter = ({ options, picture }: SolveState): Options =>
  picture ? { ...options, bend: 0 } : options;

const reveals = ({ hidden, revealed }: SolveState, word?: string): word is string =>
  hidden && word !== undefined && !revealed.includes(word);

const replacesPuzzle = ({ grid, reading }: SolveState, text: string) =>
  text !== grid && isAnotherPuzzle(grid, text, reading?.grid);

function listedWords(words: string, wordsFrom: "grid" | "puzzle"): Changes {
  return { words, wordsFrom, wordCorrections: {} };
}

function pictureWords(options: Options, words: readonly string[], bend: 4 | 8 | null): Changes {
  const list = listedWords(words.join("\n"), "puzzle");
  return bend ? { ...list, options: { ...inWordMode(options), bend } } : list;
}

/** Words that the user gives after a grid or a picture are not replaced by its list. */
function ownWords({ pending, picture }: SolveState, words: string): Changes {
  return {
    picture: picture && { ...picture, guess: undefined },
    words,
    wordsFrom: "user",
    newGrid: undefined,
    pending: pending && { ...pending, wordsTyped: true },
  };
}

/** The user's own words stay, in case the grid turns out to have no list. */
function anotherGrid(state: SolveState, grid: string, newGrid: "text" | "file"): Changes {
  const keepsWords = state.wordsFrom === "user" && state.words.trim();
  const list = !keepsWords && listedWords("", "grid");
  return { ...NO_PUZZLE, grid, newGrid, ...list, options: optionsAfter(state) };
}

function openedPuzzle(puzzle: Puzzle, { grid, words }: Plain, recipe?: object): Changes {
  const phrase = modeFor(puzzle) === "phrase" ? (puzzle.entries[0]?.text ?? "") : "";
  return {
    ...NO_PUZZLE,
    ...listedWords(words, "puzzle"),
    grid,
    options: { ...EMPTY.options, ...optionsFor(puzzle), phrase },
    source: { puzzle, recipe, grid, words },
  };
}

function gridRead(state: SolveState, input: Text, result: Result<"solve.read">): Changes {
  const { document, phrases, ...read } = result;
  const { newGrid, picture, options } = state;
  if (document && newGrid) return openedPuzzle(document.puzzle, document.plain);
  const listed = read.words.join("\n");
  const mirrors = state.wordsFrom === "grid" || (listed && (newGrid || !state.words.trim()));
  return {
    reading: { ...read, input },
    newGrid: undefined,
    ...(mirrors && listedWords(listed, "grid")),
    ...(listed && newGrid === "file" && { options: inWordMode(options) }),
    ...(phrases &&
      newGrid && { options: { ...options, mode: "phrase", phrase: read.words[0] ?? "" } }),
    ...(picture && hasSizeOf(picture, read.grid) && { picture: withTyping(picture, read.grid) }),
  };
}

function pictureGridRead(state: SolveState, file: string, grid: GridReading): Changes {
  const { pending, options } = state;
  const chosen = { outline: pending?.outline, script: pending?.script };
  const picture = pictureOf(file, grid, chosen, state.picture);
  const text = gridText(lettersOf(picture));
  if (!isOpening(state)) return { picture, grid: text, gridCorrections: {}, marked: undefined };
  const list = !pending?.wordsTyped && listedWords("", "puzzle");
  return {
    ...NO_PUZZLE,
    ...list,
    pending,
    picture,
    grid: text,
    options: { ...inWordMode(options), bend: 0 },
  };
}

function corrected({ grid }: SolveState, before: Picture, picture: Picture): Changes {
  const [old, letters] = [lettersOf(before), lettersOf(picture)];
  return { picture, grid: equal(old, letters) ? grid : withRows(grid, old, letters) };
}
