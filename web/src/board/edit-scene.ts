/** How a board that is being edited looks, and what its cells read aloud. */
import { say } from "../messages/say";
import type { Path, Position } from "../puzzle/types";
import type { Layout } from "./editing";
import { CellLooks, type Mark } from "./marks";
import type { Scene } from "./paint";
import { withNotes } from "./wording";

export interface BoardFault {
  cells: Path;
  text: string;
}

export interface Editing extends Layout, Pick<Scene, "lookOf"> {
  faults: readonly BoardFault[];
}

/** `dragged` is where the selected word would land; `typingAt` is the cell that a key would fill. */
export function editScene(editing: Editing, dragged?: Path, typingAt?: Position): Scene {
  const { grid, boxed, words, selected, faults } = editing;
  const looks = new CellLooks();
  for (const { cells } of faults) looks.add(cells, { tone: "wrong" });
  // At both ends, since one end alone may belong to a crossing word.
  for (const { cells, pinned } of words) {
    if (pinned) looks.add([...cells.slice(0, 1), ...cells.slice(-1)], { pin: true });
  }
  if (typingAt) looks.add([typingAt], { selection: "chosen" });
  const lying = words[selected ?? -1]?.cells ?? [];
  if (dragged) looks.add(lying, { tone: "faint" });
  if (boxed) looks.add(dragged ?? lying, { selection: "chosen" });
  for (const [at, cell] of (dragged ?? []).entries()) {
    const [row, column] = lying[at] as Position;
    looks.add([cell], { letter: grid[row]?.[column] ?? "", tone: undefined });
  }

  const marks = words.flatMap(({ cells }, colour): Mark[] => {
    if (boxed || !cells.length) return [];
    if (colour !== selected) return [{ words: [cells], colour }];
    return [{ words: [dragged ?? cells], colour, look: "picked" }];
  });
  const lookOf = (position: Position) => {
    const [own, look] = [editing.lookOf?.(position), looks.of(position)];
    return look ? { ...own, ...look } : own;
  };
  return { grid, boxed, marks, lookOf };
}

export function editDescriber({ grid, words, faults }: Editing): (position: Position) => string {
  const notes = new Map<string, string[]>();
  const add = (cells: Path, note: string) => {
    for (const key of cells.map(String)) notes.set(key, [...(notes.get(key) ?? []), note]);
  };
  for (const { cells, text: word, pinned } of words) {
    add(cells, say(pinned ? "board.inPinnedWord" : "board.inWord", { word }));
  }
  for (const { cells, text } of faults) add(cells, text);
  return (position) =>
    withNotes(grid[position[0]]?.[position[1]] ?? say("board.gap"), notes.get(String(position)));
}
