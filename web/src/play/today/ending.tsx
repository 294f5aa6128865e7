/** What a game gains by being one of Play's offers: a result, a way back and a next puzzle. */
import { say } from "../../messages/say";
import type { Kinds } from "../../shell/contracts";
import { navigate } from "../../shell/navigation";
import type { LibraryRecord } from "../../storage/library";
import { type Round, roundStore } from "../../storage/rounds";
import { Button } from "../../ui/button";
import type { GameProps, GameStore } from "../game";
import { gameStoreOf } from "../opening";
import { fragmentBehind, fragmentOf } from "./choices";
import { useToday } from "./dates";
import { useRounds } from "./history";
import { type Daily, type Offer, offerAfter, offerAt } from "./offers";
import { bestTime, dailySolves, noteResult, roundOf, streaks } from "./results";
import { ShareResult } from "./share-result";

/** Undefined for a puzzle from anywhere else. */
export async function propsOfRound(
  record: LibraryRecord,
  kinds: Kinds,
): Promise<Partial<GameProps> | undefined> {
  const round = (await roundStore().list()).find(({ puzzle }) => puzzle === record.id);
  const offer = round && offerAt(round.offer);
  if (!offer) return undefined;
  await noteResult(round, record.progress);
  const plain = gameStoreOf(record);
  const store: GameStore = {
    ...plain,
    async update(change) {
      const kept = await plain.update(change);
      noteResult(round, kept?.progress);
      return kept;
    },
  };
  const onLeave = () => navigate(fragmentBehind(offer));
  return { store, onLeave, ending: <Ending {...{ offer, kinds }} /> };
}

function Ending({ offer, kinds }: { offer: Offer; kinds: Kinds }) {
  const rounds = useRounds();
  if (!rounds) return null;
  const next = offerAfter(offer, kinds, (other) => Boolean(roundOf(other, rounds)?.result));
  // Back from the next puzzle leads to the page that lists them, not through every finished game.
  const goOn = () => navigate(next ? fragmentOf(next) : fragmentBehind(offer), { replace: true });
  return (
    <>
      {offer.type === "day" && <Standing {...{ offer, rounds }} />}
      <div class="row actions">
        {offer.type === "day" && <ShareResult page={offer} {...{ rounds, kinds }} />}
        <Button look="primary" icon={next ? "next" : "check"} onClick={goOn}>
          {say(next ? "today.next" : "today.allDone")}
        </Button>
      </div>
    </>
  );
}

function Standing({ offer, rounds }: { offer: Daily; rounds: readonly Round[] }) {
  const today = useToday();
  const { result, begun = today } = roundOf(offer, rounds) ?? {};
  if (!result) return null;
  if (result === "revealed") return <p class="today-standing">{say("today.doesNotCount")}</p>;
  const solves = dailySolves(rounds);
  const days = begun <= offer.day ? streaks(solves, today).current : 0;
  const hasRivals = solves.filter(({ kind }) => kind === offer.kind).length > 1;
  const news = [
    days > 1 && say("today.streak", { days }),
    hasRivals && bestTime(solves, offer.kind) === result.seconds && say("today.newBest"),
  ].filter(Boolean);
  return news.length ? <p class="today-standing">{news.join(" · ")}</p> : null;
}
