/** The language of a sheet's own words, such as "Name" and the instructions. */
import { LANGUAGE } from "../messages/language";
import type { Puzzle } from "../puzzle/types";
import { isObject } from "../puzzle/validate";

export const WORDING_LANGUAGES =
  "ar,cs,da,nl,en,fi,fr,de,el,he,hu,it,no,fa,pl,pt,ru,es,sv,tr,uk".split(",");

const scriptOf = (language: string) => new Intl.Locale(language).maximize().script;

/**
 * The words' language if that was `chosen`, as by a theme. Otherwise it was guessed from their
 * letters, and the page's language is the better guess. Undefined leaves it to Python, which goes
 * by the script and else writes English.
 */
export function wordingLanguage(
  puzzles: readonly Puzzle[],
  chosen: string | undefined,
  page = LANGUAGE,
  spoken: readonly string[] = globalThis.navigator?.languages ?? [],
): string | undefined {
  if (chosen && WORDING_LANGUAGES.includes(chosen)) return chosen;
  const guessed = [...new Set(puzzles.map(({ language }) => language))];
  const known = guessed.filter((language) => WORDING_LANGUAGES.includes(language));
  const familiar = [scriptOf("en"), scriptOf(page)];
  if (!puzzles.length || known.some((x) => !familiar.includes(scriptOf(x)))) return undefined;
  if (page !== "en") return page;
  // Sheets have more languages than the page, and an Italian browser is shown English.
  const [only] = guessed.length === 1 ? known : [];
  return spoken.some((tag) => tag.split("-")[0] === only) ? only : undefined;
}

/** What to choose so that a page in another language words these as the English page does. */
export function englishPagesWording(puzzles: readonly Puzzle[]): string {
  const latin = ({ language }: Puzzle) =>
    !WORDING_LANGUAGES.includes(language) || scriptOf(language) === scriptOf("en");
  const byScript = puzzles.length && puzzles.every(latin) ? "en" : "";
  return wordingLanguage(puzzles, undefined, "en") ?? byScript;
}

/** The language that was chosen for the words of all these recipes, if there is one. */
export function chosenLanguage(recipes: readonly unknown[]): string | undefined {
  const [first, ...others] = new Set(
    recipes.map((x) => isObject(x) && isObject(x.choices) && x.choices.language),
  );
  return typeof first === "string" && !others.length ? first : undefined;
}
