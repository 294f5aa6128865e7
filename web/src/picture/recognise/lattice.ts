// Finds blobs that stand in rows and columns. A lattice grows outwards from nine of them, and each
// step is predicted from the letters nearby, so it follows tilt, perspective and a curved page.

import { type Blob, type Blobs, overlap } from "./blobs";
import {
  type Box,
  boxAround,
  cross,
  type Frame,
  heightOf,
  leastSquares,
  length,
  minus,
  type Point,
  stepFrom,
  stepsTo,
  widthOf,
} from "./geometry";
import { best, mean, ratio, span } from "./numbers";

/** A blob with its column `x` and row `y`. */
export type Anchor = Point & { blob: Blob };

/** What a letter is expected to look like. */
export type Look = { size: number; peak: number };

const FEWEST_ANCHORS = 9;
const AROUND = span(-1, 1).flatMap((y) => span(-1, 1).map((x) => ({ x, y })));
// Two steps as well as one, to get past a word whose letters a pen has joined.
const ONWARD = [...AROUND, ...AROUND.map(({ x, y }) => ({ x: 2 * x, y: 2 * y }))];

export const keyOf = ({ x, y }: Point): number => y * 4096 + x;

export class Lattice {
  private readonly byPlace = new Map<number, Anchor>();

  constructor(anchors: Anchor[]) {
    for (const anchor of anchors) this.add(anchor);
  }

  get anchors(): Anchor[] {
    return [...this.byPlace.values()];
  }

  add(anchor: Anchor): void {
    this.byPlace.set(keyOf(anchor), anchor);
  }

  remove(place: Point): void {
    this.byPlace.delete(keyOf(place));
  }

  at(place: Point): Anchor | undefined {
    return this.byPlace.get(keyOf(place));
  }

  around({ x, y }: Point, reach: number): Anchor[] {
    const found: Anchor[] = [];
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const anchor = this.at({ x: x + across, y: y + down });
        if (anchor) found.push(anchor);
      }
    }
    return found;
  }

  /** The frame at a place as the anchors around it have it. `guess` fills in what they leave open. */
  frameAt(place: Point, guess: Frame, without?: Blob): Frame {
    const nearby = this.around(place, 3).filter(({ blob }) => blob !== without);
    const fit = (axis: "x" | "y") =>
      leastSquares([
        [0.02, 0, 0, 0.02 * guess.at[axis]],
        [0, 0.7, 0, 0.7 * guess.across[axis]],
        [0, 0, 0.7, 0.7 * guess.down[axis]],
        ...nearby.map((anchor) => {
          const { x, y } = minus(anchor, place);
          const weight = 1 / (1 + (x * x + y * y) / 6);
          return [weight, weight * x, weight * y, weight * anchor.blob.middle[axis]];
        }),
      ]);
    const [xs, ys] = [fit("x"), fit("y")];
    const term = (i: number) => ({ x: xs[i] ?? 0, y: ys[i] ?? 0 });
    return { at: term(0), across: term(1), down: term(2) };
  }
}

/** Every lattice in the picture, the fullest first. Its rows may yet be the puzzle's columns. */
export function findLattices(blobs: Blobs): Lattice[] {
  const taken = new Set<Blob>();
  const found: Anchor[][] = [];
  // Dark blobs first: they are print, and faint ones are often grain.
  for (const blob of blobs.all.toSorted((a, b) => b.peak - a.peak).slice(0, 8000)) {
    const frame = taken.has(blob) ? undefined : seedFrame(blobs, blob, taken);
    if (!frame) continue;
    const anchors = grow(blobs, blob, frame);
    if (anchors.length < FEWEST_ANCHORS) continue;
    for (const { blob: letter } of anchors) {
      for (const part of blobs.near(letter.middle, letter.size / 2)) {
        if (part.size < 1.5 * letter.size) taken.add(part);
      }
    }
    found.push(anchors);
  }
  return found.sort((a, b) => b.length - a.length).map((anchors) => new Lattice(squared(anchors)));
}

export function lookOf(anchors: Anchor[]): Look {
  return {
    size: mean(anchors.map(({ blob }) => blob.size)),
    peak: mean(anchors.map(({ blob }) => blob.peak)),
  };
}

/** A blob's box in columns and rows from a frame's middle. */
export function extentIn(frame: Frame, blob: Blob): Box {
  return boxAround(blob.outline.map((point) => stepsTo(frame, point)));
}

function alike(blob: Blob, look: Look): boolean {
  return ratio(blob.size, look.size) < 1.6 && ratio(blob.peak, look.peak) < 2.6;
}

/** The blob that best fits as the letter in a frame, no more than `slack` steps from its middle. */
export function letterIn(blobs: Blobs, frame: Frame, look: Look, slack: number): Blob | undefined {
  const reach = slack * (length(frame.across) + length(frame.down));
  return best(blobs.near(frame.at, reach), (blob) => {
    const { x, y } = stepsTo(frame, blob.middle);
    if (!alike(blob, look) || Math.max(Math.abs(x), Math.abs(y)) > slack) return -Infinity;
    return -length(minus(blob.middle, frame.at)) / look.size - ratio(blob.size, look.size) / 2;
  });
}

/** Whether letters stand between this cell and the next, as they do in a title or a word list. */
export function crowded(blobs: Blobs, frame: Frame, look: Look, own?: Blob): boolean {
  const reach = Math.max(length(frame.across), length(frame.down));
  return blobs.near(frame.at, 0.75 * reach).some((blob) => {
    if (ratio(blob.size, look.size) > 1.7 || blob.peak < 0.65 * look.peak) return false;
    if (own && blob.reversed !== own.reversed) return false;
    const { x, y } = stepsTo(frame, blob.middle);
    const [near, far] = [Math.min(Math.abs(x), Math.abs(y)), Math.max(Math.abs(x), Math.abs(y))];
    if (near > 0.3 || far < 0.3 || far > 0.68 || (own && overlap(blob, own))) return false;
    return !isThin(frame, extentIn(frame, blob));
  });
}

