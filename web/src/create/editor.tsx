/** Shaping a puzzle by hand. The board turns gestures into edits, and Python applies them. */
import { useEffect, useMemo } from "preact/hooks";
import { EditBoard } from "../board/edit-board";
import { say } from "../messages/say";
import type { CreateHistory } from "./controller";
import type { Editing, PreviewProps } from "./maker";
import { BLANK, boardOf, marginOf, shifted } from "./pending-edits";
import { type Edit, type Layout, madeOf } from "./work";

interface EditorProps {
  work: CreateHistory;
  layout: Layout;
  editing: Editing;
  preview: PreviewProps;
  onShown?(): void;
}

export function Editor({ work, layout, editing, preview, onShown }: EditorProps) {
  useEffect(() => onShown?.(), []);
  const { picked, setPicked } = preview;
  const { boxed, steps } = editing;
  const made = madeOf(work.state.value);
  const movable = steps.length > 0;
  const margin = boxed && movable ? marginOf(layout, picked) : 0;
  const { grid, words: entries } = useMemo(
    () => boardOf(layout, made, margin, boxed ? null : BLANK),
    [layout, made.edits, made.pins, margin],
  );
  const words = movable ? entries : [];
  const faults = useMemo(
    () =>
      (made.edits.length ? [] : (layout.faults ?? [])).map(({ message, cells }) => ({
        text: say(message),
        // A grid that is still being filled would otherwise be red all over.
        cells: shifted(cells, margin).filter(([row, column]) => grid[row]?.[column] !== BLANK),
      })),
    [layout, grid],
  );
  const lookAt = useMemo(() => editing.lookOf(layout.puzzle), [layout]);
  const selected = words.findIndex(({ text }) => text === picked);
  const textOf = (index: number) => words[index]?.text ?? "";
  const edit = (edit: Edit) => work.dispatch({ type: "edit", edit });
  const setPins = (pins: readonly string[]) => work.dispatch({ type: "pins", pins });
  return (
    <>
      <EditBoard
        {...{ grid, words, faults, boxed, steps }}
        rtl={layout.puzzle.rtl}
        label={say("make.editedGrid")}
        lookOf={([row, column]) =>
          grid[row]?.[column] ? lookAt([row - margin, column - margin]) : undefined
        }
        selected={selected < 0 ? undefined : selected}
        onSelect={(index) => setPicked(words[index ?? -1]?.text)}
        onMove={(index, cells) =>
          edit({ type: "move", text: textOf(index), cells: shifted(cells, -margin) })
        }
        onPin={(index, pinned) => {
          const others = made.pins.filter((text) => text !== textOf(index));
          setPins(pinned ? [...others, textOf(index)] : others);
        }}
        onType={
          boxed && movable ? undefined : (cell, letter) => edit({ type: "overwrite", cell, letter })
        }
      />
      {movable && (
        <div class="row create-editor-links hint">
          <button type="button" class="link" onClick={() => edit({ type: "clear" })}>
            {say("make.emptyGrid")}
          </button>
          {words.some(({ pinned }) => pinned) && (
            <button type="button" class="link" onClick={() => setPins([])}>
              {say("make.unpinAll")}
            </button>
          )}
        </div>
      )}
    </>
  );
}
