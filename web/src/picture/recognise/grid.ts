// Chooses the grid among a picture's lattices, or lays one between corners that the user gave.

import type { Script } from "../protocol";
import { type Blobs, findBlobs } from "./blobs";
import { type Cell, CellReader } from "./cells";
import { Sheet, type Site } from "./crops";
import { gridIn, isGap, placesIn } from "./extent";
import { boxAround, frameOf, length, type Point, type Projection, stepsTo } from "./geometry";
import { type Gray, inverted } from "./gray";
import { findLattices, Lattice, letterIn } from "./lattice";
import { chancesOf, type LetterModel, likeliest, lowerShare, surest } from "./letters";
import { best, mean, median, quantile, ratio, span, spread } from "./numbers";
import { type Outline, projectionOf } from "./outline";

export type Found = { reader: CellReader; letters: Cell[] };

/** A picture with its ink dark. Light print on a dark ground is inverted first. */
export type Print = { gray: Gray; blobs: Blobs };

/** The picture as it is, then inverted. Each is worked out only if it is asked for. */
export function printsOf(gray: Gray): (() => Print)[] {
  return [() => gray, () => inverted(gray)].map((make) => {
    let print: Print | undefined;
    return () => {
      if (print) return print;
      const gray = make();
      print = { gray, blobs: findBlobs(gray) };
      return print;
    };
  });
}

export async function findGrid(
  prints: (() => Print)[],
  model: LetterModel,
  _script?: Script,
): Promise<Found | undefined> {
  let found: Found | undefined;
  const count = () => found?.letters.length ?? 0;
  for (const print of prints) {
    const { gray, blobs } = print();
    for (const lattice of findLattices(blobs).slice(0, 6)) {
      // One that is hardly fuller is the same grid again, with a few strays.
      if (lattice.anchors.length <= 1.1 * count()) break;
      const trials = [];
      for (const turns of span(0, 3)) {
        trials.push(await trial(new Sheet(gray, turned(lattice, turns)), model));
      }
      // Of two ways up that read alike, the picture's own is the likelier.
      const upright = best(trials, ({ reader, clarity }) => {
        const { across } = frameOf(reader.sheet.project, { x: 0, y: 0 });
        return clarity + (0.03 * across.x) / length(across);
      });
      if (!upright || upright.clarity < 0.55 || raggedness(upright.sample) > 0.07) continue;
      const letters = await gridIn(upright.reader, blobs);
      if (letters.length > count() && convincing(letters))
        found = { reader: upright.reader, letters };
    }
    if (count() >= 64) break;
  }
  return found;
}

function turned(lattice: Lattice, turns: number): Lattice {
  let { anchors } = lattice;
  for (let i = 0; i < turns; i++) anchors = anchors.map((a) => ({ ...a, x: a.y, y: -a.x }));
  return new Lattice(anchors);
}

/** Reads a few cells, to learn their case and whether they are letters the right way up. */
async function trial(sheet: Sheet, model: LetterModel, places: Point[] = sheet.lattice.anchors) {
  const sample = spread(places, 32).map((place) => sheet.site(place));
  const outputs = await model(sample.map((site) => sheet.crop(site)));
  const share = lowerShare(outputs);
  const clarity = mean(outputs.map((output) => surest(chancesOf(output, share))));
  return { reader: new CellReader(sheet, model, share), clarity, sample };
}

/** How far letters stand from the middles of their columns, in columns. */
function raggedness(sites: Site[]): number {
  return median(
    sites.flatMap(({ frame, blob }) => (blob ? Math.abs(stepsTo(frame, blob.middle).x) : [])),
  );
}

/** Prose, tables and patterns have lattices too, but not full, even ones of varied letters. */
function convincing(cells: Cell[]): boolean {
  const anchored = cells.filter(({ blob }) => blob);
  const filled = cells.length / placesIn(boxAround(cells)).flat().length;
  const oblong = median(cells.map(({ frame }) => ratio(length(frame.across), length(frame.down))));
  const small = cells.length < 50;
  return (
    cells.length >= 16 &&
    filled >= (oblong > 1.4 || small ? 0.93 : 0.35) &&
    anchored.length >= (small ? 0.8 : 0.5) * cells.length &&
    raggedness(cells) < (small ? 0.045 : 0.06) &&
    mean(cells.map(({ chances }) => surest(chances))) > 0.7 &&
    new Set(cells.map(({ chances }) => likeliest(chances))).size >= 6
  );
}

export async function gridBetween(
  outline: Outline,
  prints: (() => Print)[],
  model: LetterModel,
  _script?: Script,
): Promise<Found | undefined> {
  const { rows, columns } = outline;
  const project = projectionOf(outline);
  const places = placesIn({ left: 0, top: 0, right: columns - 1, bottom: rows - 1 }).flat();
  const trials = [];
  for (const print of prints) {
    const { gray, blobs } = print();
    const sheet = new Sheet(gray, snapped(blobs, places, project), project);
    trials.push(await trial(sheet, model, places));
  }
  const chosen = best(trials, ({ clarity }) => clarity);
  if (!chosen || chosen.clarity < 0.3) return undefined;
  const { reader } = chosen;
  const letters = (await reader.read(places)).filter((cell) => !isGap(cell, false));
  return letters.length ? { reader, letters } : undefined;
}

/** Corners are placed by hand and pages curve, so each round moves the cells nearer their letters. */
function snapped(blobs: Blobs, places: Point[], project: Projection): Lattice {
  const nearby = spread(places, 100).flatMap((place) => {
    const { at, across, down } = frameOf(project, place);
    const pitch = Math.max(length(across), length(down));
    const fitting = blobs.near(at, pitch / 2).filter(({ size }) => size < 0.85 * pitch);
    return best(fitting, ({ size, peak }) => size * peak) ?? [];
  });
  const look = {
    size: median(nearby.map(({ size }) => size)),
    peak: quantile(
      nearby.map(({ peak }) => peak),
      0.6,
    ),
  };
  let lattice = new Lattice([]);
  for (const slack of [0.3, 0.35, 0.35, 0.3]) {
    lattice = new Lattice(
      places.flatMap((place) => {
        const blob = letterIn(blobs, lattice.frameAt(place, frameOf(project, place)), look, slack);
        return blob ? [{ ...place, blob }] : [];
      }),
    );
  }
  return lattice;
}
