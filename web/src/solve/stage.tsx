import type { Ref } from "preact";
import { Board } from "../board/board";
import { CellLooks } from "../board/marks";
import { engine } from "../engine/client";
import { Working } from "../engine/status";
import { say } from "../messages/say";
import { doubtfulCells, hasSizeOf } from "../picture/picture";
import type { Position } from "../puzzle/types";
import { Button } from "../ui/button";
import { Notice } from "../ui/feedback";
import type { Controller } from "./controller";
import type { Display } from "./display";
import { pathText } from "./places";
import type { SolveState } from "./state";

export interface AnswerProps {
  controller: Controller;
  display: Display;
}

interface StageProps extends AnswerProps {
  card: Ref<HTMLDivElement>;
  /** A puzzle is on its way into the boxes. */
  opening: boolean;
}

export function Stage({ controller, display, card, opening }: StageProps) {
  const { state, work } = controller;
  const { reading } = state;
  const grid = reading?.grid;
  const unread = ["failed", "stopped"].includes(controller.reading.status.value);
  const phraseStart =
    display.isPhrase && display.isShown(0) ? display.rows[0]?.paths[0]?.[0] : undefined;
  const failure = controller.search.failure.value;
  const tap = (position: Position) => {
    work.dispatch(display.selectAt(position));
    work.dispatch({ type: "markCell", position });
  };
  return (
    <div ref={card} class={`card solve-card${unread ? " outdated" : ""}`}>
      {grid ? (
        <Board
          grid={grid}
          rtl={reading?.rtl}
          rulers
          label={say("solve.board", { rows: grid.length, columns: grid[0]?.length ?? 0 })}
          marks={display.marks}
          lookOf={looksOf(state, display).of}
          reveal={state.marked ?? display.selectedPath?.[0] ?? phraseStart}
          onTap={tap}
        />
      ) : (
        <p class="placeholder">{say("solve.noGrid")}</p>
      )}
      {failure && (
        <Notice
          tone="error"
          remedy={<Button onClick={controller.searchAgain}>{say("ui.tryAgain")}</Button>}
        >
          {say(failure)}
        </Notice>
      )}
      <div class="solve-foot">
        {opening ? (
          <Working label={say("ui.openingPuzzle")} />
        ) : (
          (controller.busy || engine.state.value.phase === "failed") && (
            <Working
              label={say("solve.searching")}
              fraction={display.found.fraction}
              onStop={controller.stop}
            />
          )
        )}
        <Stepper controller={controller} display={display} />
      </div>
    </div>
  );
}

function looksOf(state: SolveState, display: Display): CellLooks {
  const { hidden, selection, picture, reading, marked } = state;
  const looks = new CellLooks();
  if (!hidden) looks.add(display.found.summary?.leftovers ?? [], { tone: "related" });
  if (picture && reading && hasSizeOf(picture, reading.grid)) {
    looks.add(doubtfulCells(picture), { tone: "doubtful" });
    if (marked) looks.add([marked], { selection: "chosen" });
  }
  const miss = selection && display.missAt(selection.row);
  if (miss) looks.add([miss.cell], { tone: "wrong" });
  return looks;
}

function Stepper({ controller: { state, work }, display }: AnswerProps) {
  const count = display.found.occurrences.length;
  if (display.isPhrase ? count < 2 : !display.foundRows.length) return null;
  const step = (by: 1 | -1) => () => work.dispatch(display.step(by));
  return (
    <div class="solve-stepper">
      <Button look="quiet" icon="previous" label={say("solve.previous")} onClick={step(-1)} />
      <p aria-live="polite">
        {display.isPhrase ? (
          say("solve.occurrence", { number: state.occurrence + 1, count })
        ) : (
          <SelectedWord state={state} display={display} />
        )}
      </p>
      <Button look="quiet" icon="next" label={say("solve.next")} onClick={step(1)} />
    </div>
  );
}

function SelectedWord({ state, display }: { state: SolveState; display: Display }) {
  const { row = -1, copy = 0 } = state.selection ?? {};
  const [finding, path] = [display.rows[row], display.selectedPath];
  if (!finding) return <span class="hint">{say("solve.stepThrough")}</span>;
  const { text, count } = finding;
  const where = path
    ? say("solve.whichCopy", { path: pathText(path), number: copy + 1, count })
    : say("finding.notFound");
  return (
    <>
      <bdi>{text}</bdi> <span class="hint">{where}</span>
    </>
  );
}
