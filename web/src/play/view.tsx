import { useEffect, useMemo, useState } from "preact/hooks";
import { type Message, say } from "../messages/say";
import type { Kinds, ViewProps } from "../shell/contracts";
import { useIncoming } from "../shell/incoming";
import { fragment, navigate } from "../shell/navigation";
import type { LibraryRecord, PuzzleWithRecipe } from "../storage/record";
import { useTitled } from "../storage/titles";
import { Notice } from "../ui/feedback";
import { lazy } from "../ui/lazy";
import type { Game, GameProps } from "./game";
import { addToPlay, gameStoreOf, namesPuzzle, recordAt } from "./opening";
import "./play.css";
import { reasonOf } from "../messages/say";
import { titleOf } from "./wording";

interface Playing {
  record: LibraryRecord;
  game: Game;
  /** What it gains by being one of Play's own offers. */
  round?: Partial<GameProps>;
}

// Apart, so that a link does not pay for it.
const Lobby = lazy(async () => (await import("./today/lobby")).Lobby);

export function PlayView(props: ViewProps) {
  const address = fragment.value;
  const [opened, setOpened] = useState<{ address: string; playing?: Playing }>();
  const [failure, setFailure] = useState<Message>();
  const [receiving, setReceiving] = useState(false);
  const fail = (error: unknown) => setFailure(reasonOf(error));

  useEffect(() => {
    if (opened) setFailure(undefined);
    let current = true;
    playingAt(address, props.kinds)
      .catch((error) => void (current && fail(error)))
      .then((playing) => current && setOpened({ address, playing }));
    return () => {
      current = false;
    };
  }, [address]);

  const play = async (given: PuzzleWithRecipe) => {
    // Back from a puzzle that another view sent leads to that view, not to the start page.
    const replace = opened === undefined;
    setFailure(undefined);
    setReceiving(replace);
    await addToPlay(given).then(({ id }) => navigate(`play/${id}`, { replace }), fail);
    setReceiving(false);
  };
  useIncoming("play", (incoming) => incoming.type === "puzzle" && play(incoming));

  const isSettled = opened?.address === address;
  // The lobby stays while its own address changes, and so keeps its themes and the focus.
  if (receiving || !opened || (!isSettled && namesPuzzle(address))) return null;
  return (
    <>
      {failure && <Notice tone="error">{say(failure)}</Notice>}
      {isSettled && opened.playing ? (
        <OpenGame key={address} {...props} {...opened.playing} />
      ) : (
        <Lobby {...props} address={namesPuzzle(address) ? "" : address.slice("play/".length)} />
      )}
    </>
  );
}

async function playingAt(address: string, kinds: Kinds): Promise<Playing | undefined> {
  const record = await recordAt(address);
  if (!record) return undefined;
  const [game, round] = await Promise.all([
    kinds[record.puzzle.kind].game(),
    address.startsWith("p=")
      ? undefined
      : import("./today/ending").then(({ propsOfRound }) => propsOfRound(record, kinds)),
  ]);
  return { record, game, round };
}

function OpenGame({ record, game: { View }, round, kinds, Actions }: ViewProps & Playing) {
  const store = useMemo(() => gameStoreOf(record), [record]);
  const titled = useTitled(record.puzzle);
  return (
    <View
      puzzle={record.puzzle}
      title={titleOf(titled, kinds)}
      progress={record.progress}
      store={store}
      onLeave={() => navigate("play")}
      {...round}
    >
      <Actions puzzle={titled} recipe={record.recipe} />
    </View>
  );
}
