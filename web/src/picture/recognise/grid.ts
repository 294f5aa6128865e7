// Chooses the grid among a picture's lattices, or lays one between corners that the user gave.

import { message, UserError } from "../../messages/say";
import type { Script } from "../protocol";
import { NOT_A_LETTER } from "./alphabets";
import { type Blobs, bothWays, findBlobs } from "./blobs";
import { type Cell, CellReader } from "./cells";
import { Sheet, type Site } from "./crops";
import { gridIn, isGap, placesIn } from "./extent";
import { boxAround, frameOf, length, type Point, type Projection, stepsTo } from "./geometry";
import { type Gray, inverted } from "./gray";
import { findLattices, Lattice, letterIn } from "./lattice";
import type { LetterModel } from "./letters";
import { best, mean, median, quantile, ratio, span, spread } from "./numbers";
import { type Outline, projectionOf } from "./outline";
import { guesser, otherScriptShare, styleOf } from "./script";

/** `chosen` is the script that the user chose, if any. */
export type Found = { reader: CellReader; letters: Cell[]; chosen?: Script };

// With more of its cells than this in a script that cannot be read, a grid is refused.
const OTHER_SCRIPT_SHARE = 0.25;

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
  chosen?: Script,
): Promise<Found | undefined> {
  let found: Found | undefined;
  let [worth, unreadable] = [0, 0];
  const search = async ({ gray, blobs }: Print) => {
    for (const lattice of findLattices(blobs).slice(0, 6)) {
      // One that is hardly fuller is the same grid again, with a few strays.
      if (lattice.anchors.length <= 1.1 * Math.max(worth, unreadable / 1.5)) break;
      const trials = await everyTurn(gray, lattice, model);
      // Of two ways up that read alike, the picture's own is the likelier.
      const upright = best(trials, ({ reader, clarity }) => clarity + 0.03 * level(reader.sheet));
      if (!upright) continue;
      if (!chosen && upright.otherScript > OTHER_SCRIPT_SHARE) {
        const plainly = mean(trials.map(({ otherScript }) => otherScript)) > 0.45;
        if (plainly && raggedness(upright.sample) < 0.08)
          unreadable = Math.max(unreadable, lattice.anchors.length);
      } else if (upright.clarity >= 0.55 && raggedness(upright.sample) <= 0.07) {
        const letters = await gridIn(upright.reader, blobs);
        if (worthOf(letters) <= worth) continue;
        [found, worth] = [{ reader: upright.reader, letters, chosen }, worthOf(letters)];
      }
    }
  };
  for (const print of prints) if (worth < 64) await search(print());
  // A game may turn so many letters round as found that neither kind makes a lattice alone.
  if (worth < 64 && (worth < 16 || found?.letters.some(({ reversed }) => reversed))) {
    const [dark, light] = prints.map((print) => print()) as [Print, Print];
    await search({ gray: light.gray, blobs: bothWays(light.blobs, dark.blobs) });
  }
  if (unreadable >= Math.max(16, 1.5 * worth)) throw new UserError(message("picture.otherScript"));
  return found;
}

/** Tries a lattice each way up, the picture's own first, until one is plainly right. */
async function everyTurn(gray: Gray, lattice: Lattice, model: LetterModel): Promise<Trial[]> {
  const sheets = span(0, 3).map((turns) => new Sheet(gray, turned(lattice, turns)));
  const trials = [];
  for (const sheet of sheets.sort((a, b) => level(b) - level(a))) {
    const tried = await trial(sheet, model);
    trials.push(tried);
    if (tried.clarity > 0.94) break;
  }
  return trials;
}

/** From 1 where rows run as the picture's do, to -1 where they are upside down. */
function level({ project }: Sheet): number {
  const { across } = frameOf(project, { x: 0, y: 0 });
  return across.x / length(across);
}

function turned(lattice: Lattice, turns: number): Lattice {
  let { anchors } = lattice;
  for (let i = 0; i < turns; i++) anchors = anchors.map((a) => ({ ...a, x: a.y, y: -a.x }));
  return new Lattice(anchors);
}

type Trial = { reader: CellReader; clarity: number; otherScript: number; sample: Site[] };

/** Reads a few cells, to learn their style and whether they are letters the right way up. */
async function trial(
  sheet: Sheet,
  model: LetterModel,
  places: Point[] = sheet.lattice.anchors,
): Promise<Trial> {
  const sample = spread(places, 28).map((place) => sheet.site(place));
  const glanceAt = (sites: Site[]) => model(sites.map((site) => sheet.crop(site)));
  // Most lattices are no letters at all, and a quarter of the sample shows that.
  const glances = await glanceAt(sample.filter((_, i) => i % 4 === 2));
  if (mean(glances.map(({ shapes }) => shapes[NOT_A_LETTER] ?? 0)) < 0.75) {
    glances.push(...(await glanceAt(sample.filter((_, i) => i % 4 !== 2))));
  }
  const style = styleOf(glances);
  return {
    reader: new CellReader(sheet, model, style),
    clarity: mean(glances.map(guesser(style)).map(({ sure }) => sure)),
    otherScript: otherScriptShare(glances),
    sample,
  };
}

/** How far letters stand from the middles of their columns, in columns. */
function raggedness(sites: Site[]): number {
  return median(
    sites.flatMap(({ frame, blob }) => (blob ? Math.abs(stepsTo(frame, blob.middle).x) : [])),
  );
}

/** What cells count for as a grid: their number, if they are one. */
function worthOf(cells: Cell[]): number {
  const anchored = cells.filter(({ blob, reversed }) => blob || reversed);
  const filled = cells.length / placesIn(boxAround(cells)).flat().length;
  const oblong =
    median(cells.map(({ frame }) => ratio(length(frame.across), length(frame.down)))) > 1.4;
  const small = cells.length < 50;
  // Prose, tables and patterns have lattices too, but not full, even ones of varied letters.
  const convincing =
    cells.length >= 16 &&
    filled >= (oblong || small ? 0.93 : 0.35) &&
    anchored.length >= (small ? 0.8 : 0.5) * cells.length &&
    raggedness(cells) < (small ? 0.045 : 0.06) &&
    mean(cells.map(({ sure }) => sure)) > 0.7 &&
    new Set(cells.map(({ letter }) => letter)).size >= 6;
  // The first letters of a word list make a small block too, set as closely as any text.
  return convincing ? cells.length / (oblong && cells.length < 80 ? 3 : 1) : 0;
}

export async function gridBetween(
  outline: Outline,
  prints: (() => Print)[],
  model: LetterModel,
  chosen?: Script,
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
  const clearest = best(trials, ({ clarity }) => clarity);
  if (!chosen && trials.some(({ otherScript }) => otherScript > OTHER_SCRIPT_SHARE)) {
    const readable =
      clearest && clearest.clarity > 0.55 && clearest.otherScript <= OTHER_SCRIPT_SHARE;
    if (!readable) throw new UserError(message("picture.otherScript"));
  }
  if (!clearest || clearest.clarity < 0.3) return undefined;
  const { reader } = clearest;
  const letters = (await reader.read(places)).filter((cell) => !isGap(cell, false));
  return letters.length ? { reader, letters, chosen } : undefined;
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
