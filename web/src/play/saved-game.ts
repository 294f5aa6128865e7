/** What is saved of a game: its moves and its clock. docs/formats.md gives the form. */
import { isObject, isWhole } from "../puzzle/validate";
import { type Cells, type NumberedGrid, startsWith } from "./numbered-grid";

export type Move =
  | readonly [name: "find", entry: number, cells: Cells]
  | readonly [name: "write", cells: Cells, letters: readonly string[]]
  | readonly [name: "hint", entry: number, cells: Cells]
  | readonly [name: "extra", cells: Cells]
  | readonly [name: "reveal"]
  | readonly [name: "restart", seconds: number];

export interface Moves {
  moves: readonly Move[];
  /** What Redo can play again, from the last. */
  undone: readonly Move[];
}

export interface SavedGame extends Moves {
  version: 1;
  /** All the time spent on the puzzle. It only grows, so two tabs agree on the greater. */
  seconds: number;
}

/** A change to the moves. It is made to whatever is stored, so it keeps another tab's moves. */
export type Edit = { play: Move } | { undo: Move } | { redo: Move };

export function edited({ moves, undone }: Moves, edit: Edit): Moves {
  if ("play" in edit) return { moves: [...moves, edit.play], undone: [] };
  if ("undo" in edit) [moves, undone] = transferred(edit.undo, moves, undone);
  else [undone, moves] = transferred(edit.redo, undone, moves);
  return { moves, undone };
}

/** Changes nothing if another tab has taken the move already. */
function transferred(move: Move, from: readonly Move[], to: readonly Move[]) {
  const wanted = JSON.stringify(move);
  const index = from.findLastIndex((other) => JSON.stringify(other) === wanted);
  return [from.filter((_, other) => other !== index), index < 0 ? to : [...to, move]] as const;
}

/** The moves that count, and the game's seconds when they began. */
export function sinceRestart(moves: readonly Move[]): { moves: Move[]; startedAt: number } {
  const index = moves.findLastIndex(([name]) => name === "restart");
  const restart = moves[index];
  return { moves: moves.slice(index + 1), startedAt: restart?.[0] === "restart" ? restart[1] : 0 };
}

export function isFromNewerVersion(stored: unknown): boolean {
  return isObject(stored) && isWhole(stored.version) && stored.version > 1;
}

/** Keeps what is sound of a stored game: a damaged move does not take the others with it. */
export function readSavedGame(stored: unknown, grid: NumberedGrid): SavedGame {
  const { moves, undone, seconds } = isObject(stored) && stored.version === 1 ? stored : NO_GAME;
  const sound = (list: unknown) => (Array.isArray(list) ? list.filter((x) => isMove(x, grid)) : []);
  return {
    version: 1,
    seconds: isCount(seconds) ? seconds : 0,
    moves: sound(moves),
    undone: sound(undone),
  };
}

const NO_GAME: Record<string, unknown> = {};

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isMove(move: unknown, grid: NumberedGrid): move is Move {
  if (!Array.isArray(move)) return false;
  const [name, first, second] = move as unknown[];
  const areCells = (cells: unknown): cells is Cells =>
    Array.isArray(cells) && cells.every((cell) => isCount(cell) && grid.letter(cell));
  switch (name) {
    case "find":
    case "hint": {
      const answer = isCount(first) ? grid.answers[first] : undefined;
      if (!answer || !areCells(second)) return false;
      const isPart = second.length <= answer.length && second.every((x) => answer.includes(x));
      return startsWith(grid.folded(answer), grid.folded(second)) || (name === "hint" && isPart);
    }
    case "write":
      return (
        areCells(first) &&
        Array.isArray(second) &&
        second.length === first.length &&
        second.every((letter) => typeof letter === "string")
      );
    case "extra":
      return areCells(first);
    case "restart":
      return isCount(first);
    default:
      return name === "reveal";
  }
}
