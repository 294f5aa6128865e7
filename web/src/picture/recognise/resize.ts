// More pixels cost time and read no better. Fewer make strokes too thin to tell from grain.
const MOST_PIXELS = 3_500_000;
const SMALLEST_SIDE = 1400;
const LONGEST_SIDE = 4096;

/** The picture on white, at the size at which it is read and shown. It closes the bitmap. */
export function resized(bitmap: ImageBitmap): OffscreenCanvasRenderingContext2D {
  const side = Math.max(bitmap.width, bitmap.height);
  const scale = Math.min(
    Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)),
    LONGEST_SIDE / side,
    Math.max(1, Math.min(3, SMALLEST_SIDE / side)),
  );
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("no canvas");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return pen;
}
