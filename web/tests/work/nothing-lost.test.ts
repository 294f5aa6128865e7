/** Each view's real reducer and the real store, under random edits, undos, reloads and tabs. */
import { afterEach, expect, test, vi } from "vitest";
import { createDefinition } from "../../src/create/definition";
import { loadMakers } from "../../src/create/maker";
import { KINDS } from "../../src/kinds/table";
import { partFor } from "../../src/print/book/document";
import { inputOf } from "../../src/print/set/series";
import { printWork } from "../../src/print/work";
import { parsePuzzle } from "../../src/puzzle/validate";
import { readHistory } from "../../src/work/draft";
import { DraftStore } from "../../src/work/draft-store";
import { present } from "../../src/work/history";
import { loadWork } from "../../src/work/saving";
import { earlierDrafts } from "../../src/work/tab-drafts";
import { Profile, settle } from "../browser-profile";
import { sample } from "../print/samples";
import { inEnglish } from "../solve/solving";

const PUZZLES = Object.fromEntries(
  ["wordsearch", "phrases", "crisscross"].map((kind) => [kind, parsePuzzle(sample(kind))]),
);

class Chance {
  constructor(private state: number) {}

  below(count: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  pick = (...items) => items[this.below(items.length)];
  word = () => Array.from({ length: 5 }, () => this.pick(..."abcdeñö")).join("");
  list = () => Array.from({ length: 5 }, this.word).join("\n");
  /** Typing on, or pasting over. */
  text = (before: string) => this.pick(`${before}\n${this.word()}`, this.list());
}

const VIEWS = {
  solve: {
    definition: inEnglish,
    action: (state, { pick, text, list, word }: Chance) =>
      pick(
        { type: "typeGrid", text: text(state.grid) },
        { type: "typeWords", text: text(state.words) },
        { type: pick("openGrid", "openWords"), text: list() },
        { type: "choose", options: { mode: pick("words", "phrase"), bend: pick(0, 4, 8) } },
        { type: "hide", hidden: pick(true, false) },
        { type: "select", reveal: word() },
        { type: "useDictionary", file: { name: word(), text: list() } },
        { type: "openPuzzle", puzzle: PUZZLES.phrases, plain: { grid: list(), words: list() } },
        { type: "readPicture", file: word() },
        { type: pick("closePicture", "clear") },
      ),
  },
  create: {
    definition: createDefinition(await loadMakers(KINDS)),
    action: ({ words, task, kind }, { pick, text, list, word }: Chance) =>
      task && pick(true, false)
        ? {
            ...{ type: "found", task, ending: "found" },
            found: { puzzle: PUZZLES[kind], notices: [], faults: [], unplaced: [] },
          }
        : pick(
            { type: "words", words: text(words) },
            { type: "list", words: list(), title: word() },
            { type: "title", title: word(), time: 1 },
            { type: "kind", kind: pick(...Object.keys(PUZZLES)) },
            { type: "choose", changes: { seed: pick(1, 2, 3) } },
            { type: "pins", pins: [PUZZLES[kind].entries[0].text] },
            { type: "stop", offers: [] },
          ),
  },
  print: {
    definition: printWork,
    action(state, { pick, text, word }: Chance) {
      const [series, puzzle] = [pick("set", "book"), pick(...Object.values(PUZZLES))];
      const made = { input: inputOf(state), puzzles: [puzzle], notices: [] };
      return pick(
        { type: "mode", mode: pick("sheet", "set", "book") },
        {
          type: "text",
          series,
          text: text(state[`${series}List`].text),
          opened: pick(true, false),
        },
        { type: "choose", form: "bookCover", change: { title: word() } },
        { type: "choose", form: "sheetStyle", change: { instructions: word() } },
        { type: "open", sheet: { puzzle }, show: pick(true, false) },
        { type: "made", made },
        {
          type: "addParts",
          bookId: "book",
          parts: [partFor(`${state.bookParts[0]?.id}+`, puzzle)],
          index: 0,
        },
        { type: "removePart", id: state.bookParts[0]?.id ?? "" },
      );
    },
  },
};

const plain = (value) => JSON.parse(JSON.stringify(value));

async function open(definition, profile: Profile, before?) {
  const tab = profile.tab(before?.tab.ownItems);
  const store = new DraftStore(tab);
  const work = await loadWork(definition, store);
  return { tab, store, work, edited: false, now: () => plain(work.state.value) };
}

afterEach(() => void vi.useRealTimers());

const CASES = Object.keys(VIEWS).flatMap((view) => [1, 2, 3].map((seed) => [view, seed]));

test.each(CASES)("%s loses nothing, with seed %d", async (view, seed) => {
  const { definition, action } = VIEWS[view];
  vi.setSystemTime(1e12);
  const [chance, profile] = [new Chance(seed), new Profile()];
  const pages = [await open(definition, profile), await open(definition, profile)];
  const owed = [];
  const owe = (state) => definition.describe(state) && owed.push(plain(state));

  for (let turn = 0; turn < 70; turn++) {
    vi.setSystemTime(turn * 700 + 1e12); // a person is not in two tabs in one millisecond
    const at = chance.below(2);
    const [page, other] = [pages[at], pages[1 - at]];
    const [before, others] = [page.now(), other.now()];
    const event = chance.pick(...Array(7).fill("act"), "undo", "undo", "reload", "close");
    if (event === "act") {
      const state = page.work.state.value;
      const next = action(state, chance);
      const step = definition.stepOf(next, state);
      // A tab that only follows may finish another's work, which then rightly differs.
      if (page.edited || step !== "result") page.work.dispatch(next);
      if (page.work.state.value !== state && step !== "result") {
        page.edited = true;
        if (step === "replace") owe(state);
        if (typeof step === "string") {
          const after = page.now();
          page.work.undo();
          expect(page.now()).toEqual(before);
          page.work.redo();
          expect(page.now()).toEqual(after);
        }
      }
    } else if (event === "undo" && page.work.canUndo.value) {
      page.edited = true;
      page.work.undo();
      const undone = page.now();
      page.work.redo();
      expect(page.now()).toEqual(before);
      page.work.undo();
      expect(page.now()).toEqual(undone);
    } else if (event === "reload") {
      page.tab.close();
      pages[at] = { ...(await open(definition, profile, page)), edited: page.edited };
      const facts = ({ work, now }) => [now(), work.canUndo.value, work.canRedo.value];
      if (page.edited) expect(facts(pages[at])).toEqual(facts(page));
    } else if (event === "close") {
      if (page.edited) owe(page.work.state.value);
      page.tab.close();
      pages[at] = await open(definition, profile);
    }
    await settle();
    if (other.edited) expect(other.now()).toEqual(others);
  }

  for (const page of pages) if (page.edited) owe(page.work.state.value);
  const last = await open(definition, profile);
  const recovered = [last.now()];
  for (const { id } of earlierDrafts(last.tab, await last.store.list())) {
    recovered.push(plain(definition.restore(present(readHistory(await last.store.read(id))))));
  }
  expect(owed.length).toBeGreaterThan(8);
  for (const state of owed) expect(recovered).toContainEqual(state);
});
