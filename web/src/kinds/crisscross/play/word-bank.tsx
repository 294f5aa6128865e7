import { useEffect, useRef } from "preact/hooks";
import { say } from "../../../messages/say";
import { WordList } from "../../../play/word-list";
import type { FillProps } from "./board";
import { lengthName } from "./remarks";
import { pickWord } from "./writing";

const MARGIN = 4;

/** The words to place, in rows by their length. */
export function WordBank({ logic, session }: FillProps) {
  const { puzzle, grid, slots } = logic;
  const { digits } = slots;
  const holder = useRef<HTMLDivElement>(null);
  const { slot, slotChosen } = session.selection.value;
  // A long list scrolls to the words that are as long as the chosen slot.
  useEffect(() => {
    const isAsLong = (entry: number) => grid.answer(entry).length === grid.answer(slot).length;
    const list = holder.current?.querySelector("ul");
    const first = list?.querySelectorAll("li")[slots.listed.findIndex(isAsLong)];
    if (slotChosen && first) list?.parentElement?.scrollTo({ top: first.offsetTop - MARGIN });
  }, [slot, slotChosen]);
  const items = slots.listed.map((entry, place) => {
    const done = session.state.value.done.has(entry);
    const { text, cells } = grid.entry(entry);
    const { length } = cells;
    const margin = length !== grid.answer(slots.listed[place - 1]).length && (
      <span role="img" aria-label={say(lengthName(slots, length))}>
        {length}
      </span>
    );
    const note = done ? say("play.usedItem") : undefined;
    return { entry, done, margin, note, content: done ? <s>{text}</s> : text };
  });
  return (
    <div
      class={`word-bank${slots.clued ? " with-clues" : ""}${digits ? " digits" : ""}`}
      ref={holder}
    >
      {slots.clued && <h3>{say("ui.words")}</h3>}
      <WordList
        {...{ puzzle, items }}
        label={say("play.toPlace")}
        picked={session.selection.value.picked}
        onPick={(entry, byKeyboard) => session.act((turn) => pickWord(turn, entry, byKeyboard))}
      />
    </div>
  );
}
