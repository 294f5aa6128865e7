/** A picture is the start of a clue: the twin of pywordsearch/clues/__init__.py. */
import type { Puzzle } from "../puzzle/types";
import { formatOf } from "../puzzle/validate";

export type Images = NonNullable<Puzzle["images"]>;

// Most older signs, such as ♯ and ★, are pictures only with the variation selector.
const SIGN =
  "(?:[\u{1f000}-\u{1f0ff}\u{1f300}-\u{1faff}⌚⌛⏰⏳☔☕⚓⚡⚪⚫⚽⚾⛄⛅⛪⛲⛳⛵⛺⛽✊✋✨⭐]\ufe0f?|[\u2190-\u2bff]\ufe0f)";
const EMOJI = `${SIGN}[\u{1f3fb}-\u{1f3ff}]?(?:\u200d${SIGN})*`;
const PICTURE = new RegExp(`^(${EMOJI}|\\[([^\\[\\]]+)\\])(?: +|$)`, "u");

export interface SplitClue {
  /** As it is written, or "". */
  picture: string;
  /** Set if the picture is an image, not an emoji. */
  url?: string;
  rest: string;
}

export function splitClue(clue = "", images: Images = {}): SplitClue {
  const [whole, picture = "", name] = PICTURE.exec(clue) ?? [];
  if (!whole || (name && !Object.hasOwn(images, name))) return { picture: "", rest: clue };
  return { picture, ...(name && { url: images[name] }), rest: clue.slice(whole.length) };
}

export function hasClues({ entries }: Puzzle): boolean {
  return entries.some(({ clue }) => clue);
}

export function hasPictures({ entries, images }: Puzzle): boolean {
  return entries.some(({ clue }) => splitClue(clue, images).picture);
}

/** Those of the images that the clues name. */
export function imagesNamed(clues: readonly (string | undefined)[], images: Images): Images {
  const named = clues.map((clue) => splitClue(clue, images));
  return Object.fromEntries(
    named.flatMap(({ picture, url }) => (url ? [[picture.slice(1, -1), url]] : [])),
  );
}

export function withImages(puzzle: Puzzle, all: Images): Puzzle {
  const { images: before, ...bare } = puzzle;
  const images = imagesNamed(
    puzzle.entries.map(({ clue }) => clue),
    all,
  );
  const isPictured = Object.keys(images).length > 0;
  if (!isPictured && !before) return puzzle;
  const changed = isPictured ? { ...bare, images } : bare;
  return { ...changed, format: formatOf(changed) };
}
