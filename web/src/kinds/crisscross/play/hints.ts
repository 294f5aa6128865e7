/** Hints that explain the next step: first where and how to look, then the word and why. */
import { type Message, message } from "../../../messages/say";
import type { Cell } from "../../../play/numbered-grid";
import { best, cursorAt, type FillOutcome, type FillTurn } from "./cursor";
import { type Step, simplestSteps } from "./reasoning";
import { slotName } from "./remarks";
import type { Slots } from "./slots";
import type { FillState } from "./state";

export function explainedHint(turn: FillTurn): FillOutcome {
  const { state, selection } = turn;
  const { slots } = state;
  const { grid } = slots;
  const wrong = state.wrongCells();
  if (wrong.length) return putRight(turn, wrong);

  const steps = simplestSteps(slots, (cell) => state.letterAt(cell) !== "")?.steps ?? [];
  const fewest = Math.min(...steps.map(({ rivals }) => rivals.length));
  const stepAt = (slot?: number) => steps.find((step) => step.slot === slot);
  const step = stepAt(
    best(
      steps.map(({ slot }) => slot),
      [
        (slot) => state.hintSteps.has(slot),
        (slot) => slot === selection.picked,
        (slot) => stepAt(slot)?.rivals.length === fewest,
        (slot) => slot === selection.slot,
      ],
    ),
  );
  if (!step) return {};
  const { slot } = step;
  const moved = { ...cursorAt(turn, slots.start(slot), slot), picked: undefined };
  const spoken = [slotName(slots, slot)];
  if (state.hintSteps.has(slot)) {
    const move = ["hint", slot, grid.answer(slot)] as const;
    return {
      selection: { ...moved, slotChosen: false },
      move,
      remark: answerTo(slots, step),
      spoken,
    };
  }
  return {
    selection: { ...moved, slotChosen: true },
    move: ["hint", slot, []],
    remark: [pointerTo(step)],
    spoken,
  };
}

export function markMistakes(state: FillState) {
  const cells = state.wrongCells();
  return {
    selection: { wrong: new Map(cells.map((cell) => [cell, state.letterAt(cell)])) },
    remark: [message("play.mistakes", { count: cells.length })],
    spoken: cells.slice(0, 1).map((cell) => state.slots.grid.place(cell)),
  };
}

/** Nothing follows from a wrong letter, so those are first marked, and then erased. */
function putRight({ state, selection }: FillTurn, cells: readonly Cell[]): FillOutcome {
  const count = cells.length;
  if (cells.every((cell) => selection.wrong.get(cell) === state.letterAt(cell))) {
    return {
      selection: { run: undefined },
      move: ["write", cells, cells.map(() => "")],
      remark: [message("hints.mistakesErased", { count })],
    };
  }
  const marked = markMistakes(state);
  return {
    ...marked,
    move: ["hint", state.slots.at(cells[0] as Cell)[0] ?? 0, []],
    remark: [...marked.remark, message("hints.eraseNext", { count })],
  };
}

function pointerTo({ reason, rivals }: Step): Message {
  const count = rivals.length + 1;
  return {
    lastOfLength: message("hints.onlyLength"),
    onlyWord: message("hints.onlyAnswer"),
    onlySlot: message("hints.onlyPlace"),
    lookahead: message("hints.lookAhead", { count }),
    trial: message("hints.tryOut", { count }),
  }[reason];
}

function answerTo(slots: Slots, { slot, rivals, blocked }: Step): Message[] {
  const textOf = (entry = 0) => slots.grid.entry(entry).text;
  const answer = message("play.goesHere", { word: textOf(slot) });
  if (blocked === undefined) return [answer];
  const values = { word: textOf(rivals[0]), slot: slotName(slots, blocked) };
  return [answer, message("hints.wouldBlock", values)];
}
