import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { KINDS } from "../../src/kinds/table";
import {
  daysAfter,
  daysOfMonth,
  isOffered,
  ordinalOf,
  today,
  weekdayOf,
} from "../../src/play/today/dates";
import { addressOf, offerAfter, placeAt } from "../../src/play/today/offers";
import { bestTime, dailySolves, resultOf, resultText, streaks } from "../../src/play/today/results";
import { parseRound, RoundStore } from "../../src/storage/rounds";
import { Profile, withoutWrites } from "../browser-profile";
import { pythonEngine } from "../python";
import { SEARCH, Searcher, settled } from "./playing";

const engine = pythonEngine();
const day = { type: "day", language: "en", day: "2026-03-01" };

function round(date: string, result?, { kind = "wordsearch", begun = date } = {}) {
  const outcome = typeof result === "number" ? { seconds: result, hints: 0 } : result;
  return {
    offer: `day/en/${date}/${kind}`,
    puzzle: date + kind,
    begun,
    ...(result && { result: outcome }),
  };
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.doUnmock("../../src/storage/tab");
});

test.each([
  ["Pacific/Kiritimati", "2026-02-28T10:00Z"],
  ["Asia/Kathmandu", "2026-02-28T18:15Z"],
  ["UTC", "2026-03-01T00:00Z"],
  ["Pacific/Pago_Pago", "2026-03-01T11:00Z"],
])("in %s the day turns at local midnight", (zone, midnight) => {
  vi.stubEnv("TZ", zone);
  const time = Date.parse(midnight);
  expect([today(new Date(time - 1)), today(new Date(time))]).toEqual(["2026-02-28", "2026-03-01"]);
  expect(isOffered("2026-03-01", new Date(time))).toBe(true);
  expect(isOffered("2026-03-03", new Date(time))).toBe(false);
  expect(ordinalOf("2026-03-01")).toBe(739_676);
  expect(["de-DE", "en-US", "ar-EG"].map((x) => weekdayOf("2026-03-01", x))).toEqual([6, 0, 1]);
});

test.each(["America/Santiago", "Europe/London", "Australia/Lord_Howe"])(
  "in %s no day of a year is skipped or doubled when the clocks change",
  (zone) => {
    vi.stubEnv("TZ", zone);
    const start = new Date(2028, 0, 1).getTime();
    const hours = Array.from({ length: 366 * 8 }, (_, at) => new Date(start + at * 3 * 3_600_000));
    const days = Array.from({ length: 366 }, (_, count) => daysAfter("2028-01-01", count));
    expect([...new Set(hours.map((hour) => today(hour)))]).toEqual(days);
    expect(daysOfMonth("2028-02-01")).toEqual(days.slice(31, 60));
  },
);

test("an address names an offer, or nothing", () => {
  const pack = { type: "pack", language: "ru", theme: "зима/лето + 1" };
  const chosen = {
    ...pack,
    type: "new",
    theme: "",
    kind: "phrases",
    level: "hard",
    way: "bonus",
    seed: 0,
  };
  for (const place of [day, { ...day, kind: "crisscross" }, pack, chosen]) {
    expect(placeAt(addressOf(place))).toEqual(place);
  }
  const wrong =
    "day/en/2026-02-30 day/en/2999-01-01 day/xx/2026-03-01 day/en/2026-03-01/maze new/en/% day";
  expect(wrong.split(" ").filter(placeAt)).toEqual([]);
});

test("Next skips what is finished, comes round, and ends", () => {
  const next = (...open) =>
    offerAfter({ ...day, kind: "phrases" }, KINDS, ({ kind }) => !open.includes(kind))?.kind;
  expect([next("wordsearch", "trails"), next("wordsearch"), next("phrases")]).toEqual([
    "trails",
    "wordsearch",
    undefined,
  ]);
});