/** Bits of ruled lines are thin, measured along the grid however it is turned. */
function isThin({ across, down }: Frame, box: Box): boolean {
  return ratio(widthOf(box) * length(across), heightOf(box) * length(down)) >= 2.5;
}

/** Whether a cell holds part of a word, whose letters may be smaller or paler than the grid's. */
export function holdsWord(blobs: Blobs, frame: Frame, look: Look): boolean {
  const pitch = length(frame.across);
  const letters = blobs.near(frame.at, 0.9 * pitch).flatMap((blob) => {
    const fits = blob.size > 0.35 * look.size && blob.size < 1.7 * look.size;
    const { x, y } = stepsTo(frame, blob.middle);
    if (!fits || blob.peak < 0.35 * look.peak || Math.abs(x) > 0.7 || Math.abs(y) > 0.45) return [];
    const box = extentIn(frame, blob);
    return isThin(frame, box)
      ? []
      : [{ blob, box, outside: Math.abs(x) * pitch > 0.65 * look.size }];
  });
  const sideBySide = (a: (typeof letters)[0], b: (typeof letters)[0]) => {
    const gap = pitch * Math.max(a.box.left - b.box.right, b.box.left - a.box.right);
    const level = Math.abs(a.box.bottom - b.box.bottom) < 0.15 * heightOf(a.box);
    const similar = ratio(a.blob.size, b.blob.size) < 1.5 && ratio(a.blob.peak, b.blob.peak) < 1.4;
    return (
      a.blob.reversed === b.blob.reversed && level && similar && gap > -1 && gap < 0.5 * a.blob.size
    );
  };
  return letters.some((a) => a.outside && letters.some((b) => sideBySide(a, b)));
}

/** The steps from a blob to its neighbours, if it has them on all sides as in a grid. */
function seedFrame(blobs: Blobs, seed: Blob, taken: Set<Blob>): Frame | undefined {
  const steps = blobs
    .near(seed.middle, 5.5 * seed.size)
    .filter((blob) => alike(blob, seed) && !overlap(blob, seed))
    .map((blob) => minus(blob.middle, seed.middle))
    .sort((a, b) => length(a) - length(b))
    .slice(0, 20);
  const mirrored = steps.flatMap((step) => {
    const back = steps.find(({ x, y }) => Math.hypot(x + step.x, y + step.y) < 0.3 * length(step));
    return back ? [{ x: (step.x - back.x) / 2, y: (step.y - back.y) / 2 }] : [];
  });
  const [across] = mirrored;
  if (!across || length(across) < 0.6 * seed.size) return undefined;
  const down = mirrored.find((step) => cross(across, step) > 0.75 * length(across) * length(step));
  if (!down || length(down) > 3.2 * length(across)) return undefined;
  const frame = { at: seed.middle, across, down };
  const nine = AROUND.flatMap(
    ({ x, y }) => letterIn(blobs, { ...frame, at: stepFrom(frame, x, y) }, seed, 0.22) ?? [],
  );
  // A stray blob within a known lattice would only grow that lattice again.
  const fresh = nine.filter((blob) => !taken.has(blob));
  return nine.length >= 8 && fresh.length >= 3 && !crowded(blobs, frame, seed, seed)
    ? frame
    : undefined;
}

function grow(blobs: Blobs, seed: Blob, first: Frame): Anchor[] {
  const lattice = new Lattice([{ x: 0, y: 0, blob: seed }]);
  const used = new Set([seed]);
  const tries = new Map<number, number>();
  const grown = [{ x: 0, y: 0, frame: first }];
  const reachFrom = (from: (typeof grown)[number], steps: Point[]) => {
    for (const step of steps) {
      const place = { x: from.x + step.x, y: from.y + step.y };
      const tried = tries.get(keyOf(place)) ?? 0;
      if (lattice.at(place) || tried >= 3) continue;
      tries.set(keyOf(place), tried + 1);
      const guess = { ...from.frame, at: stepFrom(from.frame, step.x, step.y) };
      const frame = lattice.frameAt(place, guess);
      const look = lookOf(lattice.around(place, 3));
      const blob = letterIn(blobs, frame, look, 0.27);
      if (!blob || used.has(blob) || ratio(look.size, seed.size) > 2.5) continue;
      if (crowded(blobs, frame, look, blob)) continue;
      used.add(blob);
      lattice.add({ ...place, blob });
      grown.push({ ...place, frame });
    }
  };
  // Every single step is taken before the next leap, which is the riskier guess.
  for (let stepped = 0, leapt = 0; leapt < grown.length; ) {
    const leap = stepped === grown.length;
    const from = grown[leap ? leapt++ : stepped++];
    if (from) reachFrom(from, leap ? ONWARD : AROUND);
  }
  return lattice.anchors;
}

/** Seen from the side, a diagonal can be the shortest step. The true axes give the tightest box. */
function squared(anchors: Anchor[]): Anchor[] {
  const shears = [1, -1].flatMap((by) => [
    anchors.map((anchor) => ({ ...anchor, x: anchor.x + by * anchor.y })),
    anchors.map((anchor) => ({ ...anchor, y: anchor.y + by * anchor.x })),
  ]);
  const area = (places: Point[]) => {
    const box = boxAround(places);
    return (widthOf(box) + 1) * (heightOf(box) + 1);
  };
  const tightest = best(shears, (sheared) => -area(sheared)) ?? anchors;
  return area(tightest) < 0.8 * area(anchors) ? tightest : anchors;
}
