import type { ComponentChildren } from "preact";
import { say } from "../messages/say";
import { Field } from "./fields";

// Laying out much more than this in a text box freezes the page for seconds.
const EDITABLE_CHARACTERS = 100_000;
const EDITABLE_LINES = 10_000;
const PREVIEW_CHARACTERS = 2000;
// Under dir="auto", Chromium takes four times as long to fill a box with thousands of lines.
const MANY_LINES = 1000;

const linesIn = (text: string) => text.split("\n", EDITABLE_LINES + 1).length;
const isTooLong = (text: string) =>
  text.length > EDITABLE_CHARACTERS || linesIn(text) > EDITABLE_LINES;

interface TextAreaProps {
  label: string;
  value: string;
  onChange(value: string): void;
  rows: number;
  placeholder?: string;
  hint?: ComponentChildren;
  tools?: ComponentChildren;
  /** Fixed-width and unwrapped, so that rows line up. */
  grid?: boolean;
  /** Unwrapped, with wide tab stops, so that a spreadsheet's columns line up. */
  table?: boolean;
  /** The text is an example: entering the box selects it, so that typing or pasting replaces it. */
  example?: boolean;
}

export function TextArea({ value, onChange, ...props }: TextAreaProps) {
  const tooLong = isTooLong(value);
  const long = !tooLong && linesIn(value) > MANY_LINES;
  const hint = tooLong ? (
    <>
      {props.hint}
      <p>
        {say("ui.tooLongToEdit")}{" "}
        <button type="button" class="link" onClick={() => onChange("")}>
          {say("ui.emptyBox")}
        </button>
      </p>
    </>
  ) : (
    props.hint
  );
  return (
    <Field label={props.label} tools={props.tools} hint={hint}>
      {(link) => (
        <textarea
          {...link}
          class={props.grid ? "grid-text" : props.table ? "table-text" : undefined}
          rows={props.rows}
          dir={value && !long ? "auto" : undefined}
          style={long ? { unicodeBidi: "plaintext" } : undefined}
          spellcheck={false}
          autocapitalize={props.grid ? "characters" : "off"}
          autocomplete="off"
          // In lower case it would be set as a property, for which any text means true.
          autoCorrect="off"
          placeholder={props.placeholder}
          value={tooLong ? `${value.slice(0, PREVIEW_CHARACTERS)}…` : value}
          onFocus={(event) => props.example && event.currentTarget.select()}
          readOnly={tooLong}
          onInput={(event) => onChange(event.currentTarget.value)}
          onPaste={(event) => {
            const pasted = event.clipboardData?.getData("text/plain") ?? "";
            if (!pasted || !(tooLong || isTooLong(pasted))) return;
            event.preventDefault();
            const { selectionStart: start, selectionEnd: end } = event.currentTarget;
            onChange(tooLong ? pasted : value.slice(0, start) + pasted + value.slice(end));
          }}
        />
      )}
    </Field>
  );
}
