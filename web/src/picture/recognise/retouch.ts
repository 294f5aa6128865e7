// Other looks at a line of print: without the strokes that are no part of it, sharper, or wider.

import type { Box } from "./geometry";
import { type Gray, resampled } from "./gray";
import { best, mean, quantile, span } from "./numbers";

/** A line on white, with the box that its letters fill. */
export type Crop = Gray & { letters: Box };

const [INK, FAINT_INK] = [170, 215];
const BLUR = 7; // pixels

/** Erases upright strokes beside the letters that run well past them, as column rules do. */
export function eraseRules({ width, height, pixels, letters }: Crop): void {
  const tall = letters.bottom - letters.top;
  const inked = (x: number, y: number) =>
    span(x - 1, x + 1).some((near) => (pixels[y * width + near] ?? 255) < FAINT_INK);
  const reach = (x: number, step: number) => {
    let y = Math.round(letters.top + tall / 2);
    while (y >= 0 && y < height && inked(x, y)) y += step;
    return y;
  };
  const beside = span(1, width - 2).filter((x) => x < letters.left - 2 || x > letters.right + 1);
  for (const x of beside.filter((x) => reach(x, 1) - reach(x, -1) > 1.3 * tall)) {
    const [from, to] = x < letters.left ? [0, x + 1] : [x, width];
    for (let y = 0; y < height; y++) pixels.fill(255, y * width + from, y * width + to);
  }
}

/** Without a thin stroke through the whole line, if it has one. Letters keep where they cross it. */
export function unstruck(crop: Crop): Gray | undefined {
  const { width, letters } = crop;
  const tall = letters.bottom - letters.top;
  const columns = span(Math.ceil(letters.left) + 1, Math.floor(letters.right) - 2);
  const inked = (x: number, y: number) => (crop.pixels[y * width + x] ?? 255) < INK;
  const levels = span(Math.round(letters.top + tall / 4), Math.round(letters.bottom - tall / 4));
  const strokes = levels.flatMap((start) =>
    levels.map((end) => (i: number) => Math.round(start + ((end - start) * i) / columns.length)),
  );
  const cover = (at: (i: number) => number) => mean(columns.map((x, i) => +inked(x, at(i))));
  const stroke = best(strokes, cover);
  if (!stroke || cover(stroke) < 0.98) return undefined;
  const runs = columns.map((x, i) => {
    let [top, bottom] = [stroke(i), stroke(i)];
    while (inked(x, top)) top--;
    while (inked(x, bottom)) bottom++;
    return { x, top, bottom };
  });
  const thickness = quantile(
    runs.map(({ top, bottom }) => bottom - top),
    0.2,
  );
  if (thickness > 0.3 * tall) return undefined;
  const pixels = crop.pixels.slice();
  for (const { x, top, bottom } of runs.filter((run) => run.bottom - run.top <= thickness + 1)) {
    for (const y of span(top, bottom)) pixels[y * width + x] = 255;
  }
  return { ...crop, pixels };
}

/** Blur fills the holes in small letters and joins accents to them. An unsharp mask opens them. */
export function sharpened(crop: Gray): Gray {
  const { width, height } = crop;
  const blurred = resampled(crop, [width, height], 4, (x, y) => ({
    x: Math.floor(x) + 0.5 + BLUR * ((x % 1) - 0.5),
    y: Math.floor(y) + 0.5 + BLUR * ((y % 1) - 0.5),
  }));
  const pixels = crop.pixels.map((light, i) =>
    Math.max(0, Math.min(255, light + 2 * (light - (blurred.pixels[i] ?? 0)))),
  );
  return { width, height, pixels };
}

/** Narrow letters side by side, as in "il", are often read as one. */
export function widened(crop: Gray): Gray {
  const by = 1.25;
  return resampled(crop, [Math.round(crop.width * by), crop.height], 1, (x, y) => ({
    x: x / by,
    y,
  }));
}
