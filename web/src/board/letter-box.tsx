/**
 * An unseen text box that takes what is typed on a board. Phones and input methods send no useful
 * keys and rewrite what they sent before, so it reports all its letters at each change.
 */
import { useLayoutEffect, useRef } from "preact/hooks";
import { lettersOf } from "../puzzle/letters";
import "./letter-box.css";

/** Always there, so that Backspace has something to delete. */
const PADDING = " ";

interface LetterBoxProps {
  label: string;
  describedBy: string;
  /** The letters that it holds. Setting none begins a new run of typing. */
  letters: readonly string[];
  onLetters(letters: string[]): void;
  /** Backspace, with no letter to take back. */
  onErase?(): void;
  /** Keeps a phone's keyboard away. */
  idle: boolean;
}

export function LetterBox(props: LetterBoxProps) {
  const { letters } = props;
  const box = useRef<HTMLInputElement>(null);
  // Text that already agrees is left alone, since setting it would end a composition.
  useLayoutEffect(() => {
    const input = box.current as HTMLInputElement;
    const text = letters.join("");
    if (!input.value || lettersOf(input.value).join("") !== text) input.value = PADDING + text;
  });

  const onInput = (event: InputEvent) => {
    const input = event.currentTarget as HTMLInputElement;
    // WebKit deletes a composition's text, such as a lone accent, just before it commits it.
    const deletes = !input.value || /^delete(?!Composition)/.test(event.inputType);
    input.value ||= PADDING;
    if (deletes && !letters.length) props.onErase?.();
    else props.onLetters(lettersOf(input.value));
  };
  return (
    <input
      ref={box}
      class="letter-box"
      type="text"
      tabIndex={0}
      aria-label={props.label}
      aria-describedby={props.describedBy}
      autocomplete="off"
      autocapitalize="characters"
      autoCorrect="off"
      spellcheck={false}
      enterKeyHint="next"
      inputMode={props.idle ? "none" : "text"}
      onFocus={({ currentTarget: input }) => {
        input.setSelectionRange(input.value.length, input.value.length);
      }}
      onInput={onInput}
    />
  );
}
