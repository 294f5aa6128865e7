import type { ReadonlySignal } from "@preact/signals";
import { say } from "../messages/say";
import { Button } from "../ui/button";
import { clockTime } from "../ui/clock";
import { Menu } from "../ui/containers";
import { UndoBar } from "../work/undo-bar";
import type { GameProps, Score } from "./game";
import type { Session } from "./session";

/** The title, the score and the clock, and the buttons that every kind has. */
export function Controls<State extends Score, Selection>(
  props: Pick<GameProps, "title" | "onLeave" | "aids"> & { session: Session<State, Selection> },
) {
  const { session, title, onLeave } = props;
  const { hints = true, reveal = true, timer = true } = props.aids ?? {};
  const { logic } = session;
  const { solved, over } = session.state.value;
  const help = (name: "check" | "hint" | "revealWord") => ({
    look: "quiet" as const,
    disabled: solved,
    onClick: () => session.act((turn) => logic[name]?.(turn) ?? {}),
  });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only leaves the focus, and so the typing, in the grid
    <div class="play-controls" onMouseDown={(event) => event.preventDefault()}>
      {onLeave && (
        <Button look="quiet" icon="previous" label={say("ways.back")} onClick={onLeave} />
      )}
      <div class="play-heading">
        <h2 dir="auto" title={title}>
          {title}
        </h2>
        <p class="hint">
          <span role="status">
            {solved ? say("play.solved") : say(logic.status(session.state.value))}
          </span>
          {timer && <span> · </span>}
          {timer && <Timer seconds={session.seconds} />}
        </p>
      </div>
      <UndoBar history={session} />
      {hints && logic.check && <Button {...help("check")} icon="check" label={say("play.check")} />}
      {hints && <Button {...help("hint")} icon="hint" label={say("play.hint")} />}
      <Menu title={say("play.menu")}>
        {reveal && (
          <>
            <Button {...help("revealWord")} icon="eye">
              {say("play.revealOne")}
            </Button>
            <Button look="quiet" icon="eye" disabled={over} onClick={() => session.revealAll()}>
              {say("play.revealAll")}
            </Button>
          </>
        )}
        <Button look="quiet" icon="restart" onClick={() => session.restart()}>
          {say("play.restart")}
        </Button>
      </Menu>
    </div>
  );
}

/** Apart, so that nothing else is redrawn each second. */
function Timer({ seconds }: { seconds: ReadonlySignal<number> }) {
  return (
    <span role="timer" aria-label={say("play.time")}>
      {clockTime(seconds.value)}
    </span>
  );
}
