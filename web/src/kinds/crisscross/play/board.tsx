import { useMemo } from "preact/hooks";
import { Board } from "../../../board/board";
import { LetterBox } from "../../../board/letter-box";
import { SpokenGrid } from "../../../board/spoken-grid";
import { cellLabel } from "../../../board/wording";
import { say } from "../../../messages/say";
import type { Session } from "../../../play/session";
import type { Position } from "../../../puzzle/types";
import { stepTo, switchDirection } from "./cursor";
import type { FillLogic } from "./logic";
import { contentsOf, describeCell, fillScene } from "./scene";
import type { FillSelection, FillState } from "./state";
import { erase, letGo, type } from "./writing";

export interface FillProps {
  logic: FillLogic;
  session: Session<FillState, FillSelection>;
}

export function FillBoard({ logic, session, keysId }: FillProps & { keysId: string }) {
  const { puzzle, grid } = logic;
  const [state, selection] = [session.state.value, session.selection.value];
  const { box, run, wrong, summons } = selection;
  const contents = useMemo(() => contentsOf(logic, state, wrong), [logic, state, wrong]);
  const describe = useMemo(
    () => (position: Position) => describeCell(contents(grid.cell(position))),
    [contents],
  );
  const cursor = grid.position(selection.cursor);

  const onKey = (event: KeyboardEvent) => {
    // Within a word such as POLAR BEAR, a space is only passed over.
    const midWord = run?.letters.length && !run.covered.has(selection.cursor);
    if (event.key === "Escape") session.act(letGo);
    else if (event.key === " " && !midWord) session.act(switchDirection);
    else if (event.key === "Enter") session.act((turn) => logic.enter(turn, event.shiftKey));
    else if (event.key === "Delete") session.act((turn) => erase(turn, false));
    else return;
    event.preventDefault();
  };
  const isTypable = (letter: string) => !logic.slots.digits || /^[0-9]$/.test(letter);
  const node = (
    <LetterBox
      key={box.number}
      label={cellLabel(describe(cursor), cursor)}
      describedBy={keysId}
      letters={run?.letters ?? []}
      onLetters={(letters) => session.act((turn) => type(turn, letters.filter(isTypable)))}
      onErase={() => session.act((turn) => erase(turn, true))}
      idle={state.solved || logic.slots.digits}
    />
  );
  return (
    <Board
      {...fillScene(logic, { state, selection }, contents)}
      rtl={puzzle.rtl}
      reveal={cursor}
      onTap={(position) => session.act((turn) => logic.tap(turn, grid.cell(position)))}
    >
      <SpokenGrid
        {...{ describe, cursor, onKey, summons }}
        grid={puzzle.grid}
        rtl={puzzle.rtl}
        label={say("play.grid")}
        describedBy={keysId}
        onCursor={(position) => session.act((turn) => stepTo(turn, grid.cell(position)))}
        editor={{ at: grid.position(box.cell), node }}
      />
    </Board>
  );
}
