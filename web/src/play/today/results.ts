/** What a player's games add up to. A game in which anything was revealed does not count. */
import { say } from "../../messages/say";
import type { Kind } from "../../puzzle/types";
import { isObject, isWhole } from "../../puzzle/validate";
import type { Kinds } from "../../shell/contracts";
import { revealedIn } from "../../storage/merging";
import type { Progress } from "../../storage/record";
import { type Result, type Round, roundStore } from "../../storage/rounds";
import { clockTime } from "../../ui/clock";
import { type Day, daysAfter, dayWriter } from "./dates";
import { addressOf, type DayPage, type Offer, offerAt, offersOfDay } from "./offers";

export interface Solve {
  day: Day;
  kind: Kind;
  seconds: number;
  /** It was begun by the end of its own day. */
  onTime: boolean;
}

/** Time and hints run on through a restart, which would otherwise be a way to a best time. */
export function resultOf(progress: Progress | undefined): Result | undefined {
  if (progress && revealedIn(progress) > 0) return "revealed";
  if (!progress?.summary.solved) return undefined;
  const { seconds, moves } = isObject(progress.state) ? progress.state : NO_STATE;
  return {
    seconds: isWhole(seconds) ? seconds : progress.summary.seconds,
    hints: Array.isArray(moves) ? moves.filter((move) => move?.[0] === "hint").length : 0,
  };
}

const NO_STATE: Record<string, unknown> = {};

export async function noteResult(round: Round, progress: Progress | undefined): Promise<void> {
  const result = resultOf(progress);
  if (result && !round.result) await roundStore().note({ ...round, result });
}

export function roundOf(offer: Offer, rounds: readonly Round[]): Round | undefined {
  const address = addressOf(offer);
  return rounds.find((round) => round.offer === address);
}

/** The daily puzzles that count, in any language. */
export function dailySolves(rounds: readonly Round[]): Solve[] {
  return rounds.flatMap(({ offer: address, begun, result }) => {
    const offer = offerAt(address);
    if (offer?.type !== "day" || typeof result !== "object") return [];
    const { day, kind } = offer;
    return { day, kind, seconds: result.seconds, onTime: begun <= day };
  });
}

/** Days in a row with a puzzle solved. The current streak lasts until today is over. */
export function streaks(solves: readonly Solve[], today: Day) {
  const days = new Set(solves.filter(({ onTime }) => onTime).map(({ day }) => day));
  const lengths = new Map<Day, number>();
  for (const day of [...days].sort()) lengths.set(day, (lengths.get(daysAfter(day, -1)) ?? 0) + 1);
  // A player who has flown west may have solved tomorrow's.
  const recent = [-1, 0, 1].map((count) => lengths.get(daysAfter(today, count)) ?? 0);
  return { current: Math.max(...recent), longest: Math.max(0, ...lengths.values()) };
}

export function bestTime(solves: readonly Solve[], kind: Kind): number | undefined {
  const times = solves.filter((solve) => solve.kind === kind).map(({ seconds }) => seconds);
  return times.length ? Math.min(...times) : undefined;
}

/** A day's results for a friend. It names no theme, word or place. */
export function resultText(page: DayPage, rounds: readonly Round[], kinds: Kinds, today: Day) {
  const results = offersOfDay(page).map((offer) => ({
    kind: say(kinds[offer.kind].name),
    result: roundOf(offer, rounds)?.result,
  }));
  const streak = page.day === today ? streaks(dailySolves(rounds), today).current : 0;
  return [
    say("today.resultHeading", { date: dayWriter({ dateStyle: "long" })(page.day) }),
    results.map(({ result }) => (!result ? "⬜" : result === "revealed" ? "🟨" : "🟩")).join(""),
    ...results.flatMap(({ kind, result }) =>
      typeof result === "object"
        ? [
            `${kind} ${clockTime(result.seconds)}`,
            result.hints && say("today.hintsUsed", { count: result.hints }),
          ]
            .filter(Boolean)
            .join(" · ")
        : [],
    ),
    ...(streak > 1 ? [say("today.streak", { days: streak })] : []),
  ].join("\n");
}
