/** Joins controls to the work. */
import type { Work } from "../work/work";
import type { Forms, PrintWork } from "./state";
import type { PrintAction } from "./work";

export type Editor = Work<PrintWork, PrintAction>;

/** Gives the `value` and `onChange` of the control for any field of a form. */
export type Controls<Form> = <Field extends keyof Form>(
  field: Field,
) => { value: Form[Field]; onChange(value: Form[Field]): void };

export function controlsOf<Name extends keyof Forms>(
  work: Editor,
  form: Name,
): Controls<Forms[Name]> {
  const values: Forms[Name] = work.state.value[form];
  return (field) => ({
    value: values[field],
    onChange: (value) =>
      work.dispatch({ type: "choose", form, change: { [field]: value } } as PrintAction),
  });
}
