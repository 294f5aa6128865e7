/** The puzzles that Play offers, the pages that list them, and their addresses after "#play/". */
import type { Request } from "../../engine/engine";
import type { PlainCode } from "../../messages/say";
import { KINDS, type Kind } from "../../puzzle/types";
import type { Kinds } from "../../shell/contracts";
import { THEME_LANGUAGES, type Theme } from "../../themes/themes";
import { type Day, isOffered } from "./dates";

export type Level = "easy" | "medium" | "hard";
export type Way = Request<"play.ordered">["way"];

export const LEVELS: readonly Level[] = ["easy", "medium", "hard"];
export const LEVEL_NAMES: Record<Level, PlainCode> = {
  easy: "play.easy",
  medium: "play.medium",
  hard: "play.hard",
};
export const WAYS: readonly Way[] = ["listed", "unlisted", "bonus", "message"];
export const WAY_NAMES: Record<Way, PlainCode> = {
  listed: "today.listed",
  unlisted: "today.unlisted",
  bonus: "today.bonus",
  message: "today.message",
};

export type DayPage = { type: "day"; language: string; day: Day };
export type PackPage = { type: "pack"; language: string; theme: string };
export type Page = DayPage | PackPage;

export type Daily = DayPage & { kind: Kind };
export type Packed = PackPage & { kind: Kind; level: Level };
export type Chosen = Omit<Packed, "type"> & { type: "new"; way: Way; seed: number };
export type Offer = Daily | Packed | Chosen;

const FIELDS = {
  day: ["language", "day", "kind"],
  pack: ["language", "theme", "kind", "level"],
  new: ["language", "theme", "kind", "level", "way", "seed"],
} as const;
/** How many of the fields name a page. */
const PAGE_FIELDS = 2;

const among = (choices: readonly string[]) => (text: string) => choices.includes(text);
const CHECKS = {
  language: among(THEME_LANGUAGES),
  day: isOffered,
  theme: () => true,
  kind: among(KINDS),
  level: among(LEVELS),
  way: among(WAYS),
  seed: (text: string) => /^\d{1,10}$/.test(text),
};

export function addressOf(place: Page | Offer): string {
  const values: Record<string, string | number | undefined> = place;
  const parts = FIELDS[place.type].flatMap((field) => values[field] ?? []);
  return [place.type, ...parts].map(encodeURIComponent).join("/");
}

/** Undefined if it names nothing that can be had. */
export function placeAt(address: string): Page | Offer | undefined {
  const [type, ...parts] = address.split("/");
  if (type !== "day" && type !== "pack" && type !== "new") return undefined;
  const isPage = type !== "new" && parts.length === PAGE_FIELDS;
  if (!isPage && parts.length !== FIELDS[type].length) return undefined;
  const place: Record<string, string | number> = { type };
  for (const [index, field] of FIELDS[type].slice(0, parts.length).entries()) {
    const text = new URLSearchParams(`text=${parts[index]}`).get("text") ?? "";
    if (!CHECKS[field](text)) return undefined;
    place[field] = field === "seed" ? Number(text) : text;
  }
  return place as Page | Offer;
}

export function offerAt(address: string): Offer | undefined {
  const place = placeAt(address);
  return place && "kind" in place ? place : undefined;
}

/** The page that lists an offer. */
export function pageOf(offer: Daily | Packed): Page {
  const { type, language } = offer;
  return type === "day"
    ? { type, language, day: offer.day }
    : { type, language, theme: offer.theme };
}

export function offersOfDay(page: DayPage): Daily[] {
  return KINDS.map((kind) => ({ ...page, kind }));
}

/** Each kind that is made from words, at each level. */
export function offersOfPack(page: PackPage, kinds: Kinds): Packed[] {
  const themed = KINDS.filter((kind) => kinds[kind].fromWords);
  return LEVELS.flatMap((level) => themed.map((kind) => ({ ...page, kind, level })));
}

/** The next one of its page that is not finished, if any; or another of the same choices. */
export function offerAfter(offer: Offer, kinds: Kinds, isFinished: (offer: Offer) => boolean) {
  if (offer.type === "new") return { ...offer, seed: anySeed() };
  const all: Offer[] = offer.type === "day" ? offersOfDay(offer) : offersOfPack(offer, kinds);
  const at = all.map(addressOf).indexOf(addressOf(offer));
  return [...all.slice(at + 1), ...all.slice(0, at)].find((other) => !isFinished(other));
}

export function anySeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** Leaves out a picture theme that has the name of a longer one, which comes first. */
export function mainThemes(themes: readonly Theme[]): readonly Theme[] {
  return themes.filter((theme) => theme === themes.find(({ name }) => name === theme.name));
}
