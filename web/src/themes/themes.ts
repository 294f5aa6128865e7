/** The built-in word lists, which Python keeps. */
import type { Engine, Request, Result } from "../engine/engine";

export type Theme = Result<"themes.search">["themes"][number];

export const THEME_LANGUAGES = ["en", "es", "pt", "fr", "de", "ru", "uk", "ar"] as const;

export async function findThemes(
  engine: Engine,
  query: Request<"themes.search">,
  signal?: AbortSignal,
): Promise<Theme[]> {
  return (await engine.run("themes.search", query, { signal })).themes;
}

/** Its words as lines of a list, each with its picture as its clue. */
export function linesOf({ words, pictures }: Theme): string[] {
  return words.map((word, index) => (pictures[index] ? `${word}: ${pictures[index]}` : word));
}
