/** The choices that several kinds of puzzle have. */
import { ClueChoice } from "../clues/clue-choice";
import { hasClues } from "../clues/pictures";
import { languageChoices } from "../messages/language-choices";
import { say } from "../messages/say";
import { Checkbox, NumberField, Segmented, Select } from "../ui/fields";
import type { FormProps } from "./maker";
import type { Choices } from "./work";

export function LevelField<Level extends string>(props: {
  levels: readonly Level[];
  value: Level | undefined;
  onChange(level: Level): void;
}) {
  return (
    <Segmented<Level | undefined>
      label={say("ui.level")}
      choices={props.levels.map((level) => [level, say("make.level", { level })] as const)}
      value={props.value}
      onChange={(level) => level && props.onChange(level)}
    />
  );
}

type Props<Own> = Pick<FormProps<Choices & Own>, "input" | "puzzle" | "catalogue"> & {
  choose(changes: Partial<Own>, typing?: boolean): void;
};

export function SizeFields(props: Props<{ rows: number; columns: number }> & Range) {
  const { input, choose, min, max } = props;
  return (
    <div class="columns">
      {(["rows", "columns"] as const).map((side) => (
        <NumberField
          key={side}
          label={say(side === "rows" ? "ui.rows" : "ui.columns")}
          {...{ min, max }}
          value={input.choices[side]}
          onChange={(count) => choose({ [side]: count }, true)}
        />
      ))}
    </div>
  );
}

interface Range {
  min: number;
  max: number;
}

/** Left out for a list that is known to have no clues. */
export function ClueField({ input, puzzle, choose }: Props<{ clues: boolean; wordBank: boolean }>) {
  const { clues, wordBank } = input.choices;
  if (input.words && clues && !(puzzle && hasClues(puzzle))) return null;
  return <ClueChoice {...{ clues, wordBank }} onChange={choose} />;
}

export function LetterFields(props: Props<{ case: "upper" | "lower"; accents: boolean }>) {
  const { input, choose } = props;
  return (
    <>
      <Checkbox
        label={say("make.lowerCase")}
        value={input.choices.case === "lower"}
        onChange={(lower) => choose({ case: lower ? "lower" : "upper" })}
      />
      <Checkbox
        label={say("make.accents")}
        value={input.choices.accents}
        onChange={(accents) => choose({ accents })}
      />
    </>
  );
}

export function LanguageField({ input, catalogue, choose }: Props<{ language: string }>) {
  return (
    <Select
      label={say("make.language")}
      choices={[["", say("ui.automatic")], ...languageChoices(catalogue?.languages ?? [])]}
      value={input.choices.language}
      onChange={(language) => choose({ language })}
    />
  );
}
