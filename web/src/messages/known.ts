/** The languages that there are texts for: English, and each file in translations/. */
import table from "../generated/messages/languages.json";
import type { Texts } from "./format";

/** Each has its name in itself. */
export const LANGUAGES: Record<string, { name: string; direction: string }> = table;

/** What the app begins with. `rest` is the folder of its other texts, unless these are all. */
export interface Spoken {
  language: string;
  texts: Texts;
  rest?: string;
}

/** The languages among tags such as "pt-BR" that there are texts for, and then all the others. */
export function ranked(tags: readonly unknown[]): [string, ...string[]] {
  const known = Object.keys(LANGUAGES);
  const named = tags.map((tag) => String(tag).toLowerCase().split(/[-_]/)[0] as string);
  return [...new Set([...named.filter((x) => known.includes(x)), ...known])] as [string];
}
