import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { withCommas } from "../../src/messages/format";
import { isMessage, message, say } from "../../src/messages/say";

test("counts take their plural and their separators", () => {
  expect([1, 1200].map((count) => say("ui.wordCount", { count }))).toEqual([
    "1 word",
    "1,200 words",
  ]);
});

test("a message can be the value of another, and survives being saved", () => {
  const nested = message("common.quoted", { text: message("ui.wordCount", { count: 2 }) });
  expect(say(JSON.parse(JSON.stringify(nested)))).toBe("“2 words”");
});

test("what another release saved is no message unless this one can say it", () => {
  const saved = [message("ui.undo"), { code: "ui.gone", values: {} }, "ui.undo", null, {}];
  expect(saved.map(isMessage)).toEqual([true, false, false, false, false]);
});

test("Python and the page say each of Python's messages alike", () => {
  const python = process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python";
  const output = execFileSync(python, ["-m", "tests.unit.catalogues"], {
    cwd: new URL("../../..", import.meta.url),
    maxBuffer: 1e8,
  });
  const samples = JSON.parse(output.toString());
  expect(samples.length).toBeGreaterThan(5);
  for (const [sample, english] of samples) {
    expect(say(sample).replace(/[“”]/g, '"').replaceAll("×", "x"), sample.code).toBe(english);
  }
});

test("a list of Arabic words takes the Arabic comma, on any page", () => {
  expect([withCommas(["cat", "dog"]), withCommas(["قطة", "كلب"])]).toEqual([
    "cat, dog",
    "قطة، كلب",
  ]);
});
