import { useEffect, useMemo, useState } from "preact/hooks";
import { provideEmoji } from "../clues/emoji-font";
import { Working } from "../engine/status";
import { useJob } from "../engine/use-job";
import { withCommas } from "../messages/format";
import { LANGUAGE } from "../messages/language";
import { languageChoices } from "../messages/language-choices";
import { say } from "../messages/say";
import { preference } from "../storage/preference";
import { Dialog } from "../ui/containers";
import { Notice } from "../ui/feedback";
import { Checkbox, Select, TextField } from "../ui/fields";
import { THEME_LANGUAGES, type Theme } from "./themes";
import "./themes.css";

const GRADES = ["early", "children", "teens", "adults"] as const;
const SHOWN_WORDS = 8;

interface ThemeDialogProps {
  onPick(theme: Theme, count: number): void;
  counts?: boolean;
  language?: string;
  onClose(): void;
}

export function ThemeDialog({ onPick, counts, onClose, ...given }: ThemeDialogProps) {
  const chosen = useMemo(() => preference("themes", { language: "", grade: "" }), []);
  const [query, setQuery] = useState("");
  const [picturesOnly, setPicturesOnly] = useState(false);
  const [whole, setWhole] = useState(false);
  const [language, setLanguage] = useState(given.language || chosen.value.language || LANGUAGE);
  const grade = GRADES.find((x) => x === chosen.value.grade) ?? null;
  useEffect(() => void provideEmoji(), []);
  const { result: found, failure } = useJob("themes.search", { language, query, grade });
  const themes = found?.themes.filter(({ pictures }) => pictures.length || !picturesOnly);
  const countOf = (theme: Theme) => (whole ? theme.words.length : theme.usual);
  return (
    <Dialog title={say("theme_picker.title")} onClose={onClose}>
      <TextField label={say("theme_picker.search")} value={query} onChange={setQuery} />
      {found && (
        <div class="themes-filters">
          <Select
            label={say("ui.language")}
            value={found.language}
            choices={languageChoices(THEME_LANGUAGES)}
            onChange={(language) => {
              setLanguage(language);
              chosen.value = { language, grade: "" };
            }}
          />
          <Select
            label={say("theme_picker.for")}
            value={grade ?? ""}
            choices={[
              ["", say("theme_picker.anyone")],
              ...GRADES.map((grade) => [grade, say("themes.grade", { grade })] as const),
            ]}
            onChange={(grade) => (chosen.value = { ...chosen.value, grade })}
          />
          <Checkbox
            label={say("theme_picker.withPictures")}
            value={picturesOnly}
            onChange={setPicturesOnly}
          />
          {counts && (
            <Checkbox label={say("theme_picker.everyWord")} value={whole} onChange={setWhole} />
          )}
        </div>
      )}
      {failure && <Notice tone="error">{say(failure)}</Notice>}
      {!found && !failure && <Working label={say("ui.loadingThemes")} />}
      <div class="themes">
        <p role="status">{themes?.length === 0 && say("themes.none")}</p>
        <ul aria-label={say("theme_picker.title")}>
          {themes?.map((theme) => (
            <li key={theme.id}>
              <button
                type="button"
                onClick={() => {
                  onPick(theme, countOf(theme));
                  onClose();
                }}
              >
                <strong lang={theme.language}>{theme.name}</strong>{" "}
                <span class="hint">
                  {say("theme_picker.summary", {
                    grade: say("themes.grade", { grade: theme.grade }),
                    count: countOf(theme),
                  })}
                </span>{" "}
                <span class="themes-words" lang={theme.language}>
                  {withCommas(
                    theme.words
                      .slice(0, SHOWN_WORDS)
                      .map((word, index) => `${theme.pictures[index] ?? ""} ${word}`.trim()),
                  )}
                </span>
              </button>
            </li>
          ))}
        </ul>
        <p class="hint">{say("themes.credit")}</p>
      </div>
    </Dialog>
  );
}
