import { message, UserError } from "../messages/say";
import { imageFormatOf } from "./image-formats";

/** Any picture that the browser can show. It knows its size before any pixel is decoded. */
export async function loadImage(file: Blob): Promise<HTMLImageElement> {
  const format = await imageFormatOf(file);
  const image = new Image();
  image.src = URL.createObjectURL(format ? new Blob([file], { type: format.type }) : file);
  const loaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  URL.revokeObjectURL(image.src);
  if (loaded) return image;
  if (!format || format.universal) throw new UserError(message("image.damaged"));
  if (format.name === "HEIC") throw new UserError(message("image.heic"));
  throw new UserError(message("image.otherFormat", { format: format.name }));
}

/** The same with its pixels ready, so that drawing it does not hold up the page. */
export async function decodedImage(file: Blob): Promise<HTMLImageElement> {
  const image = await loadImage(file);
  await image.decode().catch(() => {
    throw new UserError(message("image.damaged"));
  });
  return image;
}

/** The data URL of an upright PNG or JPEG. */
export async function scaledImage(file: File, longestSide: number): Promise<string> {
  const image = await decodedImage(file);
  if (!image.naturalWidth) throw new UserError(message("image.damaged"));
  const fitting = longestSide / Math.max(image.naturalWidth, image.naturalHeight);
  const scale = file.type === "image/svg+xml" ? fitting : Math.min(1, fitting);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  // Printers ask for pages without transparency.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  const [png = "", jpeg = ""] = ["image/png", "image/jpeg"].map((type) =>
    canvas.toDataURL(type, 0.92),
  );
  // JPEG blurs the edges of a drawing, so it is only for what PNG cannot make small.
  return png.length > 3 * jpeg.length ? jpeg : png;
}
