/** The way on from Solve: to Play, Print, Share and Create. */
import { useMemo } from "preact/hooks";
import { say } from "../messages/say";
import { parsePuzzle } from "../puzzle/validate";
import type { ViewProps } from "../shell/contracts";
import { sendTo } from "../shell/incoming";
import { Button } from "../ui/button";
import { currentAnswer, currentReading } from "./questions";
import { linkInput } from "./restore";
import { unchangedSource, withDetailsOf } from "./source";
import type { AnswerProps } from "./stage";
import type { Reading } from "./state";

export function Onward({ controller, display, Actions }: AnswerProps & Pick<ViewProps, "Actions">) {
  const { state } = controller;
  const solveInput = linkInput(state);
  const current = currentAnswer(state);
  const answer = controller.busy ? state.answer : current;
  const [found, edited] = [answer?.summary?.puzzle, state.source?.puzzle];
  const puzzle = useMemo(
    () => (found && edited ? withDetailsOf(edited, found) : found),
    [found, edited],
  );
  const source = unchangedSource(state);
  if (source)
    return <Actions puzzle={source.puzzle} recipe={source.recipe} solveInput={solveInput} />;
  const reading = currentReading(state);
  if (!puzzle) {
    return (
      reading && (
        <div class="row actions">
          <Actions solveInput={solveInput} />
          {!controller.busy && <EditGrid reading={reading} />}
        </div>
      )
    );
  }
  const count = puzzle.entries.length;
  const usesTop = state.options.mode === "dictionary";
  return (
    <>
      <Actions
        puzzle={puzzle}
        solveInput={solveInput}
        outOfDate={current ? undefined : "working"}
      />
      {current && !display.isPhrase && count < display.rows.length && (
        <p class="hint">{say(usesTop ? "solve.usesTop" : "solve.usesFound", { count })}</p>
      )}
    </>
  );
}

/** A grid in which nothing was found is no puzzle yet, but words can be put into it. */
function EditGrid({ reading: { grid, title } }: { reading: Reading }) {
  if (Math.max(grid.length, grid[0]?.length ?? 0) > MAX_PUZZLE_SIDE) return null;
  const edit = () => {
    const puzzle = parsePuzzle({ format: 1, kind: "wordsearch", title, grid, entries: [] });
    sendTo("create", { type: "puzzle", puzzle });
  };
  return (
    <Button icon="edit" onClick={edit}>
      {say("app.editInCreate")}
    </Button>
  );
}
