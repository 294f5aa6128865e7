/** What is said as a criss-cross is filled. */
import { withCommas } from "../../../messages/format";
import { type Message, message, say } from "../../../messages/say";
import { promptOf } from "../../../play/wording";
import type { Slots } from "./slots";
import type { FillState } from "./state";

const MOST_NAMED = 5;

/** "3 Down". */
export function clueName(slots: Slots, slot: number): Message {
  const number = slots.numbers[slot] ?? 0;
  return message("play.clueName", { number, across: slots.isAcross(slot) });
}

/** "down from row 3, column 1". */
export function slotName(slots: Slots, slot: number): Message {
  const place = slots.grid.place(slots.start(slot));
  return message("hints.slot", { across: slots.isAcross(slot), place });
}

/** "5 letters". */
export function lengthName({ digits }: Slots, length: number): Message {
  return message(digits ? "pad.digitCount" : "play.letterCount", { length });
}

/** Names the listed words of the slot's length, since a phone's keyboard hides the list. */
export function slotRemark(state: FillState, slot: number): Record<"remark" | "spoken", Message[]> {
  const { slots } = state;
  const { grid } = slots;
  const letters = grid.answer(slot).map((cell) => state.letterAt(cell));
  const { length } = letters;
  const [remark, spoken]: [Message[], Message[]] = [[], []];
  if (slots.clued) {
    const clue = promptOf(grid.entry(slot));
    spoken.push(message("play.namedClue", { name: clueName(slots, slot), clue }));
  } else {
    const direction = message(slots.isAcross(slot) ? "ui.across" : "ui.down");
    remark.push(message("play.slotLength", { direction, length: lengthName(slots, length) }));
  }
  const left = slots.listed
    .filter((entry) => !state.done.has(entry) && grid.answer(entry).length === length)
    .map((entry) => grid.entry(entry).text);
  if (left.length && !state.isFull(slot)) {
    const named = left.length > MOST_NAMED ? [...left.slice(0, MOST_NAMED), "…"] : left;
    remark.push(message("play.wordsLeft", { words: withCommas(named) }));
  }
  if (letters.some(Boolean)) {
    const held = letters.map((letter) => letter || say("play.blank"));
    spoken.push(message("play.slotHolds", { letters: withCommas(held) }));
  }
  return { remark, spoken };
}

/** Undefined if a move changed nothing worth telling; none if it only made the last remark untrue. */
export function changeRemark(before: FillState, after: FillState): Message[] | undefined {
  const { slots } = after;
  const words = [...after.used]
    .filter(([entry, slot]) => before.used.get(entry) !== slot)
    .map(([entry]) => slots.grid.entry(entry).text);
  const stuck = [...after.conflicts].find((slot) => !before.conflicts.has(slot));
  const remark: Message[] = words.length ? [message("play.placedWords", { words })] : [];
  if (stuck !== undefined) remark.push(message("play.stuck", { slot: slotName(slots, stuck) }));
  if (!after.solved && after.done.size === slots.order.length) {
    remark.push(message("play.notAllRight"));
  }
  const eased = after.conflicts.size < before.conflicts.size || after.done.size < before.done.size;
  return remark.length || eased ? remark : undefined;
}
