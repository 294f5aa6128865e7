// Reads cells, and looks again at those that are unclear.

import { type Glance, MARK_COUNT, NOT_A_LETTER, SHAPE_COUNT } from "./alphabets";
import { isBlank, type Sheet, type Site } from "./crops";
import type { Point } from "./geometry";
import type { LetterModel } from "./letters";
import { sum } from "./numbers";
import { type Guess, guesser, type Style } from "./script";

export type Cell = Site & Guess & { glance: Glance; crop: Float32Array };

const CLEAR = 0.97;
/** Bare paper is not worth the model's time. */
const BLANK: Glance = {
  shapes: new Float32Array(SHAPE_COUNT).fill(1e-6).fill(1, NOT_A_LETTER),
  marks: new Float32Array(MARK_COUNT).fill(1, 0, 1),
};

export class CellReader {
  private readonly guess: (glance: Glance) => Guess;

  constructor(
    readonly sheet: Sheet,
    private readonly model: LetterModel,
    style: Style,
  ) {
    this.guess = guesser(style);
  }

  async read(places: Point[]): Promise<Cell[]> {
    const cells = await this.look(places.map((place) => this.sheet.site(place)));
    for (const [i, cell] of cells.entries()) {
      const clear = isClear(cell) && !this.sheet.offCentre(cell);
      if (!clear && cell.glance !== BLANK) cells[i] = await this.reread(cell);
    }
    return cells;
  }

  private async look(sites: Site[], zoom = 1): Promise<Cell[]> {
    const views = sites.map((site) => ({ site, crop: this.sheet.crop(site, zoom) }));
    const inked = views.filter(({ site, crop }) => site.blob || !isBlank(crop));
    const glances = await this.model(inked.map(({ crop }) => crop));
    return views.map((view) => {
      const glance = glances[inked.indexOf(view)] ?? BLANK;
      return { ...view.site, ...this.guess(glance), glance, crop: view.crop };
    });
  }

  /** The cell as several views of it agree, since its blob may be only part of the letter. */
  private async reread(first: Cell): Promise<Cell> {
    let cell = first;
    const middle = this.sheet.centred(first);
    if (cell.sure < 0.9) {
      // Games show a found word in light letters on a dark band.
      const [other] = await this.look([{ ...middle, reversed: !cell.reversed }]);
      if (other && other.any > Math.max(0.5, cell.any) && other.sure > cell.sure) cell = other;
      if (cell.any < 0.002 && !cell.blob) return cell;
      if (isClear(cell)) return { ...cell, blob: first.blob };
    }
    const centred = { ...middle, reversed: cell.reversed };
    const views = [
      cell,
      ...(cell.blob ? await this.look([centred]) : []),
      ...(await this.look([centred], 0.9)),
      ...(await this.look([cell], 1.1)),
    ];
    const glance = blend(views);
    return { ...cell, ...this.guess(glance), glance, blob: first.blob };
  }
}

const isClear = ({ sure, glance }: Cell) => sure * Math.max(...glance.marks) >= CLEAR;

/** The surer a view is, the more it counts. */
function blend(views: Cell[]): Glance {
  const weights = views.map(({ sure }) => sure ** 2 + 1e-6);
  const total = sum(weights);
  const blended = (part: keyof Glance) =>
    BLANK[part].map((_, i) =>
      views.reduce(
        (all, { glance }, k) => all + ((glance[part][i] ?? 0) * (weights[k] ?? 0)) / total,
        0,
      ),
    );
  return { shapes: blended("shapes"), marks: blended("marks") };
}
