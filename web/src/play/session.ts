/** One puzzle being played: its moves, undo, clock and saving, the same for every kind. */
import { batch, computed, type Signal, signal } from "@preact/signals";
import { type Message, message } from "../messages/say";
import type { Puzzle } from "../puzzle/types";
import type { Progress } from "../storage/record";
import type { GameStore, Logic, Outcome, Score, Turn } from "./game";
import {
  type Edit,
  edited,
  isFromNewerVersion,
  type Move,
  type Moves,
  readSavedGame,
  sinceRestart,
} from "./saved-game";

const SAVE_EVERY_SECONDS = 5;

export interface Remark {
  seen: readonly Message[];
  spoken: readonly Message[];
  /** Rises with each remark, so that the same words are spoken again. */
  number: number;
}

export class Session<State extends Score, Selection> {
  readonly #moves = signal<Moves>({ moves: [], undone: [] });
  readonly #current = computed(() => sinceRestart(this.#moves.value.moves));
  readonly #allSeconds = signal(0);

  readonly state = computed(() => this.logic.stateAfter(this.#current.value.moves));
  readonly selection: Signal<Selection>;
  readonly remark: Signal<Remark>;
  readonly solved = computed(() => this.state.value.solved);
  readonly hints = computed(() => this.#count("hint"));
  /** Reveal all was used. */
  readonly revealed = computed(() => this.#count("reveal") > 0);
  readonly seconds = computed(() =>
    Math.max(0, this.#allSeconds.value - this.#current.value.startedAt),
  );
  readonly canUndo = computed(() => this.#moves.value.moves.length > 0);
  readonly canRedo = computed(() => this.#moves.value.undone.length > 0);
  /** A newer version's game is left as it is, and this one goes unsaved. */
  readonly newer: boolean;
  /** Moves then wait here, in case the puzzle is restored. */
  readonly deleted = signal(false);

  #unsaved: Edit[] = [];
  #savedSeconds = 0;
  #saves = { begun: 0, ended: 0 };

  constructor(
    readonly puzzle: Puzzle,
    readonly logic: Logic<State, Selection>,
    readonly store: GameStore,
    progress: Progress | undefined,
  ) {
    this.newer = isFromNewerVersion(progress?.state);
    this.#adopt(progress);
    this.selection = signal(logic.firstSelection(this.state.value));
    this.remark = signal({ seen: logic.invitation, spoken: [], number: 0 });
  }

  /** Carries out what one of the logic's functions makes of the game as it stands. */
  act(respond: (turn: Turn<State, Selection>) => Outcome<Selection>): void {
    const { selection, move, remark, spoken } = respond(this.#turn());
    batch(() => {
      if (selection) this.selection.value = { ...this.selection.peek(), ...selection };
      if (move) this.#edit({ play: move });
      if (remark) this.#say(remark, spoken);
    });
  }

  undo(): void {
    const move = this.#moves.peek().moves.at(-1);
    const remark = message(move?.[0] === "restart" ? "play.gameIsBack" : "play.undone");
    if (move) this.#command({ undo: move }, move, [remark]);
  }

  redo(): void {
    const move = this.#moves.peek().undone.at(-1);
    if (move) this.#command({ redo: move }, move, [message("play.redone")]);
  }

  revealAll(): void {
    this.#command({ play: ["reveal"] }, ["reveal"], []);
  }

  restart(): void {
    const seconds = this.#allSeconds.peek();
    const move: Move = ["restart", seconds];
    const begun = this.#current.peek().moves.length > 0;
    if (begun && !this.newer && !this.deleted.peek()) {
      this.store.keep(this.#progress(this.#moves.peek(), seconds));
    }
    this.#command({ play: move }, move, [message("play.restarted")]);
  }

  /** One second has passed with the game in view. */
  tick(): void {
    if (this.solved.peek()) return;
    this.#allSeconds.value++;
    if (this.#allSeconds.peek() - this.#savedSeconds >= SAVE_EVERY_SECONDS) this.#save();
  }

  saveClock(): void {
    if (this.#allSeconds.peek() > this.#savedSeconds) this.#save();
  }

  /** Takes up what is stored, unless a move of this tab is still on its way there. */
  async follow(): Promise<void> {
    const { begun, ended } = this.#saves;
    if (begun !== ended || this.newer) return;
    const stored = await this.store.read();
    if (begun !== this.#saves.begun) return;
    this.deleted.value = !stored;
    if (stored && this.#unsaved.length) await this.#save();
    else if (stored && !isFromNewerVersion(stored.progress?.state)) this.#adopt(stored.progress);
  }

  #count(name: Move[0]): number {
    return this.#current.value.moves.filter((move) => move[0] === name).length;
  }

  #turn(): Turn<State, Selection> {
    return { state: this.state.peek(), selection: this.selection.peek() };
  }

  #say(seen: readonly Message[], spoken: readonly Message[] = []): void {
    this.remark.value = { seen, spoken, number: this.remark.peek().number + 1 };
  }

  #command(edit: Edit, move: Move, remark: readonly Message[]): void {
    batch(() => {
      this.#edit(edit);
      this.selection.value = this.logic.selectionAfter(this.#turn(), move);
      this.#say(remark);
    });
  }

  #edit(edit: Edit): void {
    this.#moves.value = edited(this.#moves.peek(), edit);
    this.#unsaved.push(edit);
    this.#save();
  }

  async #save(): Promise<void> {
    if (this.newer || this.deleted.peek()) return;
    const edits = this.#unsaved.splice(0);
    const [clock, known] = [this.#allSeconds.peek(), this.#savedSeconds];
    this.#savedSeconds = clock;
    this.#saves.begun++;
    const kept = await this.store.update((stored) => {
      if (isFromNewerVersion(stored?.state)) return stored;
      const before = readSavedGame(stored?.state, this.logic.grid);
      // A stored clock that has gone back belongs to an earlier game, which was restored.
      const seconds = Math.max(before.seconds, clock - Math.max(0, known - before.seconds));
      return this.#progress(edits.reduce<Moves>(edited, before), seconds);
    });
    this.#saves.ended++;
    if (!kept) {
      this.#unsaved.push(...edits);
      this.#savedSeconds = Math.min(known, this.#savedSeconds);
    }
    await this.follow();
  }

  #progress({ moves, undone }: Moves, seconds: number): Progress {
    const current = sinceRestart(moves);
    const { done, given, solved } = this.logic.stateAfter(current.moves);
    return {
      state: { version: 1, seconds, moves, ...(undone.length > 0 && { undone }) },
      summary: {
        done: done.size,
        total: this.puzzle.entries.length,
        solved,
        seconds: Math.max(0, seconds - current.startedAt),
        revealed: given.size,
      },
    };
  }

  #adopt(progress: Progress | undefined): void {
    const { moves, undone, seconds } = readSavedGame(progress?.state, this.logic.grid);
    const restored = seconds < this.#savedSeconds;
    this.#savedSeconds = seconds;
    batch(() => {
      this.#allSeconds.value = restored ? seconds : Math.max(this.#allSeconds.peek(), seconds);
      if (JSON.stringify({ moves, undone }) !== JSON.stringify(this.#moves.peek())) {
        this.#moves.value = { moves, undone };
      }
    });
  }
}
