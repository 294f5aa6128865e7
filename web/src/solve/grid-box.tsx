import { useState } from "preact/hooks";
import { ListReading } from "../lists/list-reading";
import { type Message, say } from "../messages/say";
import { Button } from "../ui/button";
import { Notice } from "../ui/feedback";
import { TextArea } from "../ui/text-area";
import { toastError } from "../ui/toast";
import { equal } from "../work/equal";
import type { Controller } from "./controller";
import { currentReading } from "./questions";

export function GridBox({ controller }: { controller: Controller }) {
  const { state, work } = controller;
  const [typing, setTyping] = useState(false);
  const failure = controller.reading.failure.value;
  const isExample = state.grid === state.example?.grid;
  const midRow = typing && failure && endsMidRow(state.grid);
  const rowSoFar = midRow && lastRowSoFar(failure, state.grid);
  const read = isExample || rowSoFar ? undefined : controller.gridTable.table.value;
  const input = currentReading(state)?.input;
  return (
    <div class="stack solve-box">
      <div onFocusIn={() => setTyping(true)} onFocusOut={() => setTyping(false)}>
        <TextArea
          label={say("solve.grid")}
          grid
          rows={matchMedia("(min-width: 760px)").matches ? 11 : 5}
          example={isExample}
          placeholder={say("solve.gridPlaceholder")}
          value={state.grid}
          onChange={(text) => work.dispatch({ type: "typeGrid", text })}
          tools={
            <Button look="link" onClick={() => work.dispatch({ type: "clear" })}>
              {say("ui.clear")}
            </Button>
          }
          hint={isExample && say("solve.example")}
        />
      </div>
      {rowSoFar ? (
        <p class="hint">{say(rowSoFar)}</p>
      ) : (
        failure && <Notice tone={midRow ? "info" : "error"}>{say(failure)}</Notice>
      )}
      {read && (
        <ListReading
          {...read}
          table={{ ...read.table, notes: read.table.notes.filter((note) => !equal(note, failure)) }}
          offers="grid"
          corrections={state.gridCorrections}
          onChange={(corrections) => work.dispatch({ type: "correctGrid", corrections })}
        >
          {input && (
            <button
              type="button"
              class="link hint"
              onClick={() => controller.rewrite(input).catch(toastError)}
            >
              {say("solve.rewrite")}
            </button>
          )}
        </ListReading>
      )}
    </div>
  );
}

/** Someone who types row by row is here at almost every key, and has made no mistake. */
function endsMidRow(text: string): boolean {
  const [above = "", last = ""] = text.split("\n").slice(-2);
  return last !== "" && last.length < above.length;
}

/** Undefined if something else is wrong than that the last row is unfinished. */
function lastRowSoFar({ code, values }: Message, text: string): Message | undefined {
  const line = code === "reading.shortRow" && (values.row as Message).values.line;
  return line === text.split("\n").length ? { code: "solve.rowSoFar", values } : undefined;
}
