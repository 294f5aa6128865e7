// Patches of connected ink that might be letters.

import { type Box, heightOf, middleOf, type Point, sharedArea, widthOf } from "./geometry";
import { type Gray, inkOf } from "./gray";

export type Blob = Box & {
  middle: Point;
  /** The longer side. */
  size: number;
  /** The darkest ink in it, up to 255. */
  peak: number;
  /** The ends of its rows of pixels, which give its extent in any direction. */
  outline: Point[];
  /** Whether it is light on dark in the picture that it is used with. */
  reversed?: boolean;
};

// No one threshold suits faint print, heavy print and letters under a highlighter, so all are used.
const THRESHOLDS = [11, 19, 31, 48, 70, 98, 132, 172];
const SMALLEST = 7;
const BUCKET = 24;

/** A picture's blobs, by place. */
export class Blobs {
  readonly all: Blob[] = [];
  private readonly buckets = new Map<number, Blob[]>();

  add(blob: Blob): void {
    this.all.push(blob);
    const key = Math.floor(blob.middle.y / BUCKET) * 4096 + Math.floor(blob.middle.x / BUCKET);
    const bucket = this.buckets.get(key);
    if (bucket) bucket.push(blob);
    else this.buckets.set(key, [blob]);
  }

  /** The blobs whose middles are within `reach` of a point, both across and down. */
  near({ x, y }: Point, reach: number): Blob[] {
    const found: Blob[] = [];
    const first = (at: number) => Math.max(0, Math.floor((at - reach) / BUCKET));
    const last = (at: number) => Math.min(511, (at + reach) / BUCKET);
    for (let row = first(y); row <= last(y); row++) {
      for (let column = first(x); column <= last(x); column++) {
        for (const blob of this.buckets.get(row * 4096 + column) ?? []) {
          const { middle } = blob;
          if (Math.abs(middle.x - x) <= reach && Math.abs(middle.y - y) <= reach) found.push(blob);
        }
      }
    }
    return found;
  }
}

export function findBlobs(gray: Gray): Blobs {
  const ink = inkOf(gray);
  const largest = Math.max(gray.width, gray.height) / 4;
  const ranked: { blob: Blob; flaw: number }[] = [];
  let fainter: Run[] = [];
  for (const threshold of THRESHOLDS) {
    const runs = joinedRuns(ink, threshold);
    for (const blob of patches(runs, threshold, largest)) {
      const strength = threshold / blob.peak;
      // Ruled lines fall into letter-sized bits at a threshold near their own darkness.
      if (strength > 0.5 && sizeOfPatchAt(fainter, blob.outline[0] as Point) > 4 * blob.size)
        continue;
      // A stroke has its true shape at half of its darkest ink: the nearer to that, the better.
      ranked.push({ blob, flaw: Math.abs(strength - 0.48) });
    }
    fainter = runs;
  }
  ranked.sort((a, b) => a.flaw - b.flaw);
  const blobs = new Blobs();
  for (const { blob } of ranked) {
    if (!blobs.near(blob.middle, blob.size / 4).some((other) => same(blob, other))) blobs.add(blob);
  }
  return blobs;
}

/** A picture's own blobs together with those of its negative. */
export function bothWays(own: Blobs, negative: Blobs): Blobs {
  const blobs = new Blobs();
  for (const blob of own.all) blobs.add(blob);
  for (const blob of negative.all) blobs.add({ ...blob, reversed: true });
  return blobs;
}

function same(a: Blob, b: Blob): boolean {
  const slack = Math.max(2, 0.14 * Math.max(a.size, b.size));
  return (["left", "top", "right", "bottom"] as const).every(
    (side) => Math.abs(a[side] - b[side]) <= slack,
  );
}

/** Whether two blobs are largely the same ink, such as a letter and one of its strokes. */
export function overlap(a: Blob, b: Blob): boolean {
  return sharedArea(a, b) > 0.6 * Math.min(widthOf(a) * heightOf(a), widthOf(b) * heightOf(b));
}

/** A stretch of ink in one row. The run that leads a patch holds the whole patch's box and peak. */
type Run = Box & { y: number; start: number; end: number; peak: number; leader?: Run; blob?: Blob };

function sizeOfPatchAt(runs: Run[], { x, y }: Point): number {
  let [low, high] = [0, runs.length];
  while (low < high) {
    const half = (low + high) >> 1;
    const run = runs[half] as Run;
    if (run.y < y || (run.y === y && run.end <= x)) low = half + 1;
    else high = half;
  }
  const run = runs[low];
  return run ? Math.max(widthOf(leaderOf(run)), heightOf(leaderOf(run))) : 0;
}

function patches(runs: Run[], threshold: number, largest: number): Blob[] {
  const blobs: Blob[] = [];
  for (const run of runs) {
    const leader = leaderOf(run);
    const { left, top, right, bottom, peak } = leader;
    const size = Math.max(right - left, bottom - top);
    const strength = threshold / peak;
    if (size < SMALLEST || size > largest || strength < 0.27 || strength > 0.8) continue;
    if (!leader.blob) {
      leader.blob = { left, top, right, bottom, peak, size, middle: middleOf(leader), outline: [] };
      blobs.push(leader.blob);
    }
    const y = run.y + (run.y === top ? 0 : run.y === bottom - 1 ? 1 : 0.5);
    leader.blob.outline.push({ x: run.start, y }, { x: run.end, y });
  }
  return blobs;
}

function joinedRuns({ width, height, pixels }: Gray, threshold: number): Run[] {
  const runs: Run[] = [];
  let above = 0;
  for (let y = 0; y < height; y++) {
    const rowStart = runs.length;
    for (let x = 0, i = y * width; x < width; x++, i++) {
      if ((pixels[i] ?? 0) < threshold) continue;
      const start = x;
      let peak = 0;
      for (; x < width && (pixels[i] ?? 0) >= threshold; x++, i++) {
        peak = Math.max(peak, pixels[i] ?? 0);
      }
      // A lone pixel that barely passes is grain.
      if (x - start === 1 && peak < threshold + 4) continue;
      const run: Run = { y, start, end: x, peak, left: start, right: x, top: y, bottom: y + 1 };
      while (above < rowStart && (runs[above] as Run).end < start) above++;
      for (let k = above; k < rowStart && (runs[k] as Run).start <= x; k++) {
        join(leaderOf(runs[k] as Run), leaderOf(run));
      }
      runs.push(run);
    }
    above = rowStart;
    // This much ink is grain too, and costs more time than any print.
    if (runs.length > pixels.length / 14) return [];
  }
  return runs;
}

function leaderOf(run: Run): Run {
  let leader = run;
  while (leader.leader) {
    leader.leader = leader.leader.leader ?? leader.leader;
    leader = leader.leader;
  }
  return leader;
}

function join(leader: Run, other: Run): void {
  if (leader === other) return;
  other.leader = leader;
  leader.left = Math.min(leader.left, other.left);
  leader.right = Math.max(leader.right, other.right);
  leader.top = Math.min(leader.top, other.top);
  leader.bottom = Math.max(leader.bottom, other.bottom);
  leader.peak = Math.max(leader.peak, other.peak);
}
