import { readFileSync } from "node:fs";

export default {
  define: JSON.parse(readFileSync(new URL("src/generated/limits.json", import.meta.url), "utf8")),
  // One process for all the files: importing a module starts nothing, so they cannot collide.
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: "tests/english.ts",
    isolate: false,
    maxWorkers: 1,
    testTimeout: 60_000,
  },
};
