import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GalleryProps } from "../../../create/maker";
import { sizeOf } from "../../../create/size";
import { LOCALE } from "../../../messages/language";
import { say } from "../../../messages/say";
import type { Puzzle } from "../../../puzzle/types";
import { Button } from "../../../ui/button";
import "./crisscross.css";
import { measuresOf } from "./measures";

/** Every improvement in the order found, all to one scale so that they are seen to shrink. */
export function Gallery({ made, onChoose, onImprove }: GalleryProps) {
  const { layouts, chosen: index, ending } = made;
  const name = useId();
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const item = strip.current?.children[index] as HTMLElement | undefined;
    if (!strip.current || !item) return;
    const { scrollLeft, clientWidth } = strip.current;
    const least = item.offsetLeft + item.offsetWidth + 4 - clientWidth;
    strip.current.scrollLeft = Math.min(item.offsetLeft - 4, Math.max(scrollLeft, least));
  }, [index, layouts]);
  const side = Math.max(...layouts.flatMap(({ puzzle }) => Object.values(sizeOf(puzzle))));
  const proved = ending?.type === "best";
  return (
    <section>
      <div class="row spread">
        <h2>{say("make_crisscross.layout", { number: index + 1, count: layouts.length })}</h2>
        <div class="row">
          <Button
            look="quiet"
            icon="previous"
            label={say("make_crisscross.earlier")}
            disabled={index === 0}
            onClick={() => onChoose(index - 1)}
          />
          <Button
            look="quiet"
            icon="next"
            label={say("make_crisscross.better")}
            disabled={index === layouts.length - 1}
            onClick={() => onChoose(index + 1)}
          />
        </div>
      </div>
      <div
        class="crisscross-strip"
        role="radiogroup"
        aria-label={say("make_crisscross.layouts")}
        ref={strip}
      >
        {layouts.map(({ puzzle }, at) => (
          <label key={at}>
            <input
              type="radio"
              class="visually-hidden"
              name={name}
              checked={at === index}
              onChange={() => onChoose(at)}
            />
            <Thumbnail {...{ puzzle, side }} />
            <Measures puzzle={puzzle} />
          </label>
        ))}
      </div>
      {onImprove && (
        <div class="row spread crisscross-best">
          <p class="hint" role="status">
            {say("make_crisscross.best", { proved })}
          </p>
          {!proved && (
            <Button icon="search" onClick={onImprove}>
              {say("make_crisscross.improve")}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}

function Measures({ puzzle }: { puzzle: Puzzle }) {
  const { score, crossings, rows, columns } = useMemo(() => measuresOf(puzzle), [puzzle]);
  return (
    <>
      <strong>
        <span class="visually-hidden">{say("make_crisscross.score")} </span>
        {score.toLocaleString(LOCALE, { minimumFractionDigits: 3 })}
      </strong>
      <span>{say("make_crisscross.crossings", { crossings })}</span>
      <span>{say("ui.size", { rows, columns })}</span>
    </>
  );
}

function Thumbnail({ puzzle, side }: { puzzle: Puzzle; side: number }) {
  const { rows, columns } = sizeOf(puzzle);
  const { entries, rtl } = puzzle;
  const strokes = useMemo(
    () =>
      entries.map(({ cells }) => {
        const ends = [...cells.slice(0, 1), ...cells.slice(-1)];
        const points = ends.map(([row, column]) => [rtl ? columns - 1 - column : column, row]);
        return `M${points.join("L")}`;
      }),
    [puzzle],
  );
  const [left, top] = [columns, rows].map((length) => (length - side - 1) / 2);
  return (
    <svg viewBox={`${left} ${top} ${side} ${side}`} aria-hidden="true">
      <path d={strokes.join("")} />
    </svg>
  );
}
