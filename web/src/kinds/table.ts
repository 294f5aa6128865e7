/** The one table of the kinds of puzzle. A new kind is a folder beside this file, and a row. */
import type { Kinds } from "../shell/contracts";

export const KINDS: Kinds = {
  wordsearch: {
    name: "ui.wordsearch",
    emblem: "•--/-•-/--•",
    hasWays: true,
    count: "ui.wordCount",
    filledIn: false,
    fromWords: true,
    maker: async () => (await import("./makers")).wordsearch,
    game: async () => (await import("./wordsearch/play/game")).game,
  },
  phrases: {
    name: "ui.phrases",
    emblem: "••-/-•-/-••",
    count: "ui.phraseCount",
    filledIn: false,
    fromWords: false,
    maker: async () => (await import("./makers")).phrases,
    game: async () => (await import("./wordsearch/play/game")).game,
  },
  crisscross: {
    name: "ui.crisscross",
    emblem: "•••/•.-/•.-",
    count: "ui.wordCount",
    filledIn: true,
    fromWords: true,
    maker: async () => (await import("./makers")).crisscross,
    game: async () => (await import("./crisscross/play/game")).game,
  },
  trails: {
    name: "ui.trails",
    emblem: "•••/--•/•••",
    count: "ui.wordCount",
    filledIn: false,
    fromWords: true,
    maker: async () => (await import("./makers")).trails,
    game: async () => (await import("./trails/play/game")).game,
  },
  numbers: {
    name: "ui.numbers",
    emblem: "427/9.1/358",
    count: "ui.numberCount",
    filledIn: true,
    fromWords: false,
    wordless: true,
    maker: async () => (await import("./makers")).numbers,
    game: async () => (await import("./crisscross/play/game")).game,
  },
};
