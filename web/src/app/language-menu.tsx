import { useEffect, useRef } from "preact/hooks";
import { LANGUAGES } from "../messages/known";
import { LANGUAGE } from "../messages/language";
import { say } from "../messages/say";
import { inLanguage, remember, wantedLanguages } from "../messages/wanted";
import { Icon } from "../ui/icon";
import { toast } from "../ui/toast";
import "./language-menu.css";

const JUST_CHOSEN = "language";

const nameOf = (language: string) => LANGUAGES[language]?.name ?? language;

/** The browser's own list lies unseen over a globe, which needs no reading. */
export function LanguageMenu() {
  const list = useRef<HTMLSelectElement>(null);
  useEffect(() => {
    // An arrow key chooses at once in some browsers, so the keyboard must find itself here again.
    if (history.state === JUST_CHOSEN) {
      history.replaceState(null, "");
      list.current?.focus();
    }
    const [wanted] = wantedLanguages();
    if (wanted !== LANGUAGE) toast(say("language.notHere", { name: nameOf(wanted) }));
  }, []);
  return (
    <div class="language-menu">
      <Icon name="globe" />
      <span aria-hidden="true">{nameOf(LANGUAGE)}</span>
      <select
        ref={list}
        aria-label={say("language.menu")}
        value={LANGUAGE}
        onChange={(event) => choose(event.currentTarget)}
      >
        {Object.keys(LANGUAGES).map((language) => (
          <option key={language} value={language} lang={language}>
            {nameOf(language)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Work and games are saved as the page goes, and open again when it has loaded. */
function choose(list: HTMLSelectElement): void {
  const stored = remember(list.value);
  if (stored || confirm(say("language.unsaved"))) {
    history.replaceState(JUST_CHOSEN, "", inLanguage(location.href, stored ? "" : list.value));
    location.reload();
  } else list.value = LANGUAGE;
}
