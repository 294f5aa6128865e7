/** The earlier days, and the player's best times. */
import { useState } from "preact/hooks";
import { say } from "../../messages/say";
import { KINDS } from "../../puzzle/types";
import type { Kinds } from "../../shell/contracts";
import type { Round } from "../../storage/rounds";
import { Button } from "../../ui/button";
import { clockTime } from "../../ui/clock";
import { fragmentOf } from "./choices";
import {
  type Day,
  daysAfter,
  daysOfMonth,
  dayWriter,
  FIRST_DAY,
  monthAfter,
  weekdayOf,
} from "./dates";
import type { DayPage } from "./offers";
import { bestTime, dailySolves, type Solve, streaks } from "./results";

const LONGEST_WEEKDAY = 4;

interface CalendarProps {
  page: DayPage;
  today: Day;
  rounds: readonly Round[];
  kinds: Kinds;
}

export function Calendar({ page, today, rounds, kinds }: CalendarProps) {
  const [month, setMonth] = useState(monthAfter(page.day, 0));
  const solves = dailySolves(rounds);
  const date = dayWriter({ dateStyle: "long" });
  const weekStart = daysAfter(month, -weekdayOf(month));
  const turn = (count: number) => ({
    look: "quiet" as const,
    disabled: monthAfter(month, count) < FIRST_DAY || monthAfter(month, count) > today,
    onClick: () => setMonth(monthAfter(month, count)),
  });
  const cell = (day: Day) => {
    const style = { gridColumnStart: weekdayOf(day) + 1 };
    const number = Number(day.slice(-2));
    const count = new Set(solves.filter((solve) => solve.day === day).map(({ kind }) => kind)).size;
    return day > today ? (
      <span key={day} style={style} aria-hidden="true">
        {number}
      </span>
    ) : (
      <a
        key={day}
        href={`#${fragmentOf({ ...page, day })}`}
        class={count ? "today-played" : undefined}
        style={{ ...style, "--share": count / KINDS.length }}
        aria-label={count ? say("today.daySolved", { date: date(day), count }) : date(day)}
        aria-current={day === page.day ? "date" : undefined}
      >
        {number}
      </a>
    );
  };
  return (
    <section class="card">
      <h2>{say("today.earlier")}</h2>
      <div class="row spread">
        <Button {...turn(-1)} icon="previous" label={say("today.previousMonth")} />
        <h3 aria-live="polite">{dayWriter({ month: "long", year: "numeric" })(month)}</h3>
        <Button {...turn(1)} icon="next" label={say("today.nextMonth")} />
      </div>
      <div class="today-month">
        {weekdayNames(weekStart).map((name, count) => (
          <b key={count} aria-hidden="true">
            {name}
          </b>
        ))}
        {daysOfMonth(month).map(cell)}
      </div>
      {solves.length > 0 && <Bests {...{ solves, today, kinds }} />}
    </section>
  );
}

/** Single letters are ambiguous, but in Arabic even the short names are whole words. */
function weekdayNames(first: Day): string[] {
  const days = Array.from({ length: 7 }, (_, count) => daysAfter(first, count));
  const short = days.map(dayWriter({ weekday: "short" }));
  const fits = short.every(({ length }) => length <= LONGEST_WEEKDAY);
  return fits ? short : days.map(dayWriter({ weekday: "narrow" }));
}

function Bests({ solves, today, kinds }: { solves: Solve[]; today: Day; kinds: Kinds }) {
  const { longest } = streaks(solves, today);
  const times = KINDS.flatMap((kind) => {
    const seconds = bestTime(solves, kind);
    return seconds === undefined ? [] : [[say(kinds[kind].name), clockTime(seconds)]];
  });
  const streak = longest ? [[say("today.longest"), say("today.days", { days: longest })]] : [];
  return (
    <div class="today-bests">
      <h3>{say("today.bests")}</h3>
      <dl>
        {[...times, ...streak].map(([name, value]) => (
          <div key={name} class="row spread">
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
