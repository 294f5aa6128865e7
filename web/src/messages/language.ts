/** The page's language, which is fixed until it loads again. */
import type { Spoken } from "./known";

/** From start/speak.ts. A worker has no texts, and says nothing. */
export const SPOKEN = (globalThis as { spoken?: Spoken }).spoken ?? { language: "en", texts: {} };

/** Such as "de". */
export const LANGUAGE = SPOKEN.language;

export const RIGHT_TO_LEFT = globalThis.document?.dir === "rtl";

/** For Intl: the language, as it is written in the user's own region. */
export const LOCALE = localeOf(LANGUAGE, globalThis.document ? navigator.languages : []);

/**
 * Digits are 0 to 9 in Arabic too, and the calendar is the Gregorian: clue numbers, number
 * fill-ins and printed sheets use those digits, and what is said about them must match.
 */
export function localeOf(language: string, preferred: readonly string[]): string {
  const withRegion = new RegExp(`^${language}-([a-z]{2}|\\d{3})$`, "i");
  const regional = preferred.find((tag) => withRegion.test(tag));
  return `${regional ?? (language === "en" ? "en-GB" : language)}-u-ca-gregory-nu-latn`;
}
