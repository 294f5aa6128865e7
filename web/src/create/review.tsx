import { say } from "../messages/say";
import { Button } from "../ui/button";
import { Notice } from "../ui/feedback";
import type { CreateHistory } from "./controller";
import type { PreviewProps } from "./maker";
import { type Layout, matchesInput } from "./work";

const MOST_NAMED = 4;

interface ReviewProps extends Pick<PreviewProps, "picked" | "setPicked"> {
  work: CreateHistory;
  layout: Layout | undefined;
}

/** What the user should know of the puzzle: words still to place, faults, and notices. */
export function Review({ work, layout, picked, setPicked }: ReviewProps) {
  const { unplaced = [], faults = [], notices = [], byHand } = layout ?? {};
  const texts = [...new Set(faults.map((fault) => say(fault.message)))];
  const mend = (
    <Button
      look="primary"
      disabled={!matchesInput(work.state.value)}
      onClick={() => work.dispatch({ type: "mend" })}
    >
      {say(byHand ? "make.finish" : "ui.fix")}
    </Button>
  );
  return (
    <div class="stack create-review" role="status" aria-atomic="false">
      {unplaced.length > 0 && (
        <div class="create-waiting">
          <p class="hint">{say("make.waiting")}</p>
          {unplaced.map(({ text }) => (
            <Button
              key={text}
              pressed={text === picked}
              onClick={() => setPicked(text === picked ? undefined : text)}
            >
              <bdi>{text}</bdi>
            </Button>
          ))}
        </div>
      )}
      {texts.length > 0 && (
        <Notice tone={byHand ? "info" : "warning"} remedy={mend}>
          {texts.slice(0, MOST_NAMED).map((text) => (
            <p key={text}>{text}</p>
          ))}
          {texts.length > MOST_NAMED && (
            <p>{say("editing.moreFaults", { count: texts.length - MOST_NAMED })}</p>
          )}
        </Notice>
      )}
      {notices.map((notice) => (
        <Notice key={say(notice)}>{say(notice)}</Notice>
      ))}
    </div>
  );
}
