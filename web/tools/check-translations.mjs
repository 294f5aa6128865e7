// Lists what is missing or wrong in translations: check-translations.mjs [LANGUAGE...]
import { TRANSLATIONS } from "./catalogue.mjs";
import { faultsOf } from "./translation.mjs";

const asked = process.argv.slice(2);
for (const language of asked.length ? asked : Object.keys(TRANSLATIONS)) {
  const faults = TRANSLATIONS[language]
    ? faultsOf(language)
    : [`has no file: add web/src/messages/translations/${language}.json`];
  for (const fault of faults) console.log(`${language} ${fault}`);
  if (faults.length) process.exitCode = 1;
}
