/** The choices that shape pages. The common ones are in view, and the rest are folded away. */
import { ClueChoice } from "../clues/clue-choice";
import { hasClues } from "../clues/pictures";
import { languageChoices } from "../messages/language-choices";
import { say } from "../messages/say";
import type { Puzzle } from "../puzzle/types";
import { Fold } from "../ui/containers";
import { Checkbox, Select, TextField } from "../ui/fields";
import { DesignFields } from "./design-fields";
import { type Controls, controlsOf, type Editor } from "./editor";
import type { Mode } from "./state";
import { AS_THE_LOOK, KEYS_PER_PAGE, LOOKS, lookOf, PAPERS, type Style } from "./style";
import { WORDING_LANGUAGES } from "./wording";

const GUTTERS = [0.375, 0.5, 0.625, 0.75, 0.875, 1];

interface StyleFormProps {
  work: Editor;
  mode: Mode;
  puzzles: readonly Puzzle[];
}

export function StyleForm({ work, mode, puzzles }: StyleFormProps) {
  const form = `${mode}Style` as const;
  const style = work.state.value[form];
  const control = controlsOf(work, form);
  const onChange = (change: Partial<Style>) => work.dispatch({ type: "choose", form, change });
  const clued = puzzles.filter(hasClues);
  const keys = mode === "sheet" ? KEYS_PER_PAGE.slice(0, 2) : KEYS_PER_PAGE;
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
      {clued.length > 0 && (
        <ClueChoice
          clues={style.clues}
          wordBank={style.wordBank ?? clued.every(({ wordBank }) => wordBank)}
          onChange={onChange}
        />
      )}
      <Fold title={say("style.onThePage")}>
        <div>
          {mode !== "book" && (
            <>
              <Checkbox label={say("style.nameAndDate")} {...control("nameAndDate")} />
              <Checkbox label={say("style.twoUp")} {...control("twoUp")} />
            </>
          )}
          {mode === "book" && (
            <>
              <Checkbox label={say("style.answerPages")} {...control("answerPages")} />
              <Checkbox label={say("style.facingLists")} {...control("facingLists")} />
            </>
          )}
          <Checkbox label={say("style.writingLines")} {...control("writingLines")} />
          <Checkbox label={say("style.code")} {...control("code")} />
          <Checkbox label={say("style.instructions")} {...control("instructed")} />
        </div>
        {style.instructed && (
          <TextField
            label={say("style.ownInstructions")}
            placeholder={say("style.usualText")}
            {...control("instructions")}
          />
        )}
        <TextField label={say("style.footer")} {...control("footer")} />
        <Select
          label={say("style.wordingLanguage")}
          choices={[["", say("ui.automatic")], ...languageChoices(WORDING_LANGUAGES)]}
          {...control("language")}
        />
      </Fold>
      <Fold title={say("style.design")}>
        <DesignFields {...{ style, onChange, control }} />
        {mode === "book" && <GutterField control={control} />}
      </Fold>
    </>
  );
}

function GutterField({ control }: { control: Controls<Style> }) {
  const gutters = new Set([...GUTTERS, control("gutter").value ?? 1]);
  return (
    <Select<number | null>
      label={say("style.gutter")}
      choices={[
        [null, say("ui.automatic")],
        ...[...gutters].map(
          (inches) =>
            [inches, say("style.inches", { inches, mm: Math.round(inches * 25.4) })] as const,
        ),
      ]}
      {...control("gutter")}
    />
  );
}

function paperName(paper: Style["paper"]): string {
  const [width, height] = paper.split("x").map(Number);
  return width && height
    ? say("style.trimSize", { width, height })
    : say("style.paperName", { paper });
}
