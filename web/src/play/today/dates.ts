/** Days, as "2026-03-01". Sums are done in UTC, where every day is as long as the next. */
import { useEffect, useState } from "preact/hooks";
import { LOCALE } from "../../messages/language";

export type Day = string;
type Week = { firstDay: number };

export const FIRST_DAY = "2025-01-01";
const MONDAY = 1;
const DAY_MS = 86_400_000;
/** Python's ordinal of 1 January 1970. */
const EPOCH_ORDINAL = 719_163;
/** How far Kiribati, where each date begins, is ahead of UTC. */
const MOST_AHEAD_MS = 14 * 3_600_000;
const CLOCK_CHECK_MS = 20_000;

/** The date where the player is. */
export function today(now = new Date()): Day {
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** Whether it has puzzles. A friend further east may send a day that has not begun here. */
export function isOffered(day: string, now = new Date()): boolean {
  const isDate = Number.isFinite(Date.parse(day)) && dayAt(Date.parse(day)) === day;
  return isDate && day >= FIRST_DAY && day <= dayAt(now.getTime() + MOST_AHEAD_MS);
}

/** Follows midnight, a change of time zone and a phone's waking, none of which has an event. */
export function useToday(): Day {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const check = () => setDay(today());
    const timer = setInterval(check, CLOCK_CHECK_MS);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return day;
}

export function ordinalOf(day: Day): number {
  return Date.parse(day) / DAY_MS + EPOCH_ORDINAL;
}

export function daysAfter(day: Day, count: number): Day {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

/** The first day of the month that is `count` months after this day's. */
export function monthAfter(day: Day, count: number): Day {
  const date = new Date(day);
  return dayAt(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + count, 1));
}

export function daysOfMonth(first: Day): Day[] {
  const length = ordinalOf(monthAfter(first, 1)) - ordinalOf(first);
  return Array.from({ length }, (_, count) => daysAfter(first, count));
}

/** The day that a week begins with in this locale is 0. */
export function weekdayOf(day: Day, locale = LOCALE): number {
  // Browsers have it as a method, as a property or not at all.
  const place: Intl.Locale & { getWeekInfo?(): Week; weekInfo?: Week } = new Intl.Locale(locale);
  const week = place.getWeekInfo?.() ?? place.weekInfo;
  return (ordinalOf(day) - (week?.firstDay ?? MONDAY)) % 7;
}

/** Gives the function that writes a day so. */
export function dayWriter(options: Intl.DateTimeFormatOptions): (day: Day) => string {
  const format = new Intl.DateTimeFormat(LOCALE, { ...options, timeZone: "UTC" });
  return (day) => format.format(new Date(day));
}

function dayAt(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}
