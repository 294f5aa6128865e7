/** Number fill-ins in the Create view. They are shown as criss-crosses are. */
import { editRequest } from "../../../create/edit-request";
import type { Maker } from "../../../create/maker";
import { sizeOf } from "../../../create/size";
import { message } from "../../../messages/say";
import type { Puzzle } from "../../../puzzle/types";
import { WordGroups } from "../../crisscross/create/parts";
import { cellLooks, FramePreview } from "../../crisscross/create/preview";
import { choicesShownBy, type NumbersChoices, restoreChoices } from "./choices";
import { NumbersForm } from "./form";

export const maker: Maker<NumbersChoices> = {
  name: "ui.numbers",
  readsTables: false,
  answersAtFirst: false,
  restore: restoreChoices,
  remakes: () => "layout",
  inputOf: async (puzzle) => ({ words: "", choices: choicesShownBy(puzzle) }),

  async make({ input: { choices }, keep }, { engine, signal }) {
    const made = await (keep
      ? engine.run("numbers.mend", { puzzle: keep, seed: choices.seed }, { signal })
      : engine.run("numbers.make", choices, { signal }));
    return { ...made, faults: [], unplaced: [] };
  },

  edit({ keep, edit }, { engine, signal }) {
    const request = { puzzle: keep as Puzzle, edit: editRequest(edit) };
    return engine.run("numbers.edit", request, { signal });
  },

  offersFor: () => [],
  summary: (puzzle) =>
    message("make_crisscross.numbersSummary", { ...sizeOf(puzzle), count: puzzle.entries.length }),
  guarantee: () => message("make_crisscross.oneSolution"),
  editing: { steps: [], boxed: true, lookOf: cellLooks },
  Form: NumbersForm,
  Preview: FramePreview,
  List: WordGroups,
};
