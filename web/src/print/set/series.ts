/** What a class set is made from, and whether the one that was made still matches. */
import { type PuzzleWithRecipe, puzzleId } from "../../storage/record";
import { equal } from "../../work/equal";
import type { Input, List, PrintWork, SetForm } from "../state";

export function inputOf({ setForm, sheet, setList }: PrintWork): Input {
  return inputFrom(setForm, setForm.from === "puzzle" ? sheet : null, setList);
}

/** The list counts only if there is no model. */
export function inputFrom(form: SetForm, model: PuzzleWithRecipe | null, list: List): Input {
  const { kind, count, level, side, findPictures, countOnly } = form;
  if (form.levelled) return { ...(model ? { model } : { list }), findPictures, countOnly };
  return model ? { model, count } : { list, kind, count, level, side };
}

export function isSamePuzzle(one: PuzzleWithRecipe, other: PuzzleWithRecipe): boolean {
  return one.puzzle === other.puzzle || puzzleId(one.puzzle) === puzzleId(other.puzzle);
}

export function isSameInput(one: Input, other: Input): boolean {
  const essence = (input: Input) =>
    "model" in input
      ? { ...input, model: puzzleId(input.model.puzzle) }
      : { ...input, list: { ...input.list, text: input.list.text.trimEnd() } };
  return equal(essence(one), essence(other));
}

export function isOutOfDate(work: PrintWork): boolean {
  const made = work.set;
  return made !== null && !isSameInput(made.input, inputOf(work));
}

export function withInputOf(work: PrintWork): PrintWork {
  const input = work.set?.input;
  if (!input || !isOutOfDate(work)) return work;
  const form = { ...work.setForm, levelled: "countOnly" in input };
  if ("model" in input) {
    const { model, ...choices } = input;
    return { ...work, sheet: model, setForm: { ...form, ...choices, from: "puzzle" } };
  }
  const { list, ...choices } = input;
  return { ...work, setList: list, setForm: { ...form, ...choices, from: "list" } };
}
