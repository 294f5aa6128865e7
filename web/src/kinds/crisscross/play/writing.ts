/** Putting letters in a criss-cross: by typing, by erasing, and by placing a listed word. */
import { type Message, message } from "../../../messages/say";
import type { Cell } from "../../../play/numbered-grid";
import type { Move } from "../../../play/saved-game";
import { best, cursorAt, type FillOutcome, type FillTurn } from "./cursor";
import { changeRemark } from "./remarks";
import type { FillState } from "./state";
import { typedLetters } from "./typing";

/** `letters` is all that was typed in this run, since a later letter can move the earlier ones. */
export function type(turn: FillTurn, letters: readonly string[]): FillOutcome {
  const { state, selection } = turn;
  const { slot, cursor, run = { start: cursor, letters: [], covered: new Map() } } = selection;
  if (slot === undefined || state.solved) return { selection: { run: undefined } };
  const cells = state.slots.grid.answer(slot);
  const ahead = cells.slice(cells.indexOf(run.start));
  const laid = typedLetters(state, slot, run.start, letters);
  // An input method shortens its text too, as from ka to か, and then what it covered comes back.
  const deletes = run.letters.length > 0 && String(letters) === String(run.letters.slice(0, -1));
  // The deleted key had no cell of its own, as when the slot was full already.
  if (deletes && laid.length >= run.covered.size) return erase(turn, true);

  const changes = new Map([...run.covered].map(([cell, before]) => [cell, deletes ? "" : before]));
  const covered = new Map<Cell, string>();
  for (const [at, cell] of ahead.slice(0, laid.length).entries()) {
    changes.set(cell, laid[at] as string);
    covered.set(cell, run.covered.get(cell) ?? state.letterAt(cell));
  }
  return {
    selection: {
      cursor: ahead[laid.length] ?? ahead.at(-1),
      run: { start: run.start, letters, covered },
      slotChosen: false,
    },
    ...write(state, changes),
  };
}

/** Empties the cursor's cell or, going backwards from an empty one, the cell before it. */
export function erase({ state, selection }: FillTurn, backwards: boolean): FillOutcome {
  if (state.solved) return { selection: { run: undefined } };
  const cells = state.slots.grid.answer(selection.slot);
  let { cursor } = selection;
  const own = !state.isFixed(cursor) && state.letterAt(cursor);
  if (backwards && !own) cursor = cells[cells.indexOf(cursor) - 1] ?? cursor;
  return { selection: { cursor, run: undefined }, ...write(state, new Map([[cursor, ""]])) };
}

/** A word from the list goes in the slot that was chosen for it, or else waits for one. */
export function pickWord(turn: FillTurn, entry: number, byKeyboard: boolean): FillOutcome {
  const { state, selection } = turn;
  const { slot, slotChosen, picked, summons } = selection;
  if (picked === entry || state.solved) return letGo(turn);
  if (slotChosen && slot !== undefined && !state.isFull(slot) && state.fits(slot, entry)) {
    return place(turn, entry, slot);
  }
  return {
    selection: { picked: entry, summons: summons + Number(byKeyboard) },
    remark: [message("play.chooseWhere", { word: state.slots.grid.entry(entry).text })],
  };
}

export function letGo({ selection }: FillTurn): FillOutcome {
  if (selection.picked === undefined) return {};
  return { selection: { picked: undefined }, remark: [message("play.nothingSelected")] };
}

export function placeAt(turn: FillTurn, entry: number, cell: Cell, preferred?: number) {
  const { state } = turn;
  const { slots } = state;
  const slot = best(
    slots.at(cell).filter((x) => state.clashes(x, entry)),
    [
      (x) => state.fits(x, entry),
      (x) => !state.isFull(x),
      (x) => x === preferred,
      (x) => slots.start(x) === cell,
    ],
  );
  if (slot !== undefined) return place(turn, entry, slot);
  const { text: word, cells } = slots.grid.entry(entry);
  return { remark: [message("play.wrongLength", { word, length: cells.length })] };
}

/** Writes over the player's own letters, never a fixed one. A word that is in use moves. */
function place(turn: FillTurn, entry: number, slot: number): FillOutcome {
  const { state } = turn;
  const { grid } = state.slots;
  const word = grid.entry(entry).text;
  const fixed = state.clashes(slot, entry)?.find((cell) => state.isFixed(cell));
  if (fixed !== undefined) {
    return { remark: [message("play.clashesWithFixed", { word, letter: grid.letter(fixed) })] };
  }
  const others = [...state.used].filter(([other]) => other !== entry);
  const kept = new Set(others.flatMap(([, at]) => grid.answer(at)));
  const vacated = grid.answer(state.used.get(entry)).filter((cell) => !kept.has(cell));
  const letters = new Map(vacated.map((cell) => [cell, ""]));
  for (const [at, cell] of grid.answer(slot).entries()) {
    letters.set(cell, grid.letter(grid.answer(entry)[at] as Cell));
  }
  const selection = cursorAt(turn, state.slots.start(slot), slot);
  return {
    selection: { ...selection, picked: undefined, slotChosen: false },
    remark: [message("play.placedWords", { words: [word] })],
    ...write(state, letters),
  };
}

/** One move of the letters that change, and what came of it. */
function write(state: FillState, letters: Map<Cell, string>): { move?: Move; remark?: Message[] } {
  const changed = [...letters].filter(
    ([cell, letter]) => !state.isFixed(cell) && state.letterAt(cell) !== letter,
  );
  if (!changed.length) return {};
  const move: Move = ["write", changed.map(([cell]) => cell), changed.map(([, letter]) => letter)];
  const remark = changeRemark(state, state.after(move));
  return remark ? { move, remark } : { move };
}
