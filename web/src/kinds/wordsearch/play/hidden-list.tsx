/** Playing without the list. The choice is remembered, so that the next list is never seen. */
import { say } from "../../../messages/say";
import type { Session } from "../../../play/session";
import type { Puzzle } from "../../../puzzle/types";
import { once } from "../../../storage/once";
import { preference } from "../../../storage/preference";
import type { SearchSelection, SearchState } from "./state";

const chosen = once(() => preference("search-list", { hidden: false }));

export function startsHidden(puzzle: Puzzle): boolean {
  return isPlayersChoice(puzzle) ? chosen().value.hidden : Boolean(puzzle.unlisted);
}

/** Clues are the puzzle itself, and so is a list that its maker left out. */
function isPlayersChoice({ entries, unlisted }: Puzzle): boolean {
  return !unlisted && !entries.some(({ clue }) => clue);
}

export function ListSwitch(props: {
  session: Session<SearchState, SearchSelection>;
  listHidden: boolean;
}) {
  const { session, listHidden } = props;
  if (!isPlayersChoice(session.puzzle)) return null;
  const change = () => {
    chosen().value = { hidden: !listHidden };
    session.act(() => ({ selection: { listHidden: !listHidden }, remark: [] }));
  };
  return (
    <button type="button" class="link play-note" onClick={change}>
      {say(listHidden ? "ways.showList" : "ways.hideList")}
    </button>
  );
}
