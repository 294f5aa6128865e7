// A quick test of whether a line was read rightly, to spare it a second look.

import type { GridReading } from "../protocol";

const SHORTEST = 3;
const STROKED: Record<string, string> = { Ø: "O", Ł: "L", Đ: "D", Ð: "D", ẞ: "SS" };

/** Capitals without accents, and nothing else. */
const plain = (text: string): string =>
  text
    .toUpperCase()
    .normalize("NFD")
    .replace(/[ØŁĐÐẞ]/g, (letter) => STROKED[letter] ?? letter)
    .replace(/^\d+[.)]|[^\p{L}\p{N}]/gu, "");

/** Whether each of a line's words lies straight in the grid, accents aside. */
export function runsIn({ cells }: GridReading): (text: string) => boolean {
  const rows = cells.map((row) => row.map((cell) => plain(cell?.letter ?? "") || "."));
  const lines = [-1, 0, 1].flatMap((across) =>
    rows.flatMap((row, y) =>
      row.flatMap((_, x) => {
        if (rows[y - 1]?.[x - across]) return [];
        return rows
          .slice(y)
          .map((later, i) => later[x + i * across] ?? ".")
          .join("");
      }),
    ),
  );
  const forwards = [...lines, ...rows.map((row) => row.join(""))].join(".");
  const all = `${forwards}.${[...forwards].reverse().join("")}`;
  const isRun = (word: string) => plain(word).length >= SHORTEST && all.includes(plain(word));
  return (text) => isRun(text) || (text.match(/\p{L}{2,}/gu)?.every(isRun) ?? false);
}
