/** Word searches in the Create view. */

import { editRequest } from "../../../create/edit-request";
import type { Maker } from "../../../create/maker";
import { sizeOf } from "../../../create/size";
import type { Offer, Task } from "../../../create/work";
import { message } from "../../../messages/say";
import { LEVELS } from "../../../puzzle/types";
import {
  choicesOf,
  optionsOf,
  PAINTED,
  remakes,
  requestOf,
  restoreChoices,
  type SearchChoices,
} from "./choices";
import { EntryList } from "./entry-list";
import { ReplayButton, SearchForm } from "./form";
import { cellLooks, SearchPreview } from "./preview";
import "./wordsearch.css";

export const maker: Maker<SearchChoices> = {
  name: "ui.wordsearch",
  hint: "make_search.hint",
  example: { title: "make.exampleTitle", words: "make.exampleWords" },
  readsTables: true,
  answersAtFirst: false,
  restore: restoreChoices,
  remakes,
  options: { of: optionsOf, toChoices: choicesOf },

  async inputOf(puzzle, engine) {
    const { words, choices } = await engine.run("create.choices", { puzzle });
    const { levels } = await engine.run("create.catalogue", null);
    const { directions = [], mask = [] } = choices;
    const preset = (level: string) => levels[level]?.directions ?? [];
    const level = LEVELS.find((name) => directions.every((way) => preset(name).includes(way)));
    const custom = level && preset(level).length === directions.length ? {} : { directions };
    const shape = mask.length ? PAINTED : choices.shape;
    const own = { ...choices, ...sizeOf(puzzle), shape, level, custom, fit: "exact" };
    return { words, choices: restoreChoices(own) };
  },

  async make(task, { engine, signal, onProgress, onFound }) {
    const made = await engine.run("create.wordsearch", taskRequest(task), {
      signal,
      onProgress(reports) {
        const latest = reports.at(-1);
        if (!latest) return;
        const { size, total, best, notices } = latest;
        const placed = total - latest.unplaced.length;
        onProgress({
          label: message("make_search.progress", {
            placed,
            total,
            rows: size[0],
            columns: size[1],
          }),
          fraction: placed / total,
          offers: sizeOffers(latest.sizeThatWorks),
        });
        if (best) onFound({ puzzle: best, notices, faults: [], unplaced: [] });
      },
    });
    return { ...made, faults: [], unplaced: [] };
  },

  edit(task, { engine, signal }) {
    return engine.run(
      "create.edit",
      { ...taskRequest(task), edit: editRequest(task.edit) },
      { signal },
    );
  },

  offersFor: ({ details }) => sizeOffers(details.size),
  summary: (puzzle) =>
    message("make.summary", {
      size: message("ui.size", sizeOf(puzzle)),
      count: message("ui.wordCount", { count: puzzle.entries.length }),
    }),
  guarantee: () => message("make_search.guarantee"),
  editing: {
    // Clockwise.
    steps: [
      [0, 1],
      [1, 1],
      [1, 0],
      [1, -1],
      [0, -1],
      [-1, -1],
      [-1, 0],
      [-1, 1],
    ],
    boxed: false,
    lookOf: cellLooks,
  },
  Form: SearchForm,
  Preview: SearchPreview,
  List: EntryList,
  Extras: ReplayButton,
};

function taskRequest({ input, keep, pins, shuffle }: Task<SearchChoices>) {
  return { ...requestOf(input), keep, pins, shuffle };
}

function sizeOffers(size: readonly [number, number] | null | undefined): Offer[] {
  if (!size) return [];
  const [rows, columns] = size;
  return [
    { label: message("make.useSize", { rows, columns }), changes: { fit: "exact", rows, columns } },
  ];
}
