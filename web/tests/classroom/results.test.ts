import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { OUTCOMES } from "../../src/classroom/attempt";
import { type NamedResult, resultLine, resultLink } from "../../src/classroom/result-code";
import { readResults, resultsCsv } from "../../src/classroom/results-table";
import { handoutFromLink } from "../../src/puzzle/terms";

const frozen = JSON.parse(
  readFileSync(new URL("../../../tests/fixtures/formats/classroom.json", import.meta.url), "utf8"),
);
const ANA: NamedResult = {
  name: "Ana María",
  puzzle: "0a3f9",
  outcome: "finished",
  found: 11,
  total: 12,
  seconds: 247,
  hints: 3,
};
const NAMES = ["Li", "O'Neil (2b)", "مريم", "李 明", "a: b", "<b>&%", "Zoë 🦊", "x".repeat(40)];
const SITE = "https://example.org/puzzles/#pupil=n&p=1.x";

test("a code keeps its order after a name that runs from the right", () => {
  const result = { puzzle: "00000", outcome: "finished", found: 1, total: 1, seconds: 1, hints: 0 };
  expect(resultLine({ ...result, name: "مريم" })).toMatch(/^مريم: \u200e0000-/);
  expect(resultLine({ ...result, name: "Li" })).toMatch(/^Li: 0000-/);
});

test("a result comes back from its code and its link, among other words", () => {
  for (let n = 0; n < 120; n++) {
    const result = {
      name: NAMES[n % NAMES.length] as string,
      puzzle: ((n * 87_719) % 2 ** 20).toString(16).padStart(5, "0"),
      outcome: OUTCOMES[n % 3] as NamedResult["outcome"],
      found: n * 7,
      total: n * 8,
      seconds: n ** 3,
      hints: n % 40,
    };
    for (const sent of [resultLine(result), resultLink(result, SITE)]) {
      const { rows, damaged } = readResults(`[10:02] Mum: here it is ${sent}. Thanks!`);
      expect({ rows, damaged }, sent).toEqual({ rows: [result], damaged: [] });
    }
  }
});

test("a code is short, and forgives case and look-alike signs", () => {
  const line = resultLine(ANA);
  expect(line).toMatch(/^Ana María: \w{4}-\w{4}-\w{4}-\w{4}$/);
  const typed = line.toLowerCase().replaceAll("0", "o").replaceAll("1", "l").normalize("NFD");
  expect(readResults(typed).rows).toEqual([{ ...ANA, name: "ana maría" }]);
  for (const [sign, other] of [
    [": ", " "],
    [": ", "\t"],
    [": ", "："],
    [" ", "\u00a0"],
    ["-", "–"],
    ["-", ""],
  ]) {
    expect(readResults(line.replaceAll(sign, other)).rows, other).toEqual([ANA]);
  }
});

test("any one slip in a code, or another's name before it, is reported and never a row", () => {
  const line = resultLine(ANA);
  const slips = [line.replace("Ana", "Eva"), line.replace("Ana María: ", "")];
  for (let at = line.indexOf(":") + 2; at < line.length; at++) {
    if (line[at] === "-") continue;
    for (const sign of ["", ..."07AHZ".replace(line[at] as string, "")]) {
      slips.push(line.slice(0, at) + sign + line.slice(at + 1));
    }
  }
  expect(readResults(slips.join("\n"))).toMatchObject({ rows: [], damaged: slips });
});

test("every pasted line is accounted for", () => {
  const [ana, bo] = [resultLine(ANA), resultLine({ ...ANA, name: "Bo" })];
  const again = resultLine({ ...ANA, seconds: 90 });
  const pasted = `Dear Miss, 2026-12-25\n\n${bo}\t${ana}\r\n${resultLink(ANA, SITE)}\n${again}`;
  const { rows, ...rest } = readResults(pasted);
  expect(rows.map(({ name, seconds }) => `${name} ${seconds}`)).toEqual([
    "Ana María 247",
    "Ana María 90",
    "Bo 247",
  ]);
  expect(rest).toEqual({ damaged: [], repeated: 1, otherLines: 1 });
});

test("no name or title becomes a formula in the CSV", () => {
  const rows = ['=HYPERLINK("x")', "a;+1"].map((name) => ({ ...ANA, name }));
  expect(resultsCsv(rows, () => " @x, y").split("\r\n")).toEqual([
    '\uFEFF"Name","Puzzle title","Outcome","Found","Out of","Score (%)","Time","Seconds","Hints"',
    `"'=HYPERLINK(""x"")","' @x, y","Finished",11,12,91,"0:04:07",247,3`,
    `"a;'+1","' @x, y","Finished",11,12,91,"0:04:07",247,3`,
    "",
  ]);
});

test("frozen results and pupils' links still open, also with fields that they do not know", async () => {
  expect([resultLine(ANA), resultLink(ANA, SITE)]).toEqual(frozen.results);
  expect(readResults(frozen.results.join("\n")).rows).toEqual([ANA]);
  for (const link of [frozen.link, frozen.link.replace("&", "&amp;lang=es&")]) {
    const { puzzle, terms } = await handoutFromLink(link.slice(1));
    expect(puzzle.title).toBe("Islands");
    expect(terms).toEqual({ hints: true, reveal: false, timer: true, results: true });
  }
});
