import { Board } from "../../../board/board";
import { type CellLook, CellLooks } from "../../../board/marks";
import { hasClues } from "../../../clues/pictures";
import type { PreviewProps } from "../../../create/maker";
import { say } from "../../../messages/say";
import { clueNumbers } from "../../../puzzle/numbering";
import type { Position, Puzzle } from "../../../puzzle/types";

export function FramePreview({ puzzle, answers, picked }: PreviewProps) {
  const { grid, entries, rtl } = puzzle;
  const chosen = entries.find(({ text }) => text === picked)?.cells;
  const chosenCells = new Set(chosen?.map(String));
  const lookAt = cellLooks(puzzle);
  const lookOf = (position: Position): CellLook | undefined => {
    if (!grid[position[0]]?.[position[1]]) return undefined;
    const look = lookAt(position);
    if (chosenCells.has(String(position))) return { ...look, tone: "chosen" };
    return answers || look?.tone === "fixed" ? look : { ...look, letter: "" };
  };
  const label = say("make_crisscross.board", { count: entries.length });
  return <Board boxed {...{ grid, rtl, lookOf, label }} reveal={chosen?.[0]} />;
}

/** Shows the starter letters, the clues' numbers and the solution word's cells. */
export function cellLooks(puzzle: Puzzle) {
  const { entries, given, solution } = puzzle;
  const looks = new CellLooks();
  looks.add(given, { tone: "fixed" });
  for (const [at, cell] of (solution?.cells ?? []).entries()) looks.add([cell], { ring: at + 1 });
  const numbers = hasClues(puzzle) ? clueNumbers(entries) : [];
  for (const [at, number] of numbers.entries()) {
    looks.add(entries[at]?.cells.slice(0, 1) ?? [], { number });
  }
  return looks.of;
}
