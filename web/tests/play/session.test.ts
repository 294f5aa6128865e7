import { expect, test } from "vitest";
import { clockTime } from "../../src/ui/clock";
import { fixture } from "../puzzle/twins";
import { CRISSCROSS, Filler, MemoryStore, PHRASES, SEARCH, Searcher, settled } from "./playing";

const SAVED = fixture("formats/saved-games");
const time = (player) => clockTime(player.session.seconds.value);
const wait = (player, seconds) => Array.from({ length: seconds }, () => player.session.tick());

test("saved games of version 1 resume, and opening does not rewrite them", async () => {
  const searcher = new Searcher(PHRASES, new MemoryStore(SAVED.phrases));
  expect([searcher.status, time(searcher)]).toEqual(["1 of 2 found", "1:15"]);
  expect([searcher.reads("00"), searcher.reads("10")]).toEqual(["I, in I", "A, hint"]);

  const filler = new Filler(CRISSCROSS, new MemoryStore(SAVED.crisscross));
  expect([filler.status, time(filler)]).toEqual(["1 of 4", "1:02:05"]);
  expect([filler.reads("23"), filler.reads("03")]).toEqual(["empty", "É, given"]);
  await filler.session.follow();
  expect(filler.store.record.progress.state).toBe(SAVED.crisscross);
});

test("damaged moves are dropped, and a newer game is left alone", async () => {
  const bad = [null, ["find", 9, [0]], ["find", 1, [0, 1, 2, 3]], ["hint", 2, [-1]]];
  const moves = [...bad, ["write", [0], 1], ["find", 0, [0, 1, 2]], ["restart", "x"]];
  let player = new Searcher(
    SEARCH,
    new MemoryStore({ version: 1, seconds: "x", moves, undone: 3 }),
  );
  expect([player.status, time(player)]).toEqual(["1 of 3 found", "0:00"]);

  player = new Searcher(SEARCH, new MemoryStore({ version: 2 }));
  player.tap("00 02 00 30 11 33");
  await settled();
  expect([player.status, player.session.newer]).toEqual(["Solved", true]);
  expect(player.store.record.progress.state).toEqual({ version: 2 });
});

test("Undo and Redo cover every move, across reloads, until a new move is made", async () => {
  const store = new MemoryStore();
  const reloaded = async () => (await settled()) ?? new Searcher(SEARCH, store);
  let player = await reloaded();
  player.drag("00 02");
  player.does("revealWord");
  player.session.restart();
  player.session.revealAll();
  const statuses = ["0 of 3 found", "1 of 3 found", "2 of 3 found", "0 of 3 found", "Solved"];
  for (const status of statuses.slice(0, -1).reverse()) {
    player.session.undo();
    player = await reloaded();
    expect(player.status).toBe(status);
  }
  expect(player.session.canUndo.value).toBe(false);
  for (const status of statuses.slice(1)) {
    player.session.redo();
    player = await reloaded();
    expect(player.status).toBe(status);
  }
  player.session.undo();
  player.drag("11 33");
  expect((await reloaded()).session.canRedo.value).toBe(false);
});

test("two tabs keep each other's moves, even if one hears nothing", async () => {
  const store = new MemoryStore();
  const [deaf, other] = [new Searcher(SEARCH, store, { deaf: true }), new Searcher(SEARCH, store)];
  deaf.drag("00 02");
  await settled();
  other.drag("00 30");
  await settled();
  expect([deaf.status, other.status]).toEqual(["1 of 3 found", "2 of 3 found"]);
  deaf.drag("11 33");
  await settled();
  expect([deaf.status, other.status]).toEqual(["Solved", "Solved"]);
});

test.each([false, true])(
  "a deleted puzzle stays so, until restored (unheard: %s)",
  async (deaf) => {
    const player = new Searcher(SEARCH, new MemoryStore(), { deaf });
    player.drag("00 02");
    await settled();
    player.store.put(undefined);
    await settled();
    player.drag("00 30");
    wait(player, 12);
    await settled();
    player.drag("11 33");
    expect([player.store.record, player.session.deleted.value]).toEqual([undefined, true]);
    player.store.restore();
    await player.session.follow();
    await settled();
    expect(player.store.record.progress.summary).toMatchObject({ solved: true, seconds: 12 });
    expect(player.session.deleted.value).toBe(false);
  },
);

test("the summary counts what was given away", async () => {
  const [searcher, filler] = [new Searcher(SEARCH), new Filler(CRISSCROSS)];
  searcher.drag("00 02");
  searcher.does("revealWord");
  filler.type("cafe");
  await settled();
  expect(searcher.store.record.progress.summary).toMatchObject({ done: 2, revealed: 1 });
  for (const { session } of [searcher, filler]) session.revealAll();
  await settled();
  expect(searcher.store.record.progress.summary).toMatchObject({ done: 3, revealed: 2 });
  expect(filler.store.record.progress.summary).toMatchObject({ done: 4, revealed: 3 });
});

test("a restarted game is kept, and comes back with its own clock", async () => {
  const player = new Searcher(SEARCH);
  const { session, store } = player;
  session.restart();
  expect(store.kept).toEqual([]);
  player.drag("00 02");
  wait(player, 7);
  session.restart();
  wait(player, 20);
  player.drag("11 33");
  await settled();
  expect([store.kept.length, time(player)]).toEqual([1, "0:20"]);
  store.put({ progress: store.kept[0] });
  await settled();
  expect([[...player.state.done], time(player)]).toEqual([[0], "0:07"]);
  player.drag("00 30");
  await settled();
  expect(store.record.progress.summary).toMatchObject({ done: 2, seconds: 7 });
});

test("the clock stops once the puzzle is solved", () => {
  const player = new Searcher(SEARCH);
  wait(player, 7);
  player.session.revealAll();
  wait(player, 7);
  expect(time(player)).toBe("0:07");
});

test("random moves, undos and reloads in two tabs always leave what a plain list would", async () => {
  let seed = 1;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const store = new MemoryStore();
  const tabs = [new Filler(CRISSCROSS, store), new Filler(CRISSCROSS, store)];
  let [past, future] = [[tabs[0].rows], []];
  for (let step = 0; step < 250; step++) {
    const [at, what] = [below(2), below(10)];
    const tab = tabs[at];
    const moves = () => store.record.progress?.state.moves.length ?? 0;
    const before = moves();
    if (what < 2) {
      tab.session.undo();
      if (past.length > 1) future.push(past.pop());
    } else if (what < 4) {
      tab.session.redo();
      if (future.length) past.push(future.pop());
    } else {
      tab.tap(`${below(3)}${below(5)}`);
      if (what === 4) tabs[at] = new Filler(CRISSCROSS, store);
      else if (what === 5) tab.session.restart();
      else if (what === 6 && !tab.state.solved) tab.does("hint");
      else tab.type("cafig<"[below(6)]);
      await settled();
      if (moves() > before) [past, future] = [[...past, tab.rows], []];
    }
    await settled();
    expect(tabs.map(({ rows }) => rows)).toEqual([past.at(-1), past.at(-1)]);
  }
  expect(past.length).toBeGreaterThan(30);
});
