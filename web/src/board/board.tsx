import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../messages/say";
import type { Position } from "../puzzle/types";
import { Button } from "../ui/button";
import "./board.css";
import { boardSize, centreOf, EDGE, type Geometry, type Point, rulerInset } from "./geometry";
import { paint, type Scene } from "./paint";
import { type PointerHandlers, usePointer } from "./pointer";
import { useZoom } from "./zoom";

interface BoardProps extends Scene, PointerHandlers {
  rtl?: boolean;
  /** What a screen reader calls the picture. Leave it out when `children` speak for the cells. */
  label?: string;
  /** A cell to scroll into view whenever it changes. */
  reveal?: Position;
  /** Laid exactly over the cells, in reading direction, with the cell's size in `--cell`. */
  children?: ComponentChildren;
}

/** What the rest of a view takes of the window's height, unless it sets `--board-surroundings`. */
const SURROUNDINGS = 230;
const LEAST_HEIGHT = 340;
const MOST_OF_WINDOW = 0.95;

/** A grid on a canvas. It fits its container; a grid too large for that pans and zooms. */
export function Board(props: BoardProps) {
  const { grid, rtl = false, label, reveal } = props;
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [room, setRoom] = useState<Point>([0, 0]);

  const [rows, columns] = [grid.length, grid[0]?.length ?? 0];
  const shape = { rows, columns, rtl, inset: props.rulers ? rulerInset(rows) : EDGE };
  const { cell, zoom } = useZoom(scroller, shape, room);
  const geometry: Geometry = { ...shape, cell };
  const [width, height] = boardSize(geometry).map(Math.floor) as [number, number];
  const scrolls = width > room[0] || height > room[1];
  const pointer = usePointer(geometry, props);

  const draw = () => {
    if (!canvas.current || !scroller.current || !room[0]) return;
    const { scrollLeft: left, scrollTop: top, clientWidth, clientHeight } = scroller.current;
    const view = { left, top, width: clientWidth, height: clientHeight };
    paint(canvas.current, geometry, view, props);
  };

  useLayoutEffect(() => {
    const measure = () => {
      if (!frame.current) return;
      const stated = getComputedStyle(frame.current).getPropertyValue("--board-surroundings");
      const { clientHeight } = document.documentElement;
      const left = clientHeight - (Number(stated) || SURROUNDINGS);
      const least = Math.min(LEAST_HEIGHT, clientHeight * MOST_OF_WINDOW);
      setRoom([frame.current.clientWidth, Math.max(least, left)]);
    };
    const listening = new AbortController();
    // Deferred, since resizing within the observer's own callback is reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(frame.current as Element);
    addEventListener("resize", measure, listening);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", measure, listening);
    measure();
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, []);

  const measured = room[0] > 0;
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !measured) return;
    const [x, y] = centreOf(geometry, reveal ?? [0, 0]);
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = element;
    const towards = (at: number, start: number, size: number) =>
      at < start + shape.inset + cell / 2 || at > start + size - cell / 2 ? at - size / 2 : start;
    if (scrolls && (reveal || rtl)) {
      element.scrollTo(towards(x, scrollLeft, clientWidth), towards(y, scrollTop, clientHeight));
    }
  }, [reveal?.[0], reveal?.[1], rtl, measured]);

  useLayoutEffect(draw);

  return (
    <div class="board" ref={frame}>
      <div
        class="board-scroller"
        dir="ltr"
        ref={scroller}
        onScroll={draw}
        style={{ maxHeight: `${room[1]}px`, overflow: scrolls ? "auto" : "hidden" }}
        {...(label ? { role: "img", "aria-label": label, tabIndex: scrolls ? 0 : undefined } : {})}
      >
        <div class="board-content" style={{ width: `${width}px`, height: `${height}px` }}>
          <canvas ref={canvas} />
          <div
            class="board-cells"
            dir={rtl ? "rtl" : "ltr"}
            style={{
              "--cell": `${cell}px`,
              left: `${shape.inset}px`,
              top: `${shape.inset}px`,
              width: `${columns * cell}px`,
              height: `${rows * cell}px`,
              touchAction: props.onDrag && !props.draggable ? "pinch-zoom" : "manipulation",
              cursor: props.onTap || props.onDrag ? "pointer" : undefined,
            }}
            {...pointer}
          >
            {props.children}
          </div>
        </div>
      </div>
      {zoom && measured && (
        <div class="row board-zoom">
          <Button
            look="quiet"
            icon="minus"
            label={say("board.zoomOut")}
            onClick={() => zoom(1 / 1.4)}
          />
          <Button look="quiet" icon="fit" label={say("board.zoomToFit")} onClick={() => zoom(0)} />
          <Button look="quiet" icon="plus" label={say("board.zoomIn")} onClick={() => zoom(1.4)} />
        </div>
      )}
    </div>
  );
}
