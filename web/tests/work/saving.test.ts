import { createStore, set } from "idb-keyval";
import { afterEach, expect, test, vi } from "vitest";
import { message } from "../../src/messages/say";
import { textStep, type WorkDefinition } from "../../src/work/definition";
import { readHistory } from "../../src/work/draft";
import { DraftStore } from "../../src/work/draft-store";
import { present } from "../../src/work/history";
import { loadWork } from "../../src/work/saving";
import { earlierDrafts, expiredDrafts } from "../../src/work/tab-drafts";
import { Profile, settle, withoutWrites } from "../browser-profile";

const EMPTY = { words: "", level: "medium", made: "" };
type State = typeof EMPTY;
const LIST = "heron\notter\nbadger";

const definition: WorkDefinition<State, Partial<State>> = {
  view: "create",
  empty: EMPTY,
  reduce: (state, change) => ({ ...state, ...change }),
  stepOf: ({ words, made }, before) =>
    words !== undefined ? textStep("words", before.words, words) : made ? "result" : "edit",
  restore: (saved) => ({ ...EMPTY, ...JSON.parse(JSON.stringify(saved)) }),
  migrate: async (released) => ({ ...EMPTY, ...((await released("create")) as object) }),
  describe: ({ words }) =>
    words ? { title: words.slice(0, 40), detail: message("ui.words") } : undefined,
};

async function open(profile: Profile, ownItems = {}) {
  const tab = profile.tab(ownItems);
  const store = new DraftStore(tab);
  const work = await loadWork(definition, store);
  return {
    ...{ tab, store, work },
    async do(...changes: Partial<State>[]) {
      vi.setSystemTime(Date.now() + 50); // nobody edits two tabs in one millisecond
      changes.forEach(work.dispatch);
      await settle();
    },
    reload() {
      tab.close();
      return open(profile, tab.ownItems);
    },
    async earlier() {
      const drafts = earlierDrafts(tab, await store.list());
      const wholes = await Promise.all(drafts.map(({ id }) => store.read(id)));
      return wholes.map((whole) => (present(readHistory(whole)) as State).words);
    },
  };
}

function daysLater(days: number) {
  vi.setSystemTime(Date.now() + days * 86_400_000);
}

afterEach(() => void vi.useRealTimers());

test("typing is one step, a result joins its step, and both outlast a reload", async () => {
  let page = await open(new Profile());
  await page.do({ words: "c" }, { words: "ca" }, { made: "CA" }, { words: "cat" }, { made: "CAT" });
  await page.do({ level: "hard" }, { made: "TAC" });
  page.work.undo();
  await settle();
  page = await page.reload();
  expect(page.work.state.value).toEqual({ words: "cat", level: "medium", made: "CAT" });
  page.work.redo();
  expect([page.work.state.value.made, page.work.canRedo.value]).toEqual(["TAC", false]);
  page.work.undo();
  page.work.undo();
  expect([page.work.state.value, page.work.canUndo.value]).toEqual([EMPTY, false]);
  await settle();
  expect(await page.store.list()).toHaveLength(1);
});

test("a pause in typing begins a new step", async () => {
  const page = await open(new Profile());
  await page.do({ words: "cat" });
  daysLater(3 / 86_400);
  await page.do({ words: "cat dog" });
  page.work.undo();
  expect(page.work.state.value.words).toBe("cat");
});

test("a tab that was left open shows the list typed in another, and builds on it", async () => {
  const profile = new Profile();
  const [first, second] = [await open(profile), await open(profile)];
  await first.do({ made: "EXAMPLE" });
  await second.do({ words: LIST });
  second.tab.close();
  await first.do({ level: "hard" });
  expect((await open(profile)).work.state.value).toMatchObject({ words: LIST, level: "hard" });
});

