// The letters that the cell's editor offers, since a keyboard may have none of them.

import type { Script } from "./protocol";
import table from "./recognise/alphabets.json";

const capitalOf = (letter: string) => (letter === "ß" ? "ẞ" : letter.toUpperCase().normalize());

/** The script's capitals, each letter followed by its accented forms. */
export function capitalsOf(script: Script): string[] {
  const { letters, languages } = table.scripts[script];
  const all = new Set([...letters, ...Object.values(languages).join("")].map(capitalOf));
  return [...all].sort(new Intl.Collator("en").compare);
}

/** A typed letter as a capital. A Latin A that is typed into a Greek grid is an alpha. */
export function typedIn(script: Script, typed: string): string {
  const capital = capitalOf(typed);
  const own = capitalsOf(script);
  const alike = table.shapes.split(" ").find((shape) => shape.includes(capital)) ?? "";
  return [...alike].find((letter) => own.includes(letter)) ?? capital;
}
