/** The choices for a criss-cross: the common ones in view, the rest folded away. */
import {
  ClueField,
  LanguageField,
  LetterFields,
  LevelField,
  SizeFields,
} from "../../../create/fields";
import { controlsOf, type FormProps } from "../../../create/maker";
import { say } from "../../../messages/say";
import { Fold } from "../../../ui/containers";
import { Checkbox, Select, TextField } from "../../../ui/fields";
import { type CrissCrossChoices, FRAMES, LEVELS } from "./choices";

export function CrissCrossForm(props: FormProps<CrissCrossChoices>) {
  const { picked, typed } = controlsOf(props);
  return (
    <>
      <LevelField levels={LEVELS} {...picked("level")} />
      <Select
        label={say("make_search.shape")}
        choices={FRAMES.map(
          (frame) => [frame, say("make_crisscross.frameName", { frame })] as const,
        )}
        {...picked("frame")}
      />
      <ClueField {...props} />
      <Fold title={say("make.moreChoices")}>
        <div>
          <LetterFields {...props} />
          <Checkbox label={say("make_crisscross.capped")} {...picked("capped")} />
        </div>
        {props.input.choices.capped && <SizeFields {...props} min={2} max={MAX_PUZZLE_SIDE} />}
        <TextField
          label={say("ui.solutionWord")}
          hint={say("make_crisscross.solutionHint")}
          {...typed("solution")}
        />
        <LanguageField {...props} />
      </Fold>
    </>
  );
}
