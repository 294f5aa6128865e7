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
