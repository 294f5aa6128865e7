import { LOCALE } from "./language";

/** Each language's code with its name, in the order of the names. */
export function languageChoices(codes: readonly string[]): (readonly [string, string])[] {
  const names = new Intl.DisplayNames(LOCALE, { type: "language" });
  return codes
    .map((code) => [code, names.of(code) ?? code] as const)
    .sort((one, other) => one[1].localeCompare(other[1], LOCALE));
}
