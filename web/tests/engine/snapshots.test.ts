import { afterEach, expect, test, vi } from "vitest";

vi.stubGlobal("location", new URL("https://example.test/"));
const { canKeepSnapshots } = await import("../../src/engine/snapshots");

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["plenty of room", { estimate: async () => ({ quota: 2e9, usage: 50e6 }) }, true],
  ["a nearly full disk", { estimate: async () => ({ quota: 2e9, usage: 1.97e9 }) }, false],
  ["a browser that gives no estimate", {}, true],
  ["a browser with no storage manager", undefined, true],
])("with %s, whether a snapshot is kept", async (_, storage, kept) => {
  vi.stubGlobal("caches", { open: async () => ({}) });
  vi.stubGlobal("navigator", { storage });
  expect(await canKeepSnapshots()).toBe(kept);
});

test("no snapshot is made where there is no cache, as over plain HTTP", async () => {
  expect(await canKeepSnapshots()).toBe(false);
});
