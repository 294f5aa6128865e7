/** What the book's controls share: its work, what acts on it, and what is in view. */
import { signal } from "@preact/signals";
import type { Engine } from "../../engine/engine";
import type { Kinds } from "../../shell/contracts";
import { type BookPlace, sendTo } from "../../shell/incoming";
import type { BookStore } from "../../storage/books";
import { type PuzzleWithRecipe, puzzleId } from "../../storage/record";
import { newId } from "../../work/draft";
import type { Editor } from "../editor";
import { type BookPuzzle, isPuzzle, type Part } from "./document";
import type { Place } from "./layout";
import { BookMaking } from "./making";
import { BookSaving } from "./saving";
import { createRecipe, partFrom } from "./with-create";

export const SPREAD = 2;
export const THUMBNAILS = 16;
/** Stands for the title page among the ids of parts. */
export const COVER = "cover";

export class BookSession {
  readonly making: BookMaking;
  readonly saving: BookSaving;
  readonly tab = signal<"contents" | "lists" | "design">("contents");
  readonly selected = signal<string | undefined>(undefined);
  readonly place = signal<Place>({ count: SPREAD, page: 2 });
  /** The page on which each part starts, as last laid out. */
  readonly starts = signal<ReadonlyMap<string, number>>(new Map());

  constructor(
    readonly work: Editor,
    readonly kinds: Kinds,
    readonly engine: Engine,
    store: BookStore,
  ) {
    this.making = new BookMaking(work, engine);
    this.saving = new BookSaving(work, store);
  }

  /** Opens a part's controls, and turns to its page. */
  select(id: string | undefined): void {
    this.selected.value = id;
    if (!id) return;
    this.tab.value = "contents";
    const { page } = this.place.peek();
    this.place.value = { count: SPREAD, ...(id === COVER ? { page: 1 } : { page, partId: id }) };
  }

  turnTo(page: number, count = this.place.peek().count): void {
    this.place.value = { count, page };
  }

  /** Shows a book that has just been opened or made from its beginning. */
  begin(): void {
    this.tab.value = "contents";
    this.selected.value = undefined;
    const partId = this.work.state.peek().bookParts[0]?.id;
    this.place.value = { count: SPREAD, page: 1, partId };
  }

  async revise(): Promise<void> {
    const isFirst = !this.work.state.peek().bookParts.length;
    if ((await this.making.revise()) && isFirst) this.begin();
  }

  /** By default they go after the selected part, or else at the end. */
  add(parts: readonly Part[], index?: number): void {
    const { bookParts } = this.work.state.peek();
    const after = bookParts.findIndex(({ id }) => id === this.selected.peek()) + 1;
    index ??= after || bookParts.length;
    this.work.dispatch({ type: "addParts", bookId: newId(), parts, index });
    this.select(parts.at(-1)?.id);
  }

  async addPuzzles(puzzles: readonly PuzzleWithRecipe[]): Promise<void> {
    const parts = puzzles.map((one) => partFrom(newId(), one, this.kinds, this.engine));
    this.add(await Promise.all(parts));
  }

  async editInCreate(part: BookPuzzle): Promise<void> {
    const from = { book: this.work.state.peek().bookId, part: part.id };
    const recipe = await createRecipe(part, this.kinds, this.engine);
    if (part.puzzle) return sendTo("create", { type: "puzzle", puzzle: part.puzzle, recipe, from });
    sendTo("create", { type: "words", name: part.recipe.title, text: recipe?.words ?? "", from });
  }

  /** Takes a puzzle from another view: back into its place, if it has one, or else as a new part. */
  async receive(given: PuzzleWithRecipe, place?: BookPlace): Promise<void> {
    if (place) await this.saving.turnTo(place.book);
    this.work.dispatch({ type: "mode", mode: "book" });
    const old = this.work.state.peek().bookParts.find(({ id }) => id === place?.part);
    if (!old || !isPuzzle(old)) return this.addPuzzles([given]);
    const { id, puzzle } = old;
    if (puzzle && puzzleId(puzzle) === puzzleId(given.puzzle)) {
      const { title } = given.puzzle;
      if (title !== puzzle.title) this.work.dispatch({ type: "writePart", id, change: { title } });
    } else {
      // Create was given only the words of a puzzle that could not be made.
      const named = puzzle
        ? given
        : { ...given, puzzle: { ...given.puzzle, title: old.recipe.title } };
      const part = await partFrom(id, named, this.kinds, this.engine);
      this.work.dispatch({ type: "replacePart", part });
    }
    this.select(id);
  }
}
