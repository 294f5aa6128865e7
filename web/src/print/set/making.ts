/** Makes the puzzles of a class set, and gives them to the work when it ends. */

import { signal } from "@preact/signals";
import { type Engine, OperationError, type Progress } from "../../engine/engine";
import type { Message } from "../../messages/say";
import { LEVELS } from "../../puzzle/types";
import type { PuzzleWithRecipe } from "../../storage/record";
import { newSeed } from "../../work/draft";
import { fieldsOf, oneOf, soundFields } from "../../work/shape";
import type { Work } from "../../work/work";
import type { Input, PrintWork, Series } from "../state";
import { styleFor } from "../style";
import type { PrintAction } from "../work";
import { inputOf } from "./series";

type Step = Progress<"books.class_set">;

/** How a run ended that gave the work nothing, or less than was asked for. */
interface Setback {
  input: Input;
  /** Unset if it was stopped. */
  refusal?: Message;
  /** What was made before that, if the work kept its earlier puzzles instead. */
  part?: Series;
}

export class Making {
  /** Set while it runs. */
  readonly progress = signal<{ done: number; total: number } | undefined>(undefined);
  readonly setback = signal<Setback | undefined>(undefined);
  #controller: AbortController | undefined;

  constructor(
    private readonly work: Work<PrintWork, PrintAction>,
    private readonly engine: Engine,
  ) {}

  async start(): Promise<void> {
    if (this.progress.peek()) return;
    const input = inputOf(this.work.state.peek());
    const steps: Step[] = [];
    const onProgress = (more: Step[]) => {
      steps.push(...more);
      const done = steps.reduce((sum, x) => sum + x.puzzles.length, 0);
      this.progress.value = { done, total: steps[0]?.total ?? 0 };
    };
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.setback.value = undefined;
    onProgress([]);
    try {
      await this.#run(input, { signal, onProgress });
      this.keep(seriesOf(input, steps));
    } catch (error) {
      if (!signal.aborted && !(error instanceof OperationError)) throw error;
      const part = { ...seriesOf(input, steps), cutShortOf: steps[0]?.total };
      this.#endEarly(part, error instanceof OperationError ? error.reason : undefined);
    } finally {
      this.progress.value = undefined;
    }
  }

  stop(): void {
    this.#controller?.abort();
  }

  keep(made: Series): void {
    this.setback.value = undefined;
    this.work.dispatch({ type: "made", made });
  }

  /** A part never takes the place of earlier puzzles unless the user says so. */
  #endEarly(part: Series, refusal: Message | undefined): void {
    const earlier = this.work.state.peek().set?.puzzles.length;
    const worthKeeping = part.puzzles.length > 0;
    if (worthKeeping && !earlier) this.keep(part);
    if (refusal || earlier) {
      this.setback.value = { input: part.input, refusal, ...(worthKeeping && earlier && { part }) };
    }
  }

  #run(input: Input, options: { signal: AbortSignal; onProgress(steps: Step[]): void }) {
    const seed = newSeed();
    const style = styleFor(this.work.state.peek().setStyle, []);
    if ("countOnly" in input) {
      const { findPictures, countOnly } = input;
      const words =
        "model" in input
          ? { model: input.model.puzzle, banned: unseenChoices(input.model).banned }
          : input.list;
      const request = { ...words, findPictures, countOnly, seed, style };
      return this.engine.run("levels.make", request, options);
    }
    if ("model" in input) {
      const { model, count } = input;
      const request = { model: model.puzzle, count, seed, style, ...unseenChoices(model) };
      return this.engine.run("books.variants", request, options);
    }
    const { list, side, ...choices } = input;
    const request = {
      ...list,
      ...choices,
      seed,
      style,
      size: side ? ([side, side] as const) : null,
    };
    return this.engine.run("books.class_set", request, options);
  }
}

function seriesOf(input: Input, steps: Step[]): Series {
  return {
    input,
    puzzles: steps.flatMap((step) => step.puzzles),
    notices: steps.flatMap((step) => step.notices),
  };
}

/** The maker's choices that a finished puzzle does not show, if its recipe came with it. */
function unseenChoices({ recipe }: PuzzleWithRecipe) {
  const choices = fieldsOf(fieldsOf(recipe).choices ?? recipe);
  const { capped, rows: maxRows, columns: maxColumns } = choices;
  return {
    banned: "",
    filler: "",
    ...soundFields(choices, { banned: "string", filler: "string" }),
    choices: {
      ...soundFields(choices, { level: oneOf(LEVELS) }),
      ...soundFields(choices.custom, {
        directions: ["string"],
        overlaps: "string",
        decoys: "boolean",
      }),
      ...soundFields(capped && { maxRows, maxColumns }, {
        maxRows: "number",
        maxColumns: "number",
      }),
    },
  };
}
