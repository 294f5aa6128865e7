/** Works out whatever the work lacks, and answers with a result action. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Engine, OperationError, type Result } from "../engine/engine";
import { message, UserError } from "../messages/say";
import { type Check, evidenceOf, lettersOf } from "../picture/picture";
import type { Choices, Progress, Recognise } from "../picture/protocol";
import type { Grid, Puzzle } from "../puzzle/types";
import type { Work } from "../work/work";
import { type Found, NOTHING, withProgress } from "./answer";
import {
  bothInputs,
  checkNeeded,
  currentAnswer,
  currentReading,
  gridInput,
  type Question,
  questionOf,
} from "./questions";
import { isOpening, type SolveAction } from "./reducer";
import type { SolveState, Text } from "./state";
import { Task } from "./task";

export interface Services {
  engine: Engine;
  recognise: Recognise;
  keptFile(id: string): Promise<Blob | undefined>;
  builtInDictionary(): Promise<string>;
}

/** The last table stays while the next is read. */
interface Shown<Table> {
  table: ReadonlySignal<Table | undefined>;
  status: Task<unknown>["status"];
}

type PictureNeed = Choices & { file: string };

/** The last answer stays up this long, so that a quick search does not flicker. */
const STALE_MS = 200;
/** Long enough that a word half typed does not correct a cell. */
const TYPING_MS = 500;

export class Controller {
  readonly reading: Task<Text>;
  readonly search: Task<Question>;
  readonly picture: Task<PictureNeed>;
  readonly check: Task<Check["request"]>;
  readonly guess: Task<Grid>;
  readonly pictureProgress = signal<Omit<Progress, "kind"> | undefined>(undefined);
  /** How each box was read, line by line. */
  readonly gridTable: Shown<Result<"reading.grid">>;
  readonly wordsTable: Shown<Result<"solve.word_table">>;
  /** What an unfinished search has found. */
  readonly #soFar = signal<Found | undefined>(undefined);

