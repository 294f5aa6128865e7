// A mark that stands apart at the start of most of a list's lines is a bullet, tick box or rule.

import { type Box, widthOf } from "./geometry";
import { median, ratio } from "./numbers";

type Line = Box & { letters: Box[]; height: number };

/** Each line's bullet, if it has one. */
export function bulletsOf(block: Line[]): (Box | undefined)[] {
  const marks = block.map(firstMark);
  const usual = median(marks.flatMap((mark) => (mark ? widthOf(mark) : [])));
  const bullets = marks.map((mark) =>
    mark && ratio(widthOf(mark), usual) < 1.4 ? mark : undefined,
  );
  return bullets.filter(Boolean).length >= Math.max(2, 0.6 * block.length) ? bullets : [];
}

/** What stands before the line's first gap, if that is wider than those between its letters. */
function firstMark(line: Line): Box | undefined {
  const gaps: { from: number; to: number }[] = [];
  let from = line.left;
  // One letter may be several boxes, which overlap.
  for (const { left, right } of line.letters.toSorted((a, b) => a.left - b.left)) {
    if (left > from) gaps.push({ from, to: left });
    from = Math.max(from, right);
  }
  const [gap, ...others] = gaps;
  if (!gap || gap.from - line.left > 1.3 * line.height || line.right - gap.to < line.height) return;
  const usual = median(others.map(({ from, to }) => to - from));
  const apart = gap.to - gap.from > Math.max(0.25 * line.height, 1.5 * usual);
  return apart ? { ...line, right: gap.from } : undefined;
}
