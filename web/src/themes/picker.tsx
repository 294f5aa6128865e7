/** A button that opens the themes, to search and choose from. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { lazy } from "../ui/lazy";
import type { Theme } from "./themes";

interface ThemePickerProps {
  /** `count` is how many of its words are wanted. */
  onPick(theme: Theme, count: number): void;
  /** Whether to ask for the count. */
  counts?: boolean;
  /** The language to open in, if not the one that was last chosen here. */
  language?: string;
  look?: "link";
  children: ComponentChildren;
}

const ThemeDialog = lazy(async () => (await import("./dialog")).ThemeDialog);

export function ThemePicker({ onPick, counts, language, look, children }: ThemePickerProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {open && <ThemeDialog {...{ onPick, counts, language }} onClose={() => setOpen(false)} />}
    </>
  );
}
