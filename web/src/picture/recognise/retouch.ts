// Makes a line of print easier to read.

import type { Box } from "./geometry";
import { type Gray, resampled } from "./gray";
import { median, quantile, span } from "./numbers";

/** A line on white, with the box that its letters fill. */
export type Crop = Gray & { letters: Box };

const [INK, FAINT_INK] = [195, 215];
const BLUR = 7; // pixels

/** At full contrast. The paper is measured column by column, since a shadow may cross a word. */
export function blackOnWhite({ width, height, pixels }: Gray): Gray {
  const column = new Uint8Array(height);
  const papers = span(0, width - 1).map((x) => {
    for (let y = 0; y < height; y++) column[y] = pixels[y * width + x] ?? 0;
    return column.sort().at(0.8 * height) ?? 0;
  });
  // A rule darkens a whole column, but only a narrow one.
  const smooth = papers.map((_, x) => median(papers.slice(Math.max(0, x - 6), x + 7)));
  const even = pixels.map((light, i) => Math.min(255, (255 * light) / (smooth[i % width] || 1)));
  const lights = even.toSorted();
  const [ink = 0, paper = 0] = [0.015, 0.6].map((share) => lights.at(share * lights.length));
  const stretched = (light: number) => (255 * (light - ink)) / Math.max(1, paper - ink);
  return { width, height, pixels: even.map((x) => Math.max(0, Math.min(255, stretched(x)))) };
}

/** Whether a letter, and not just a speck, reaches a column. */
export function hasInkAt({ width, pixels, letters }: Crop, x: number): boolean {
  const rows = span(Math.round(letters.top), Math.round(letters.bottom));
  return rows.filter((y) => (pixels[y * width + Math.round(x)] ?? 255) < 128).length > 1;
}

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

/** Erases a thin stroke through the whole line, except where letters cross it. */
export function eraseStrike({ width, pixels, letters }: Crop): void {
  const tall = letters.bottom - letters.top;
  const columns = span(Math.ceil(letters.left) + 1, Math.floor(letters.right) - 2);
  const inked = (x: number, y: number) => (pixels[y * width + x] ?? 255) < INK;
  const levels = span(Math.round(letters.top + tall / 4), Math.round(letters.bottom - tall / 4));
  const strokes = levels.flatMap((start) =>
    levels.map(
      (end) => (x: number) =>
        Math.round(start + ((end - start) * (x - letters.left)) / columns.length),
    ),
  );
  const stroke = strokes.find((at) => columns.every((x) => inked(x, at(x))));
  if (!stroke) return;
  const runAt = (x: number) => {
    let [top, bottom] = [stroke(x), stroke(x)];
    while (inked(x, top)) top--;
    while (inked(x, bottom)) bottom++;
    return span(top, bottom);
  };
  const thickness = quantile(
    columns.map((x) => runAt(x).length),
    0.2,
  );
  // Blurred bold letters run together too.
  if (thickness > 0.3 * tall) return;
  for (let x = 0; x < width; x++) {
    const run = runAt(x);
    if (run.length <= thickness + 1) for (const y of run) pixels[y * width + x] = 255;
  }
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
