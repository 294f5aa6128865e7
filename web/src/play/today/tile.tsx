/** One offer, as a link that shows how far the player has got with it. */
import { Fragment } from "preact";
import { markColour } from "../../board/marks";
import { say } from "../../messages/say";
import { KINDS, type Kind } from "../../puzzle/types";
import type { Kinds } from "../../shell/contracts";
import type { Progress } from "../../storage/record";
import type { Result } from "../../storage/rounds";
import { clockTime } from "../../ui/clock";
import { Icon } from "../../ui/icon";
import { fragmentOf } from "./choices";
import type { History } from "./history";
import type { Offer } from "./offers";
import { roundOf } from "./results";

interface TileProps {
  offer: Offer;
  kinds: Kinds;
  history: History;
  /** Stands under the kind's name. */
  details: readonly (string | false | undefined)[];
}

export function Tile({ offer, kinds, history, details }: TileProps) {
  const round = roundOf(offer, history.rounds);
  const record = round && history.records.get(round.puzzle);
  return (
    <li>
      <a class="today-tile" href={`#${record ? `play/${record.id}` : fragmentOf(offer)}`}>
        <Emblem kind={offer.kind} kinds={kinds} />
        <span class="today-names">
          <b>{say(kinds[offer.kind].name)}</b>{" "}
          <span>
            {details.filter(Boolean).map((text, index) => (
              <Fragment key={index}>
                {index > 0 && " · "}
                <bdi>{text}</bdi>
              </Fragment>
            ))}
          </span>
        </span>{" "}
        <State result={round?.result} progress={record?.progress} />
      </a>
    </li>
  );
}

function State({ result, progress }: { result?: Result; progress?: Progress }) {
  if (typeof result === "object") {
    return (
      <span class="today-state today-solved">
        <Icon name="check" />
        <span class="visually-hidden">{say("play.solved")}</span> {clockTime(result.seconds)}
      </span>
    );
  }
  if (progress && !progress.summary.solved) {
    return <span class="today-state today-begun">{say("library.progress", progress.summary)}</span>;
  }
  if (result) return <span class="today-state">{say("today.revealed")}</span>;
  return <span class="today-state today-new">{say("ui.play")}</span>;
}

export function Emblem({ kind, kinds }: { kind: Kind; kinds: Kinds }) {
  const cells = [...kinds[kind].emblem.replaceAll("/", "")];
  const lookOf = (cell: string) => (cell === "." ? "today-gap" : cell === "-" ? "" : "today-lit");
  return (
    <span
      class="today-emblem"
      aria-hidden="true"
      style={{ "--mark": markColour(KINDS.indexOf(kind)) }}
    >
      {cells.map((cell, index) => (
        <i key={index} class={lookOf(cell)} data-letter={cell} />
      ))}
    </span>
  );
}
