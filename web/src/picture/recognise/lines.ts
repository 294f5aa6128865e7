// Finds the lines of print around a grid, in blocks such as the columns of a word list.

import { bulletsOf } from "./bullets";
import {
  type Box,
  boxAround,
  fitPerspective,
  frameOf,
  heightOf,
  length,
  middleOf,
  type Point,
  type Projection,
  sharedArea,
  widthOf,
} from "./geometry";
import { resampled } from "./gray";
import type { Print } from "./grid";
import { quantile, ratio } from "./numbers";
import { cornersOf, type Outline, projectionOf } from "./outline";
import { blackOnWhite, type Crop, eraseRules, eraseStrike, hasInkAt } from "./retouch";

/** A line on the flattened page, with its letters' boxes and the height of the tall ones. */
export type Line = Box & { letters: Box[]; height: number; bullet?: Box };

const LINE_PIXELS = 26;
const REACH = 0.45; // how far past its letters a line is kept, in its heights

/** The page flattened as its grid is, with the grid's top left at 0 and a row one unit high. */
export class Page {
  private readonly grid: Box;
  private readonly toPicture: Projection;
  private readonly toPage: Projection;

  constructor(
    private readonly print: Print,
    outline: Outline,
    /** Ink fainter than this is grain, or print on the page's other side. */
    private readonly faintest: number,
  ) {
    const { corners, rows, columns } = outline;
    const paired = (places: Point[]) =>
      places.map((place, i): [Point, Point] => [place, corners[i] as Point]);
    const cells = cornersOf(rows, columns);
    const { across, down } = frameOf(projectionOf(outline), middleOf(boxAround(cells)));
    const flat = cells.map(({ x, y }) => ({ x: (x * length(across)) / length(down), y }));
    this.grid = boxAround(flat);
    this.toPicture = fitPerspective(paired(flat));
    this.toPage = fitPerspective(paired(flat).map(([place, corner]) => [corner, place]));
  }

  /** Lines that stand under one another, from the leftmost block to the rightmost. */
  blocks(): Line[][] {
    const lines = clusters(this.letters(), follows)
      .map(lineOf)
      .filter((line) => widthOf(line) > 1.4 * line.height && heightOf(line) < 2.6 * line.height);
    // Fainter thresholds see the same print again, in pieces or run together.
    const distinct = lines
      .sort((a, b) => b.letters.length - a.letters.length)
      .filter((line, i) => !lines.slice(0, i).some((other) => covers(other, line)));
    // A few letters in many pieces can outnumber their whole word, and would be listed beside it.
    const isPiece = (line: Line) =>
      distinct.some(
        (x) => widthOf(x) > widthOf(line) && x.height < 3 * line.height && covers(x, line),
      );
    return clusters(
      distinct.filter((line) => !isPiece(line)),
      stacked,
    )
      .map((block) => withoutBullets(block.sort((a, b) => a.top - b.top)))
      .sort((a, b) => (a[0]?.left ?? 0) - (b[0]?.left ?? 0));
  }

  private letters(): Box[] {
    const { gray, blobs } = this.print;
    const boxes = blobs.all
      .filter(
        ({ peak, top, bottom }) => peak > this.faintest && top > 1 && bottom < gray.height - 1,
      )
      .sort((a, b) => b.peak - a.peak)
      .slice(0, 10_000)
      .map(({ outline }) => boxAround(outline.map(this.toPage)))
      .filter((box) => heightOf(box) < 1.6 && !covers(this.grid, box));
    return [...boxes, ...stacksOfBars(boxes)].filter((box) => heightOf(box) > 0.12);
  }

  /** A line alone on white, upright and at the size that reads best. */
  crop(line: Line): Crop {
    const crop = this.cut(line);
    // A first or last letter may have made no blob, and the rest is in the grid all the same.
    const [reach, more] = [(REACH - 0.1) * LINE_PIXELS, 0.7 * line.height];
    const left = line.left - (!line.bullet && hasInkAt(crop, crop.letters.left - reach) ? more : 0);
    const right = line.right + (hasInkAt(crop, crop.letters.right + reach) ? more : 0);
    if (left === line.left && right === line.right) return crop;
    return this.cut({ ...line, left, right, letters: [...line.letters, { ...line, left, right }] });
  }

