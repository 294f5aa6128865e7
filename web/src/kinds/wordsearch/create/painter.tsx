/** Making the grid's shape: by pointer or keyboard, or from a picture, a letter or an emoji. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../../board/board";
import type { Drag } from "../../../board/pointer";
import { arrowStep } from "../../../board/spoken-grid";
import type { PanelProps } from "../../../create/maker";
import { say } from "../../../messages/say";
import { samePosition } from "../../../puzzle/paths";
import type { Position } from "../../../puzzle/types";
import { Button, FileButton } from "../../../ui/button";
import { NumberField, TextField } from "../../../ui/fields";
import { toastError } from "../../../ui/toast";
import { equal } from "../../../work/equal";
import { PAINTED, type SearchChoices } from "./choices";
import { cellCount, isOn, type Mask, maskFrom, resampled, scaledToHold, stroked } from "./mask";
import { pictureShape, textShape } from "./silhouette";

type Props = PanelProps<SearchChoices>;

/** Cells for each letter of the words. Narrow parts of a shape hold few words. */
const ROOM = 2.2;

export function Painter(props: Props) {
  const { input, puzzle, choose, status, upToDate, onClose } = props;
  const { mask, shape } = input.choices;
  const [rtl = false] = useState(puzzle?.rtl);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  useEffect(() => {
    if (shape !== PAINTED) onClose();
  }, [shape]);
  const cells = cellCount(mask);
  return (
    <div class="card painter" ref={card}>
      <div class="row spread">
        <div class="create-heading">
          <h2>{say("make_search.paint")}</h2>
          <p class="hint">{say("make_search.paintHint")}</p>
        </div>
        <Button look="primary" icon="check" onClick={onClose}>
          {say("ui.done")}
        </Button>
      </div>
      <Tools {...props} {...{ rtl }} />
      <Canvas {...{ mask, rtl }} onPaint={(mask) => choose({ mask })} />
      <div class="painter-fit" aria-live="polite">
        <p class="hint">{say("make_search.painted", { cells, fits: upToDate })}</p>
        {status}
      </div>
    </div>
  );
}

function Tools({ input, puzzle, choose, rtl }: Props & { rtl: boolean }) {
  const { mask } = input.choices;
  const [rows, columns] = [mask.length, mask[0]?.length ?? 0];
  const [text, setText] = useState("");
  // Typing "18" passes through 1, so every resize starts from the shape as it was painted or traced.
  const origin = useRef({ source: mask, traced: false, mask });
  const resize = (rows: number, columns: number) => {
    const { source, traced } = equal(origin.current.mask, mask)
      ? origin.current
      : { source: mask, traced: false };
    const resized = traced
      ? resampled(source, rows, columns)
      : maskFrom(rows, columns, (at) => isOn(source, at));
    origin.current = { source, traced, mask: resized };
    choose({ mask: resized }, true);
  };
  const trace = (shape: Mask, typing?: boolean) => {
    if (!shape.length) return;
    // Column 0 is drawn on the right.
    const source = rtl ? shape.map((row) => [...row].reverse().join("")) : shape;
    const lengths = puzzle?.entries.map(({ cells }) => cells.length) ?? [];
    const letters = lengths.reduce((sum, length) => sum + length, 0);
    const words =
      puzzle?.entries.flatMap(({ cells, wordLengths }) => wordLengths ?? cells.length) ?? [];
    const traced = scaledToHold(source, ROOM * letters, Math.max(0, ...words));
    origin.current = { source, traced: true, mask: traced };
    choose({ mask: traced }, typing);
  };
  const fill = (on: boolean) => choose({ mask: maskFrom(rows, columns, () => on) });
  const side = { min: 1, max: MAX_PUZZLE_SIDE };
  return (
    <>
      <div class="columns">
        <TextField
          label={say("make_search.fromText")}
          value={text}
          onChange={(text) => {
            setText(text);
            trace(textShape(text.trim()), true);
          }}
        />
        <FileButton accept="image/*" onFile={(file) => pictureShape(file).then(trace, toastError)}>
          {say("make_search.fromPicture")}
        </FileButton>
      </div>
      <div class="columns">
        <NumberField
          label={say("ui.rows")}
          {...side}
          value={rows}
          onChange={(rows) => resize(rows, columns)}
        />
        <NumberField
          label={say("ui.columns")}
          {...side}
          value={columns}
          onChange={(columns) => resize(rows, columns)}
        />
        <Button onClick={() => fill(true)}>{say("make_search.fill")}</Button>
        <Button onClick={() => fill(false)}>{say("ui.clear")}</Button>
      </div>
    </>
  );
}

function Canvas(props: { mask: Mask; rtl: boolean; onPaint(mask: Mask): void }) {
  const { rtl, onPaint } = props;
  const [cursor, setCursor] = useState<Position>();
  // A stroke reaches the work only when it ends, so that it is one step for Undo.
  const stroke = useRef<{ mask: Mask; on: boolean; last: Position } | undefined>(undefined);
  const [wet, setWet] = useState<Mask>();
  const mask = wet ?? props.mask;

  const toggle = (cell: Position) => onPaint(stroked(mask, cell, cell, !isOn(mask, cell)));
  const onDrag = ({ from, to, phase }: Drag) => {
    const { on, last, ...before } = stroke.current ?? { mask, on: !isOn(mask, from), last: from };
    const painted = stroked(before.mask, last, to, on);
    stroke.current = phase === "moving" ? { mask: painted, on, last: to } : undefined;
    setWet(stroke.current?.mask);
    if (phase === "dropped") onPaint(painted);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const [row, column] = cursor ?? [0, 0];
    const step = arrowStep(event.key, rtl);
    if (event.target !== event.currentTarget || !(step || event.key === " ")) return;
    event.preventDefault();
    const [down, across] = step ?? [0, 0];
    const within = (at: number, count = 0) => Math.max(0, Math.min(count - 1, at));
    const next: Position = [
      within(row + down, mask.length),
      within(column + across, mask[0]?.length),
    ];
    setCursor(next);
    if (!step) toggle(next);
  };
  return (
    <div
      role="application"
      aria-label={say("make_search.shape")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <Board
        grid={mask.map((row) => [...row].map((cell) => (cell === "#" ? "●" : null)))}
        boxed
        label={say("make_search.paintedCells")}
        lookOf={(at) => ({
          tone: samePosition(at, cursor) ? "chosen" : isOn(mask, at) ? "related" : undefined,
        })}
        {...{ rtl, onDrag, onTap: toggle, reveal: cursor }}
      />
      <p class="visually-hidden" aria-live="polite">
        {cursor && say("make_search.cursor", { place: String(cursor), on: isOn(mask, cursor) })}
      </p>
    </div>
  );
}
