import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../messages/say";
import { Button } from "./button";
import "./copy-box.css";
import { Field } from "./fields";

interface CopyBoxProps {
  label: string;
  hint: string;
  text: string;
  /** Left out for a single line. */
  rows?: number;
  /** The Copy button's own words, and what it says afterwards. */
  wording?: [copy: string, copied: string];
  /** Something else is the better way. */
  secondBest?: boolean;
  /** What Send gives to the device's share sheet. */
  sent?: ShareData;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** Says what happened in its own status line, since a modal dialog covers the toasts. */
export function CopyBox({ label, hint, text, rows, sent, ...props }: CopyBoxProps) {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState("");
  const [copyLabel, copied] = props.wording ?? [say("ui.copy"), say("ui.copied")];
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      box.current?.select(); // plain http has no clipboard object, only the older command
      if (!document.execCommand("copy")) return setOutcome(say("share.selected"));
    }
    setOutcome(copied);
  };
  const send = () =>
    navigator.share(sent).catch((error: Error) => {
      if (error.name !== "AbortError") setOutcome(say("share.notSent"));
    });
  const shown = {
    ref: box,
    dir: "auto" as const,
    readOnly: true,
    value: text,
    onFocus: () => box.current?.select(),
  };
  return (
    <>
      <Field label={label} hint={hint}>
        {(link) =>
          rows ? (
            <textarea {...link} {...shown} rows={rows} />
          ) : (
            <input {...link} {...shown} type="text" />
          )
        }
      </Field>
      <div class="row copy-ways">
        <Button look={props.secondBest ? "plain" : "primary"} icon="copy" onClick={copy}>
          {copyLabel}
        </Button>
        {sent && "share" in navigator && (
          <Button icon="share" onClick={send}>
            {say("share.send")}
          </Button>
        )}
        {props.children}
      </div>
      <p class="copy-outcome" aria-live="polite">
        {outcome}
      </p>
    </>
  );
}
