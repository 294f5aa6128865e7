// A puzzle is set in one font, so an unclear letter is told by the clear ones that it looks like.

import { partsOf } from "./alphabets";
import { type Chances, likeliest, surest } from "./chances";
import { middleOfCrop, WIDTH } from "./crops";
import { dot, median, span, sum } from "./numbers";

const SURE = 0.95;
const SHIFTS = span(-1, 1).flatMap((y) => span(-1, 1).map((x) => y * WIDTH + x));
const INNER = middleOfCrop(24, 24);

type Read = { crop: Float32Array; chances: Chances };

/** Each cell's chances, made anew where it is unclear and closely resembles clear ones. */
export function byLookalikes(cells: Read[]): Chances[] {
  const examples = new Map<string, Float32Array[]>();
  for (const { crop, chances } of cells.filter(({ chances }) => surest(chances) >= SURE)) {
    const others = examples.get(likeliest(chances)) ?? [];
    if (others.length < 12) examples.set(likeliest(chances), [...others, shapeOf(crop, 0)]);
  }
  const usual = median(
    [...examples.values()].flatMap(([first, ...rest]) =>
      first ? rest.map((other) => dot(first, other)) : [],
    ),
  );
  return cells.map(({ crop, chances }) => {
    if (surest(chances) >= SURE) return chances;
    // A mark is too small a part of a letter for likeness to say anything of it.
    if ([...chances].some(([letter, chance]) => chance > 0.2 && partsOf(letter).mark))
      return chances;
    const shapes = SHIFTS.map((shift) => shapeOf(crop, shift));
    const likeness = [...chances].map(([letter, chance]) => {
      const others = chance > 0.002 ? examples.get(letter.normalize("NFD").charAt(0)) : undefined;
      return others && Math.max(...others.flatMap((other) => shapes.map((x) => dot(x, other))));
    });
    const closest = Math.max(...likeness.map((value) => value ?? 0));
    // It must be nearly as like them as two copies of one letter usually are in this picture.
    if (closest < Math.max(0.85, 1 - 1.5 * (1 - usual))) return chances;
    // What a true likeness lacks of 1 is noise, so the cleaner the print, the more a lead counts.
    const noise = Math.max(0.01, 1 - closest);
    const weighted = [...chances.values()].map((chance, i) => {
      // A letter with no clear example may be just this one, unless the likeness is all but exact.
      const value = likeness[i] ?? Math.min(closest, 0.99);
      return chance * Math.max(0.005, Math.exp((3 * (value - closest)) / noise));
    });
    const scale = sum([...chances.values()]) / sum(weighted);
    return new Map([...chances.keys()].map((letter, i) => [letter, (weighted[i] ?? 0) * scale]));
  });
}

/** The middle of a crop with its mean taken out, at unit length: dot products are correlations. */
function shapeOf(crop: Float32Array, shift: number): Float32Array {
  const inks = INNER.map((i) => crop[i + shift] ?? 0);
  const level = sum(inks) / inks.length;
  const shape = new Float32Array(inks).map((ink) => ink - level);
  const size = Math.sqrt(dot(shape, shape)) || 1;
  return shape.map((ink) => ink / size);
}
