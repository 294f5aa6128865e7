/** Playing a word search or a phrase puzzle: selecting letters, and hints. */
import type { Drag } from "../../../board/pointer";
import { headingOf } from "../../../board/wording";
import { type Message, message } from "../../../messages/say";
import { HINT_STEPS, type Logic, type Outcome, type Reward, type Turn } from "../../../play/game";
import { type Cell, type Cells, NumberedGrid, sameItems } from "../../../play/numbered-grid";
import type { Move } from "../../../play/saved-game";
import { promptOf } from "../../../play/wording";
import { compareWords } from "../../../puzzle/sorting";
import type { Puzzle } from "../../../puzzle/types";
import { AnswerPaths } from "./answer-paths";
import { type SearchSelection, type SearchState, stateAfter } from "./state";
import { advances, type Find, findBetween, findBy, missOf, nextWord, snappedLine } from "./strokes";

type SearchTurn = Turn<SearchState, SearchSelection>;
type SearchOutcome = Outcome<SearchSelection>;

export class SearchLogic implements Logic<SearchState, SearchSelection> {
  readonly grid: NumberedGrid;
  readonly paths: AnswerPaths;
  /** The entries in the order that they are listed. */
  readonly order: readonly number[];
  readonly hasPhrases: boolean;
  readonly invitation: Message[];
  readonly keys = message("play.searchKeys");

  constructor(
    readonly puzzle: Puzzle,
    private readonly startsHidden = false,
  ) {
    const { entries, rules, language } = puzzle;
    this.grid = new NumberedGrid(puzzle);
    this.paths = new AnswerPaths(puzzle, this.grid);
    this.hasPhrases = entries.some((_, entry) => this.paths.wordCount(entry) > 1);
    const words = rules.bending ? "play.traceWords" : "play.dragWords";
    const plain = startsHidden && !rules.bending ? "ways.unlisted" : words;
    this.invitation = [message(this.hasPhrases ? "play.dragPhrases" : plain)];
    // Clues keep the author's order: sorted by their answers, they would hint at first letters.
    const compare = entries.some(({ clue }) => clue) ? () => 0 : compareWords(language);
    const text = (entry: number) => this.grid.entry(entry).text;
    this.order = [...entries.keys()].sort((one, other) => compare(text(one), text(other)));
  }

  stateAfter(moves: readonly Move[]): SearchState {
    return stateAfter(moves, this.paths, this.order.length);
  }

  firstSelection(): SearchSelection {
    return { cursor: 0, tapped: [], dragged: [], picked: undefined, listHidden: this.startsHidden };
  }

  selectionAfter({ selection }: SearchTurn): SearchSelection {
    return { ...selection, tapped: [] };
  }

  status({ done }: SearchState): Message {
    return message("play.found", { done: done.size, total: this.order.length });
  }

  rewards(state: SearchState): Reward[] {
    const { message: hidden, bonus } = this.puzzle;
    return [
      ...(hidden ? [{ label: message("play.leftover"), text: hidden.text }] : []),
      ...(bonus?.length ? [{ label: this.bonusStatus(state) }] : []),
    ];
  }

  bonusStatus({ bonus }: SearchState): Message {
    return message("play.bonusCount", { done: bonus.size, total: this.puzzle.bonus?.length ?? 0 });
  }

  /** What is drawn as selected. With one letter tapped, it follows the keyboard's cursor. */
  selected({ dragged, tapped, cursor }: SearchSelection): Cells {
    if (dragged.length) return dragged;
    const stretches = tapped.length === 1 && !this.paths.bending;
    return stretches ? snappedLine(this.grid, tapped[0] as Cell, cursor) : tapped;
  }

  /** The letters that hints point at, for each entry that has any. */
  hinted(state: SearchState): Find[] {
    return [...state.hintSteps]
      .filter(([entry]) => !state.done.has(entry))
      .map(([entry, steps]) => ({
        entry,
        cells: nextWord(this.paths, state, entry).slice(0, steps),
      }));
  }

  drag(turn: SearchTurn, { from, to, trail, phase }: Drag): SearchOutcome {
    const { grid, paths } = this;
    const { state } = turn;
    const [first, last, traced] = [grid.cell(from), grid.cell(to), trail.map(grid.cell)];
    const line = snappedLine(grid, first, last);
    const turns = traced.at(-1) === last && !sameItems(traced, line);
    const follows = paths.bending || (turns && advances(paths, state, traced).length > 0);
    const stroke = follows ? traced : line;
    if (phase !== "dropped" || (line.length === 1 && stroke.length === 1)) {
      return { selection: { tapped: [], dragged: phase === "moving" ? stroke : [] } };
    }
    const find =
      findBy(paths, state, stroke) ??
      findBy(paths, state, line) ??
      findBetween(paths, state, first, last);
    return this.#judged(turn, stroke, find);
  }

