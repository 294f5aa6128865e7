// Reads one line of print with Tesseract, whose model for a script is fetched when first needed.

import { createOCREngine } from "tesseract-wasm";
// The package's exports leave this file out, so it is named by its path.
import engineUrl from "../../../node_modules/tesseract-wasm/dist/tesseract-core.wasm?url";
import { message, UserError } from "../../messages/say";
import type { PrintedLine, Script } from "../protocol";
import { scriptLetters } from "./accents";
import { download } from "./download";
import type { Gray } from "./gray";
import cyrillic from "./line-models/cyrillic.traineddata?url";
import greek from "./line-models/greek.traineddata?url";
import latin from "./line-models/latin.traineddata?url";
import { mean } from "./numbers";

const MODELS: Record<Script, string> = { latin, greek, cyrillic, digits: latin };
const [SINGLE_LINE, RAW_LINE] = ["7", "13"];
const SIGNS = " 0123456789!\"#$%&'()*+,-./:;<=>?@[\\]^_{|}~©®°«»‘’“”–—•·№";

/** `raw` skips the search for the line, which helps with most but can overlook a short word. */
export type LineReader = (line: Gray, raw?: boolean) => PrintedLine;
export type LineReaders = (script: Script) => Promise<LineReader>;

export async function loadLineReaders(): Promise<LineReaders> {
  const wasmBinary = await download(engineUrl);
  const loaded = new Map<Script, LineReader>();
  return async (script) => {
    const reader = loaded.get(script) ?? (await loadReader(wasmBinary, script));
    loaded.set(script, reader);
    return reader;
  };
}

async function loadReader(wasmBinary: ArrayBuffer, script: Script): Promise<LineReader> {
  const [engine, model] = await Promise.all([
    createOCREngine({ wasmBinary }),
    download(MODELS[script]).catch(() => {
      throw new UserError(message("picture.listNotDownloaded"));
    }),
  ]);
  engine.loadModel(model);
  engine.setVariable("debug_file", "/dev/null");
  engine.setVariable("tessedit_do_invert", "0");
  // The models know ancient Greek and the languages of Asia too.
  engine.setVariable("tessedit_char_whitelist", scriptLetters(script) + SIGNS);
  return ({ width, height, pixels }, raw) => {
    const colours = new Uint32Array(pixels).map((light) => 0xff000000 | (light * 0x010101));
    engine.loadImage(new ImageData(new Uint8ClampedArray(colours.buffer), width, height));
    engine.setVariable("tessedit_pageseg_mode", raw ? RAW_LINE : SINGLE_LINE);
    const words = engine.getTextBoxes("word");
    return {
      text: words.map(({ text }) => text).join(" "),
      confidence: mean(words.map(({ confidence }) => confidence)),
    };
  };
}
