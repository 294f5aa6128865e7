/** Labelled form controls. Each takes a value and reports its change. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Control<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export type Choices<Value> = readonly (readonly [value: Value, label: string])[];

interface FieldProps {
  label: string;
  hint?: ComponentChildren;
  /** Small buttons at the end of the label's line. */
  tools?: ComponentChildren;
  children(link: { id: string; "aria-describedby": string | undefined }): ComponentChildren;
}

export function Field({ label, hint, tools, children }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <div class="field-head">
        <label for={id}>{label}</label>
        {tools}
      </div>
      {children({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <div class="hint" id={`${id}-hint`}>
          {hint}
        </div>
      )}
    </div>
  );
}

type Labelled<Value> = Control<Value> & Pick<FieldProps, "hint" | "tools">;

export function TextField(props: Labelled<string> & { placeholder?: string }) {
  return (
    <Field {...props}>
      {(link) => (
        <input
          {...link}
          type="text"
          dir={props.value ? "auto" : undefined}
          autocomplete="off"
          autoCorrect="off"
          value={props.value}
          placeholder={props.placeholder}
          onInput={(event) => props.onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** Reports only whole numbers within the range, and snaps back into it on leaving. */
export function NumberField(props: Labelled<number> & { min: number; max: number }) {
  const { min, max, value, onChange } = props;
  const within = (typed: number) => Math.min(max, Math.max(min, Math.round(typed)));
  return (
    <Field {...props}>
      {(link) => (
        <input
          {...link}
          type="number"
          inputMode="numeric"
          min={min}
          max={max}
          ref={(input) => {
            if (input && input !== document.activeElement) input.valueAsNumber = value;
          }}
          onInput={({ currentTarget: { valueAsNumber: typed } }) => {
            if (typed === within(typed)) onChange(typed);
          }}
          onBlur={({ currentTarget: input }) => {
            const settled = Number.isNaN(input.valueAsNumber) ? value : within(input.valueAsNumber);
            input.valueAsNumber = settled;
            if (settled !== value) onChange(settled);
          }}
        />
      )}
    </Field>
  );
}

export function Select<Value>(props: Labelled<Value> & { choices: Choices<Value> }) {
  return (
    <Field {...props}>
      {(link) => (
        <select
          {...link}
          value={props.choices.findIndex(([value]) => value === props.value)}
          onChange={(event) => {
            const choice = props.choices[event.currentTarget.selectedIndex];
            if (choice) props.onChange(choice[0]);
          }}
        >
          {props.choices.map(([, label], index) => (
            <option key={label} value={index}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A choice among a few, all in view. */
export function Segmented<Value>(
  props: Control<Value> & { choices: Choices<Value>; hideLabel?: boolean },
) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={props.hideLabel ? "visually-hidden" : undefined}>{props.label}</legend>
      <div class="segmented">
        {props.choices.map(([value, label]) => (
          <label key={label}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Checkbox({ label, value, onChange }: Control<boolean>) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
