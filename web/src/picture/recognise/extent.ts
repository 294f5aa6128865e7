// Decides where a grid ends, since a lattice runs on into titles, word lists and frames.

import type { Blobs } from "./blobs";
import type { Cell, CellReader } from "./cells";
import { isBlank, type Sheet } from "./crops";
import { type Box, boxAround, heightOf, type Point, widthOf } from "./geometry";
import { crowded, holdsWord, keyOf, lookOf } from "./lattice";
import { best, span } from "./numbers";
import { FEWEST_LINES, MOST_LINES } from "./outline";

export function placesIn({ left, top, right, bottom }: Box): Point[][] {
  return span(top, bottom).map((y) => span(left, right).map((x) => ({ x, y })));
}

/** The letters of the grid that a lattice holds, if it holds one. */
export async function gridIn(reader: CellReader, blobs: Blobs): Promise<Cell[]> {
  const survey = new Survey(reader, blobs);
  const box = core(reader.sheet.lattice.anchors);
  if (Math.min(widthOf(box), heightOf(box)) + 1 < FEWEST_LINES) return [];
  dropWords(reader.sheet, blobs, box);
  await survey.trim(box);
  // Trimming may have left only the full middle of a shape.
  if (!(await survey.shaped(box))) await survey.extend(box, false);
  if (!(await survey.shaped(box))) {
    // Titles and lists line up with a side or two of a rectangle, but a shape goes on all round.
    const wider = { ...box };
    await survey.extend(wider, true);
    if (SIDES.every(([side]) => wider[side] !== box[side])) Object.assign(box, wider);
  }
  const shaped = await survey.shaped(box);
  if (shaped) await survey.extend(box, true);
  if (Math.min(widthOf(box), heightOf(box)) + 1 < FEWEST_LINES) return [];
  return (await survey.cells(placesIn(box).flat())).filter((cell) => !isGap(cell, shaped));
}

/** Letters of a title or a list that joined the lattice would bend it at the grid's edge. */
function dropWords(sheet: Sheet, blobs: Blobs, { left, top, right, bottom }: Box): void {
  const { lattice } = sheet;
  const outer = lattice.anchors.filter(
    ({ x, y }) => x <= left || x >= right || y <= top || y >= bottom,
  );
  const inWords = outer.filter((anchor) =>
    holdsWord(blobs, sheet.site(anchor).frame, lookOf(lattice.around(anchor, 4))),
  );
  for (const anchor of inWords) lattice.remove(anchor);
}

/** In a full rectangle only blank paper is a gap: a cell that cannot be read is merely doubtful. */
export function isGap(cell: Cell, shaped: boolean): boolean {
  if (cell.blob && !shaped) return false;
  if (shaped) return !isLetter(cell);
  return cell.any < 0.1 && isBlank(cell.crop);
}

function isLetter({ blob, letter, sure, any }: Cell): boolean {
  // With no blob of its own, an upright stroke is a frame or a ruled line.
  return blob ? any > 0.5 : sure > 0.75 && !"ILΙІ1".includes(letter);
}

const LABELS = ["0123456789", "123456789", "ABCDEFGHI", "АБВГДЕЖЗИ", "ΑΒΓΔΕΖΗΘΙ"];

/** A border of stars or dashes reads as one letter over and over, and labels run A, B, C or 1, 2, 3. */
function isOrnament(line: Cell[]): boolean {
  const letters = line.map(({ letter }) => letter);
  const inOrder = (labels: string) => [...labels].filter((x, i) => letters[i] === x).length;
  const enough = Math.max(4, 0.65 * Math.min(9, letters.length));
  return new Set(letters).size <= letters.length / 8 || LABELS.some((x) => inOrder(x) >= enough);
}

/** The box around the longest stretch of well-filled rows, and of such columns within them. */
function core(anchors: Point[]): Box {
  const within = (places: Point[], axis: "x" | "y") => {
    const counts = new Map<number, number>();
    for (const place of places) counts.set(place[axis], (counts.get(place[axis]) ?? 0) + 1);
    const enough = 0.3 * Math.max(...counts.values());
    const stretches = [...counts.keys()].map((first) => {
      let last = first;
      while ((counts.get(last) ?? 0) >= enough) last++;
      return places.filter((place) => place[axis] >= first && place[axis] < last);
    });
    return best(stretches, (stretch) => stretch.length) ?? [];
  };
  return boxAround(within(within(anchors, "y"), "x"));
}

const SIDES = [
  ["top", -1],
  ["bottom", 1],
  ["left", -1],
  ["right", 1],
] as const;

/** The line of places along one side of a box, `beyond` lines outside it. */
function edge(box: Box, [side, outwards]: (typeof SIDES)[number], beyond: number): Point[] {
  const at = box[side] + outwards * beyond;
  const upright = side === "left" || side === "right";
  return placesIn(
    upright ? { ...box, left: at, right: at } : { ...box, top: at, bottom: at },
  ).flat();
}

class Survey {
  private readonly known = new Map<number, Cell>();

  constructor(
    private readonly reader: CellReader,
    private readonly blobs: Blobs,
  ) {}

  async cells(places: Point[]): Promise<Cell[]> {
    const fresh = places.filter((place) => !this.known.has(keyOf(place)));
    for (const cell of await this.reader.read(fresh)) this.known.set(keyOf(cell), cell);
    return places.map((place) => this.known.get(keyOf(place)) as Cell);
  }

  /** How many places in a line hold a letter of the grid, and how many hold other print. */
  private async tally(places: Point[]): Promise<{ letters: number; print: number }> {
    const { lattice } = this.reader.sheet;
    const cells = await this.cells(places);
    const letters: Cell[] = [];
    let print = 0;
    for (const cell of cells) {
      const look = lookOf(lattice.around(cell, 4));
      if (holdsWord(this.blobs, cell.frame, look)) print++;
      else {
        if (isLetter(cell)) letters.push(cell);
        // A pen's ring crowds a letter of the grid too, so a clear letter counts for less as print.
        if (!cell.blob && crowded(this.blobs, cell.frame, look))
          print += cell.sure > 0.75 ? 0.4 : 1;
      }
    }
    return { letters: isOrnament(letters) ? 0 : letters.length, print };
  }

  async trim(box: Box): Promise<void> {
    for (let trimmed = true; trimmed && widthOf(box) > 1 && heightOf(box) > 1; ) {
      trimmed = false;
      for (const side of SIDES) {
        const places = edge(box, side, 0);
        const { letters, print } = await this.tally(places);
        if (letters - print >= 0.55 * places.length) continue;
        box[side[0]] -= side[1];
        trimmed = true;
      }
    }
  }

  /** A heart or a circle leaves the corners of its box empty. */
  async shaped({ left, top, right, bottom }: Box): Promise<boolean> {
    const corners = [left, right].flatMap((x) => [top, bottom].map((y) => ({ x, y })));
    return (await this.cells(corners)).filter((cell) => isGap(cell, false)).length >= 2;
  }

  async extend(box: Box, shaped: boolean): Promise<void> {
    for (let extended = true; extended; ) {
      extended = false;
      for (const side of SIDES) {
        const places = edge(box, side, 1);
        const { letters, print } = await this.tally(places);
        const anchored = places.some((place) => this.reader.sheet.lattice.at(place));
        const enough = shaped && anchored ? 1 + print / 2 : 0.55 * places.length;
        if (letters - print < enough || Math.max(widthOf(box), heightOf(box)) > MOST_LINES)
          continue;
        box[side[0]] += side[1];
        extended = true;
      }
    }
  }
}
