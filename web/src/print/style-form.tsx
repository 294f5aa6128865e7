/** The choices that shape pages. The common ones are in view, and the rest are folded away. */
import type { ComponentChildren } from "preact";
import { LOCALE } from "../messages/language";
import { say } from "../messages/say";
import type { Puzzle } from "../puzzle/types";
import { Fold } from "../ui/containers";
import { Checkbox, Select, TextField } from "../ui/fields";
import { DesignFields } from "./design-fields";
import {
  AS_THE_LOOK,
  HEADING_LANGUAGES,
  KEYS_PER_PAGE,
  LOOKS,
  lookOf,
  PAPERS,
  type Style,
  TYPED_STYLE_FIELDS,
} from "./style";

const GUTTERS = [0.375, 0.5, 0.625, 0.75, 0.875, 1];

interface StyleFormProps {
  style: Style;
  /** `typing` names the field, if the change is a keystroke. */
  onChange(change: Partial<Style>, typing?: string): void;
  mode: "sheet" | "set" | "book";
  puzzles: readonly Puzzle[];
  /** More fields for the wording. */
  children?: ComponentChildren;
}

export type Controls = <Name extends keyof Style>(
  name: Name,
) => { value: Style[Name]; onChange(value: Style[Name]): void };

export function StyleForm({ style, onChange, mode, puzzles, children }: StyleFormProps) {
  const control: Controls = (name) => ({
    value: style[name],
    onChange: (value) =>
      onChange({ [name]: value }, TYPED_STYLE_FIELDS.includes(name) ? name : undefined),
  });
  const clued = puzzles.filter(({ entries }) => entries.some(({ clue }) => clue));
  const keys = mode === "sheet" ? KEYS_PER_PAGE.slice(0, 2) : KEYS_PER_PAGE;
  const languages = new Intl.DisplayNames(LOCALE, { type: "language" });
  return (
    <>
      <Select
        label={say("style.look")}
        choices={LOOKS.map((look) => [
          look,
          say("style.lookName", { look: look.replace("-", "") }),
        ])}
        value={lookOf(style)}
        onChange={(look) => onChange({ look, ...AS_THE_LOOK })}
      />
      <div class="columns">
        <Select
          label={say("style.paper")}
          choices={PAPERS.map((paper) => [paper, paperName(paper)])}
          {...control("paper")}
        />
        <Select
          label={say("style.answerKey")}
          choices={keys.map((count) => [count, say("style.keysPerPage", { count })])}
          {...control("keysPerPage")}
        />
      </div>
      {style.paper === "own" && <TextField label={say("style.ownSize")} {...control("ownSize")} />}
      <div>
        {mode !== "book" && (
          <>
            <Checkbox label={say("style.nameAndDate")} {...control("nameAndDate")} />
            <Checkbox label={say("style.writingLines")} {...control("writingLines")} />
            <Checkbox label={say("style.twoUp")} {...control("twoUp")} />
          </>
        )}
        <Checkbox label={say("style.code")} {...control("code")} />
        {clued.length > 0 && <Checkbox label={say("style.clues")} {...control("clues")} />}
        {clued.length > 0 && style.clues && (
          <Checkbox
            label={say("style.wordBank")}
            {...control("wordBank")}
            value={style.wordBank ?? clued.every(({ wordBank }) => wordBank)}
          />
        )}
      </div>
      <Fold title={say("style.design")}>
        <DesignFields {...{ style, onChange, control }} />
        {mode === "book" && <BookFields control={control} />}
      </Fold>
      <Fold title={say("style.wording")}>
        {children}
        <Checkbox label={say("style.instructions")} {...control("instructed")} />
        {style.instructed && (
          <TextField
            label={say("style.ownInstructions")}
            placeholder={say("style.ownInstructionsHint")}
            {...control("instructions")}
          />
        )}
        <TextField label={say("style.footer")} {...control("footer")} />
        <Select
          label={say("style.headingLanguage")}
          choices={[
            ["", say("print.automatic")],
            ...HEADING_LANGUAGES.map((code) => [code, languages.of(code) ?? code] as const),
          ]}
          {...control("language")}
        />
      </Fold>
    </>
  );
}

function BookFields({ control }: { control: Controls }) {
  const gutters = new Set([...GUTTERS, control("gutter").value ?? 1]);
  return (
    <>
      <Select<number | null>
        label={say("style.gutter")}
        choices={[
          [null, say("print.automatic")],
          ...[...gutters].map(
            (inches) =>
              [inches, say("style.inches", { inches, mm: Math.round(inches * 25.4) })] as const,
          ),
        ]}
        {...control("gutter")}
      />
      <div>
        <Checkbox label={say("style.answerPages")} {...control("answerPages")} />
        <Checkbox label={say("style.facingLists")} {...control("facingLists")} />
        <Checkbox label={say("style.writingLines")} {...control("writingLines")} />
      </div>
    </>
  );
}

function paperName(paper: Style["paper"]): string {
  const [width, height] = paper.split("x").map(Number);
  return width && height
    ? say("style.trimSize", { width, height })
    : say("style.paperName", { paper });
}
