import { say } from "../messages/say";
import { answerLengths } from "../puzzle/numbering";
import type { Entry, Puzzle } from "../puzzle/types";
import type { Kinds } from "../shell/contracts";

export function titleOf({ title, kind }: Puzzle, kinds: Kinds): string {
  return title.trim() || say(kinds[kind].name);
}

/** What the solver is shown: the word, or else its clue and its length. */
export function promptOf(entry: Entry): string {
  if (!entry.clue) return entry.text;
  return say("play.clue", { clue: entry.clue, lengths: answerLengths(entry).join(", ") });
}

/** "0:07", "12:30", "1:02:03". */
export function clockTime(seconds: number): string {
  const two = (count: number) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
}
