/** What a class set and a book both say of their making. */
import type { ReadonlySignal } from "@preact/signals";
import { Working } from "../engine/status";
import { type Message, say } from "../messages/say";

interface Stoppable {
  /** Set while it runs. With no total, the words are being read. */
  progress: ReadonlySignal<{ done: number; total: number } | undefined>;
  stop(): void;
}

export function MakingProgress({ making }: { making: Stoppable }) {
  const progress = making.progress.value;
  if (!progress) return null;
  return (
    <Working
      label={progress.total ? say("print.madeSoFar", progress) : say("print.reading")}
      fraction={progress.total ? progress.done / progress.total : undefined}
      onStop={() => making.stop()}
    />
  );
}

export function Lines({ label, lines }: { label: string; lines: readonly Message[] }) {
  const texts = [...new Set(lines.map((line) => say(line)))];
  return (
    <ul class="print-report" aria-label={label} tabIndex={texts.length > 1 ? 0 : undefined}>
      {texts.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}
