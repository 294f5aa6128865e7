/** Keeps the pages in step with the puzzles and the choices. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { engine } from "../engine/client";
import { OperationError, type Request } from "../engine/engine";
import type { Message } from "../messages/say";
import type { Puzzle } from "../puzzle/types";
import { type Preview, type Printout, pagesFrom } from "./page";

const TYPING_PAUSE_MS = 150;

type Layout = Request<"printing.pages"> & { puzzles: readonly Puzzle[] };

async function layOut(layout: Layout, signal: AbortSignal): Promise<Printout> {
  const previews: Preview[] = [];
  const onProgress = (more: Preview[]) => previews.push(...more);
  const rest = await engine.run("printing.pages", layout, { signal, onProgress });
  return { ...rest, pages: pagesFrom(previews) };
}

interface Outcome {
  printout?: Printout;
  refusal?: Message;
}

/** While `pending`, the pages are still those of the layout before. */
export function usePrintout(layout: Layout): Outcome & { pending: boolean } {
  const { puzzles, ...choices } = layout;
  const content = useMemo(() => JSON.stringify(puzzles), [puzzles]);
  const style = JSON.stringify(choices);
  const [last, setLast] = useState<Outcome & { content: string; style: string }>();
  const pending = last?.content !== content || last.style !== style;
  useEffect(() => {
    if (!puzzles.length) return setLast(undefined);
    if (!pending) return;
    const controller = new AbortController();
    const start = () =>
      layOut(layout, controller.signal).then(
        (printout) => setLast({ content, style, printout }),
        (error) => {
          if (error instanceof OperationError) setLast({ content, style, refusal: error.reason });
          else if (!controller.signal.aborted) throw error;
        },
      );
    const timer = setTimeout(start, last ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [content, style]);
  if (!puzzles.length) return { pending: false };
  return { printout: last?.printout, refusal: pending ? undefined : last?.refusal, pending };
}
