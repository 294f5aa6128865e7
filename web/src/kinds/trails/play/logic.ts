/** Playing trails: tracing letters, what a trace amounts to, and hints. */
import type { Drag } from "../../../board/pointer";
import { headingOf } from "../../../board/wording";
import { type Message, message, say } from "../../../messages/say";
import { HINT_STEPS, type Logic, type Outcome, type Reward, type Turn } from "../../../play/game";
import { type Cell, type Cells, NumberedGrid, sameItems } from "../../../play/numbered-grid";
import type { Move } from "../../../play/saved-game";
import { promptOf } from "../../../play/wording";
import type { Puzzle } from "../../../puzzle/types";
import {
  earnedFor,
  stateAfter,
  type TrailsSelection,
  type TrailsState,
  WORDS_A_HINT,
} from "./state";

type TrailsTurn = Turn<TrailsState, TrailsSelection>;
type TrailsOutcome = Outcome<TrailsSelection>;

export const SHORTEST_EXTRA = 4;

export class TrailsLogic implements Logic<TrailsState, TrailsSelection> {
  readonly grid: NumberedGrid;
  readonly invitation: Message[];
  readonly keys = message("play_trails.keys");
  readonly #limits: Message[];

  /** `isWord` is given lower case, and says no until there is a dictionary. */
  constructor(
    readonly puzzle: Puzzle,
    readonly isWord: (word: string) => boolean,
  ) {
    this.grid = new NumberedGrid(puzzle);
    this.#limits = puzzle.rules.diagonals ? [] : [message("play_trails.noDiagonals")];
    this.invitation = [message("play_trails.trace"), ...this.#limits];
  }

  stateAfter(moves: readonly Move[]): TrailsState {
    return stateAfter(moves, this.grid);
  }

  firstSelection(): TrailsSelection {
    return { cursor: 0, traced: [], picked: undefined };
  }

  selectionAfter({ selection }: TrailsTurn): TrailsSelection {
    return { ...selection, traced: [] };
  }

  status({ done }: TrailsState): Message {
    return message("play_trails.left", { count: this.grid.answers.length - done.size });
  }

  rewards(): Reward[] {
    return [];
  }

  drag(turn: TrailsTurn, { trail, phase }: Drag): TrailsOutcome {
    const { grid } = this;
    // A finger that runs on over found letters, or cuts across them, has not chosen them.
    const traced = trail.map(grid.cell).filter((x) => grid.letter(x) && !turn.state.owners.has(x));
    if (phase === "moving") return { selection: { traced } };
    if (phase === "cancelled" || !traced.length) return { selection: { traced: [] } };
    // A tap may roll out of its cell without reaching another.
    return this.#found(turn, traced) ?? (traced[1] === undefined ? {} : this.#tried(turn, traced));
  }

  /** Adds a neighbour, goes back to an earlier letter, or on the last letter tries the word. */
  tap(turn: TrailsTurn, cell: Cell): TrailsOutcome {
    const outcome = this.#tapped(turn, cell);
    return { ...outcome, selection: { ...outcome.selection, cursor: cell } };
  }

  takeBack({ selection }: TrailsTurn): TrailsOutcome {
    const traced = selection.traced.slice(0, -1);
    const cursor = traced.at(-1) ?? selection.cursor;
    return { ...this.#tracing(traced), selection: { traced, cursor } };
  }

  letGo({ selection }: TrailsTurn): TrailsOutcome {
    return selection.traced.length ? this.#tracing([]) : {};
  }

  pick({ state, selection }: TrailsTurn, entry: number): TrailsOutcome {
    if (selection.picked === entry) return { selection: { picked: undefined }, remark: [] };
    if (!state.done.has(entry)) {
      const name = this.promptOf(entry);
      return { selection: { picked: entry }, remark: [message("play.hintsFor", { name })] };
    }
    const cells = this.grid.answer(entry);
    const [from, to] = [this.grid.place(cells[0]), this.grid.place(cells.at(-1))];
    return {
      selection: { picked: entry, cursor: cells[0] },
      remark: [message("play.runs", { word: this.grid.entry(entry).text, from, to })],
    };
  }

  /** All that is told of an entry until it is found. */
  promptOf(index: number): string {
    const entry = this.grid.entry(index);
    if (entry.clue || this.puzzle.wordBank) return promptOf(entry);
    return say("play.letterCount", { length: entry.cells.length });
  }

  /** A word's letters, then where it starts, then the word. */
  hint(turn: TrailsTurn): TrailsOutcome {
    const entry = this.#wanted(turn);
    const step = (turn.state.hintSteps.get(entry) ?? 0) + 1;
    if (step >= HINT_STEPS) return this.revealWord(turn);
    return { selection: { traced: [] }, move: ["hint", entry, []], ...this.#hinted(entry, step) };
  }

  revealWord(turn: TrailsTurn): TrailsOutcome {
    const entry = this.#wanted(turn);
    const cells = this.grid.answer(entry);
    return {
      selection: { traced: [], cursor: cells[0], picked: undefined },
      move: ["hint", entry, cells],
      remark: [message("play.goesHere", { word: this.grid.entry(entry).text })],
      spoken: [this.grid.place(cells[0])],
    };
  }

  #tapped(turn: TrailsTurn, cell: Cell): TrailsOutcome {
    const { traced } = turn.selection;
    const [last, owner] = [traced.at(-1), turn.state.owners.get(cell)];
    if (owner !== undefined) {
      const word = this.grid.entry(owner).text;
      return { selection: { traced: [] }, remark: [message("play_trails.taken", { word })] };
    }
    if (!this.grid.letter(cell) || sameItems(traced, [cell])) return this.letGo(turn);
    if (cell === last) return this.#tried(turn, traced);
    if (traced.includes(cell)) return this.#tracing(traced.slice(0, traced.indexOf(cell) + 1));
    const longer = last !== undefined && this.#touch(last, cell) ? [...traced, cell] : [cell];
    return this.#found(turn, longer) ?? this.#tracing(longer);
  }

  #tracing(traced: Cells): TrailsOutcome {
    const letters = this.grid.spelling(traced);
    const remark = letters ? message("play.soFar", { letters }) : message("play.nothingSelected");
    return { selection: { traced }, remark: [remark] };
  }

  #found({ state }: TrailsTurn, traced: Cells): TrailsOutcome | undefined {
    const entry = this.grid.answers.findIndex(
      (answer, entry) =>
        !state.done.has(entry) &&
        (this.#follows(traced, answer) || this.#follows(traced, answer.toReversed())),
    );
    if (entry < 0) return undefined;
    const code = entry === this.puzzle.spanning ? "play_trails.foundSpanning" : "play.foundWord";
    return {
      selection: { traced: [], picked: undefined },
      move: ["find", entry, this.grid.answer(entry)],
      remark: [message(code, { word: this.grid.entry(entry).text })],
    };
  }

  /** Any way through an answer's cells that spells it will do, and so will rounding its corners. */
  #follows(traced: Cells, answer: Cells): boolean {
    if (!traced.every((cell) => answer.includes(cell))) return false;
    if (this.#isJoined(traced)) return this.grid.spelling(traced) === this.grid.spelling(answer);
    const places = traced.map((cell) => answer.indexOf(cell));
    const isOnward = (place: number, at: number) => {
      const gap = place - (places[at] as number);
      const [down, along] = this.grid.step(traced[at] as Cell, traced[at + 1] as Cell);
      return gap === 1 || (gap === 2 && Math.abs(down * along) === 1);
    };
    return (
      places[0] === 0 && places.at(-1) === answer.length - 1 && places.slice(1).every(isOnward)
    );
  }

  /** What comes of a trace that is none of the puzzle's words. */
  #tried({ state }: TrailsTurn, traced: Cells): TrailsOutcome {
    const { grid } = this;
    const word = grid.spelling(traced);
    const said = (...remark: Message[]) => ({ selection: { traced: [] }, remark });
    if (!this.#isJoined(traced)) return said(message("play_trails.neighbours"), ...this.#limits);
    const same = grid.answers.findIndex((answer) => grid.spelling(answer) === word);
    if (state.done.has(same) || state.extras.includes(word)) {
      return said(message("play.foundAlready", { word }));
    }
    if (same >= 0) return said(message("play_trails.elsewhere", { word }));
    const [letters, entry] = [grid.folded(traced), earnedFor(state, grid)];
    if (letters.length < SHORTEST_EXTRA || entry === undefined || !this.isWord(letters.join(""))) {
      return said(message("play_trails.notThemed", { word }));
    }
    const count = wordsToHint(state) - 1;
    const move = ["extra", traced] as const;
    if (count) return { ...said(message("play_trails.extra", { word, count })), move };
    const { remark, spoken } = this.#hinted(entry, (state.hintSteps.get(entry) ?? 0) + 1);
    return { ...said(message("play_trails.earned", { word }), ...remark), spoken, move };
  }

  #hinted(entry: number, step: number): Record<"remark" | "spoken", Message[]> {
    const { grid } = this;
    const cells = grid.answer(entry);
    const [first, second] = cells as [Cell, Cell?];
    if (step === 1 || second === undefined) {
      // In the grid's order, which does not spell it.
      const letters = cells.toSorted((one, other) => one - other).map(grid.letter);
      const spoken = [message("play.soFar", { letters: letters.join(" ") })];
      return { remark: [message("play_trails.marked")], spoken };
    }
    const heading = headingOf(grid.step(first, second), this.puzzle.rtl);
    const start = message("ways.hiddenStartsHere", { length: cells.length });
    return { remark: [start, message("play.direction", { heading })], spoken: [grid.place(first)] };
  }

  #isJoined(cells: Cells): boolean {
    return cells.slice(1).every((cell, at) => this.#touch(cells[at] as Cell, cell));
  }

  #touch(one: Cell, other: Cell): boolean {
    const [down = 0, along = 0] = this.grid.step(one, other).map(Math.abs);
    return (this.puzzle.rules.diagonals ? Math.max(down, along) : down + along) === 1;
  }

  /** The entry to help with: the picked one, else one that has had a hint, else the first. */
  #wanted({ state, selection }: TrailsTurn): number {
    const choices = [selection.picked, ...state.hintSteps.keys(), ...this.grid.answers.keys()];
    return choices.find((entry) => entry !== undefined && !state.done.has(entry)) ?? 0;
  }
}

export function wordsToHint({ extras }: TrailsState): number {
  return WORDS_A_HINT - (extras.length % WORDS_A_HINT);
}
