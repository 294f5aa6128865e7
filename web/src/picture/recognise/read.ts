// One picture, from its pixels to its grid and then the print around it.

import { message, UserError } from "../../messages/say";
import type { Order, Reply } from "../protocol";
import { grayOf } from "./gray";
import { findGrid, gridBetween, printsOf } from "./grid";
import { lookOf } from "./lattice";
import type { LetterModel } from "./letters";
import type { LineReaders } from "./line-reader";
import { readingOf } from "./reading";
import { readText } from "./text";

export type Readers = { letters: LetterModel; lines: LineReaders };

export async function read(
  picture: ImageData,
  { outline, script, languages }: Omit<Order, "bitmap">,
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
  const report = (done: number) =>
    reply({ kind: "progress", doing: message("picture.readingWords"), done: 0.6 + 0.4 * done });
  report(0);
  const reader = await readers.lines(grid.script ?? "latin");
  const faintest = 0.35 * lookOf(found.reader.sheet.lattice.anchors).peak;
  const around = { prints: tried.map((print) => print()), grid, faintest, languages };
  reply({ kind: "text", blocks: readText(reader, around, report), script: grid.script });
}
