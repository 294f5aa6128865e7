/** The board of a game whose letters are there already, and are chosen by drag, tap or key. */
import { Board } from "../board/board";
import type { Scene } from "../board/paint";
import type { Drag } from "../board/pointer";
import { SpokenGrid } from "../board/spoken-grid";
import { say } from "../messages/say";
import type { Position } from "../puzzle/types";
import type { Outcome, Score, Turn } from "./game";
import type { Cell } from "./numbered-grid";
import type { Session } from "./session";

interface Tracing<State, Selection> {
  tap(turn: Turn<State, Selection>, cell: Cell): Outcome<Selection>;
  drag(turn: Turn<State, Selection>, drag: Drag): Outcome<Selection>;
  letGo(turn: Turn<State, Selection>): Outcome<Selection>;
  /** Only where letters are chosen one by one. */
  takeBack?(turn: Turn<State, Selection>): Outcome<Selection>;
}

interface TracingBoardProps<State extends Score, Selection> {
  logic: Tracing<State, Selection>;
  session: Session<State, Selection>;
  scene: Scene;
  describe(position: Position): string;
  keysId: string;
}

export function TracingBoard<State extends Score, Selection extends { cursor: Cell }>(
  props: TracingBoardProps<State, Selection>,
) {
  const { logic, session, scene, describe, keysId } = props;
  const [{ puzzle }, { grid }, { over }] = [session, session.logic, session.state.value];
  const cursor = grid.position(session.selection.value.cursor);

  const onTap = (position: Position) => session.act((turn) => logic.tap(turn, grid.cell(position)));
  const onDrag = (drag: Drag) => session.act((turn) => logic.drag(turn, drag));
  const onCursor = (position: Position) =>
    session.act(({ selection }) => ({ selection: { ...selection, cursor: grid.cell(position) } }));
  const onKey = (event: KeyboardEvent) => {
    if (over || !["Enter", " ", "Backspace", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") session.act((turn) => logic.letGo(turn));
    else if (event.key === "Backspace") session.act((x) => logic.takeBack?.(x) ?? logic.letGo(x));
    else if (!event.repeat) session.act((turn) => logic.tap(turn, turn.selection.cursor));
  };
  return (
    <Board {...scene} {...(!over && { onTap, onDrag })} rtl={puzzle.rtl} reveal={cursor}>
      <SpokenGrid
        {...{ describe, cursor, onKey, onCursor }}
        grid={puzzle.grid}
        rtl={puzzle.rtl}
        label={say("play.grid")}
        describedBy={keysId}
      />
    </Board>
  );
}
