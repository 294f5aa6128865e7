/** Checks saved work. What is damaged takes its default, or is made again. */

import { restoreCorrections } from "../lists/corrections";
import { isMessage } from "../messages/say";
import { KINDS, type Kind } from "../puzzle/types";
import { isImage, isObject, isWhole, parsePuzzle } from "../puzzle/validate";
import { attempt } from "../storage/attempt";
import { fieldsOf, fits, itemsOf, oneOf, optional, type Shape, soundFields } from "../work/shape";
import type { Makers } from "./maker";
import { textsIn } from "./recipe";
import { planned, withExample } from "./reducer";
import {
  type CreateWork,
  type Input,
  type Layout,
  type Made,
  madeOf,
  matchesInput,
  NOTHING_MADE,
  type Task,
} from "./work";

type Fields = Record<string, unknown>;

const isPosition = (value: unknown) =>
  Array.isArray(value) && value.length === 2 && value.every(isWhole);

const EDITS: Shape[] = [
  { type: oneOf(["move"]), text: "string", cells: [isPosition] },
  { type: oneOf(["overwrite"]), cell: isPosition, letter: "string" },
  { type: oneOf(["clear"]) },
];
const MADE: Record<string, Shape> = {
  rounds: isWhole,
  pins: ["string"],
  edits: [(edit) => EDITS.some((shape) => fits(edit, shape))],
  ending: {
    type: oneOf(["found", "best", "stopped", "refused"]),
    reason: optional(isMessage),
    offers: [{ label: isMessage, changes: isObject }],
  },
};
const LAYOUT: Record<string, Shape> = {
  notices: [isMessage],
  faults: [{ message: isMessage, cells: [isPosition] }],
  unplaced: [{ text: "string", length: isWhole }],
  byHand: "boolean",
};
const WORK: Record<string, Shape> = {
  title: "string",
  titled: isWhole,
  words: "string",
  themed: "boolean",
  images: (images) => isObject(images) && Object.values(images).every(isImage),
  example: { title: "boolean", words: "boolean" },
};

export function restore(saved: unknown, makers: Makers): CreateWork {
  const fields = fieldsOf(saved);
  const byKind = <Value>(name: string, check: (own: unknown, kind: Kind) => Value) =>
    Object.fromEntries(
      KINDS.map((kind) => [kind, check(fieldsOf(fields[name])[kind], kind)]),
    ) as Record<Kind, Value>;
  const hasWords = typeof fields.words === "string";
  const kind = KINDS.find((name) => name === fields.kind) ?? KINDS[0];
  const restored: CreateWork = {
    ...{ kind, wordless: !makers[kind].example, title: "", titled: 0, words: "" },
    images: {},
    example: { words: !hasWords, title: !hasWords && !fields.title },
    ...soundFields(fields, WORK),
    corrections: restoreCorrections(fields.corrections),
    choices: byKind("choices", (own, kind) => makers[kind].restore(own)),
    made: byKind("made", (own, kind) =>
      isObject(own) ? restoreMade(own, kind, makers) : undefined,
    ),
    answers: byKind("answers", (own) => (typeof own === "boolean" ? own : undefined)),
  };
  const work = withExample(restored, makers);
  // An untouched example follows the page's language, which may have changed since.
  if (work.words !== restored.words) {
    const wordless = KINDS.filter((name) => !makers[name].example);
    const made = Object.fromEntries(wordless.map((name) => [name, work.made[name]]));
    return planned({ ...work, made }, makers[kind]);
  }
  const task = attempt(() => restoreSearch(fieldsOf(fields.task), work.kind, makers));
  if (task) return { ...work, task };
  const { ending } = madeOf(work);
  const gaveUp = ending?.type === "stopped" || ending?.type === "refused";
  const isSettled = !fields.task && (gaveUp || (ending && matchesInput(work)));
  return isSettled ? work : planned(work, makers[work.kind]);
}

function restoreInput(saved: unknown, kind: Kind, makers: Makers): Input {
  const { words, corrections, choices } = fieldsOf(saved);
  return {
    kind,
    words: typeof words === "string" ? words : "",
    corrections: restoreCorrections(corrections),
    choices: makers[kind].restore(choices),
  };
}

/** Only a search is restored: an edit or a check follows from the rest of the work. */
function restoreSearch(saved: Fields, kind: Kind, makers: Makers): Task | undefined {
  if (saved.type !== "make") return undefined;
  const { start, round } = fieldsOf(saved.improve);
  return {
    type: "make",
    input: restoreInput(saved.input, kind, makers),
    ...(saved.keep !== undefined && { keep: parsePuzzle(saved.keep) }),
    pins: textsIn(saved.pins),
    ...(saved.shuffle === true && { shuffle: true }),
    ...(isWhole(round) && { improve: { start: parsePuzzle(start), round } }),
  };
}

function restoreMade(saved: Fields, kind: Kind, makers: Makers): Made {
  const restoreLayout = (layout: Fields): Layout => ({
    ...{ notices: [], unplaced: [], byHand: false },
    ...soundFields(layout, LAYOUT),
    puzzle: parsePuzzle(layout.puzzle),
    input: restoreInput(layout.input, kind, makers),
  });
  const layouts = itemsOf(saved.layouts).flatMap(
    (layout) => attempt(() => restoreLayout(fieldsOf(layout))) ?? [],
  );
  const { chosen } = saved;
  return {
    ...NOTHING_MADE,
    ...soundFields(saved, MADE),
    ...(!layouts.length && { edits: [] }),
    layouts,
    chosen: isWhole(chosen) && layouts[chosen] ? chosen : Math.max(0, layouts.length - 1),
  };
}
