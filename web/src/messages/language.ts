/** The page's language, which is fixed until it loads again. */

/** Such as "de". The start-up script has written it on the page. A worker says nothing. */
export const LANGUAGE = globalThis.document?.documentElement.lang || "en";

/** For Intl: the language, as it is written in the user's own region. */
export const LOCALE = localeOf(LANGUAGE, globalThis.document ? navigator.languages : []);

/**
 * Digits are 0 to 9 in Arabic too, and the calendar is the Gregorian: clue numbers, number
 * fill-ins and printed sheets use those digits, and what is said about them must match.
 */
export function localeOf(language: string, preferred: readonly string[]): string {
  const regional = preferred.find((tag) =>
    new RegExp(`^${language}-([a-z]{2}|\\d{3})$`, "i").test(tag),
  );
  return `${regional ?? (language === "en" ? "en-GB" : language)}-u-ca-gregory-nu-latn`;
}
