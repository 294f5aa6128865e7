import { Board } from "../../../board/board";
import { CellLooks, entryMark, type Mark } from "../../../board/marks";
import type { PreviewProps } from "../../../create/maker";
import { sizeOf } from "../../../create/size";
import { say } from "../../../messages/say";
import type { Puzzle } from "../../../puzzle/types";

export function SearchPreview({ puzzle, answers, picked }: PreviewProps) {
  const { grid, entries, rtl } = puzzle;
  const chosen = entries.find((entry) => entry.text === picked);
  const marks = entries.flatMap((entry, index): Mark[] => {
    const mark = entryMark(entry, index);
    if (entry === chosen) return [{ ...mark, look: "picked" }];
    return answers ? [{ ...mark, look: chosen && "faded" }] : [];
  });
  return (
    <Board
      {...{ grid, rtl, marks }}
      label={say("make_search.board", sizeOf(puzzle))}
      reveal={chosen?.cells[0]}
      lookOf={cellLooks(answers ? puzzle : { given: puzzle.given })}
    />
  );
}

/** Shows the marked first letters, and the cells of the message and of the bonus words. */
export function cellLooks({
  given,
  message,
  bonus = [],
}: Pick<Puzzle, "given" | "message" | "bonus">) {
  const looks = new CellLooks();
  looks.add(message?.cells ?? [], { tone: "chosen" });
  looks.add([...given, ...bonus.flatMap(({ cells }) => cells)], { ring: true });
  return looks.of;
}
