import { LOCALE } from "../messages/language";
import { say } from "../messages/say";
import { Select } from "../ui/fields";
import type { Catalogue } from "./catalogue";

interface LanguageChoiceProps {
  catalogue: Catalogue | undefined;
  /** "" to tell it from the letters. */
  value: string;
  onChange(value: string): void;
}

export function LanguageChoice({ catalogue, ...bound }: LanguageChoiceProps) {
  const names = new Intl.DisplayNames(LOCALE, { type: "language" });
  const languages = (catalogue?.languages ?? [])
    .map((code) => [code, names.of(code) ?? code] as const)
    .sort((one, other) => one[1].localeCompare(other[1], LOCALE));
  return (
    <Select
      label={say("ui.language")}
      hint={say("make_search.languageHint")}
      choices={[["", say("make_search.guessLanguage")], ...languages]}
      {...bound}
    />
  );
}