test("a streak is of days played on time, and a revealed game does not count", () => {
  const solves = dailySolves([
    round("2026-02-20", 90),
    round("2026-02-21", 80),
    round("2026-02-22", 85),
    round("2026-02-25", "revealed"),
    round("2026-02-26", 70, { begun: "2026-02-27" }),
    round("2026-02-27"),
    round("2026-02-28", 99),
    round("2026-03-01", 30, { kind: "phrases" }),
    { ...round("", 5), offer: "pack/en/fruit/wordsearch/easy" },
  ]);
  const current = (date) => streaks(solves, date).current;
  const dates = ["2026-02-26", "2026-02-28", "2026-03-01", "2026-03-02", "2026-03-03"];
  expect(dates.map(current)).toEqual([0, 2, 2, 2, 0]);
  expect(streaks(solves, "2026-03-01").longest).toBe(3);
  const bests = ["wordsearch", "phrases", "trails"].map((kind) => bestTime(solves, kind));
  expect(bests).toEqual([70, 30, undefined]);
});

test("a result counts all the time and hints, and any word given away spoils it", async () => {
  const player = new Searcher(SEARCH);
  const result = async () => settled().then(() => resultOf(player.store.record.progress));
  player.does("hint");
  player.session.tick();
  player.session.restart();
  player.session.tick();
  for (const corners of ["00 02", "00 30"]) player.drag(corners);
  expect(await result()).toBeUndefined();
  player.drag("11 33");
  expect(await result()).toEqual({ seconds: 2, hints: 1 });
  player.session.restart();
  player.does("revealWord");
  expect(await result()).toBe("revealed");
});

test("the shared result has only kinds and times", () => {
  const rounds = [
    round("2026-02-28", 9),
    round(day.day, { seconds: 95, hints: 2 }),
    round(day.day, "revealed", { kind: "crisscross" }),
  ];
  expect(resultText(day, rounds, KINDS, day.day)).toMatch(
    /^pywordsearch, 1 March 2026\n🟩⬜🟨⬜+\nWord search 1:35 · 2 hints\n2-day streak$/u,
  );
});

test("the first result stands in any tab, and an import keeps the better one", async () => {
  const profile = new Profile();
  const [one, other] = [new RoundStore(profile.tab()), new RoundStore(profile.tab())];
  await Promise.all([one.note(round(day.day, "revealed")), other.note(round(day.day))]);
  await other.note(round(day.day, 4));
  expect(await one.list()).toEqual([round(day.day, "revealed")]);
  for (const result of [60, 70, "revealed", undefined]) {
    await one.import({ ...round(day.day, result, { begun: "2026-03-05" }), puzzle: "theirs" });
  }
  expect(await other.list()).toEqual([round(day.day, 60)]);
  await withoutWrites(() => one.note(round("2026-03-02", 50)));
  expect(await one.list()).toHaveLength(2);
});

test("exported rounds open, and damaged ones are left out", () => {
  const file = new URL("../../../tests/fixtures/formats/library-rounds.json", import.meta.url);
  const { rounds } = JSON.parse(readFileSync(file, "utf8"));
  expect(rounds.map(parseRound)).toEqual(rounds);
  expect(streaks(dailySolves(rounds), "2026-03-01").current).toBe(2);
  expect([null, { offer: 1 }].map(parseRound)).toEqual([undefined, undefined]);
  expect(parseRound(round(day.day, { seconds: -1, hints: 0 }))).toEqual(round(day.day));
});

test("a day's puzzle is the same on any screen, and once begun is never made again", async () => {
  const open = async () => {
    const tab = new Profile().tab();
    vi.resetModules();
    vi.doMock("../../src/storage/tab", () => ({ thisTab: () => tab }));
    return (await import("../../src/play/today/making")).openOffer;
  };
  const offer = { ...day, kind: "wordsearch" };
  const id = await (await open())(offer, { engine, upright: false });
  const openOffer = await open();
  expect(await openOffer(offer, { engine, upright: true })).toBe(id);
  const updated = { run: async () => SEARCH };
  expect(await openOffer(offer, { engine: updated, upright: true })).toBe(id);
});
