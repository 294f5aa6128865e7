// A grid that was found, as the page is told of it.

import type { GridReading, ReadCell } from "../protocol";
import { FORMS_BY_SHAPE, partsOf } from "./alphabets";
import { type Chances, chancesOf, likeliest, surest } from "./chances";
import { placesIn } from "./extent";
import { boxAround, stepFrom } from "./geometry";
import type { Found } from "./grid";
import { keyOf } from "./lattice";
import { byLookalikes } from "./lookalikes";
import { cornersOf } from "./outline";
import { type Style, styleOf } from "./script";

const DOUBTFUL_BELOW = 0.85;
// Cells of two letters. A word that is typed with the two apart does not pass through one.
const DIGRAPHS = "ĲǇǊǄ";

export function readingOf({ reader, letters, chosen }: Found): GridReading {
  const glances = letters.map(({ glance }) => glance);
  const style = styleOf(glances, chosen);
  const alone = chancesOf(glances, style, !!chosen);
  const revised = byLookalikes(
    letters.map(({ crop }, i) => ({ crop, chances: alone[i] as Chances })),
  );
  const byPlace = new Map(
    letters.map((cell, i) => [
      keyOf(cell),
      readCell(alone[i] as Chances, revised[i] as Chances, style),
    ]),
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
    script: style.script,
    rivals: style.rivals,
  };
}

function readCell(before: Chances, chances: Chances, style: Style): ReadCell {
  const [letter, alone] = [likeliest(chances), likeliest(before)];
  const possible = [...chances]
    .filter(([each, chance]) => chance > 0.002 || each === letter)
    .sort((a, b) => b[1] - a[1]);
  return {
    letter,
    ...(alone !== letter && { alone }),
    doubtful: alone !== letter || surest(chances) < DOUBTFUL_BELOW || isOdd(letter, style),
    options: possible.map(([each]) => each),
  };
}

function isOdd(letter: string, { script, mixedWith }: Style): boolean {
  const form = FORMS_BY_SHAPE[partsOf(letter).shape]?.find(({ capital }) => capital === letter);
  return DIGRAPHS.includes(letter) || (!!form && ![script, ...mixedWith].includes(form.script));
}
