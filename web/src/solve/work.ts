import { message } from "../messages/say";
import type { Description, WorkDefinition } from "../work/definition";
import { exampleState, type SolvedExample, withExampleOf } from "./example";
import { currentReading } from "./questions";
import { reduce, type SolveAction, stepOf } from "./reducer";
import { migrate, restore } from "./restore";
import type { SolveState } from "./state";

const TITLE_CHARACTERS = 60;

function describe(state: SolveState): Description | undefined {
  const { source, options, dictionary, example } = state;
  const grid = state.grid === example?.grid ? "" : state.grid;
  const words = state.words === example?.words ? "" : state.words;
  const texts = [words, options.phrase, grid, dictionary?.name];
  const entered = texts.find((text) => text?.trim());
  if (!entered) return undefined;
  const reading = currentReading(state);
  const title = source?.puzzle.title || reading?.title || entered.trim();
  const size = reading && { rows: reading.grid.length, columns: reading.grid[0]?.length ?? 0 };
  return {
    title: title.slice(0, TITLE_CHARACTERS).replace(/\s*\n\s*/g, ", "),
    detail: size
      ? message("solve.keptGrid", { ...size, pictured: state.picture !== undefined })
      : message("solve.keptText"),
  };
}

export function solveWork(example: SolvedExample): WorkDefinition<SolveState, SolveAction> {
  const empty = exampleState(example);
  return {
    view: "solve",
    empty,
    reduce,
    stepOf,
    restore: (saved) => withExampleOf(empty, restore(saved)),
    migrate,
    describe,
  };
}
