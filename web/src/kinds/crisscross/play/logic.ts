/** Playing a criss-cross or a crossword: how it starts and stands, hints and checking. */
import { type Message, message } from "../../../messages/say";
import { HINT_STEPS, type Logic, type Reward } from "../../../play/game";
import { type Cell, NumberedGrid } from "../../../play/numbered-grid";
import type { Move } from "../../../play/saved-game";
import type { Puzzle } from "../../../puzzle/types";
import { cursorAt, type FillOutcome, type FillTurn, nextSlot, tapCell } from "./cursor";
import { explainedHint, markMistakes } from "./hints";
import { Slots } from "./slots";
import { type FillSelection, FillState } from "./state";
import { placeAt } from "./writing";

export class FillLogic implements Logic<FillState, FillSelection> {
  readonly grid: NumberedGrid;
  readonly slots: Slots;
  readonly invitation: Message[];
  readonly keys = message("play.typingKeys");

  constructor(readonly puzzle: Puzzle) {
    this.grid = new NumberedGrid(puzzle);
    this.slots = new Slots(puzzle, this.grid);
    this.invitation = [message(this.slots.clued ? "play.answerClues" : "play.fillIn")];
  }

  stateAfter(moves: readonly Move[]): FillState {
    return new FillState(this.slots, moves);
  }

  firstSelection(state: FillState): FillSelection {
    const { order } = this.slots;
    const slot = order.find((x) => !state.isFull(x)) ?? order[0];
    const cursor = this.slots.start(slot);
    return {
      cursor,
      slot,
      slotChosen: false,
      picked: undefined,
      box: { cell: cursor, number: 0 },
      run: undefined,
      wrong: new Map(),
      summons: 0,
    };
  }

  /** The cursor goes to the letter that changed. */
  selectionAfter(turn: FillTurn, move: Move): FillSelection {
    const { selection } = turn;
    const cell = move[0] === "write" ? move[1].at(-1) : undefined;
    if (cell === undefined) return { ...selection, run: undefined };
    const within = this.grid.answer(selection.slot).includes(cell);
    return { ...selection, ...cursorAt(turn, cell, within ? selection.slot : undefined) };
  }

  status({ done }: FillState): Message {
    return message("library.progress", { done: done.size, total: this.slots.order.length });
  }

  rewards(): Reward[] {
    const { solution } = this.puzzle;
    return solution ? [{ label: message("play.solutionIs"), text: solution.text }] : [];
  }

  tap(turn: FillTurn, cell: Cell): FillOutcome {
    const { picked } = turn.selection;
    return picked === undefined ? tapCell(turn, cell) : placeAt(turn, picked, cell);
  }

  /** Places the waiting word, or else goes on to another slot. */
  enter(turn: FillTurn, backwards: boolean): FillOutcome {
    const { picked, cursor, slot } = turn.selection;
    return picked === undefined ? nextSlot(turn, backwards) : placeAt(turn, picked, cursor, slot);
  }

  /** A crossword has no steps to explain, so it gives a letter, another, then the word. */
  hint(turn: FillTurn): FillOutcome {
    if (!this.slots.clued) return explainedHint(turn);
    const slot = this.#wanted(turn);
    return this.#give(turn, slot, (turn.state.hintSteps.get(slot) ?? 0) + 1 >= HINT_STEPS);
  }

  revealWord(turn: FillTurn): FillOutcome {
    return this.#give(turn, this.#wanted(turn), true);
  }

  check({ state }: FillTurn): FillOutcome {
    return markMistakes(state);
  }

  /** The slot to help with: the waiting word's, else the cursor's, else the first that is wrong. */
  #wanted({ state, selection }: FillTurn): number {
    const choices = [selection.picked, selection.slot, ...this.slots.order];
    return choices.find((slot) => state.unknown(slot).length) ?? 0;
  }

  #give(turn: FillTurn, slot: number, whole: boolean): FillOutcome {
    const unknown = turn.state.unknown(slot);
    const first = unknown[0] as Cell;
    const cells = whole || unknown.length === 1 ? this.grid.answer(slot) : [first];
    return {
      selection: { ...cursorAt(turn, first, slot), picked: undefined },
      move: ["hint", slot, cells],
      remark: [message("play.goesHere", { word: this.grid.spelling(cells) })],
      spoken: [this.grid.place(cells[0])],
    };
  }
}
