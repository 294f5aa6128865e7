// The recogniser's worker. The page stops a reading by ending the worker.

import { message, UserError } from "../../messages/say";
import type { Order, Reply } from "../protocol";
import { loadLetterModel } from "./letters";
import { loadLineReaders } from "./line-reader";
import { type Readers, read } from "./read";
import { resized } from "./resize";

const reply = (content: Reply) => postMessage(content);

let readers: Readers | undefined;

addEventListener("message", async ({ data: { bitmap, ...order } }: MessageEvent<Order>) => {
  try {
    const pen = resized(bitmap);
    const picture = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    if (!readers) {
      reply({ kind: "progress", doing: message("picture.loading") });
      const [letters, lines] = await Promise.all([loadLetterModel(), loadLineReaders()]);
      readers = { letters, lines };
    }
    await read(picture, order, readers, reply);
  } catch (error) {
    if (error instanceof UserError) return reply({ kind: "refused", reason: error.reason });
    console.error(error);
    reply({ kind: "crashed" });
  }
});
