// One picture, from its pixels to its grid and then the print around it.

import type { OCREngine } from "tesseract-wasm";
import { message, UserError } from "../../messages/say";
import type { Reply, Request } from "../protocol";
import { grayOf } from "./gray";
import { findGrid, gridBetween, printsOf } from "./grid";
import { lookOf } from "./lattice";
import type { LetterModel } from "./letters";
import { readingOf } from "./reading";
import { readText } from "./text";

export type Readers = { letters: LetterModel; text: OCREngine };

export async function read(
  picture: ImageData,
  { outline, script }: Omit<Request, "file">,
  readers: Readers,
  reply: (reply: Reply) => void,
): Promise<void> {
  reply({ kind: "progress", doing: message("picture.readingGrid"), done: 0.3 });
  const prints = printsOf(grayOf(picture));
  const found = await (outline
    ? gridBetween(outline, prints, readers.letters, script)
    : findGrid(prints, readers.letters, script));
  if (!found) throw new UserError(message(outline ? "picture.noLetters" : "picture.noGrid"));
  const grid = readingOf(found);
  reply({ kind: "grid", grid });
  // Around a grid of light letters the page may be either way round.
  const tried = found.reader.sheet.gray === prints[0]?.().gray ? prints.slice(0, 1) : prints;
  const blocks = readText(
    readers.text,
    tried.map((print) => print()),
    grid.outline,
    0.35 * lookOf(found.reader.sheet.lattice.anchors).peak,
    (done) =>
      reply({ kind: "progress", doing: message("picture.readingWords"), done: 0.6 + 0.4 * done }),
  );
  reply({ kind: "text", blocks });
}
