/** What a player last chose, and the page that a game leads back to. */
import { LANGUAGE } from "../../messages/language";
import { once } from "../../storage/once";
import { preference } from "../../storage/preference";
import { THEME_LANGUAGES } from "../../themes/themes";
import { today } from "./dates";
import { addressOf, type Offer, type Page, pageOf } from "./offers";

export const choices = once(() =>
  preference("play", { language: "", kind: "", theme: "", level: "medium", way: "" }),
);

export function choose(chosen: Partial<ReturnType<typeof choices>["value"]>): void {
  choices().value = { ...choices().value, ...chosen };
}

/** The one chosen, or else the page's. */
export function playersLanguage(): string {
  const known: readonly string[] = THEME_LANGUAGES;
  return [choices().value.language, LANGUAGE].find((language) => known.includes(language)) ?? "en";
}

/** Choosing the page's own language is no choice, so the puzzles go on following the page. */
export function chooseLanguage(language: string): void {
  choose({ language: language === LANGUAGE ? "" : language });
}

/** Today's page has no date in its address, so that it is still today's tomorrow. */
export function fragmentOf(place: Page | Offer): string {
  const isToday = place.type === "day" && !("kind" in place) && place.day === today();
  return isToday && place.language === playersLanguage() ? "play" : `play/${addressOf(place)}`;
}

export function fragmentBehind(offer: Offer): string {
  return offer.type === "new" ? "play" : fragmentOf(pageOf(offer));
}
