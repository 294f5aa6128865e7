/** The terms on which a puzzle is handed out, in a link or a file. See docs/formats.md. */
import { puzzleFromLink, puzzleLink } from "./link";
import type { Puzzle } from "./types";

const LETTERS = { hints: "h", reveal: "r", timer: "t", results: "n" } as const;

/** With `results`, the player gives a name and gets a result code. */
export type Terms = Record<keyof typeof LETTERS, boolean>;

export interface Handout {
  puzzle: Puzzle;
  terms: Terms;
  /** Of the page around the puzzle. Without it, each reader's browser chooses. */
  language?: string;
}

export function lettersOf(terms: Terms): string {
  return Object.entries(LETTERS)
    .map(([name, letter]) => (terms[name as keyof Terms] ? letter : ""))
    .join("");
}

export function termsOf(letters: string): Terms {
  const terms = Object.entries(LETTERS).map(([name, letter]) => [name, letters.includes(letter)]);
  return Object.fromEntries(terms);
}

/** The terms come first, so that a link that was cut off never opens without them. */
export async function pupilLink({ puzzle, terms }: Handout): Promise<string> {
  return (await puzzleLink(puzzle)).replace("#", `#pupil=${lettersOf(terms)}&`);
}

/** The handout in a fragment such as "pupil=htn&p=1.eNq...". Unknown fields are passed over. */
export async function handoutFromLink(fragment: string): Promise<Handout> {
  const unwrapped = fragment.replace(/%(20|0A|0D)|\s/gi, "").replaceAll("&amp;", "&");
  const fields = new URLSearchParams(unwrapped);
  const puzzle = await puzzleFromLink(`p=${fields.get("p")}`);
  return { puzzle, terms: termsOf(fields.get("pupil") ?? "") };
}
