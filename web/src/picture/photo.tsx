// The picture itself, with the answers drawn on it.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Mark, markColour } from "../board/marks";
import { say } from "../messages/say";
import { cellsAlong } from "../puzzle/paths";
import type { Position } from "../puzzle/types";
import { download } from "../ui/outgoing";
import { cellAt } from "./picture";
import type { GridReading } from "./protocol";
import { type Frame, length, type Point, stepFrom } from "./recognise/geometry";
import { mean } from "./recognise/numbers";
import { cornersOf } from "./recognise/outline";

const MOST_MARKS_SHOWN = 500;
const OPACITY = { plain: 0.42, picked: 0.6, faded: 0.14, tentative: 0.25 };

interface PhotoProps {
  image: ImageBitmap;
  grid?: GridReading;
  marks?: readonly Mark[];
  /** The cell to draw a box around. */
  marked?: Position;
  onTap?(cell: Position): void;
  /** Laid over the picture, in a box of exactly its size. */
  children?: ComponentChildren;
}

export function Photo({ image, grid, marks, marked, onTap, children }: PhotoProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const box = useRef<SVGPathElement>(null);
  useEffect(() => {
    // The picked mark comes last, and must be among those drawn.
    if (canvas.current) paint(canvas.current, image, grid, marks?.slice(-MOST_MARKS_SHOWN) ?? []);
  }, [image, grid, marks]);
  const tap = (event: MouseEvent) => {
    const cell = grid && cellAt(grid, pointIn(image, event.currentTarget as Element, event));
    if (!cell) return;
    onTap?.(cell);
    requestAnimationFrame(() => box.current?.scrollIntoView({ block: "nearest" }));
  };
  const frame = marked && grid?.frames[marked[0]]?.[marked[1]];
  return (
    <div
      class={`picture-photo${children ? " adjusting" : ""}`}
      dir="ltr"
      style={{ "--shape": image.width / image.height }}
    >
      <canvas
        ref={canvas}
        role="img"
        aria-label={say(grid ? "picture.withAnswers" : "picture.plain")}
        onClick={tap}
      />
      {frame && (
        <svg viewBox={`0 0 ${image.width} ${image.height}`} aria-hidden="true">
          <path ref={box} class="picture-marked" d={boxAround(frame)} />
        </svg>
      )}
      {children}
    </div>
  );
}

function boxAround(frame: Frame): string {
  const corners = cornersOf(1, 1).map(({ x, y }) => stepFrom(frame, x, y));
  return `M${corners.map(({ x, y }) => `${x} ${y}`).join("L")}Z`;
}

/** The pixel of the picture that a pointer is over, when `element` shows the whole picture. */
export function pointIn(image: ImageBitmap, element: Element, event: MouseEvent): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return {
    x: ((event.clientX - left) / width) * image.width,
    y: ((event.clientY - top) / height) * image.height,
  };
}

export function savePhoto(image: ImageBitmap, grid: GridReading, marks: readonly Mark[]): void {
  const canvas = document.createElement("canvas");
  paint(canvas, image, grid, marks);
  canvas.toBlob((blob) => blob && download(say("ui.answers"), "jpg", blob), "image/jpeg", 0.9);
}

function paint(
  canvas: HTMLCanvasElement,
  image: ImageBitmap,
  grid: GridReading | undefined,
  marks: readonly Mark[],
): void {
  [canvas.width, canvas.height] = [image.width, image.height];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.drawImage(image, 0, 0);
  pen.lineCap = pen.lineJoin = "round";
  for (const { words, colour, look } of marks) {
    const frames = words
      .flatMap(cellsAlong)
      .flatMap(([row, column]): Frame | [] => grid?.frames[row]?.[column] ?? []);
    pen.strokeStyle = markColour(colour);
    pen.globalAlpha = OPACITY[look ?? "plain"];
    const cell = mean(frames.map((at) => Math.min(length(at.across), length(at.down))));
    const stroke = (through: Frame[], width: number) => {
      pen.lineWidth = width * cell;
      pen.beginPath();
      // The first point twice, so that a word of one letter is a dot.
      for (const { at } of [...through.slice(0, 1), ...through]) pen.lineTo(at.x, at.y);
      pen.stroke();
    };
    // A word that turns is given by its every cell. Drawn as wide, its turns would run together.
    const turns = words.some((path) => path.length > 2);
    stroke(frames, turns ? 0.4 : 0.74);
    if (turns) stroke(frames.slice(0, 1), 0.8);
  }
}
