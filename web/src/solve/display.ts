/** Which part of the answer is shown and selected, and so what the board draws. */
import type { Mark } from "../board/marks";
import { cellsAlong, samePosition } from "../puzzle/paths";
import type { Path, Position } from "../puzzle/types";
import type { Finding, Found, Miss } from "./answer";
import { DICTIONARY_PICK } from "./questions";
import type { SolveAction } from "./reducer";
import type { SolveState } from "./state";

const MOST_MARKS = 60_000;

export class Display {
  readonly isPhrase: boolean;
  /** The words of the list, or those of the phrase as they lie in the chosen occurrence. */
  readonly rows: readonly Finding[];
  readonly foundRows: readonly number[];
  readonly missingRows: readonly number[];
  /** How many words are drawn unasked, where drawing all would bury the grid. */
  readonly drawLimit: number;
  readonly marks: readonly Mark[];
  readonly #revealed: ReadonlySet<string>;
  readonly #drawnRows: readonly number[];

  constructor(
    private readonly state: SolveState,
    readonly found: Found,
  ) {
    const { mode, bend } = state.options;
    this.isPhrase = mode === "phrase";
    const phrase = found.occurrences[state.occurrence] ?? found.summary?.partial ?? [];
    this.rows = this.isPhrase
      ? phrase.map((path, index) => ({ text: found.words[index] ?? "", paths: [path], count: 1 }))
      : found.findings;
    this.foundRows = this.rows.flatMap(({ count }, row) => (count ? row : []));
    this.missingRows = this.rows.flatMap(({ count }, row) => (count ? [] : row));
    if (this.isPhrase || state.hidden || found.summary?.tiled) this.drawLimit = Infinity;
    else if (bend) this.drawLimit = this.foundRows.length > DICTIONARY_PICK ? 1 : Infinity;
    else this.drawLimit = mode === "dictionary" ? DICTIONARY_PICK : Infinity;
    this.#revealed = new Set(state.revealed);
    this.#drawnRows = this.foundRows.slice(0, this.drawLimit).filter(this.isShown);
    this.marks = this.#withSelection(this.#marksOf(this.#drawnRows));
  }

  readonly isShown = (row: number): boolean =>
    !this.state.hidden || this.#revealed.has(this.#wordAt(row));

  /** A phrase has one colour, and another if only its beginning is there. */
  colourOf(row: number): number {
    if (!this.isPhrase) return row;
    return this.found.occurrences.length ? 0 : 3;
  }

  missAt(row: number): Miss | undefined {
    return this.found.misses.find((miss) => miss.row === row);
  }

  get selectedPath(): Path | undefined {
    const { selection } = this.state;
    return (
      selection &&
      (this.rows[selection.row]?.paths[selection.copy] ?? this.missAt(selection.row)?.path)
    );
  }

  get nextHidden(): number | undefined {
    return this.foundRows.find((row) => !this.isShown(row));
  }

  /** Every answer, whatever is hidden or selected. */
  readonly allMarks = (): Mark[] => {
    const most = this.state.options.mode === "dictionary" ? DICTIONARY_PICK : Infinity;
    return this.#marksOf(this.foundRows.slice(0, most));
  };

  select(row: number, copy = 0): SolveAction {
    return { type: "select", selection: { row, copy }, reveal: this.#wordAt(row) };
  }

  /** Moves to the next or the previous occurrence of the phrase, or copy of a word. */
  step(by: 1 | -1): SolveAction {
    if (this.isPhrase) {
      const count = this.found.occurrences.length;
      return { type: "showOccurrence", index: (this.state.occurrence + by + count) % count };
    }
    const { row = -1, copy = 0 } = this.state.selection ?? {};
    if (this.rows[row]?.paths[copy + by]) return this.select(row, copy + by);
    const rows = this.foundRows;
    const next =
      (by > 0
        ? (rows.find((other) => other > row) ?? rows[0])
        : (rows.findLast((other) => other < row) ?? rows.at(-1))) ?? 0;
    return this.select(next, by > 0 ? 0 : (this.rows[next]?.paths.length ?? 1) - 1);
  }

  /** Selects the next drawn word that covers a cell, or nothing after the last. */
  selectAt(cell: Position): SolveAction {
    const covers = (path: Path) => cellsAlong(path).some((other) => samePosition(other, cell));
    const here = this.#drawnRows
      .map((row) => ({ row, copy: this.rows[row]?.paths.findIndex(covers) ?? -1 }))
      .filter(({ copy }) => copy >= 0);
    const current = here.findIndex(({ row }) => row === this.state.selection?.row);
    return { type: "select", selection: here[current + 1] };
  }

  /** A phrase may repeat a word, so each goes by the phrase up to it. */
  #wordAt(row: number): string {
    const words = this.isPhrase ? this.found.words.slice(0, row + 1) : [this.rows[row]?.text];
    return words.join(" ").toLowerCase();
  }

  #marksOf(rows: readonly number[]): Mark[] {
    if (this.isPhrase) {
      const words = rows.flatMap((row) => this.rows[row]?.paths ?? []);
      // Words revealed out of order are not joined, since the line between them would be false.
      const joined = rows.every((row, index) => row === index);
      const colour = this.colourOf(0);
      if (!joined) return words.map((path) => ({ words: [path], colour }));
      return words.length ? [{ words, colour }] : [];
    }
    const marks: Mark[] = [];
    for (const row of rows) {
      for (const path of this.rows[row]?.paths ?? []) marks.push({ words: [path], colour: row });
      if (marks.length > MOST_MARKS) break;
    }
    return marks;
  }

  #withSelection(marks: Mark[]): Mark[] {
    const [path, row = 0] = [this.selectedPath, this.state.selection?.row];
    if (!path) return marks;
    const look = this.rows[row]?.count ? "picked" : "tentative";
    const rest = this.isPhrase ? marks : marks.map((mark): Mark => ({ ...mark, look: "faded" }));
    return [...rest, { words: [path], colour: this.colourOf(row), look }];
  }
}
