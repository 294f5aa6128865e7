import { useMemo } from "preact/hooks";
import type { Game, GameProps } from "../../../play/game";
import { GameView } from "../../../play/game-view";
import { TracingBoard } from "../../../play/tracing-board";
import { useSession } from "../../../play/use-session";
import { startsHidden } from "./hidden-list";
import { SearchList } from "./list";
import { SearchLogic } from "./logic";
import { searchDescriber, searchScene } from "./scene";

function View(props: GameProps) {
  const logic = useMemo(
    () => new SearchLogic(props.puzzle, startsHidden(props.puzzle)),
    [props.puzzle],
  );
  const session = useSession(logic, props);
  const [state, selection] = [session.state.value, session.selection.value];
  const { dragged, picked, listHidden } = selection;
  const scene = searchScene(logic, { state, selection }, session.revealed.value);
  const describe = useMemo(() => searchDescriber(logic, state), [logic, state]);
  // A drag redraws the board at every cell, and need not redraw a list of a thousand words.
  const list = useMemo(
    () => <SearchList {...{ logic, session, picked, listHidden }} />,
    [session, picked, listHidden],
  );
  return (
    <GameView
      {...props}
      {...{ session, list }}
      board={(keysId) => <TracingBoard {...{ logic, session, scene, describe, keysId }} />}
      spelled={logic.grid.spelling(dragged)}
    />
  );
}

export const game: Game = { View };
