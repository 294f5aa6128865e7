/** The language that the user or a link asks for. This runs before the app. */
import { attempt } from "../storage/attempt";
import { storageName } from "../storage/names";
import { ranked } from "./known";

/** In the address of a link that fixes the language: "?lang=es". */
const LINK_FIELD = "lang";

/** The link's, then the one chosen in the menu, then the browser's. */
export function wantedLanguages(): [string, ...string[]] {
  const chosen = attempt(() => localStorage.getItem(storageName("language")));
  return ranked([fixedByLink(), chosen, ...navigator.languages]);
}

export function fixedByLink(): string | null {
  return new URLSearchParams(location.search).get(LINK_FIELD);
}

/** The address with its language fixed, or with "" left to whoever opens it. */
export function inLanguage(address: string, language: string): string {
  const url = new URL(address);
  if (language) url.searchParams.set(LINK_FIELD, language);
  else url.searchParams.delete(LINK_FIELD);
  return url.href;
}

/** Gives whether the choice could be stored. */
export function remember(language: string): boolean {
  return attempt(() => localStorage.setItem(storageName("language"), language) ?? true) ?? false;
}
