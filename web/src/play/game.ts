/** What a kind of puzzle gives to Play, and what Play gives it. */
import type { ComponentChildren, ComponentType } from "preact";
import type { Message } from "../messages/say";
import type { Puzzle } from "../puzzle/types";
import type { Progress } from "../storage/record";
import type { NumberedGrid } from "./numbered-grid";
import type { Move } from "./saved-game";

export interface Game {
  /** Puts the kind's logic, board and list in a GameView. */
  View: ComponentType<GameProps>;
}

export interface GameProps {
  puzzle: Puzzle;
  title: string;
  progress: Progress | undefined;
  store: GameStore;
  /** Leaves this puzzle for another. A pupil has no other. */
  onLeave?(): void;
  /** What a teacher allows. Without it, everything is. */
  aids?: Aids;
  /** Stands beside the verdict once the puzzle is solved. */
  ending?: ComponentChildren;
  /** What stands under the game. */
  children: ComponentChildren;
}

export interface Aids {
  /** Hint and Check. */
  hints: boolean;
  reveal: boolean;
  /** The clock is shown. It runs either way. */
  timer: boolean;
}

/** Where one puzzle's game is kept. Undefined from `read` or `update` means that it was deleted. */
export interface GameStore {
  read(): Promise<{ progress?: Progress } | undefined>;
  /** `change` is pure, and may run more than once. */
  update(
    change: (progress?: Progress) => Progress | undefined,
  ): Promise<{ progress?: Progress } | undefined>;
  /** Keeps a game that is being given up, so that it can be had back. */
  keep(progress: Progress): void;
  /** Undoes the puzzle's deletion. */
  restore(): void;
  /** Calls `listener` when the game may have changed elsewhere. Returns how to stop. */
  watch(listener: () => void): () => void;
}

/**
 * The rules of play, as pure functions. `State` is what the saved moves amount to. `Selection` is
 * what is not saved, such as the cursor.
 */
export interface Logic<State extends Score, Selection> {
  readonly grid: NumberedGrid;
  /** Shown before the first remark. */
  readonly invitation: readonly Message[];
  /** How to play by keyboard. */
  readonly keys: Message;
  stateAfter(moves: readonly Move[]): State;
  firstSelection(state: State): Selection;
  /** The selection once a move was undone or redone, or the game was revealed or restarted. */
  selectionAfter(turn: Turn<State, Selection>, move: Move): Selection;
  status(state: State): Message;
  /** What the solved puzzle has to tell. */
  rewards(state: State): Reward[];
  hint(turn: Turn<State, Selection>): Outcome<Selection>;
  revealWord(turn: Turn<State, Selection>): Outcome<Selection>;
  /** Only where a move can be wrong. */
  check?(turn: Turn<State, Selection>): Outcome<Selection>;
}

export interface Score {
  /** The listed entries that are finished. */
  done: ReadonlySet<number>;
  /** The listed entries that were given away. */
  given: ReadonlySet<number>;
  solved: boolean;
  /** It is solved, and no bonus word is left either. */
  over: boolean;
}

export interface Turn<State, Selection> {
  state: State;
  selection: Selection;
}

/** What comes of a player's input. Whatever is left out stays as it was. */
export interface Outcome<Selection> {
  selection?: Partial<Selection>;
  move?: Move;
  remark?: readonly Message[];
  /** Goes with a remark, and is only spoken: it tells what others can see. */
  spoken?: readonly Message[];
}

export interface Reward {
  label: Message;
  /** In the puzzle's language. */
  text?: string;
}

/** The last hint of an entry gives it away. */
export const HINT_STEPS = 3;
