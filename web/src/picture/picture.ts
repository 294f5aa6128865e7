/**
 * A picture that has been read, as plain JSON. What was read is never changed: the grid is worked
 * out from it, the word list's fixes and the user's edits, so any of them can be taken back.
 */
import type { Request, Result } from "../engine/engine";
import { type Message, message } from "../messages/say";
import { samePosition } from "../puzzle/paths";
import type { Grid, Position } from "../puzzle/types";
import type { Choices, GridReading, ReadCell } from "./protocol";
import { type Point, stepsTo } from "./recognise/geometry";

export const GUESSES = ["wanted", "made", "failed"] as const;

export interface Picture {
  /** The id of the kept file. */
  file: string;
  grid: GridReading;
  /** What the user had said when it was read. */
  chosen?: Choices;
  edits: readonly Edit[];
  /** The last comparison of the unsure cells with the word list. */
  check?: Check;
  /** Printed words that the grid spells differently. */
  respelt: readonly { printed: string; text: string }[];
  /** How the search has gone for dictionary words that fill the grid, if the user asked for it. */
  guess?: (typeof GUESSES)[number];
}

/** The user's own letter, or null for a gap. Nothing automatic changes it. */
export interface Edit {
  /** Its place in the picture, by which it finds its cell again when the corners are set anew. */
  at: Point;
  /** Undefined while it lies outside the grid. */
  position?: Position;
  letter: string | null;
}

export interface Check extends Result<"picture.cell_fixes"> {
  request: Request<"picture.cell_fixes">;
}

export type PictureAction =
  | { type: "setCell"; position: Position; letter: string | null }
  | { type: "markCell"; position?: Position }
  | { type: "keepSpelling"; printed: string; text: string }
  | ({ type: "readPicture"; file: string } & Choices)
  | { type: "guessTrails" }
  | { type: "closePicture" };

/** A change that was made for the user, and the action that takes it back. */
export interface Correction {
  change: Message;
  reason: Message;
  position?: Position;
  undo: PictureAction;
}

/** The picture as newly read. The edits of an earlier reading of the same file stay. */
export function pictureOf(
  file: string,
  grid: GridReading,
  chosen: Choices,
  earlier?: Picture,
): Picture {
  if (earlier?.file !== file) return { file, grid, chosen, edits: [], respelt: [] };
  const edits = earlier.edits.map((edit) => ({ ...edit, position: cellAt(grid, edit.at) }));
  return { file, grid, chosen, edits, respelt: earlier.respelt };
}

export function cellAt({ frames }: GridReading, point: Point): Position | undefined {
  for (const [row, cells] of frames.entries()) {
    const column = cells.findIndex((frame) => {
      const { x, y } = stepsTo(frame, point);
      return Math.max(Math.abs(x), Math.abs(y)) < 0.52;
    });
    if (column >= 0) return [row, column];
  }
}

export function hasSizeOf({ grid: { outline } }: Picture, grid: Grid): boolean {
  return grid.length === outline.rows && grid[0]?.length === outline.columns;
}

/** The grid as it now stands. */
export function lettersOf(picture: Picture): Grid {
  return lettersWith(picture, [...(picture.check?.fixes ?? []), ...picture.edits]);
}

function lettersWith({ grid }: Picture, changes: readonly Omit<Edit, "at">[]): Grid {
  const rows = grid.cells.map((row) => row.map((cell) => cell?.letter ?? null));
  for (const { position, letter } of changes) {
    if (position) rows[position[0]]?.splice(position[1], 1, letter);
  }
  return rows;
}

export function withEdit(picture: Picture, position: Position, letter: string | null): Picture {
  const at = picture.grid.frames[position[0]]?.[position[1]]?.at;
  if (!at) return picture;
  return { ...picture, edits: [...editsBeside(picture, position), { at, position, letter }] };
}

function editsBeside({ edits }: Picture, position: Position): Edit[] {
  return edits.filter((edit) => !samePosition(edit.position, position));
}

/** Takes the letters that were changed in the Grid box as edits. */
export function withTyping(picture: Picture, typed: Grid): Picture {
  const [letters, unedited] = [lettersOf(picture), lettersOf({ ...picture, edits: [] })];
  let result = picture;
  for (const [row, cells] of typed.entries()) {
    for (const [column, letter] of cells.entries()) {
      const isIn = (grid: Grid) => grid[row]?.[column]?.toUpperCase() === letter?.toUpperCase();
      if (isIn(letters)) continue;
      // A row that shifts while a letter is retyped, and shifts back, has not been edited.
      result = isIn(unedited)
        ? { ...result, edits: editsBeside(result, [row, column]) }
        : withEdit(result, [row, column], letter);
    }
  }
  return result;
}

function uneditedCells({ grid, edits }: Picture): { cell: ReadCell; position: Position }[] {
  const edited = new Set(edits.map(({ position }) => String(position)));
  return grid.cells.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const position: Position = [row, column];
      return cell && !edited.has(String(position)) ? { cell, position } : [];
    }),
  );
}

/** What Python compares with the words: the grid without any fixes, and its unsure cells. */
export function evidenceOf(picture: Picture): Omit<Check["request"], "words"> {
  const unsure = uneditedCells(picture)
    .filter(({ cell }) => cell.doubtful || cell.options.length > 1)
    .map(({ cell, position }) => ({ position, letters: cell.options, doubtful: cell.doubtful }));
  return { grid: lettersWith(picture, picture.edits), unsure };
}

/** The unclear cells that neither the user nor a listed word has settled. */
export function doubtfulCells(picture: Picture): Position[] {
  const confirmed = new Set(picture.check?.confirmed.map(String));
  return uneditedCells(picture)
    .filter(({ cell, position }) => cell.doubtful && !confirmed.has(String(position)))
    .map(({ position }) => position);
}

/** The corrections that still stand, given the Words box's text. */
export function correctionsOf(picture: Picture, words: string): Correction[] {
  const fixes = new Map(picture.check?.fixes.map((fix) => [String(fix.position), fix]));
  const ofCells = uneditedCells(picture).flatMap(({ cell, position }): Correction[] => {
    const fix = fixes.get(String(position));
    const [from, to] = fix ? [cell.letter, fix.letter] : [cell.alone, cell.letter];
    if (!from) return [];
    const [row, column] = position;
    const change = message("picture.cellChange", { row, column, from, to });
    const reason = fix
      ? message("picture.completes", { word: fix.word })
      : message("picture.lookalike", { letter: to });
    return [{ change, reason, position, undo: { type: "setCell", position, letter: from } }];
  });
  const lines = words.split("\n");
  const ofWords = picture.respelt
    .filter(({ text }) => lines.includes(text))
    .map(
      ({ printed, text }): Correction => ({
        change: message("picture.wordChange", { from: printed, to: text }),
        reason: message(text.length < printed.length ? "picture.stray" : "picture.spelt"),
        undo: { type: "keepSpelling", printed, text },
      }),
    );
  return [...ofCells, ...ofWords];
}
