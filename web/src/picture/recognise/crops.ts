// Cuts cells out of a picture, upright and at the size that the letter model was trained on.

import type { Blob } from "./blobs";
import {
  cross,
  type Frame,
  fitPerspective,
  frameOf,
  heightOf,
  length,
  middleOf,
  type Point,
  type Projection,
  stepFrom,
  times,
  widthOf,
} from "./geometry";
import { type Gray, lightAt } from "./gray";
import { extentIn, type Lattice } from "./lattice";
import { median, quantile, span, spread } from "./numbers";

// The same four figures are in tools/letter_model/samples.py. There is room for marks above and below.
export const WIDTH = 32;
export const HEIGHT = 40;
const LETTER_WIDTH = 14.5;
const LETTER_HEIGHT = 19;

/** A cell's place in the picture, the blob found there, and whether its letter is light on dark. */
export type Site = Point & { frame: Frame; blob?: Blob; reversed?: boolean };

/** A lattice laid over a picture in which ink is dark. */
export class Sheet {
  /** A usual letter's width and height, in columns and rows. */
  private readonly letter: Point;

  constructor(
    readonly gray: Gray,
    readonly lattice: Lattice,
    readonly project: Projection = fitPerspective(
      lattice.anchors.map((anchor) => [anchor, anchor.blob.middle]),
    ),
  ) {
    const boxes = spread(lattice.anchors, 150).map((anchor) =>
      extentIn(frameOf(project, anchor), anchor.blob),
    );
    // In lower case the tall letters set the height.
    this.letter = {
      x: median(boxes.map(widthOf)) || 0.45,
      y: quantile(boxes.map(heightOf), 0.8) || 0.55,
    };
  }

  site({ x, y }: Point): Site {
    const frame = this.lattice.frameAt({ x, y }, frameOf(this.project, { x, y }));
    const blob = this.lattice.at({ x, y })?.blob;
    return { x, y, frame, blob, reversed: blob?.reversed };
  }

  /** A cell where its neighbours put it, in case its own blob is the wrong one. */
  centred(site: Site): Site {
    const frame = this.lattice.frameAt(site, frameOf(this.project, site), site.blob);
    return { ...site, frame, blob: undefined };
  }

  /** Whether a cell's blob is off its middle, as one stroke of a broken letter is. */
  offCentre(site: Site): boolean {
    return Math.abs(middleOfInk(site).x) > 0.17 * this.letter.x;
  }

  /** A cell with its ink high and its paper low, centred on its blob if it has one. */
  crop(site: Site, zoom = 1): Float32Array {
    const [{ frame }, middle] = [site, middleOfInk(site)];
    const across = times(frame.across, this.letter.x / LETTER_WIDTH / zoom);
    const down = times(frame.down, this.letter.y / LETTER_HEIGHT / zoom);
    const at = stepFrom(frame, middle.x, middle.y);
    const corner = stepFrom({ at, across, down }, -WIDTH / 2, -HEIGHT / 2);
    const crop = lightsIn(this.gray, { at: corner, across, down });
    let paper = 32;
    for (let i = 0; i < crop.length; i++) {
      const light = site.reversed ? 255 - (crop[i] ?? 0) : (crop[i] ?? 0);
      crop[i] = light;
      paper = Math.max(paper, light);
    }
    for (let i = 0; i < crop.length; i++) crop[i] = 1 - (crop[i] ?? 0) / paper;
    return crop;
  }
}

/** A crop's pixels, given the first one's corner and sides. Several samples keep thin strokes. */
function lightsIn(gray: Gray, { at, across, down }: Frame): Float32Array {
  const reach = Math.abs(cross(across, down)) / length(across);
  const samples = Math.max(1, Math.min(3, Math.round(reach / 1.2)));
  const lights = new Float32Array(WIDTH * HEIGHT);
  const point = { x: 0, y: 0 };
  for (let row = 0; row < HEIGHT * samples; row++) {
    const [y, first] = [(row + 0.5) / samples, Math.floor(row / samples) * WIDTH];
    for (let column = 0; column < WIDTH * samples; column++) {
      const x = (column + 0.5) / samples;
      point.x = at.x + across.x * x + down.x * y;
      point.y = at.y + across.y * x + down.y * y;
      lights[first + (x | 0)] =
        (lights[first + (x | 0)] ?? 0) + lightAt(gray, point) / samples ** 2;
    }
  }
  return lights;
}

function middleOfInk({ frame, blob }: Site): Point {
  return blob ? middleOf(extentIn(frame, blob)) : { x: 0, y: 0 };
}

/** The indices of the pixels in a box in the middle of a crop. */
export function middleOfCrop(width: number, height: number): number[] {
  const [left, top] = [(WIDTH - width) >> 1, (HEIGHT - height) >> 1];
  return span(top, top + height - 1).flatMap((y) =>
    span(0, width - 1).map((x) => y * WIDTH + left + x),
  );
}

const MIDDLE = middleOfCrop(13, 13);

/** Whether a crop has only paper in its middle. */
export function isBlank(crop: Float32Array): boolean {
  const middle = MIDDLE.map((i) => crop[i] ?? 0);
  return Math.max(...middle) - Math.min(...middle) < 0.07;
}
