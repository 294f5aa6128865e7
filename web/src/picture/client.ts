// The page's side of the recogniser's worker.

import { LANGUAGE } from "../messages/language";
import { type Message, message, UserError } from "../messages/say";
import { keepOffline } from "../offline/updates";
import type { Order, Recognise, Reply, Script } from "./protocol";
import workerUrl from "./recognise/worker.ts?worker";

/** The reader with the model for one script's word lists: see tools/site.py. */
const partFor = (script?: Script) =>
  script === "greek" || script === "cyrillic" ? `picture-${script}` : "picture";

/** Aborting a reading ends its worker. */
export function recogniser(): Recognise {
  // Kept between pictures, since starting it takes longer than reading one.
  let idle: Worker | undefined;
  return async ({ file, ...choices }, signal, onReply) => {
    const bitmap = await (await import("./image")).bitmapOf(file);
    signal.throwIfAborted();
    const worker = idle ?? new Worker(workerUrl, { type: "module" });
    idle = undefined;
    return new Promise((resolve, reject) => {
      const end = (reason: unknown) => {
        worker.onmessage = null;
        worker.terminate();
        reject(reason);
      };
      const fail = (reason: Message) => end(new UserError(reason));
      const abort = () => end(signal.reason);
      signal.addEventListener("abort", abort);
      worker.onerror = () => fail(message("picture.notDownloaded"));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.kind === "text") keepOffline(partFor(data.script));
        if (data.kind === "crashed") fail(message("picture.crashed"));
        else if (data.kind === "progress" || data.kind === "grid") onReply(data);
        else {
          signal.removeEventListener("abort", abort);
          idle = worker;
          if (data.kind === "text") resolve(data.blocks);
          else reject(new UserError(data.reason));
        }
      };
      const languages = [LANGUAGE, ...navigator.languages].map((tag) => tag.replace(/-.*/, ""));
      worker.postMessage({ ...choices, bitmap, languages } satisfies Order, [bitmap]);
    });
  };
}
