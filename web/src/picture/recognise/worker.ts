// The recogniser's worker. The page stops a reading by ending the worker.

import { message, UserError } from "../../messages/say";
import type { Reply, Request } from "../protocol";
import { decode } from "./decode";
import { loadLetterModel } from "./letters";
import { type Readers, read } from "./read";
import { loadTextReader } from "./text";

const reply = (content: Reply) => postMessage(content);

let readers: Readers | undefined;

addEventListener("message", async ({ data: { file, ...choices } }: MessageEvent<Request>) => {
  try {
    const pen = await decode(file);
    const picture = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    if (!readers) {
      reply({ kind: "progress", doing: message("picture.loading") });
      const [letters, text] = await Promise.all([loadLetterModel(), loadTextReader()]);
      readers = { letters, text };
      reply({ kind: "loaded" });
    }
    await read(picture, choices, readers, reply);
  } catch (error) {
    if (error instanceof UserError) reply({ kind: "refused", reason: error.reason });
    else reply({ kind: "crashed", cause: String(error) });
  }
});
