/** What a search has found, gathered as it streams in. */
import type { Progress, Result } from "../engine/engine";
import type { Question } from "./questions";

type Search = "solve.words" | "solve.dictionary" | "solve.phrase";
type Part = Progress<Search>;

export type Finding = NonNullable<Part["findings"]>[number];
export type Miss = NonNullable<Part["miss"]>;
/** A phrase's path, word by word. */
type Occurrence = NonNullable<Part["occurrence"]>;

export interface Found {
  findings: readonly Finding[];
  misses: readonly Miss[];
  /** The phrase's words. */
  words: readonly string[];
  occurrences: readonly Occurrence[];
  fraction?: number;
  /** Set once the search has run to its end. */
  summary?: Result<Search>;
}

export interface Answer extends Found {
  question: Question;
}

export const NOTHING: Found = { findings: [], misses: [], words: [], occurrences: [] };

export function withProgress(found: Found, parts: Part[]): Found {
  const extended = <Item>(
    old: readonly Item[],
    pick: (part: Part) => readonly Item[] | undefined,
  ) => {
    const added = parts.flatMap((part) => pick(part) ?? []);
    return added.length ? old.concat(added) : old;
  };
  return {
    findings: extended(found.findings, (part) => part.findings),
    misses: extended(found.misses, ({ miss }) => miss && [miss]),
    words: extended(found.words, (part) => part.words),
    occurrences: extended(found.occurrences, ({ occurrence }) => occurrence && [occurrence]),
    fraction: parts.findLast((part) => part.fraction)?.fraction ?? found.fraction,
  };
}
