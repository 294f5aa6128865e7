/** Phrase puzzles in the Create view: word searches whose entries turn between their words. */
import { h } from "preact";
import type { Maker } from "../../../create/maker";
import { sizeOf } from "../../../create/size";
import { message } from "../../../messages/say";
import type { SearchChoices } from "../../wordsearch/create/choices";
import { SearchForm } from "../../wordsearch/create/form";
import { maker as wordSearch } from "../../wordsearch/create/maker";

export const maker: Maker<SearchChoices> = {
  ...wordSearch,
  name: "make_search.phrases",
  hint: "make_search.phrasesHint",
  example: { title: "make_search.phrasesTitle", words: "make_search.phrasesExample" },
  readsTables: false,
  summary: (puzzle) =>
    message("make.summary", {
      size: message("ui.size", sizeOf(puzzle)),
      count: message("ui.phraseCount", { count: puzzle.entries.length }),
    }),
  editing: undefined,
  Form: (props) => h(SearchForm, { ...props, phrases: true }),
  Extras: undefined,
};
