/** Shows how a list or a worksheet was read, asks where that is in doubt, and takes corrections. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { say } from "../messages/say";
import { Notice } from "../ui/feedback";
import { Select } from "../ui/fields";
import { type Corrections, isCorrected, type Table } from "./corrections";
import { ListTable, type ListTableProps } from "./table";
import "./lists.css";

const SAMPLE_LINES = 3;

interface ListReadingProps extends ListTableProps {
  /** The puzzles that the text holds. */
  puzzles?: readonly { title: string; rows: number; columns: number }[];
  /** Which of them was read. */
  puzzle?: number;
  /** The table starts closed, even if it has columns. */
  folded?: boolean;
  /** Goes under the table. */
  children?: ComponentChildren;
}

export function ListReading(props: ListReadingProps) {
  const { table, corrections, onChange, offers, puzzles = [], puzzle = 0 } = props;
  const [opened, setOpened] = useState<boolean>();
  const open = opened ?? (table.columns.length > 0 && !props.folded);
  const corrected = isCorrected(corrections);
  // The choice of puzzle says the same.
  const notes = table.notes.filter(({ code }) => code !== "reading.severalPuzzles");
  const names = puzzles.map(({ title, rows, columns }, index) => {
    const size = say("ui.size", { rows, columns });
    const number = index + 1;
    return title
      ? say("lists.titledPuzzle", { number, title, size })
      : say("lists.untitledPuzzle", { number, size });
  });
  return (
    <>
      {puzzles.length > 1 && (
        <Select
          label={say("lists.whichPuzzle", { count: puzzles.length })}
          choices={names.map((name, index) => [index, name] as const)}
          value={corrections.puzzle ?? puzzle}
          onChange={(chosen) => onChange({ ...corrections, puzzle: chosen })}
        />
      )}
      {table.doubts.map((doubt) => (
        <Doubt key={say(doubt.message)} doubt={doubt} onChoose={onChange} />
      ))}
      {notes.map((note) => (
        <Notice key={say(note)} tone="warning">
          {say(note)}
        </Notice>
      ))}
      {(!table.plain || corrected || offers === "grid") && (
        <details
          class="list-reading"
          open={open}
          // Opening it from here fires the event too, and that is no choice of the user's.
          onToggle={({ currentTarget }) => currentTarget.open !== open && setOpened(!open)}
        >
          <summary class="hint">{say(table.summary)}</summary>
          {open && (
            <>
              <ListTable {...props} />
              {corrected && (
                <button type="button" class="link hint" onClick={() => onChange({})}>
                  {say("lists.forget")}
                </button>
              )}
              {props.children}
            </>
          )}
        </details>
      )}
    </>
  );
}

interface DoubtProps {
  doubt: Table["doubts"][number];
  onChoose(corrections: Corrections): void;
}

function Doubt({ doubt, onChoose }: DoubtProps) {
  // One reading gives nothing if the question is only whether a line belongs.
  const inOrOut = doubt.choices.some(({ sample }) => !sample.length);
  return (
    <fieldset class="list-doubt" aria-label={say(doubt.message)}>
      <p>{say(doubt.message)}</p>
      <div>
        {doubt.choices.map(({ sample, corrections }, index) => (
          <button key={index} type="button" class="button" onClick={() => onChoose(corrections)}>
            {inOrOut ? (
              <strong>{say(sample.length ? "lists.include" : "lists.leaveOut")}</strong>
            ) : (
              <>
                <strong>{say(index ? "lists.useOther" : "lists.keepReading")}</strong>
                {sample.slice(0, SAMPLE_LINES).map((line, at) => (
                  <bdi key={at}>{line}</bdi>
                ))}
              </>
            )}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
