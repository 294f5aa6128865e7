/** The button that makes a class set, and what there is to say about the result. */

import { say } from "../../messages/say";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/feedback";
import type { Editor } from "../editor";
import { MakingProgress } from "../report";
import type { Making } from "./making";
import { inputOf, isOutOfDate, isSameInput } from "./series";

interface MakingProps {
  work: Editor;
  making: Making;
}

export function MakeButton({ work, making }: MakingProps) {
  const state = work.state.value;
  const [progress, setback, made] = [making.progress.value, making.setback.value, state.set];
  const count = made?.puzzles.length ?? 0;
  const finished = count > 0 && !made?.cutShortOf && !isOutOfDate(state);
  const current = setback && isSameInput(setback.input, inputOf(state)) && setback;
  const { part, refusal } = current || {};
  const takePart = part && (
    <Button onClick={() => making.keep(part)}>
      {say("print.takePart", { count: part.puzzles.length })}
    </Button>
  );
  return (
    <>
      <MakingProgress making={making} />
      <Button
        look={finished ? "plain" : "primary"}
        disabled={Boolean(progress)}
        onClick={() => making.start()}
      >
        {say(count ? "print.makeNew" : "print.make")}
      </Button>
      <p class="hint print-made" aria-live="polite">
        {!progress && finished && !current && say("print.made", { count })}
      </p>
      {current && (
        <Notice tone={refusal ? "error" : "info"} remedy={takePart}>
          {refusal ? say(refusal) : say("print.stopped")}
        </Notice>
      )}
    </>
  );
}

/** Why the puzzles that are shown are not the ones asked for, if they are not. */
export function SeriesWarning({ work, making }: MakingProps) {
  const made = work.state.value.set;
  const again = (
    <Button look="primary" disabled={Boolean(making.progress.value)} onClick={() => making.start()}>
      {say("print.makeNew")}
    </Button>
  );
  if (isOutOfDate(work.state.value)) {
    const revert = (
      <Button onClick={() => work.dispatch({ type: "revert" })}>{say("print.revert")}</Button>
    );
    return (
      <Notice tone="warning" remedy={[again, revert]}>
        {say("print.outOfDate")}
      </Notice>
    );
  }
  if (!made?.cutShortOf) return null;
  return (
    <Notice tone="warning">
      {say("print.cutShort", { done: made.puzzles.length, total: made.cutShortOf })}
    </Notice>
  );
}
