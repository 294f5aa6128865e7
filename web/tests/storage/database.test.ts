import "fake-indexeddb/auto";
import { get, promisifyRequest } from "idb-keyval";
import { expect, test } from "vitest";
import { openDatabase } from "../../src/storage/database";

function page(name) {
  let listener = (_returned) => {};
  const tab = { name: () => name, onFreeze: (given) => (listener = given) };
  const database = openDatabase(tab, "", "values");
  const freeze = () => {
    let thaw = () => {};
    listener(new Promise((go) => (thaw = go)));
    return thaw;
  };
  return { database, freeze };
}

test.each(["before", "during"])(
  "a page frozen %s a write holds no lock, and writes once when it returns",
  async (when) => {
    const [first, second] = [page(when), page(when)];
    let thaw = when === "before" ? first.freeze() : undefined;
    let tries = 0;
    const writing = first.database("readwrite", async (store) => {
      tries++;
      store.put(((await promisifyRequest(store.get("count"))) ?? 0) + 1, "count");
      thaw ??= first.freeze();
      return promisifyRequest(store.transaction);
    });
    await expect.poll(() => thaw).toBeDefined();
    expect(await get("count", second.database)).toBeUndefined();
    thaw();
    await writing;
    expect(await get("count", second.database)).toBe(1);
    expect(tries).toBe(when === "before" ? 1 : 2);
  },
);

test("any other failure is reported", async () => {
  const failing = page("other").database("readwrite", () => Promise.reject(new Error("Full")));
  await expect(failing).rejects.toThrow("Full");
});
