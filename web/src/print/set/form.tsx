/** What a class set is to be made from. */

import { say } from "../../messages/say";
import { KINDS, type Kind, LEVELS } from "../../puzzle/types";
import type { Kinds, ViewProps } from "../../shell/contracts";
import { Checkbox, type Choices, NumberField, Segmented, Select, TextField } from "../../ui/fields";
import { controlsOf, type Editor } from "../editor";
import { SetListBox } from "../list-box";
import { SHEETS_IN_SET } from "../state";
import type { Making } from "./making";
import { inputOf } from "./series";
import { MakeButton } from "./status";

const SIDES = Array.from({ length: 23 }, (_, i) => i + 8);

interface FormProps extends Pick<ViewProps, "kinds" | "openFile"> {
  work: Editor;
  making: Making;
}

/** `modelTitle` is that of the sheet's puzzle, as the library now has it. */
export function SetForm(props: FormProps & { modelTitle: string }) {
  const { work, kinds, making, modelTitle, openFile } = props;
  const { sheet, setForm } = work.state.value;
  const { levelled } = setForm;
  const control = controlsOf(work, "setForm");
  return (
    <>
      <Segmented
        label={say("print.classSet")}
        hideLabel
        choices={[
          [false, say("print.gridEach")],
          [true, say("print.threeLevels")],
        ]}
        {...control("levelled")}
      />
      {sheet && (
        <Select<"puzzle" | "list">
          label={say("print.makeFrom")}
          choices={[
            ["puzzle", modelTitle || say("print.sheetsPuzzle")],
            ["list", say("print.aWordList")],
          ]}
          {...control("from")}
        />
      )}
      {"list" in inputOf(work.state.value) && (
        <>
          <SetListBox {...{ work, openFile }} />
          <div class="columns">
            {!levelled && (
              <Select label={say("ui.kind")} choices={listKinds(kinds)} {...control("kind")} />
            )}
            <TextField label={say("ui.title")} {...control("title")} />
          </div>
          {!levelled && !kinds[setForm.kind].filledIn && <GridFields work={work} />}
        </>
      )}
      {levelled ? (
        <LevelsFields work={work} />
      ) : (
        <NumberField label={say("print.sheetCount")} {...SHEETS_IN_SET} {...control("count")} />
      )}
      <MakeButton work={work} making={making} />
    </>
  );
}

function listKinds(kinds: Kinds): Choices<Kind> {
  return KINDS.filter((kind) => kinds[kind].fromWords).map((kind) => [kind, say(kinds[kind].name)]);
}

function LevelsFields({ work }: { work: Editor }) {
  const control = controlsOf(work, "setForm");
  return (
    <>
      <ul class="hint print-levels">
        <li>{say("print.support")}</li>
        <li>{say("print.core")}</li>
        <li>{say("print.stretch")}</li>
      </ul>
      <div>
        <Checkbox label={say("print.findPictures")} {...control("findPictures")} />
        <Checkbox label={say("print.countOnly")} {...control("countOnly")} />
      </div>
    </>
  );
}

function GridFields({ work }: { work: Editor }) {
  const control = controlsOf(work, "setForm");
  const levels = LEVELS.map((level) => [level, say("make.level", { level })] as const);
  const sides = SIDES.map((side) => [side, say("ui.size", { rows: side, columns: side })] as const);
  return (
    <div class="columns">
      <Select label={say("ui.level")} choices={levels} {...control("level")} />
      <Select
        label={say("make_search.size")}
        choices={[[0, say("ui.automatic")], ...sides]}
        {...control("side")}
      />
    </div>
  );
}
