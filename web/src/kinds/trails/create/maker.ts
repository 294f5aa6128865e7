/** Trails in the Create view. They are shown and listed as a word search is. */
import type { Maker } from "../../../create/maker";
import type { Offer } from "../../../create/work";
import { message } from "../../../messages/say";
import type { Puzzle } from "../../../puzzle/types";
import { lazy } from "../../../ui/lazy";
import { maker as wordSearch } from "../../wordsearch/create/maker";
import { choicesOf, optionsOf, restoreChoices, type TrailChoices } from "./choices";

const { example, summary, guarantee, Preview, List } = wordSearch;

export const maker: Maker<TrailChoices> = {
  ...{ example, summary, guarantee, Preview, List },
  name: "ui.trails",
  hint: "make_trails.hint",
  readsTables: true,
  answersAtFirst: true,
  restore: restoreChoices,
  // For any other change, Python keeps the trails if the words still fit them.
  remakes: (before, after) => (before.seed === after.seed ? undefined : "layout"),
  options: { of: optionsOf, toChoices: choicesOf },

  async inputOf(puzzle, engine) {
    const { words, choices } = await engine.run("trails.choices", { puzzle });
    return { words, choices: choicesOf({ ...choices }) };
  },

  async make({ input: { words, corrections, choices }, keep }, { engine, signal }) {
    const request = { words, corrections, keep, ...optionsOf(choices) };
    return { ...(await engine.run("trails.make", request, { signal })), faults: [], unplaced: [] };
  },

  /** Only checks, since no word can be moved by hand. */
  async edit({ keep }, { engine, signal }) {
    const puzzle = keep as Puzzle;
    const faults = await engine.run("trails.check", { puzzle }, { signal });
    return { puzzle, faults, notices: [], unplaced: [] };
  },

  offersFor({ message: { code } }): Offer[] {
    if (code === "trails.nested") {
      return [{ label: message("make_trails.leaveThemOut"), changes: { leaveOut: true } }];
    }
    return code === "trails.tooFew" || code === "trails.noFill"
      ? [{ label: message("make_trails.shapeToSuit"), changes: { exact: false } }]
      : [];
  },
  Form: lazy(async () => (await import("./form")).TrailsForm),
};
