import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Game, GameProps } from "../../../play/game";
import { GameView } from "../../../play/game-view";
import { TracingBoard } from "../../../play/tracing-board";
import { useSession } from "../../../play/use-session";
import { TrailsList } from "./list";
import { TrailsLogic } from "./logic";
import { trailsDescriber, trailsScene } from "./scene";

function View(props: GameProps) {
  const { puzzle, aids } = props;
  const dictionary = useSignal<ReadonlySet<string> | undefined>(undefined);
  const mayEarn = /^en\b/i.test(puzzle.language) && aids?.hints !== false;
  const logic = useMemo(
    () => new TrailsLogic(puzzle, (word) => mayEarn && Boolean(dictionary.peek()?.has(word))),
    [puzzle],
  );
  const session = useSession(logic, props);
  const [state, selection] = [session.state.value, session.selection.value];
  const { traced } = selection;
  const scene = trailsScene(logic, state, selection);
  const describe = useMemo(() => trailsDescriber(logic, state), [logic, state]);

  // The dictionary is several times the size of the game, so it waits for the first letter.
  const asked = useRef(false);
  useEffect(() => {
    if (!mayEarn || asked.current || !traced.length) return;
    asked.current = true;
    englishWords().then((words) => {
      dictionary.value = words;
    });
  });

  const earns = mayEarn && dictionary.value !== undefined;
  return (
    <GameView
      {...props}
      session={session}
      list={<TrailsList {...{ logic, session, earns }} />}
      board={(keysId) => <TracingBoard {...{ logic, session, scene, describe, keysId }} />}
      spelled={logic.grid.spelling(traced)}
    />
  );
}

/** Undefined if they cannot be downloaded: the game goes on without them. */
async function englishWords(): Promise<ReadonlySet<string> | undefined> {
  try {
    const { dictionaryLoader } = await import("../../../offline/dictionary");
    return new Set((await dictionaryLoader()()).split("\n"));
  } catch {
    return undefined;
  }
}

export const game: Game = { View };
