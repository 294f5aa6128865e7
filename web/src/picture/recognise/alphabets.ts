// The letters that can be read. The model sees a shape and a mark; a script makes a letter of them.

import { SCRIPTS, type Script } from "../protocol";
import table from "./alphabets.json";

/** Letters that look the same, such as Latin, Greek and Cyrillic A, share a shape. */
const SHAPES = table.shapes.split(" ");
export const OTHER_SCRIPT = SHAPES.length;
export const NOT_A_LETTER = OTHER_SCRIPT + 1;
export const SHAPE_COUNT = NOT_A_LETTER + 1;
/** The first mark is none at all, and the last is any that is not in the table. */
export const MARK_COUNT = table.marks.length + 1;

/** What the model makes of a cell: the chance of each shape, and of each mark. */
export type Glance = { shapes: Float32Array; marks: Float32Array };

/** One letter of one script in one case. */
export type Form = {
  printed: string;
  /** As it stands in a grid. */
  capital: string;
  script: Script;
  lower: boolean;
  shape: number;
  mark: number;
  /** The script's languages that have it, unless all do. */
  languages?: string[];
};

export const languagesOf = (script: Script): string[] =>
  Object.keys(table.scripts[script].languages);

export function partsOf(letter: string): { shape: number; mark: number } {
  const parts: Record<string, string> = table.parts;
  const [base = "", ...marks] = parts[letter] ?? letter.normalize("NFD");
  const mark = table.marks.indexOf(marks.join(""));
  return {
    shape: SHAPES.findIndex((letters) => letters.includes(base)),
    mark: mark < 0 ? MARK_COUNT - 1 : mark,
  };
}

const capitalOf = (letter: string) => (letter === "ß" ? "ẞ" : letter.toUpperCase().normalize());

function formsOf(script: Script): Form[] {
  const { letters, languages } = table.scripts[script];
  const extras: [string, string][] = Object.entries(languages);
  const forms = new Map<string, Form>();
  for (const letter of new Set([letters, ...extras.map(([, own]) => own)].join(""))) {
    const capital = capitalOf(letter);
    const users = extras.filter(([, own]) => own.includes(letter)).map(([code]) => code);
    for (const printed of [letter, capital].filter((each) => !forms.has(each))) {
      forms.set(printed, {
        printed,
        capital,
        script,
        lower: printed !== capital,
        ...partsOf(printed),
        ...(users.length > 0 && { languages: users }),
      });
    }
  }
  return [...forms.values()];
}

const FORMS = SCRIPTS.flatMap(formsOf);

/** The letters that have each shape. */
export const FORMS_BY_SHAPE: Form[][] = SHAPES.map((_, i) =>
  FORMS.filter(({ shape }) => shape === i),
);
