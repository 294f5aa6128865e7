/** Revises the book when it is asked to, and makes whichever puzzles are due. */

import { computed, effect, signal } from "@preact/signals";
import { type Engine, OperationError, type Progress } from "../../engine/engine";
import { type Message, reasonOf } from "../../messages/say";
import { newId, newSeed } from "../../work/draft";
import type { Editor } from "../editor";
import { type BookPuzzle, designOf, dueIn, isPuzzle, type Recipe, withoutReport } from "./document";
import type { Outcome } from "./reducer";

export class BookMaking {
  /** Set while it runs. With no total, the lists are being read. */
  readonly progress = signal<{ done: number; total: number } | undefined>(undefined);
  /** Why the last revision was refused. */
  readonly refusal = signal<Message | undefined>(undefined);
  /** Of the puzzles that were due when the user pressed Stop. */
  readonly #stopped = signal<ReadonlySet<Recipe>>(new Set());
  readonly stopped = computed(() =>
    dueIn(this.work.state.value.bookParts).filter(({ recipe }) => this.#stopped.value.has(recipe)),
  );
  #run: { recipes: Set<Recipe>; controller: AbortController } | undefined;
  #revising: AbortController | undefined;

  constructor(
    private readonly work: Editor,
    private readonly engine: Engine,
  ) {}

  /** Follows the work until the function returned is called. */
  start(): () => void {
    const parts = computed(() => this.work.state.value.bookParts);
    return effect(() => {
      parts.value;
      this.#stopped.value;
      queueMicrotask(() => this.#follow());
    });
  }

  /** Brings the book into line with the form's lists and choices. False if it was not. */
  async revise(): Promise<boolean> {
    if (this.#revising) return false;
    const state = this.work.state.peek();
    const { bookList: source, bookMaking: making, bookBasis, bookParts } = state;
    const parts = bookParts
      .map(withoutReport)
      .map((x) => (isPuzzle(x) ? { ...x, puzzle: null } : x));
    const book = { ...bookBasis, design: designOf(state), parts };
    this.#revising = new AbortController();
    const { signal } = this.#revising;
    this.refusal.value = undefined;
    this.progress.value ??= { done: 0, total: 0 };
    try {
      const request = { book, source, making, seed: newSeed() };
      const revision = await this.engine.run("book.revise", request, { signal });
      if (this.work.state.peek().bookParts === bookParts) {
        const basis = { making, source, listed: revision.listed, sizes: revision.sizes };
        this.work.dispatch({ type: "revised", bookId: newId(), basis, revision });
        return true;
      }
    } catch (error) {
      if (error instanceof OperationError) this.refusal.value = error.reason;
      else if (!signal.aborted) throw error;
      return false;
    } finally {
      this.#revising = undefined;
      this.#follow();
    }
    return this.revise(); // the book was changed meanwhile
  }

  stop(): void {
    this.#revising?.abort();
    this.#stopped.value = new Set(dueIn(this.work.state.peek().bookParts).map((x) => x.recipe));
  }

  goOn(): void {
    this.#stopped.value = new Set();
  }

  #follow(): void {
    const stopped = this.#stopped.peek();
    const due = dueIn(this.work.state.peek().bookParts).filter((x) => !stopped.has(x.recipe));
    const run = this.#run;
    if (!run && due.length) this.#make(due);
    else if (!run && !this.#revising) this.progress.value = undefined;
    else if (!due.length || due.some(({ recipe }) => !run?.recipes.has(recipe))) {
      run?.controller.abort();
    }
  }

  /** The work is given the puzzles together, since each change saves the whole book. */
  async #make(due: BookPuzzle[]): Promise<void> {
    const state = this.work.state.peek();
    const recipes = new Map(due.map(({ id, recipe }) => [id, recipe]));
    const controller = new AbortController();
    this.#run = { recipes: new Set(recipes.values()), controller };
    const outcomes: Outcome[] = [];
    const onProgress = (more: Progress<"book.make">[]) => {
      outcomes.push(...more.map((one) => ({ ...one, recipe: recipes.get(one.id) as Recipe })));
      this.progress.value = { done: outcomes.length, total: due.length };
    };
    onProgress([]);
    const parts = due.map(withoutReport);
    const request = { design: designOf(state), sizes: state.bookBasis.sizes, parts };
    await this.engine
      .run("book.make", request, { signal: controller.signal, onProgress })
      .catch((error) => {
        if (controller.signal.aborted) return;
        const problem = reasonOf(error);
        for (const { id, recipe } of due.slice(outcomes.length)) {
          outcomes.push({ id, recipe, puzzle: null, problem, notices: [] });
        }
      });
    this.work.dispatch({ type: "partsMade", outcomes });
    this.#run = undefined;
    this.#follow();
  }
}