  tap(turn: SearchTurn, cell: Cell): SearchOutcome {
    const { tapped } = turn.selection;
    const outcome =
      !this.grid.letter(cell) || tapped.at(-1) === cell
        ? this.letGo(turn)
        : (this.#carryOn(turn, cell) ?? this.#begin(turn, cell));
    return { ...outcome, selection: { ...outcome.selection, cursor: cell } };
  }

  letGo({ selection }: SearchTurn): SearchOutcome {
    if (!selection.tapped.length) return {};
    return { selection: { tapped: [] }, remark: [message("play.nothingSelected")] };
  }

  pick({ state, selection }: SearchTurn, entry: number): SearchOutcome {
    if (selection.picked === entry) return { selection: { picked: undefined }, remark: [] };
    if (!state.done.has(entry)) {
      const name = promptOf(this.grid.entry(entry));
      const remark = selection.listHidden
        ? message("ways.hintsForHidden", { length: this.grid.answer(entry).length })
        : message("play.hintsFor", { name });
      return { selection: { picked: entry }, remark: [remark] };
    }
    const cells = state.found.get(entry) ?? [];
    const [from, to] = [this.grid.place(cells[0]), this.grid.place(cells.at(-1))];
    return {
      selection: { picked: entry, cursor: cells[0] },
      remark: [message("play.runs", { word: this.grid.entry(entry).text, from, to })],
    };
  }

  /** The first letter, then the direction, then the word. */
  hint(turn: SearchTurn): SearchOutcome {
    const entry = this.#wanted(turn);
    const step = (turn.state.hintSteps.get(entry) ?? 0) + 1;
    const word = nextWord(this.paths, turn.state, entry);
    if (step >= HINT_STEPS || step > word.length) return this.revealWord(turn);
    const [first, second] = word as [Cell, Cell];
    const remark =
      step === 1
        ? this.#startRemark(turn, entry, word.length)
        : message("play.direction", {
            heading: headingOf(this.grid.step(first, second), this.puzzle.rtl),
          });
    return {
      selection: { tapped: [], cursor: first },
      move: ["hint", entry, []],
      remark: [remark],
      spoken: [this.grid.place(first)],
    };
  }

  revealWord(turn: SearchTurn): SearchOutcome {
    const entry = this.#wanted(turn);
    const cells = nextWord(this.paths, turn.state, entry);
    return {
      selection: { tapped: [], cursor: cells[0] },
      move: ["hint", entry, [...(turn.state.found.get(entry) ?? []), ...cells]],
      remark: [message("play.goesHere", { word: this.grid.spelling(cells) })],
      spoken: [this.grid.place(cells[0])],
    };
  }

  #startRemark({ state, selection }: SearchTurn, entry: number, length: number): Message {
    if (selection.listHidden) return message("ways.hiddenStartsHere", { length });
    if (state.found.has(entry)) return message("play.nextStartsHere");
    return message("play.startsHere", { name: promptOf(this.grid.entry(entry)) });
  }

  #begin(turn: SearchTurn, cell: Cell): SearchOutcome {
    const find = findBy(this.paths, turn.state, [cell]);
    if (find) return this.#judged(turn, [cell], find);
    const code = this.paths.bending ? "play.chooseNextLetter" : "play.chooseLastLetter";
    return {
      selection: { tapped: [cell] },
      remark: [message(code, { letter: this.grid.letter(cell) })],
    };
  }

  /** Undefined if the cell cannot be a later letter of what is tapped, and so begins afresh. */
  #carryOn(turn: SearchTurn, cell: Cell): SearchOutcome | undefined {
    const { grid, paths } = this;
    const { state, selection } = turn;
    const [first] = selection.tapped;
    if (first === undefined) return undefined;
    const tapped = [...selection.tapped, cell];
    const traced = paths.bending ? findBy(paths, state, tapped) : undefined;
    if (paths.bending && !traced && advances(paths, state, tapped).length) {
      const letters = grid.spelling(tapped);
      return { selection: { tapped }, remark: [message("play.soFar", { letters })] };
    }
    const line = snappedLine(grid, first, cell);
    const aligned = line.at(-1) === cell;
    const find =
      traced ??
      (aligned ? findBy(paths, state, line) : undefined) ??
      findBetween(paths, state, first, cell);
    const missed = aligned && !paths.bending && !this.#isFoundWord(state, selection.tapped);
    return find || missed ? this.#judged(turn, line, find) : undefined;
  }

  /** A word of one letter is found at its first tap, and a second tap on it starts nothing. */
  #isFoundWord({ found }: SearchState, cells: Cells): boolean {
    return [...found].some(([entry, path]) =>
      this.paths.words(entry, path).some((word) => sameItems(word, cells)),
    );
  }

  #judged({ state, selection }: SearchTurn, stroke: Cells, find?: Find): SearchOutcome {
    const cleared = { tapped: [], dragged: [] };
    if (!find) return { selection: cleared, remark: [missOf(this.paths, state, stroke)] };
    const { entry, cells } = find;
    const words = this.paths.words(entry, cells).map((word) => this.grid.spelling(word));
    const left = this.paths.wordCount(entry) - words.length;
    const whole = entry < this.order.length ? "play.foundWord" : "play.foundBonus";
    return {
      selection: { ...cleared, ...(selection.picked === entry && !left && { picked: undefined }) },
      move: ["find", entry, cells],
      remark: [
        left
          ? message("play.wordsToGo", { words: words.join(" "), left })
          : message(whole, { word: this.grid.entry(entry).text }),
      ],
    };
  }

  /** The entry to help with: the picked one, else one that is begun, else the first listed. */
  #wanted({ state, selection }: SearchTurn): number {
    const choices = [selection.picked, ...state.hintSteps.keys(), ...state.found.keys()];
    const open = this.order.filter((entry) => !state.done.has(entry));
    return choices.find((entry) => open.includes(entry ?? -1)) ?? open[0] ?? 0;
  }
}
