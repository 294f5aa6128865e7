/** How the library speaks of a puzzle and its game. */
import { LOCALE } from "../messages/language";
import { say } from "../messages/say";
import type { Puzzle } from "../puzzle/types";
import type { Kinds } from "../shell/contracts";
import { revealedIn } from "../storage/merging";
import type { Progress } from "../storage/record";

/** An untitled puzzle goes by its first words, or by their clues if the words are secret. */
export function nameOf({ title, entries, kind }: Puzzle, kinds: Kinds): string {
  const first = entries.slice(0, 3).map(({ text, clue }) => clue ?? text);
  return (
    title.trim() || first.join(", ") + (entries.length > 3 ? "…" : "") || say(kinds[kind].name)
  );
}

export function progressText(progress: Progress | undefined): string {
  if (!progress) return say("library.new");
  const { solved, done, total } = progress.summary;
  if (!solved) return done ? say("library.progress", { done, total }) : say("library.opened");
  const [count, seconds] = [revealedIn(progress), Math.floor(progress.summary.seconds)];
  if (count) return say("library.revealed", { count });
  return say("library.solvedIn", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}

export function dateText(time: number, timeStyle?: "short"): string {
  return new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle });
}