test("tabs that have each been edited keep their own work, and list each other's", async () => {
  const profile = new Profile();
  const first = await open(profile);
  await first.do({ words: "one" });
  const duplicate = await open(profile, first.tab.ownItems);
  await duplicate.do({ words: "two" });
  await first.do({ level: "hard" });
  const pages = [await first.reload(), await duplicate.reload()];
  expect(pages.map(({ work }) => work.state.value.words)).toEqual(["one", "two"]);
  expect([await pages[0].earlier(), await pages[1].earlier()]).toEqual([["two"], ["one"]]);
});

test("what is pasted over, or undone and then left behind, is kept for 30 days", async () => {
  const page = await open(new Profile());
  await page.do({ words: LIST }, { words: "mars\nvenus" });
  expect(await page.earlier()).toEqual([LIST]);
  page.work.undo();
  daysLater(2);
  await page.do({ level: "hard" });
  expect(await page.earlier()).toEqual(["mars\nvenus", LIST]);
  const expired = async () => expiredDrafts(page.tab, await page.store.list());
  daysLater(27);
  expect(await expired()).toEqual([]);
  daysLater(2);
  expect((await expired()).map((draft) => draft.description?.title)).toEqual([LIST]);
});

test("old work is kept for 30 days from when newer work took its place", async () => {
  const profile = new Profile();
  await (await open(profile)).do({ words: "old" });
  daysLater(400);
  const page = await open(profile);
  await page.do({ words: "new" });
  const expired = async () => expiredDrafts(profile.tab(), await page.store.list());
  daysLater(29);
  expect(await expired()).toEqual([]);
  daysLater(2);
  expect((await expired()).map((draft) => draft.description?.title)).toEqual(["old"]);
});

test("a change that the database never took outlasts its page", async () => {
  let page = await open(new Profile());
  await page.do({ words: LIST });
  await withoutWrites(() => page.do({ level: "hard" }));
  expect(page.tab.warnings).toBe(1);
  page = await page.reload();
  expect(page.work.state.value).toMatchObject({ words: LIST, level: "hard" });
  expect(Object.keys(page.tab.shared)).toEqual([]);
});

test("a large value is written once, and history gives way before the work does", async () => {
  let page = await open(new Profile());
  for (const letter of "abcde") await page.do({ words: letter.repeat(3_000_000) });
  const put = vi.spyOn(IDBObjectStore.prototype, "put");
  await page.do({ level: "hard" });
  expect(JSON.stringify(put.mock.calls).length).toBeLessThan(2000);
  put.mockRestore();
  page = await page.reload();
  const letters = [];
  for (; page.work.canUndo.value; page.work.undo()) letters.push(page.work.state.value.words[0]);
  expect(letters.join("")).toBe("eedc");
});

test("the release's values are migrated once: each tab's own, and the shared one", async () => {
  const profile = new Profile();
  const key = "pywordsearch:/:create";
  profile.shared[key] = "large";
  await set("create", '{"words": "shared"}', createStore("pywordsearch:/:drafts", "drafts"));
  let page = await open(profile, { [key]: '{"words": "own"}' });
  expect([page.work.state.value.words, await page.earlier()]).toEqual(["own", ["shared"]]);
  await page.do({ words: "own, edited" });
  const other = await open(profile, { [key]: '{"words": "another tab"}' });
  page = await page.reload();
  expect([page, other].map(({ work }) => work.state.value.words)).toEqual([
    "own, edited",
    "another tab",
  ]);
});

test("the release's values stay until their migration has been stored", async () => {
  const profile = new Profile();
  profile.shared["pywordsearch:/:create"] = '{"words": "kept"}';
  await withoutWrites(async () => {
    expect((await open(profile)).work.state.value.words).toBe("kept");
  });
  expect((await open(profile)).work.state.value.words).toBe("kept");
});

test.each([
  ["", "cat", false],
  ["cat", "", false],
  [LIST, `${LIST}\nfox`, false],
  [LIST, "heron\nbadger", false],
  [LIST, "", true],
  [LIST, "hare\nfox\ndeer", true],
])("from %j to %j replaces the text: %s", (before, after, replaces) => {
  expect(textStep("words", before, after) === "replace").toBe(replaces);
});
