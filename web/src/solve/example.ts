/** The example that the view opens with, which tools/examples.py has made and solved. */
import type { Progress, Result } from "../engine/engine";
import { equal } from "../work/equal";
import { NOTHING, withProgress } from "./answer";
import { questionOf } from "./questions";
import { EMPTY, type Example, type SolveState } from "./state";

export interface SolvedExample {
  example: Example;
  reading: Result<"solve.read">;
  parts: Progress<"solve.words">[];
  summary: Result<"solve.words">;
}

export function exampleState({ example, reading, parts, summary }: SolvedExample): SolveState {
  const { document, phrases, ...read } = reading;
  const state: SolveState = {
    ...EMPTY,
    example,
    grid: example.grid,
    words: example.words,
    wordsFrom: "puzzle",
    reading: { ...read, input: { text: example.grid, corrections: {} } },
  };
  const question = questionOf(state);
  return { ...state, answer: question && { ...withProgress(NOTHING, parts), summary, question } };
}

/** Whether the boxes hold the example, and nothing of the user's. */
export function isExample({ example, grid, words, options, pending }: SolveState): boolean {
  return grid === example?.grid && words === example.words && !options.phrase && !pending;
}

/** Another language's example, or another release's, gives way to `fresh` if it is untouched. */
export function withExampleOf(fresh: SolveState, saved: SolveState): SolveState {
  if (!isExample(saved) || equal(saved.example, fresh.example)) return saved;
  const { options, dictionary, hidden } = saved;
  return { ...fresh, options, dictionary, hidden };
}