  private cut(line: Line): Crop {
    const unit = line.height / LINE_PIXELS;
    const margin = 0.6 * line.height;
    const onPage = (x: number, y: number) => ({
      x: line.left - margin + x * unit,
      y: line.top - margin + y * unit,
    });
    const pixelsFor = (size: number) => Math.ceil((size + 2 * margin) / unit);
    const gray = resampled(
      this.print.gray,
      [pixelsFor(widthOf(line)), pixelsFor(heightOf(line))],
      unit * length(frameOf(this.toPicture, middleOf(line)).down),
      (x, y) => this.toPicture(onPage(x, y)),
    );
    const { width, height } = gray;
    const edge = margin / unit;
    const letters = { left: edge, top: edge, right: width - edge, bottom: height - edge };
    const crop = { ...blackOnWhite(gray), letters };
    eraseRules(crop);
    eraseStrike(crop);
    const start = line.bullet ? (line.bullet.right + line.left) / 2 : -Infinity;
    for (let x = 0; x < width; x++) {
      const at = onPage(x, 0).x;
      const within = (reach: number) =>
        line.letters.filter(({ left, right }) => at > left - reach && at < right + reach);
      const near = at > start && within(REACH * line.height).length ? within(line.height) : [];
      // Room above for dots and accents, which are too small to be blobs.
      const top = Math.min(...near.map((box) => box.top)) - 0.3 * line.height;
      const bottom = Math.max(...near.map((box) => box.bottom)) + 0.2 * line.height;
      for (let y = 0, level = line.top - margin; y < height; y++, level += unit) {
        if (level <= top || level >= bottom) crop.pixels[y * width + x] = 255;
      }
    }
    return crop;
  }
}

function withoutBullets(block: Line[]): Line[] {
  const bullets = bulletsOf(block);
  return block.map((line, i) => {
    const bullet = bullets[i];
    return bullet ? { ...lineOf(line.letters.filter((x) => x.left > bullet.right)), bullet } : line;
  });
}

/** Greek Ξ is three bars, each too flat for a letter. */
function stacksOfBars(boxes: Box[]): Box[] {
  const bars = boxes.filter((box) => widthOf(box) > 2 * heightOf(box) && widthOf(box) < 1.2);
  const isUnder = (a: Box, b: Box) =>
    Math.abs(middleOf(a).x - middleOf(b).x) < 0.1 * widthOf(a) &&
    b.top - a.top < 0.9 * Math.max(widthOf(a), widthOf(b));
  return clusters(bars, isUnder, (bar) => 1.5 * widthOf(bar))
    .map(lineOf)
    .filter((stack) => heightOf(stack) > 0.9 * widthOf(stack));
}

function lineOf(letters: Box[]): Line {
  const corners = letters.flatMap(({ left, top, right, bottom }) => [
    { x: left, y: top },
    { x: right, y: bottom },
  ]);
  return { ...boxAround(corners), letters, height: quantile(letters.map(heightOf), 0.85) };
}

function covers(outer: Box, inner: Box): boolean {
  return sharedArea(outer, inner) > 0.5 * widthOf(inner) * heightOf(inner);
}

function follows(a: Box, b: Box): boolean {
  const [low, high] = [Math.min(heightOf(a), heightOf(b)), Math.max(heightOf(a), heightOf(b))];
  const level = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  const gap = Math.max(a.left, b.left) - Math.min(a.right, b.right);
  return high < 1.85 * low && level > 0.6 * low && gap < 1.3 * high;
}

function stacked(a: Line, b: Line): boolean {
  const offset = Math.min(Math.abs(a.left - b.left), Math.abs(middleOf(a).x - middleOf(b).x));
  const height = Math.max(a.height, b.height);
  return ratio(a.height, b.height) < 1.5 && offset < 1.5 * height && b.top - a.top < 3.6 * height;
}

/** The groups that `linked` joins. It is asked of boxes within `reach`, the upper one first. */
function clusters<T extends Box>(
  boxes: T[],
  linked: (upper: T, lower: T) => boolean,
  reach = (upper: T) => 5 * heightOf(upper),
): T[][] {
  const sorted = boxes.toSorted((a, b) => a.top - b.top);
  const groups = new Map(sorted.map((box) => [box, [box]]));
  sorted.forEach((upper, i) => {
    for (let k = i + 1; k < sorted.length; k++) {
      const lower = sorted[k] as T;
      if (lower.top > upper.top + reach(upper)) break;
      if (!linked(upper, lower)) continue;
      const [mine = [], theirs = []] = [groups.get(upper), groups.get(lower)];
      if (mine === theirs) continue;
      for (const box of theirs) {
        mine.push(box);
        groups.set(box, mine);
      }
    }
  });
  return [...new Set(groups.values())];
}
