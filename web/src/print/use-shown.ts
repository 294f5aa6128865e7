import { useEffect, useRef } from "preact/hooks";

/** Brings the stage into view once it shows what was just made: on a phone it is above the form. */
export function useShownWhenMade(running: boolean, laidOut: boolean, wanted: boolean) {
  const stage = useRef<HTMLDivElement>(null);
  const awaited = useRef(false);
  useEffect(() => {
    if (running) awaited.current = true;
    if (running || !laidOut || !awaited.current) return;
    awaited.current = false;
    const typing = document.activeElement?.matches("textarea, [type=text], [type=number]");
    if (wanted && !typing) stage.current?.scrollIntoView({ block: "nearest" });
  }, [running, laidOut]);
  return stage;
}
