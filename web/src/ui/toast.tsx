import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reasonOf, say } from "../messages/say";
import { Button } from "./button";
import { keepClearOfControls } from "./toast-place";

interface ToastOptions {
  /** An error stays until it is dismissed. Anything else gives way to the next. */
  tone?: "info" | "error";
  action?: { label: string; run(): void };
}

const toasts = signal<(ToastOptions & { message: string })[]>([]);

/** Shows, and speaks, a short message about something that just happened. */
export function toast(message: string, options: ToastOptions = {}): void {
  const item = { message, ...options };
  const errors = toasts.peek().filter((x) => x.tone === "error" && x.message !== message);
  toasts.value = [...errors, item].slice(-3);
  if (options.tone !== "error") setTimeout(() => dismiss(item), options.action ? 12_000 : 4000);
}

/** For `catch`. */
export function toastError(error: unknown): void {
  toast(say(reasonOf(error)), { tone: "error" });
}

function dismiss(item: object): void {
  toasts.value = toasts.value.filter((other) => other !== item);
}

export function Toasts() {
  const box = useRef<HTMLDivElement>(null);
  const shown = toasts.value;
  useLayoutEffect(() => {
    if (box.current && shown.length) return keepClearOfControls(box.current);
  }, [shown]);
  return (
    <div ref={box} class="toasts" aria-live="polite">
      {shown.map((item) => (
        <div key={item.message} class="toast" role={item.tone === "error" ? "alert" : undefined}>
          <span>{item.message}</span>
          {item.action && (
            <Button
              look="quiet"
              onClick={() => {
                dismiss(item);
                item.action?.run();
              }}
            >
              {item.action.label}
            </Button>
          )}
          <Button
            look="quiet"
            icon="close"
            label={say("ui.dismiss")}
            onClick={() => dismiss(item)}
          />
        </div>
      ))}
    </div>
  );
}