  constructor(
    readonly work: Work<SolveState, SolveAction>,
    private readonly services: Services,
  ) {
    const { engine } = services;
    const unless =
      <Need>(known: (state: SolveState) => unknown, need: (state: SolveState) => Need) =>
      () =>
        known(this.state) ? undefined : need(this.state);
    this.reading = new Task(unless(currentReading, gridInput), async (input, signal) => {
      const result = await engine.run("solve.read", input, { signal });
      work.dispatch({ type: "gridRead", input, result });
    });
    this.search = new Task(unless(currentAnswer, questionOf), this.#search);
    this.picture = new Task<PictureNeed>(() => {
      const { pending } = this.state;
      return pending && { file: pending.file, outline: pending.outline, script: pending.script };
    }, this.#readPicture);
    this.check = new Task(() => checkNeeded(this.state), this.#check);
    this.guess = new Task<Grid>(() => {
      const { picture } = this.state;
      return picture?.guess === "wanted" ? lettersOf(picture) : undefined;
    }, this.#guessTrails);
    this.gridTable = this.#tableOf(gridInput, (input, signal) =>
      engine.run("reading.grid", input, { signal }),
    );
    this.wordsTable = this.#tableOf(bothInputs, (input, signal) =>
      engine.run("solve.word_table", input, { signal }),
    );
  }

  get state(): SolveState {
    return this.work.state.value;
  }

  /** Whether the grid is being read or searched. */
  get busy(): boolean {
    return [this.reading, this.search].some(({ status }) => status.value === "running");
  }

  get stopped(): boolean {
    return [this.reading, this.search].some(({ status }) => status.value === "stopped");
  }

  /** While a new picture is read, the grid before it and its answers are out of sight. */
  get awaitsPicture(): boolean {
    return isOpening(this.state) && this.picture.status.value === "running";
  }

  /** The answer to show. */
  readonly found = computed((): Found => {
    if (this.awaitsPicture) return NOTHING;
    const { answer, options } = this.state;
    const last = this.busy && answer?.question.mode === options.mode ? answer : NOTHING;
    const searched = this.search.status.value !== "idle";
    return currentAnswer(this.state) ?? (searched ? this.#soFar.value : undefined) ?? last;
  });

  readonly stop = (): void => {
    this.reading.stop();
    this.search.stop();
  };

  readonly searchAgain = (): void => {
    void (currentReading(this.state) ? this.search : this.reading).restart();
  };

  async openPuzzle(puzzle: Puzzle, recipe?: object): Promise<void> {
    const input = { text: JSON.stringify(puzzle), corrections: {} };
    const plain = await this.services.engine.run("solve.plain", input);
    this.work.dispatch({ type: "openPuzzle", puzzle, recipe, plain });
  }

  async rewrite(input: Text): Promise<void> {
    const plain = await this.services.engine.run("solve.plain", input);
    this.work.dispatch({ type: "rewrite", input, plain });
  }

  readonly #search = async (question: Question, signal: AbortSignal): Promise<void> => {
    const { engine } = this.services;
    let [found, overdue] = [NOTHING, false];
    this.#soFar.value = undefined;
    const show = () => (this.#soFar.value = found);
    const timer = setTimeout(() => {
      overdue = true;
      if (!signal.aborted) show();
    }, STALE_MS);
    const options = {
      signal,
      onProgress(parts: Parameters<typeof withProgress>[1]) {
        found = withProgress(found, parts);
        if (overdue || found.findings.length || found.occurrences.length) show();
      },
    };
    const run = async () => {
      if (question.mode === "words") return engine.run("solve.words", question.request, options);
      if (question.mode === "phrase") return engine.run("solve.phrase", question.request, options);
      const words = await this.#dictionary();
      return engine.run("solve.dictionary", { ...question.request, words }, options);
    };
    const summary = await run().finally(() => clearTimeout(timer));
    this.work.dispatch({ type: "answered", answer: { ...found, summary, question } });
  };

  readonly #readPicture = async (
    { file, ...choices }: PictureNeed,
    signal: AbortSignal,
  ): Promise<void> => {
    const { engine, recognise, keptFile } = this.services;
    this.pictureProgress.value = { doing: message("picture.opening") };
    const kept = await keptFile(file);
    if (!kept) throw new UserError(message("picture.gone"));
    const blocks = await recognise({ file: kept, ...choices }, signal, (reply) => {
      if (reply.kind === "progress") this.pictureProgress.value = reply;
      else this.work.dispatch({ type: "pictureGridRead", file, grid: reply.grid });
    });
    const { picture } = this.state;
    if (!picture) return;
    const request = { ...evidenceOf(picture), blocks };
    const list = await engine.run("picture.word_list", request, { signal });
    this.work.dispatch({ type: "pictureWordsRead", file, list });
  };

  readonly #guessTrails = async (grid: Grid, signal: AbortSignal): Promise<void> => {
    const request = { grid, dictionary: await this.#dictionary() };
    const guess = await this.services.engine.run("picture.trail_words", request, { signal });
    this.work.dispatch({ type: "trailsGuessed", guess });
  };

  async #dictionary(): Promise<string> {
    return this.state.dictionary?.text ?? this.services.builtInDictionary();
  }

  readonly #check = async (request: Check["request"], signal: AbortSignal): Promise<void> => {
    if (this.state.wordsFrom === "user") await new Promise((go) => setTimeout(go, TYPING_MS));
    const result = await this.services.engine.run("picture.cell_fixes", request, { signal });
    this.work.dispatch({ type: "pictureChecked", check: { ...result, request } });
  };

  /** A table waits for the search, so that it never delays an answer. */
  #tableOf<Input, Table>(
    inputOf: (state: SolveState) => Input | undefined,
    read: (input: Input, signal: AbortSignal) => Promise<Table>,
  ): Shown<Table> {
    const table = signal<Table | undefined>(undefined);
    let input: Input | undefined;
    const needOf = () => {
      if (!this.busy) input = inputOf(this.state);
      return { input };
    };
    const { status } = new Task(needOf, async (need, signal) => {
      try {
        table.value = need.input && (await read(need.input, signal));
      } catch (error) {
        // The reading or the search fails in the same way, and says why.
        if (!(error instanceof OperationError)) throw error;
        table.value = undefined;
      }
    });
    return { table, status };
  }
}
