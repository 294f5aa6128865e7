/** How the library speaks of a puzzle and its game. */
import { withCommas } from "../messages/format";
import { LOCALE } from "../messages/language";
import { say } from "../messages/say";
import type { Puzzle } from "../puzzle/types";
import type { Kinds } from "../shell/contracts";
import { revealedIn } from "../storage/merging";
import type { Progress } from "../storage/record";
import { clockTime } from "../ui/clock";

/** An untitled puzzle goes by its first words, or by their clues if the words are secret. */
export function nameOf({ title, entries, kind }: Puzzle, kinds: Kinds): string {
  const first = entries
    .slice(0, kinds[kind].wordless ? 0 : 3)
    .map(({ text, clue }) => clue ?? text);
  const more = first.length > 0 && entries.length > first.length ? "…" : "";
  return title.trim() || withCommas(first) + more || say(kinds[kind].name);
}

export function progressText(progress: Progress | undefined): string {
  if (!progress) return say("library.new");
  const { solved, done, total } = progress.summary;
  if (!solved) return say("library.progress", { done, total });
  const [count, seconds] = [revealedIn(progress), Math.floor(progress.summary.seconds)];
  if (count) return say("library.revealed", { count });
  return say("library.solvedTime", { time: clockTime(seconds) });
}

export function dateText(time: number, timeStyle?: "short"): string {
  return new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle });
}
