/** On a phone the boxes, the board and the results lie one under another. */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Keeps the part that the user is dealing with in sight. */
export function useScrolling(welcoming: boolean, awaitsPicture: boolean) {
  const side = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const card = useRef<HTMLDivElement>(null);
  const topOf = (part: typeof card) => part.current?.getBoundingClientRect().top ?? 0;
  const showStage = () => {
    if (topOf(stage) <= topOf(side)) return;
    side.current?.querySelector<HTMLElement>("textarea:focus")?.blur(); // puts the keyboard away
    stage.current?.scrollIntoView();
  };
  const showBoard = () => {
    if (topOf(card) < 0) card.current?.scrollIntoView({ block: "nearest" });
  };

  // The boxes lie under the example, and move to the top once they are used.
  useLayoutEffect(() => {
    const used = document.activeElement;
    if (side.current?.contains(used)) used?.scrollIntoView({ block: "nearest" });
  }, [welcoming]);

  useEffect(() => {
    if (awaitsPicture) showStage();
  }, [awaitsPicture]);

  return { side, stage, card, showStage, showBoard };
}
