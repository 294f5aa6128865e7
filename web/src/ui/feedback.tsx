import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../messages/say";
import { Button } from "./button";

interface NoticeProps {
  tone?: "info" | "warning" | "error";
  children: ComponentChildren;
  /** Buttons that offer the way out. */
  remedy?: ComponentChildren;
}

export function Notice({ tone = "info", children, remedy }: NoticeProps) {
  return (
    <div class={`notice ${tone}`} role={tone === "error" ? "alert" : undefined}>
      <div>{children}</div>
      {remedy && <div class="row">{remedy}</div>}
    </div>
  );
}

interface ProgressProps {
  label: string;
  /** Left out when the amount of work is unknown. */
  fraction?: number;
  onStop?(): void;
}

const UNNOTICED_MS = 250;

/** Shows nothing at first, so that quick work does not flash. */
export function Progress({ label, fraction, onStop }: ProgressProps) {
  const [noticeable, setNoticeable] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setNoticeable(true), UNNOTICED_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!noticeable) return null;
  return (
    <div class="progress">
      <div>
        <span>{label}</span>
        <progress key={fraction === undefined} aria-label={label} value={fraction} />
      </div>
      {onStop && (
        <Button icon="stop" onClick={onStop}>
          {say("ui.stop")}
        </Button>
      )}
    </div>
  );
}
