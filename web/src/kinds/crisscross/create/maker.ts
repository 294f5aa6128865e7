/** Criss-crosses and crosswords in the Create view. */
import { hasClues } from "../../../clues/pictures";
import { editRequest } from "../../../create/edit-request";
import type { Maker } from "../../../create/maker";
import type { Found, Offer, Task } from "../../../create/work";
import type { Result } from "../../../engine/engine";
import { message } from "../../../messages/say";
import { type CrissCrossChoices, choicesOf, optionsOf, remakes, restoreChoices } from "./choices";
import { measuresOf } from "./measures";
import { CrissCrossForm, Gallery, WordGroups } from "./parts";
import { cellLooks, FramePreview } from "./preview";

const FIRST_STEPS = 2000;

export const maker: Maker<CrissCrossChoices> = {
  name: "ui.crisscross",
  hint: "make_crisscross.hint",
  example: { title: "make.exampleTitle", words: "make.exampleWords" },
  readsTables: true,
  answersAtFirst: true,
  restore: restoreChoices,
  remakes,
  options: { of: optionsOf, toChoices: choicesOf },

  async inputOf(puzzle, engine) {
    const { words, choices } = await engine.run("crisscross.choices", { puzzle });
    return {
      words,
      choices: restoreChoices({ ...choices, frame: "any" }),
    };
  },

  async make(task, { engine, signal, onProgress, onFound }) {
    // Each further search is twice as long as the last, and tries other moves.
    const { start, round = 0 } = task.improve ?? {};
    const steps = FIRST_STEPS * 2 ** round;
    const seed = task.input.choices.seed + (round && steps);
    let label = message(start ? "make_crisscross.improving" : "make_crisscross.joining");
    let fraction = 0;
    const made = await engine.run(
      "crisscross.make",
      { ...requestOf(task), start, steps, seed },
      {
        signal,
        onProgress(reports) {
          for (const report of reports) {
            if ("fraction" in report) fraction = report.fraction;
            else {
              label = message("make_crisscross.improving");
              onFound(foundIn(report.improvement));
            }
          }
          onProgress({ label, fraction });
        },
      },
    );
    return { ...foundIn(made), ending: made.bestPossible ? "best" : "found" };
  },

  edit(task, { engine, signal }) {
    return engine.run(
      "crisscross.edit",
      { ...requestOf(task), edit: editRequest(task.edit) },
      { signal },
    );
  },

  offersFor({ details: { leftOut = [], size } }, choices) {
    const offers: Offer[] = [];
    if (size) {
      const [rows, columns] = size;
      offers.push({
        label: message("make_crisscross.allow", { rows, columns }),
        changes: { rows, columns },
      });
    }
    const words = leftOut.map(({ text }) => text);
    if (words.length) {
      const label = message("make_crisscross.without", { count: words.length, words });
      offers.push({ label, changes: { leaveOut: [...new Set([...choices.leaveOut, ...words])] } });
    }
    return offers;
  },

  summary: (puzzle) => message("make_crisscross.summary", measuresOf(puzzle)),
  guarantee: (puzzle) => (hasClues(puzzle) ? undefined : message("make_crisscross.oneSolution")),
  editing: {
    steps: [
      [0, 1],
      [1, 0],
    ],
    boxed: true,
    lookOf: cellLooks,
  },
  Form: CrissCrossForm,
  Preview: FramePreview,
  List: WordGroups,
  Gallery,
};

function requestOf({ input, keep, pins, shuffle }: Task<CrissCrossChoices>) {
  const { words, corrections, choices } = input;
  return { words, corrections, keep, pins, shuffle, ...optionsOf(choices) };
}

function foundIn({ puzzle, notices }: Result<"crisscross.make">): Found {
  return { puzzle, notices, faults: [], unplaced: [] };
}
