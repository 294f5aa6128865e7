// A grid that was found, as the page is told of it.

import type { GridReading, ReadCell } from "../protocol";
import type { Cell } from "./cells";
import { placesIn } from "./extent";
import { boxAround, stepFrom } from "./geometry";
import type { Found } from "./grid";
import { keyOf } from "./lattice";
import { ALPHABET, type Chances, likeliest, surest } from "./letters";
import { byLookalikes } from "./lookalikes";
import { cornersOf } from "./outline";

const DOUBTFUL_BELOW = 0.85;

export function readingOf({ reader, letters }: Found): GridReading {
  const revised = byLookalikes(letters);
  const byPlace = new Map(
    letters.map((cell) => [keyOf(cell), readCell(cell, revised.get(cell) ?? cell.chances)]),
  );
  const places = placesIn(boxAround(letters));
  const frames = places.map((row) => row.map((place) => reader.sheet.site(place).frame));
  const [rows, columns] = [places.length, places[0]?.length ?? 0];
  const corners = cornersOf(rows, columns).flatMap(({ x, y }) => {
    const frame = frames.at(y < 0 ? 0 : -1)?.at(x < 0 ? 0 : -1);
    return frame ? [stepFrom(frame, Math.sign(x) / 2, Math.sign(y) / 2)] : [];
  });
  return {
    outline: { corners, rows, columns },
    cells: places.map((row) => row.map((place) => byPlace.get(keyOf(place)) ?? null)),
    frames,
    script: "latin",
    rivals: [],
  };
}

function readCell(cell: Cell, chances: Chances): ReadCell {
  const [letter, alone] = [likeliest(chances), likeliest(cell.chances)];
  const possible = ALPHABET.map((each, i): [string, number] => [each, chances[i] ?? 0])
    .filter(([each, chance]) => chance > 0.002 || each === letter)
    .sort((a, b) => b[1] - a[1]);
  return {
    letter,
    ...(alone !== letter && { alone }),
    doubtful: alone !== letter || surest(chances) < DOUBTFUL_BELOW,
    options: possible.map(([each]) => each),
  };
}
