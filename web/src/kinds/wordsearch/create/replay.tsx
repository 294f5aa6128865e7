/** "Watch it build": a strategy's moves, played back on the grid. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../../board/board";
import type { Mark } from "../../../board/marks";
import type { PanelProps } from "../../../create/maker";
import { engine } from "../../../engine/client";
import type { Result } from "../../../engine/engine";
import { Job } from "../../../engine/job";
import { Working } from "../../../engine/status";
import { say } from "../../../messages/say";
import { Button } from "../../../ui/button";
import { Notice } from "../../../ui/feedback";
import { Segmented } from "../../../ui/fields";
import { newSeed } from "../../../work/draft";
import { requestOf, type SearchChoices } from "./choices";

const STRATEGIES = ["tuned", "backtrack", "flail"] as const;

/** The pause between steps, in milliseconds. */
const SPEEDS = [
  [700, "make_search.slow"],
  [200, "make_search.brisk"],
  [20, "make_search.fast"],
] as const;

export function Replay({ input, choose, onClose }: PanelProps<SearchChoices>) {
  const card = useRef<HTMLDivElement>(null);
  const [strategy, setStrategy] = useState<(typeof STRATEGIES)[number]>("tuned");
  const [pauseMs, setPauseMs] = useState<number>(SPEEDS[0][0]);
  const job = useMemo(() => new Job("create.watch", engine), []);
  const request = { ...requestOf(input), strategy };
  const key = JSON.stringify(request);
  useLayoutEffect(() => {
    job.start(request);
    return () => job.clear();
  }, [key]);
  const recording = job.result.value;
  useEffect(() => card.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  // Not while the user is elsewhere, changing the words or the choices.
  useEffect(() => {
    if (card.current?.matches(":focus-within")) card.current.scrollIntoView({ block: "nearest" });
  }, [recording]);

  return (
    <div class="card replay" ref={card}>
      <div class="row spread">
        <h2>{say("make_search.watch")}</h2>
        <Button look="quiet" icon="close" label={say("make_search.back")} onClick={onClose} />
      </div>
      <div class="field">
        <Segmented
          label={say("make_search.strategy")}
          hideLabel
          choices={STRATEGIES.map(
            (strategy) => [strategy, say("make_search.strategyName", { strategy })] as const,
          )}
          value={strategy}
          onChange={setStrategy}
        />
        <p class="hint">{say("make_search.strategyHint", { strategy })}</p>
      </div>
      {recording ? (
        <Player
          key={key}
          {...{ recording, pauseMs, setPauseMs }}
          shuffle={() => choose({ seed: newSeed() })}
        />
      ) : (
        <div class="placeholder">
          {job.failure.value ? (
            <Notice tone="error">{say(job.failure.value.message)}</Notice>
          ) : (
            <Working label={say("make_search.recording")} onStop={onClose} />
          )}
        </div>
      )}
    </div>
  );
}

interface PlayerProps {
  recording: Result<"create.watch">;
  pauseMs: number;
  setPauseMs(pauseMs: number): void;
  shuffle(): void;
}

function Player({ recording, pauseMs, setPauseMs, shuffle }: PlayerProps) {
  const { steps, words, ending, rtl } = recording;
  const [done, setDone] = useState(0);
  const [started, setStarted] = useState(!matchMedia("(prefers-reduced-motion)").matches);
  const ended = done === steps.length;
  const playing = started && !ended;
  // At once, or a tick that is already due would undo the user's pause or jump.
  useLayoutEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setDone(done + 1), pauseMs);
    return () => clearTimeout(timer);
  }, [playing, done, pauseMs]);
  const goTo = (step: number) => {
    setStarted(false);
    setDone(Math.max(0, Math.min(steps.length, step)));
  };
  const play = () => {
    if (ended) setDone(0);
    setStarted(!playing);
  };

  const past = steps.slice(0, done);
  const last = past.at(-1);
  const placed = new Map(past.map(({ word, cells }) => [word, cells]));
  const letters = new Map<string, string | undefined>();
  const marks: Mark[] = [];
  for (const [word, cells] of placed) {
    for (const [i, cell] of cells.entries()) letters.set(String(cell), words[word]?.[i]);
    const look = word === last?.word ? "picked" : undefined;
    if (cells.length) marks.push({ words: [cells], colour: word, look });
  }
  if (last && !last.cells.length) {
    const before = past.findLast((step) => step.word === last.word && step !== last);
    if (before) marks.push({ words: [before.cells], colour: last.word, look: "tentative" });
  }
  const grid = recording.grid.map((cells, row) =>
    cells.map((cell, column) => (cell === null ? null : (letters.get(`${row},${column}`) ?? "·"))),
  );
  const backtracks = past.filter((step) => !step.cells.length).length;
  return (
    <>
      <Board {...{ grid, marks, rtl }} rulers label={say("make_search.beingBuilt")} />
      <div class="replay-sentence" role="status" aria-live={playing ? "off" : "polite"}>
        <p>{last ? say(last.sentence) : say("make_search.nothingPlaced")}</p>
        <p class="hint">
          {say("make_search.stepCount", { done, total: steps.length, backtracks })}
          {ended && ` · ${say(ending)}`}
        </p>
      </div>
      <input
        type="range"
        aria-label={say("make_search.step")}
        max={steps.length}
        value={done}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <div class="row spread">
        <div class="row">
          <Button
            icon="previous"
            label={say("make_search.stepBack")}
            onClick={() => goTo(done - 1)}
          />
          <Button
            look="primary"
            icon={playing ? "pause" : "play"}
            label={say(playing ? "make_search.pause" : "ui.play")}
            onClick={play}
          />
          <Button
            icon="next"
            label={say("make_search.stepForward")}
            onClick={() => goTo(done + 1)}
          />
          <Button look="quiet" icon="shuffle" label={say("ui.shuffle")} onClick={shuffle} />
        </div>
        <Segmented
          label={say("make_search.speed")}
          hideLabel
          choices={SPEEDS.map(([pause, name]) => [pause, say(name)] as const)}
          value={pauseMs}
          onChange={setPauseMs}
        />
      </div>
    </>
  );
}
