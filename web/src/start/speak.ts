import { LANGUAGES, type Spoken } from "../messages/known";

/** Sets the page's language. The app reads it as it loads: see messages/language.ts. */
export function speak(spoken: Spoken): void {
  document.documentElement.lang = spoken.language;
  document.documentElement.dir = LANGUAGES[spoken.language]?.direction ?? "ltr";
  Object.assign(window, { spoken });
}
