/** One puzzle and nothing else: what a pupil's link, an embed, a file and a course all show. */
import { useComputed } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { LANGUAGE } from "../messages/language";
import { reasonOf, say } from "../messages/say";
import type { GameProps } from "../play/game";
import { checkPlayable } from "../play/playable";
import { titleOf } from "../play/wording";
import type { Handout } from "../puzzle/terms";
import type { Kinds } from "../shell/contracts";
import { Button } from "../ui/button";
import { Notice } from "../ui/feedback";
import { scoreOf } from "./attempt";
import "./classroom.css";
import { HandIn } from "./hand-in";
import type { Register } from "./register";

export interface Loaded extends Handout {
  title: string;
  View: ComponentType<GameProps>;
}

/** Throws, for the user, if the puzzle cannot be played. */
export async function loadHandout(handout: Handout, kinds: Kinds): Promise<Loaded> {
  const { puzzle } = handout;
  checkPlayable(puzzle);
  const { View } = await kinds[puzzle.kind].game();
  return { ...handout, View, title: titleOf(puzzle, kinds) };
}

interface PlayerProps extends Loaded {
  register: Register;
  site?: string;
  /** The course takes the result, so the pupil hands nothing in. */
  inCourse?: boolean;
}

export function Player({ puzzle, terms, title, View, register, site, inCourse }: PlayerProps) {
  const [handingIn, setHandingIn] = useState(false);
  const { attempts } = register;
  const current = useComputed(() => attempts.value.current).value;
  const attempt = useComputed(() => attempts.value.all[attempts.value.current]);
  const solved = useComputed(() => attempt.value?.progress?.summary.solved).value;
  const score = useComputed(() => attempt.value?.result && scoreOf(attempt.value.result)).value;
  const store = useMemo(() => register.gameStore(current), [register, current]);
  useEffect(() => {
    document.title = title;
  }, [title]);
  const asks = terms.results && !inCourse;
  const handIn = (look: "primary" | "plain") => (
    <Button look={look} icon="check" onClick={() => setHandingIn(true)}>
      {say("classroom.handIn")}
    </Button>
  );
  const reported = inCourse && score !== undefined && <p>{say("classroom.scored", { score })}</p>;
  return (
    <>
      <h1 class="visually-hidden">{title}</h1>
      {register.unsaved.value && <Notice tone="warning">{say("classroom.unsaved")}</Notice>}
      <View
        key={current}
        {...{ puzzle, title, store }}
        progress={attempt.peek()?.progress}
        aids={terms}
        ending={asks ? handIn("primary") : reported}
      >
        {asks && !solved && <div class="row actions">{handIn("plain")}</div>}
      </View>
      {LANGUAGE !== "en" && <p class="hint pupil-note">{say("language.byModel")}</p>}
      {handingIn && <HandIn {...{ puzzle, register, site }} onClose={() => setHandingIn(false)} />}
    </>
  );
}

export function Refusal({ error }: { error: unknown }) {
  return <Notice tone="error">{say(reasonOf(error))}</Notice>;
}
