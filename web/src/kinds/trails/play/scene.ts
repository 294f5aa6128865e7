/** How a board of trails looks, and what its cells read aloud. */
import type { Mark } from "../../../board/marks";
import type { Scene } from "../../../board/paint";
import { withNotes } from "../../../board/wording";
import { say } from "../../../messages/say";
import type { Cell, Cells, NumberedGrid } from "../../../play/numbered-grid";
import type { Position } from "../../../puzzle/types";
import type { TrailsLogic } from "./logic";
import type { TrailsSelection, TrailsState } from "./state";

const TRACE_COLOUR = 5;

export function trailsScene(
  { puzzle, grid }: TrailsLogic,
  state: TrailsState,
  { traced, picked }: TrailsSelection,
): Scene {
  const mark = (cells: Cells, colour: number, look: Mark["look"]): Mark => ({
    words: [cells.map(grid.position)],
    colour,
    look,
  });
  const hinted = hintedCells(grid, state);
  return {
    grid: puzzle.grid,
    marks: [
      ...[...state.done].map((x) => mark(grid.answer(x), x, x === picked ? "picked" : undefined)),
      ...[...state.hintSteps]
        .filter(([, steps]) => steps > 1)
        .map(([entry]) => mark(grid.answer(entry).slice(0, 2), entry, "tentative")),
      ...(traced.length ? [mark(traced, TRACE_COLOUR, "picked")] : []),
    ],
    lookOf: (position) => (hinted.has(grid.cell(position)) ? { tone: "chosen" } : undefined),
  };
}

export function trailsDescriber({ grid }: TrailsLogic, state: TrailsState) {
  const hinted = hintedCells(grid, state);
  return (position: Position) => {
    const cell = grid.cell(position);
    const owner = state.owners.get(cell);
    return withNotes(grid.letter(cell) || say("board.gap"), [
      ...(owner === undefined ? [] : [say("board.inWord", { word: grid.entry(owner).text })]),
      ...(hinted.has(cell) ? [say("play.hintedCell")] : []),
    ]);
  };
}

function hintedCells(grid: NumberedGrid, { hintSteps }: TrailsState): Set<Cell> {
  return new Set([...hintSteps.keys()].flatMap((entry) => grid.answer(entry)));
}
