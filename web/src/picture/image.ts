// A picture file's pixels.

import { message, UserError } from "../messages/say";
import { loadImage } from "../ui/image-file";
import { imageFormatOf } from "../ui/image-formats";
import { resized } from "./recognise/resize";

const MOST_MEGAPIXELS = 50;

/** The picture at the size at which the recogniser reads it, so that their pixels agree. */
export async function imageOf(file: Blob): Promise<ImageBitmap> {
  return resized(await bitmapOf(file)).canvas.transferToImageBitmap();
}

/** The picture upright, at its own size. */
export async function bitmapOf(file: Blob): Promise<ImageBitmap> {
  const image = await loadImage(file);
  // Rounded, since a "50 megapixel" camera has a few more.
  const megapixels = Math.round((image.naturalWidth * image.naturalHeight) / 1e6);
  if (megapixels > MOST_MEGAPIXELS) {
    throw new UserError(message("picture.tooLarge", { megapixels, most: MOST_MEGAPIXELS }));
  }
  // A file is decoded off the main thread, but only an element is sure to take every format.
  const source = (await imageFormatOf(file))?.universal ? file : image;
  return createImageBitmap(source).catch(() => {
    throw new UserError(message("image.damaged"));
  });
}
