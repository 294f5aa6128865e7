/** The Create view's work, as undo, saving and recovery know it. */

import { message, say } from "../messages/say";
import { KINDS } from "../puzzle/types";
import { isObject } from "../puzzle/validate";
import type { WorkDefinition } from "../work/definition";
import { equal } from "../work/equal";
import type { Makers } from "./maker";
import { type Action, reduce, stepOf } from "./reducer";
import { restore } from "./restore";
import { type CreateWork, matchesInput, shownLayout } from "./work";

export function createDefinition(makers: Makers): WorkDefinition<CreateWork, Action> {
  const empty = restore({}, makers);
  return {
    view: "create",
    empty,
    reduce: (work, action) => reduce(work, action, makers),
    stepOf,
    restore: (saved) => restore(saved, makers),

    async migrate(released) {
      const [draft, crisscross] = [await released("create"), await released("crisscross")];
      if (!isObject(draft) && !isObject(crisscross)) return undefined;
      const { kind, title, words } = isObject(draft) ? draft : {};
      const shown = KINDS.flatMap((name) => makers[name].example ?? []).find(
        (x) => say(x.words) === words,
      );
      const example = shown && { words: true, title: say(shown.title) === title };
      const choices = { wordsearch: draft, phrases: draft, crisscross };
      return restore({ kind, title, words, example, choices }, makers);
    },

    describe(work) {
      const { kind, title, words, example, choices } = work;
      const unchosen = equal(choices, empty.choices);
      if (
        unchosen &&
        !work.wordless &&
        (example.words || !words.trim()) &&
        (example.title || !title)
      )
        return undefined;
      const name = message(makers[kind].name);
      const puzzle = shownLayout(work)?.puzzle;
      // The list's first lines may be the head of a table.
      const typed = words
        .slice(0, 200)
        .trim()
        .split(/\s*\n\s*/);
      const read = matchesInput(work) && puzzle?.entries.map(({ text }) => text);
      const start = (read || typed).slice(0, 3);
      if (work.wordless) return { title, detail: puzzle ? makers[kind].summary(puzzle) : name };
      const detail = puzzle
        ? message("make.madeDraft", { name, summary: makers[kind].summary(puzzle), start })
        : message("make.draft", { name, start });
      return { title, detail };
    },
  };
}
