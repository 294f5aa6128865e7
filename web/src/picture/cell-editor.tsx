// One cell beside its part of the picture, to confirm or correct.

import { useEffect, useRef } from "preact/hooks";
import { say } from "../messages/say";
import { samePosition } from "../puzzle/paths";
import type { Position } from "../puzzle/types";
import { Button } from "../ui/button";
import { Field } from "../ui/fields";
import { doubtfulCells, lettersOf, type Picture, type PictureAction } from "./picture";
import { type Frame, length } from "./recognise/geometry";
import { capitalsOf, typedIn } from "./script-letters";

const CROP_PIXELS = 240;
const CELLS_SHOWN = 2;
const MOST_OPTIONS = 3;

interface CellEditorProps {
  picture: Picture;
  image: ImageBitmap | undefined;
  position: Position;
  dispatch(action: PictureAction): void;
}

export function CellEditor({ picture, image, position, dispatch }: CellEditorProps) {
  const [row, column] = position;
  const frame = picture.grid.frames[row]?.[column];
  const letter = lettersOf(picture)[row]?.[column];
  const script = picture.grid.script ?? "latin";
  const toCheck = doubtfulCells(picture);
  const doubtful = toCheck.some((other) => samePosition(other, position));
  const options = new Set([letter ?? [], picture.grid.cells[row]?.[column]?.options ?? []].flat());
  const editor = useRef<HTMLFieldSetElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current && image && frame) paintCrop(canvas.current, image, frame);
  }, [image, frame]);
  useEffect(() => {
    if (!doubtful || editor.current?.contains(document.activeElement)) return;
    editor.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [position]);

  const choose = (chosen: string | null) => {
    dispatch({ type: "setCell", position, letter: chosen });
    const next = doubtful && toCheck.find((other) => !samePosition(other, position));
    if (next) dispatch({ type: "markCell", position: next });
  };
  return (
    <fieldset class="picture-cell" ref={editor} aria-label={say("picture.cell", { row, column })}>
      <canvas
        ref={canvas}
        width={CROP_PIXELS}
        height={CROP_PIXELS}
        role="img"
        aria-label={say("picture.crop")}
      />
      <div class="stack">
        <p aria-live="polite">
          {letter
            ? say("picture.cellIs", { row, column, letter, doubtful })
            : say("picture.cellIsGap", { row, column })}{" "}
          {toCheck.length > 0 && (
            <span class="hint">{say("picture.leftToCheck", { count: toCheck.length })}</span>
          )}
        </p>
        <div class="row">
          {[...options].slice(0, MOST_OPTIONS).map((option, index) => (
            // Keyed by place, so that the focus stays put from one cell to the next.
            <Button
              key={index}
              look={option === letter ? "primary" : "plain"}
              onClick={() => choose(option)}
            >
              {option}
            </Button>
          ))}
          <Button onClick={() => choose(null)}>{say("picture.gap")}</Button>
          <select
            aria-label={say("picture.allLetters")}
            value=""
            onChange={({ currentTarget: { value } }) => choose(value)}
          >
            <option value="" hidden>
              {say("picture.scriptName", { script })}
            </option>
            {capitalsOf(script).map((capital) => (
              <option key={capital}>{capital}</option>
            ))}
          </select>
        </div>
        <div class="row spread">
          <Field label={say("picture.anotherLetter")}>
            {(link) => (
              <input
                {...link}
                type="text"
                autocomplete="off"
                autocapitalize="characters"
                autoCorrect="off"
                onInput={({ currentTarget: input }) => {
                  // An accent key alone is not yet a letter, and must be left to compose.
                  const typed = input.value.match(/[\p{L}\p{N}]/u)?.[0];
                  if (!typed) return;
                  input.value = "";
                  choose(typedIn(script, typed));
                }}
              />
            )}
          </Field>
          <Button look="quiet" onClick={() => dispatch({ type: "markCell" })}>
            {say("ui.done")}
          </Button>
        </div>
      </div>
    </fieldset>
  );
}

/** Draws the picture around a cell, upright, with a box around the cell. */
function paintCrop(canvas: HTMLCanvasElement, image: ImageBitmap, frame: Frame): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const { at, across, down } = frame;
  const height = CROP_PIXELS / CELLS_SHOWN;
  const width = (height * length(across)) / length(down);
  const toPicture = new DOMMatrix([across.x, across.y, down.x, down.y, at.x, at.y]);
  const toCrop = new DOMMatrix([width, 0, 0, height, CROP_PIXELS / 2, CROP_PIXELS / 2]);
  pen.clearRect(0, 0, CROP_PIXELS, CROP_PIXELS);
  pen.setTransform(toCrop.multiply(toPicture.inverse()));
  pen.drawImage(image, 0, 0);
  pen.resetTransform();
  pen.strokeStyle = "#e69f00";
  pen.lineWidth = 3;
  pen.strokeRect((CROP_PIXELS - width) / 2, (CROP_PIXELS - height) / 2, width, height);
}
