import { useEffect, useState } from "preact/hooks";
import { engine } from "../engine/client";
import { type Message, say } from "../messages/say";
import type { Puzzle } from "../puzzle/types";
import { Button } from "../ui/button";
import { Notice } from "../ui/feedback";

/** The faults of a puzzle that came as a bare file or link. Sharing does not wait for them. */
export function useFoundFaults(puzzle: Puzzle | undefined): Message[] {
  const [found, setFound] = useState<Message[]>([]);
  useEffect(() => {
    if (!puzzle) return;
    const checking = new AbortController();
    engine.run("printing.faults", puzzle, { signal: checking.signal }).then(setFound, () => {});
    return () => checking.abort();
  }, [puzzle]);
  return found;
}

export function Faults({ faults, onSeen }: { faults: readonly Message[]; onSeen?(): void }) {
  return (
    <Notice
      tone="warning"
      remedy={onSeen && <Button onClick={onSeen}>{say("share.anyway")}</Button>}
    >
      {say("share.faulty")}
      <ul class="share-faults">
        {[...new Set(faults.map((fault) => say(fault)))].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </Notice>
  );
}
