/** The work as it comes from storage, from a link and from the first release, and as a link. */
import { isCorrected, restoreCorrections } from "../lists/corrections";
import { GUESSES } from "../picture/picture";
import { SCRIPTS } from "../picture/protocol";
import { isObject, isWhole, parsePuzzle } from "../puzzle/validate";
import { attempt } from "../storage/attempt";
import { hash } from "../storage/hash";
import { oneOf, optional, orNull, type Shape, soundFields } from "../work/shape";
import { BENDS, EMPTY, type Example, MODES, type Options, type SolveState } from "./state";

const POSITION: Shape = (value) =>
  Array.isArray(value) && value.length === 2 && value.every(isWhole);
const POINT: Shape = { x: "number", y: "number" };
const OUTLINE: Shape = { corners: [POINT], rows: "number", columns: "number" };
const SCRIPT = optional(oneOf(SCRIPTS));
const CHOICES = { outline: optional(OUTLINE), script: SCRIPT };
const CELL: Shape = { letter: "string", doubtful: "boolean", options: ["string"] };
const PUZZLE: Shape = (value) => attempt(() => parsePuzzle(value)) !== undefined;

/** Work and links that name no example began with this one. */
const EARLIER_EXAMPLE: Example = {
  grid: `LKINGFISHERO VASEKBHEDOTK PPYRDKRAIRNS LHEWPOHCEISW EEALNAIIBHHA NMNIIYIOHIPL
    IMLAOCRRHDEL FLWCNMAANRCO FMOOMTNNHITW UTHBLAOPABYR POTHEEARLYPA SBHESOOGWONS`
    .split(/\s+/)
    .map((row) => [...row].join(" "))
    .join("\n"),
  words: "Heron\nKingfisher\nOwl\nPelican\nPuffin\nRobin\nSnow goose\nSwallow\nWren",
  phrase: "",
};

const OPTIONS: Record<keyof Options, Shape> = {
  mode: oneOf(MODES),
  phrase: "string",
  directions: Array.isArray,
  diagonals: "boolean",
  bend: oneOf(BENDS),
  all: "boolean",
  minLength: isWhole,
  leftovers: "boolean",
};

const FIELDS: Record<Exclude<keyof SolveState, "options" | `${string}Corrections`>, Shape> = {
  example: { grid: "string", words: "string", phrase: "string" },
  grid: "string",
  newGrid: oneOf(["text", "file"]),
  words: "string",
  wordsFrom: oneOf(["grid", "puzzle", "user"]),
  dictionary: { name: "string", text: "string", id: "string" },
  source: { puzzle: PUZZLE, recipe: optional({}), grid: "string", words: "string" },
  picture: {
    file: "string",
    grid: {
      outline: OUTLINE,
      cells: [[orNull(CELL)]],
      frames: [[{ at: POINT, across: POINT, down: POINT }]],
      script: SCRIPT,
    },
    chosen: optional(CHOICES),
    edits: [{ at: POINT, position: optional(POSITION), letter: orNull("string") }],
    check: optional({
      fixes: [{ position: POSITION, letter: "string", word: "string" }],
      confirmed: [POSITION],
    }),
    respelt: [{ printed: "string", text: "string" }],
    guess: optional(oneOf(GUESSES)),
  },
  pending: { file: "string", ...CHOICES },
  marked: POSITION,
  hidden: "boolean",
  revealed: ["string"],
  selection: { row: isWhole, copy: isWhole },
  occurrence: isWhole,
  reading: { input: {}, grid: [[orNull("string")]], title: "string", words: ["string"] },
  answer: {
    question: {},
    findings: [{ text: "string", paths: [[POSITION]], count: "number" }],
    misses: [{ row: "number", path: [POSITION], cell: POSITION, letter: "string" }],
    words: ["string"],
    occurrences: [[[POSITION]]],
    summary: {
      puzzle: orNull(PUZZLE),
      leftovers: optional([POSITION]),
      partial: optional([[POSITION]]),
    },
  },
};

function restoreOptions(saved: unknown): Options {
  const options = { ...EMPTY.options, ...soundFields(saved, OPTIONS) };
  const directions = EMPTY.options.directions.filter((name) => options.directions.includes(name));
  return { ...options, directions };
}

export function restore(saved: unknown): SolveState {
  const { options, gridCorrections, wordCorrections } = isObject(saved) ? saved : {};
  const state: SolveState = {
    ...EMPTY,
    example: EARLIER_EXAMPLE,
    ...soundFields(saved, FIELDS),
    options: restoreOptions(options),
    gridCorrections: restoreCorrections(gridCorrections),
    wordCorrections: restoreCorrections(wordCorrections),
  };
  // Its words were marked as the grid's own list, which its grid does not have.
  const unlisted = state.wordsFrom === "grid" && state.words === EARLIER_EXAMPLE.words;
  return unlisted ? { ...state, wordsFrom: "puzzle" } : state;
}

/** The flat object that an `s=1` link carries. See docs/formats.md. */
export function linkInput(state: SolveState) {
  const { grid, words, wordsFrom, options, gridCorrections, wordCorrections } = state;
  return {
    grid,
    words,
    ownWords: wordsFrom !== "grid",
    ...options,
    ...(isCorrected(gridCorrections) && { gridCorrections }),
    ...(isCorrected(wordCorrections) && { wordCorrections }),
  };
}

export function fromLink(input: unknown): Partial<SolveState> {
  const given = isObject(input) ? input : {};
  const { grid, words, wordsFrom, options, gridCorrections, wordCorrections } = restore({
    ...given,
    options: given,
    wordsFrom: given.ownWords === true ? "user" : "grid",
  });
  return { grid, words, wordsFrom, options, gridCorrections, wordCorrections };
}

/** The first release saved its boxes in the form that its links have. */
export async function migrate(
  released: (name: string) => Promise<unknown>,
): Promise<SolveState | undefined> {
  const values = await Promise.all(["solve", "solve-dictionary", "solve-hiding"].map(released));
  if (!values.some(isObject)) return undefined;
  const [input, { name, text } = {}, hiding] = values.map((x) => (isObject(x) ? x : undefined));
  return restore({
    ...fromLink(input),
    dictionary: typeof text === "string" && text && { name, text, id: hash(text) },
    hidden: hiding?.on,
  });
}
