// Pictures as one byte of lightness a pixel.

import type { Point } from "./geometry";

export type Gray = { width: number; height: number; pixels: Uint8Array };

export function grayOf({ width, height, data }: ImageData): Gray {
  const pixels = new Uint8Array(width * height);
  for (let i = 0; i < pixels.length; i++) {
    const [red, green, blue] = [data[4 * i] ?? 0, data[4 * i + 1] ?? 0, data[4 * i + 2] ?? 0];
    pixels[i] = (77 * red + 150 * green + 29 * blue) >> 8;
  }
  return { width, height, pixels };
}

export function inverted(gray: Gray): Gray {
  return { ...gray, pixels: gray.pixels.map((value) => 255 - value) };
}

/** The lightness at a point between pixels. Past the picture's edge, the edge goes on. */
export function lightAt({ width, height, pixels }: Gray, point: Point): number {
  const x = Math.max(0, Math.min(width - 1.001, point.x - 0.5));
  const y = Math.max(0, Math.min(height - 1.001, point.y - 0.5));
  const i = (y | 0) * width + (x | 0);
  const right = x - (x | 0);
  const upper = (pixels[i] ?? 0) * (1 - right) + (pixels[i + 1] ?? 0) * right;
  const lower = (pixels[i + width] ?? 0) * (1 - right) + (pixels[i + width + 1] ?? 0) * right;
  return upper + (lower - upper) * (y - (y | 0));
}

/**
 * A new picture whose pixel (x, y) shows `source` around `place(x, y)`. `reach` is how many source
 * pixels one new pixel spans: that many samples each way keep thin strokes from being skipped.
 */
export function resampled(
  source: Gray,
  [width, height]: [number, number],
  reach: number,
  place: (x: number, y: number) => Point,
): Gray {
  const samples = Math.max(1, Math.min(4, Math.round(reach)));
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let total = 0;
      for (let down = 0.5; down < samples; down++) {
        for (let across = 0.5; across < samples; across++) {
          total += lightAt(source, place(x + across / samples, y + down / samples));
        }
      }
      pixels[y * width + x] = total / samples ** 2 + 0.5;
    }
  }
  return { width, height, pixels };
}

const COARSE = 4;

/** How much darker each pixel is than the paper around it, so that shadows count for nothing. */
export function inkOf(gray: Gray): Gray {
  const { width, height } = gray;
  const coarse = resampled(
    gray,
    [Math.ceil(width / COARSE), Math.ceil(height / COARSE)],
    COARSE / 2,
    (x, y) => ({ x: x * COARSE, y: y * COARSE }),
  );
  // Lightest then darkest wipes out strokes but keeps the edge of a shadow where it is.
  const radius = Math.ceil(Math.max(coarse.width, coarse.height) / 70);
  const paper = extreme(extreme(coarse, radius, 1), radius, -1);
  const source = gray.pixels;
  const pixels = new Uint8Array(source.length);
  const blanks = new Float32Array(paper.width + 1);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 0; x <= paper.width; x++) {
      blanks[x] = lightAt(paper, { x: x + 0.5, y: (y + 0.5) / COARSE });
    }
    for (let x = 1, i = y * width + 1; x < width - 1; x++, i++) {
      const beside = (source[i - 1] ?? 0) + (source[i + 1] ?? 0);
      const upright = (source[i - width] ?? 0) + (source[i + width] ?? 0);
      const light = (2 * (source[i] ?? 0) + beside + upright) / 6;
      const at = Math.max(0, (x + 0.5) / COARSE - 0.5);
      const before = blanks[at | 0] ?? 0;
      const blank = before + ((blanks[(at | 0) + 1] ?? 0) - before) * (at - (at | 0));
      if (light < blank) pixels[i] = (255 * (blank - light)) / Math.max(blank, 48);
    }
  }
  return { width, height, pixels };
}

/** The lightest (`sign` 1) or darkest (-1) value within `radius` of each pixel. */
function extreme(gray: Gray, radius: number, sign: 1 | -1): Gray {
  const alongRowsThenFlipped = ({ width, height, pixels }: Gray): Gray => {
    const result = new Uint8Array(pixels.length);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        let most = -255;
        const last = y * width + Math.min(width - 1, x + radius);
        for (let i = y * width + Math.max(0, x - radius); i <= last; i++) {
          most = Math.max(most, sign * (pixels[i] ?? 0));
        }
        result[x * height + y] = sign * most;
      }
    }
    return { width: height, height: width, pixels: result };
  };
  return alongRowsThenFlipped(alongRowsThenFlipped(gray));
}
