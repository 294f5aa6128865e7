import { say } from "../../messages/say";
import type { Kinds } from "../../shell/contracts";
import { clockTime } from "../../ui/clock";
import { ScrollBox } from "../scroll-box";
import { titleOf } from "../wording";
import type { History } from "./history";
import { Emblem } from "./tile";

interface UnfinishedProps {
  history: History;
  kinds: Kinds;
  /** The ids of games that the page shows elsewhere. */
  except: readonly (string | undefined)[];
}

export function Unfinished({ history, kinds, except }: UnfinishedProps) {
  const games = [...history.records.values()].flatMap(({ id, puzzle, progress }) => {
    if (!progress || progress.summary.solved || except.includes(id)) return [];
    const { done, total, seconds } = progress.summary;
    return (
      <li key={id}>
        <a class="button plain" href={`#play/${id}`}>
          <Emblem kind={puzzle.kind} kinds={kinds} />
          <span class="today-title">
            <bdi>{titleOf(puzzle, kinds)}</bdi>
          </span>
          <span class="hint">
            {say("play.progress", { done, total, time: clockTime(seconds) })}
          </span>
        </a>
      </li>
    );
  });
  if (!games.length) return null;
  return (
    <section class="card today-unfinished">
      <h2>{say("today.continue")}</h2>
      <ScrollBox>
        <ul>{games}</ul>
      </ScrollBox>
    </section>
  );
}
