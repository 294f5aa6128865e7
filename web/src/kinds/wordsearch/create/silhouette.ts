/** Finds the shape in a picture, a letter or an emoji. */
import { message, UserError } from "../../../messages/say";
import { decodedImage } from "../../../ui/image-file";
import { cellCount, type Mask, maskFrom, trimmed } from "./mask";

type Pixels = Pick<ImageData, "width" | "height" | "data">;

const SIDE = 240;
/** How far a pixel's red, green or blue may be from the background's, out of 255. */
const TOLERANCE = 48;
/** A shape that is inked less than this is a line drawing, whose inside belongs to it. */
const SOLID_SHARE = 0.5;

export async function pictureShape(file: File): Promise<Mask> {
  const picture = await decodedImage(file);
  const sides = [picture.naturalWidth || SIDE, picture.naturalHeight || SIDE];
  const [width = 1, height = 1] = sides.map((side) =>
    Math.ceil((side * SIDE) / Math.max(...sides)),
  );
  const pen = penFor(width, height);
  pen.drawImage(picture, 0, 0, width, height);
  const shape = silhouette(pen.getImageData(0, 0, width, height));
  if (!shape.length) throw new UserError(message("make_search.noShape", { name: file.name }));
  return shape;
}

/** Empty if the text draws nothing. */
export function textShape(text: string): Mask {
  const font = `900 ${SIDE / 2}px sans-serif`;
  const ruler = penFor(1, 1);
  ruler.font = font;
  const width = Math.min(8 * SIDE, Math.ceil(ruler.measureText(text).width)) + SIDE / 2;
  const pen = penFor(width, SIDE);
  Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  // Thick enough for words to lie across its strokes as well as along them.
  pen.lineWidth = SIDE / 80;
  pen.strokeText(text, width / 2, SIDE / 2, 8 * SIDE);
  pen.fillText(text, width / 2, SIDE / 2, 8 * SIDE);
  const { data } = pen.getImageData(0, 0, width, SIDE);
  return trimmed(maskFrom(SIDE, width, ([y, x]) => (data[4 * (y * width + x) + 3] ?? 0) > 127));
}

function penFor(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** What stands out from the background, which is whatever most of the picture's edge is. */
export function silhouette({ width, height, data }: Pixels): Mask {
  const pixels = Array.from({ length: width * height }, (_, at) => at);
  const isAtEdge = (at: number) =>
    at < width || at >= width * (height - 1) || (at + 1) % width <= 1;
  const edge = pixels.filter(isAtEdge);
  const channel = (at: number, index: number) => data[4 * at + index] ?? 0;
  const background = [0, 1, 2, 3].map(
    (index) => edge.map((at) => channel(at, index)).sort((a, b) => a - b)[edge.length >> 1] ?? 0,
  );
  const isClear = (background[3] ?? 0) < 128;
  const inked = pixels.map(
    (at) =>
      channel(at, 3) > 127 &&
      (isClear ||
        background.some((value, index) => Math.abs(channel(at, index) - value) > TOLERANCE)),
  );

  // A set visits what is added to it meanwhile, so this is a flood fill.
  const outside = new Set(edge.filter((at) => !inked[at]));
  for (const at of outside) {
    for (const next of [at - 1, at + 1, at - width, at + width]) {
      if (inked[next] === false) outside.add(next);
    }
  }
  const ink = maskFrom(height, width, ([y, x]) => inked[y * width + x] === true);
  const filled = maskFrom(height, width, ([y, x]) => !outside.has(y * width + x));
  return trimmed(cellCount(ink) < SOLID_SHARE * cellCount(filled) ? filled : ink);
}
