/** Turns a mouse, pen or finger into taps and drags on cells. */
import { useRef } from "preact/hooks";
import { samePosition } from "../puzzle/paths";
import type { Path, Position } from "../puzzle/types";
import { cellAt, centreOf, type Geometry, type Point } from "./geometry";

export interface Drag {
  from: Position;
  to: Position;
  /** The cells whose middle the pointer has passed through, less those that it backed out of. */
  trail: Path;
  phase: "moving" | "dropped" | "cancelled";
}

export interface PointerHandlers {
  onTap?(cell: Position): void;
  /** Starts once the pointer leaves its first cell. With this, one finger drags and two scroll. */
  onDrag?(drag: Drag): void;
  /** Where a drag may start, if not everywhere. On other cells one finger scrolls. */
  draggable?(cell: Position): boolean;
}

interface Press {
  pointer: number;
  start: Point;
  latest: Point;
  from: Position;
  to?: Position;
  trail: Path;
}

/** A finger that rolls this far, in pixels, over the edge of its cell is still tapping. */
const TAP_SLOP = 6;
/** A click this soon after a release belongs to it. */
const ECHO_MS = 100;

/** Event handlers for the element that lies exactly over the cells. */
export function usePointer(geometry: Geometry, { onTap, onDrag, draggable }: PointerHandlers) {
  const press = useRef<Press | undefined>(undefined);
  const releasedAt = useRef(-ECHO_MS);
  const onBoard = (event: Event, x: number, y: number): Point => {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    return [x - left + geometry.inset, y - top + geometry.inset];
  };
  const finish = (phase: Drag["phase"]) => {
    const held = press.current;
    press.current = undefined;
    if (held?.to) onDrag?.({ from: held.from, to: held.to, trail: held.trail, phase });
    else if (held && phase === "dropped") onTap?.(held.from);
  };
  const follow = (event: PointerEvent) => {
    const held = press.current;
    if (held?.pointer !== event.pointerId) return;
    const point = onBoard(event, event.clientX, event.clientY);
    if (!held.to && distance(point, held.start) < Math.min(TAP_SLOP, geometry.cell / 2)) return;
    const to = cellAt(geometry, point);
    const trail = extended(geometry, held.trail, held.latest, point);
    held.latest = point;
    if (samePosition(to, held.to ?? held.from) && trail === held.trail) return;
    Object.assign(held, { to, trail });
    onDrag?.({ from: held.from, to, trail, phase: "moving" });
  };
  return {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return finish("cancelled");
      const start = onBoard(event, event.clientX, event.clientY);
      const from = cellAt(geometry, start);
      press.current = { pointer: event.pointerId, start, latest: start, from, trail: [from] };
      // Only a mouse needs it, and a scripted event has no pointer to capture.
      if (onDrag && event.isTrusted) {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
      }
    },
    onPointerMove(event: PointerEvent) {
      follow(event);
      if (onDrag && press.current?.to) scrollTowards(event);
    },
    onPointerUp(event: PointerEvent) {
      releasedAt.current = event.timeStamp;
      follow(event);
      finish("dropped");
    },
    /** Only a touch event can stop one touch from scrolling and let the next one do so. */
    onTouchStart(event: TouchEvent) {
      if (press.current && draggable?.(press.current.from)) event.preventDefault();
    },
    /** Left alone, a quick drag ends in a fling, and Chromium spends the next tap on stopping it. */
    onTouchMove(event: TouchEvent) {
      if (onDrag && press.current && !draggable && event.cancelable) event.preventDefault();
    },
    onPointerCancel: () => finish("cancelled"),
    /** A screen reader or voice control clicks a cell without any pointer. */
    onClick(event: MouseEvent) {
      if (event.detail > 0 || event.timeStamp - releasedAt.current < ECHO_MS) return;
      if (event.target === event.currentTarget) return;
      const { x, y, width, height } = (event.target as Element).getBoundingClientRect();
      onTap?.(cellAt(geometry, onBoard(event, x + width / 2, y + height / 2)));
    },
  };
}

const distance = (one: Point, other: Point) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** The trail after a straight move. Corners do not count, so that a diagonal step can be drawn. */
function extended(geometry: Geometry, before: Path, from: Point, to: Point): Path {
  let trail = before;
  const samples = Math.ceil((4 * distance(from, to)) / geometry.cell);
  for (let sample = 1; sample <= samples; sample++) {
    const along = (axis: 0 | 1) => from[axis] + ((to[axis] - from[axis]) * sample) / samples;
    const point: Point = [along(0), along(1)];
    const cell = cellAt(geometry, point);
    if (distance(point, centreOf(geometry, cell)) > geometry.cell * 0.45) continue;
    if (samePosition(cell, trail.at(-2))) trail = trail.slice(0, -1);
    else if (!trail.some((passed) => samePosition(passed, cell))) trail = [...trail, cell];
  }
  return trail;
}

/** Lets a drag reach cells that lie beyond the edge of a zoomed board. */
function scrollTowards({ currentTarget, clientX, clientY }: PointerEvent): void {
  const scroller = (currentTarget as Element).closest(".board-scroller") as Element;
  const { left, right, top, bottom } = scroller.getBoundingClientRect();
  const beyond = (at: number, low: number, high: number) =>
    8 * Math.sign(at - Math.max(low, Math.min(high, at)));
  scroller.scrollBy(beyond(clientX, left, right), beyond(clientY, top, bottom));
}
