import { LevelField, SizeFields } from "../../../create/fields";
import { controlsOf, type FormProps } from "../../../create/maker";
import { LEVELS } from "../../../puzzle/types";
import type { NumbersChoices } from "./choices";

export function NumbersForm(props: FormProps<NumbersChoices>) {
  return (
    <>
      <LevelField levels={LEVELS} {...controlsOf(props).picked("level")} />
      <SizeFields {...props} min={MIN_NUMBERS_SIDE} max={MAX_NUMBERS_SIDE} />
    </>
  );
}
