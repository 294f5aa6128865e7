/** What a teacher has pasted, as rows and as CSV. */
import { LOCALE } from "../messages/language";
import { type PlainCode, say } from "../messages/say";
import { clockTime } from "../ui/clock";
import { type Result, scoreOf } from "./attempt";
import { type NamedResult, type ReadLine, readLine } from "./result-code";

export interface Results {
  /** By puzzle, then by name. A pupil who sent two different results has two rows. */
  rows: NamedResult[];
  damaged: string[];
  repeated: number;
  otherLines: number;
}

export const OUTCOME_NAMES: Record<Result["outcome"], PlainCode> = {
  finished: "classroom.finished",
  unfinished: "classroom.unfinished",
  revealed: "classroom.revealed",
};

/** `known` remembers the lines read before, since the text is read again at each key. */
export function readResults(text: string, known = new Map<string, ReadLine>()): Results {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const read = lines.map((line) => {
    const reading = known.get(line) ?? readLine(line);
    known.set(line, reading);
    return reading;
  });
  const all = read.flatMap(({ results }) => results);
  const distinct = [...new Map(all.map((row) => [JSON.stringify(row), row])).values()];
  const puzzles = [...new Set(all.map(({ puzzle }) => puzzle))];
  const { compare } = new Intl.Collator(LOCALE, { numeric: true });
  return {
    rows: distinct.sort(
      (a, b) => puzzles.indexOf(a.puzzle) - puzzles.indexOf(b.puzzle) || compare(a.name, b.name),
    ),
    damaged: lines.filter((_, index) => read[index]?.damaged),
    repeated: all.length - distinct.length,
    otherLines: read.filter(({ results, damaged }) => !results.length && !damaged).length,
  };
}

/** Where a formula could start, as in pywordsearch/sheets/table.py. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function field(value: string | number): string {
  if (typeof value === "number") return String(value);
  return `"${value.replace(FORMULA, "$1'").replaceAll('"', '""')}"`;
}

export function resultsCsv(rows: readonly NamedResult[], titleOf: (tag: string) => string): string {
  const columns: [PlainCode, (row: NamedResult) => string | number][] = [
    ["classroom.name", (row) => row.name],
    ["classroom.puzzle", (row) => titleOf(row.puzzle)],
    ["classroom.outcome", (row) => say(OUTCOME_NAMES[row.outcome])],
    ["classroom.found", (row) => row.found],
    ["classroom.total", (row) => row.total],
    ["classroom.score", scoreOf],
    // With hours, or a spreadsheet would take minutes for them.
    ["play.time", ({ seconds }) => clockTime(seconds).padStart(7, "0:00:00")],
    ["classroom.seconds", (row) => row.seconds],
    ["share.hints", (row) => row.hints],
  ];
  const lines = [
    columns.map(([heading]) => say(heading)),
    ...rows.map((row) => columns.map(([, cell]) => cell(row))),
  ];
  // Where numbers have a decimal comma, spreadsheets expect semicolons.
  const separator = (0.5).toLocaleString(LOCALE).includes(",") ? ";" : ",";
  // The byte order mark tells Excel that this is UTF-8.
  return `\uFEFF${lines.map((line) => `${line.map(field).join(separator)}\r\n`).join("")}`;
}
