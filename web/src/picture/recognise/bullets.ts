// A mark that stands apart at the start of most of a list's lines is a bullet, tick box or rule.

import { type Box, widthOf } from "./geometry";
import { median } from "./numbers";

type Line = Box & { letters: Box[]; height: number };

type Mark = Box & { apart: boolean };

/** Each line's bullet, if it has one. */
export function bulletsOf(block: Line[]): (Box | undefined)[] {
  const marks = block.map(firstMark);
  const slack = 0.25 * median(block.map(({ height }) => height));
  const apart = marks.flatMap((mark) => (mark?.apart ? mark : []));
  const usual = median(apart.map(widthOf));
  const isUsual = (mark: Mark) => Math.abs(widthOf(mark) - usual) < slack;
  const clear = apart.filter(isUsual);
  if (clear.length < Math.max(2, 0.6 * block.length)) return [];
  // One that comes close to its word still stands in line with the rest.
  const inLine = (mark: Mark) => clear.some(({ left }) => Math.abs(left - mark.left) < slack);
  return marks.map((mark) => (mark && isUsual(mark) && inLine(mark) ? mark : undefined));
}

/** What stands before the line's first gap, which may be wider than those between its letters. */
function firstMark(line: Line): Mark | undefined {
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
  return { ...line, right: gap.from, apart };
}
