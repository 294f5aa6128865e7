/** A game in progress: the controls, the board, what was last said, and the list. */
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../messages/say";
import { Button } from "../ui/button";
import { Notice } from "../ui/feedback";
import { Confetti, Verdict } from "./celebration";
import { Controls } from "./controls";
import type { GameProps, Score } from "./game";
import "./play.css";
import type { Session } from "./session";

interface GameViewProps<State extends Score, Selection> extends GameProps {
  session: Session<State, Selection>;
  /** `keysId` names the text that explains the keys. */
  board(keysId: string): ComponentChildren;
  list: ComponentChildren;
  /** Letters that a finger hides, shown in place of the remark. */
  spelled?: string;
}

export function GameView<State extends Score, Selection>(props: GameViewProps<State, Selection>) {
  const { session, title, onLeave, aids, spelled } = props;
  const keysId = useId();
  const solved = session.solved.value;
  const { seen, spoken, number } = session.remark.value;
  const seenUnsolved = useRef(false);
  seenUnsolved.current ||= !solved;
  useLayoutEffect(() => scrollTo(0, 0), []);
  const leave = onLeave && (
    <Button look="primary" icon="next" onClick={onLeave}>
      {say("ways.more")}
    </Button>
  );
  return (
    <div class="play full-screen">
      <div class="card play-card">
        <Controls {...{ session, title, onLeave, aids }} />
        {session.newer && <Notice tone="warning">{say("play.newerGame")}</Notice>}
        {session.deleted.value && (
          <Notice
            tone="warning"
            remedy={
              <Button onClick={() => session.store.restore()}>{say("library.restore")}</Button>
            }
          >
            {say("play.deleted")}
          </Notice>
        )}
        {props.board(keysId)}
        <div class={`play-remark${solved ? " play-verdict" : ""}`}>
          <p aria-live="polite" class={spelled && !solved ? "visually-hidden" : undefined}>
            {solved ? (
              <Verdict session={session} />
            ) : (
              <span key={number}>
                {seen.map((sentence) => say(sentence)).join(" ")}
                <span class="visually-hidden">{spoken.map((sentence) => ` ${say(sentence)}`)}</span>
              </span>
            )}
          </p>
          {spelled && !solved && (
            <p class="play-spelled" dir={session.puzzle.rtl ? "rtl" : "ltr"} aria-hidden="true">
              {spelled}
            </p>
          )}
          {solved && (props.ending ?? leave)}
        </div>
        {solved && seenUnsolved.current && !session.revealed.value && <Confetti />}
      </div>
      <div class="stack play-side">
        {props.list}
        <p class="hint play-keys" id={keysId}>
          {say(session.logic.keys)}
        </p>
      </div>
      {props.children}
    </div>
  );
}
