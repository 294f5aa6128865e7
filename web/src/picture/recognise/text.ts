// Reads the print around a grid. Which of it is the word list is decided in Python.

import type { GridReading, PrintedLine } from "../protocol";
import { accentMender } from "./accents";
import { widthOf } from "./geometry";
import type { Print } from "./grid";
import type { LineReader } from "./line-reader";
import { type Line, Page } from "./lines";
import { best, mean, sum } from "./numbers";
import { type Crop, sharpened, widened } from "./retouch";
import { runsIn } from "./runs";

// In letter heights: about 150 words, so that a page of prose beside the grid cannot take minutes.
const MOST_WIDTH = 1200;
const MOST_WIDTH_AGAIN = 400;
const LEGIBLE = 0.3;
const LIKELY = 0.7;

export interface Surroundings {
  /** The page may be either way round. */
  prints: Print[];
  grid: GridReading;
  /** Ink fainter than this is grain, or print on the page's other side. */
  faintest: number;
  /** The user's. */
  languages: readonly string[];
}

type Read = { crop: Crop; height: number; line: PrintedLine };

export function readText(
  reader: LineReader,
  { prints, grid, faintest, languages }: Surroundings,
  onProgress: (done: number) => void,
): PrintedLine[][] {
  const layouts = prints.map((print) => {
    const page = new Page(print, grid.outline, faintest);
    return { page, blocks: page.blocks() };
  });
  const layout = best(layouts, ({ blocks }) => sum(blocks.flat().map(breadthOf)));
  if (!layout) return [];
  const wanted = likeliestLines(layout.blocks);
  const isRun = runsIn(grid);
  // A mark before a word takes away all confidence in it.
  const isLegible = ({ line }: Read) => line.confidence >= LEGIBLE || isRun(line.text.slice(1));
  let done = 0;
  const blocks = layout.blocks.map((block) => {
    const reads: Read[] = [];
    for (const line of block.filter((line) => wanted.has(line))) {
      onProgress(done++ / wanted.size);
      // Artwork and wood grain make blocks too, and a few lines are enough to tell.
      if (reads.length >= 3 && !reads.some(isLegible)) continue;
      const crop = layout.page.crop(line);
      reads.push({ crop, height: line.height, line: reader(crop) });
    }
    return reads;
  });

  const hasRun = (reads: Read[]) => reads.some(({ line }) => isRun(line.text));
  const listed = blocks.filter((x) => hasRun(x) || (x.length > 2 && x.some(isLegible))).flat();
  let room = MOST_WIDTH_AGAIN;
  for (const read of listed.toSorted((a, b) => a.crop.width - b.crop.width)) {
    if (read.line.confidence >= LIKELY && isRun(read.line.text)) continue;
    room -= (2 * read.crop.width) / read.crop.height;
    if (room > 0) read.line = reread(read, reader, isRun);
  }

  const cells = grid.cells.flat().map((cell) => (cell && !cell.doubtful ? cell.letter : ""));
  const seen = [...cells, ...listed.filter(isLegible).map(({ line }) => line.text)].join("");
  const mended = accentMender(grid.script ?? "latin", seen, languages);
  // A title may be in the grid too, but it stands alone and is larger than the list.
  const columns = blocks.filter((reads) => reads.length > 2 && hasRun(reads)).flat();
  const largest = columns.length ? Math.max(...columns.map(({ height }) => height)) : Infinity;
  return blocks
    .filter((reads) => reads.length > 1 || reads.every(({ height }) => height < 1.2 * largest))
    .map((reads) => reads.map(({ line }) => ({ ...line, text: mended(line.text) })));
}

/** The best of several looks at a line. */
function reread(
  { crop, line }: Read,
  reader: LineReader,
  isRun: (text: string) => boolean,
): PrintedLine {
  const size = ({ text }: PrintedLine) => text.replace(/[^\p{L}\p{N}]/gu, "").length;
  // A piece of a word is in the grid too, so at most one wrong letter may go.
  const shortest = size(line) - (isRun(line.text) ? 0 : 1);
  const readings = [line];
  for (const lookAt of [sharpened, widened]) {
    const reading = reader(lookAt(crop), !line.text);
    if (size(reading) >= shortest) readings.push(reading);
    if (isRun(reading.text) && reading.confidence >= LIKELY) break;
  }
  return best(readings, (x) => x.confidence + +isRun(x.text) + (x === line ? 0.15 : 0)) ?? line;
}

function likeliestLines(blocks: Line[][]): Set<Line> {
  const wanted = new Set<Line>();
  let room = MOST_WIDTH;
  for (const line of blocks.toSorted((a, b) => listLike(b) - listLike(a)).flat()) {
    room -= breadthOf(line) + 3;
    if (room > 0) wanted.add(line);
  }
  return wanted;
}

const breadthOf = (line: Line): number => widthOf(line) / line.height;

/** A list is many short lines. */
const listLike = (block: Line[]): number =>
  Math.min(block.length, 6) / Math.max(10, mean(block.map(breadthOf)));
