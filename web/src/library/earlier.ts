/** All that can be had back, as one list: deleted puzzles and books, replaced games and drafts. */
import { isMessage, say } from "../messages/say";
import { loadTexts } from "../messages/texts";
import type { Kinds } from "../shell/contracts";
import { navigate } from "../shell/navigation";
import { type BookRecord, bookStore } from "../storage/books";
import { listRemoved, onLibraryChange, removeForGood, restore } from "../storage/library";
import type { Removed } from "../storage/removed";
import { toast } from "../ui/toast";
import type { Draft } from "../work/draft";
import { draftStore } from "../work/draft-store";
import { reopenDraft } from "../work/open";
import { copiesOf, earlierDrafts } from "../work/tab-drafts";
import { bookName } from "./books";
import { nameOf, progressText } from "./naming";

export interface EarlierItem {
  key: string;
  title: string;
  facts: string[];
  time: number;
  restore(): Promise<void>;
  remove(): Promise<void>;
}

/** The latest first. */
export async function listEarlier(kinds: Kinds): Promise<EarlierItem[]> {
  const [removed, books, drafts] = await Promise.all([
    listRemoved(),
    bookStore().listRemoved(),
    draftStore().list(),
  ]);
  if (drafts.length) await loadTexts("all"); // each view describes its drafts in its own words
  return [
    ...removed.map((item) => removedItem(item, kinds)),
    ...books.map(bookItem),
    ...earlierDrafts(draftStore().tab, drafts).map((draft) => draftItem(draft, drafts)),
  ].sort((a, b) => b.time - a.time);
}

export function onEarlierChange(listener: () => void): () => void {
  const stops = [
    onLibraryChange(listener),
    bookStore().onChange(listener),
    draftStore().onChange(listener),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function removedItem(removed: Removed, kinds: Kinds): EarlierItem {
  const { key, what, record, time } = removed;
  const { puzzle, progress } = record;
  return {
    key,
    time,
    title: nameOf(puzzle, kinds),
    facts: [
      say(what === "game" ? "library.earlierGame" : "library.deletedPuzzle"),
      say(kinds[puzzle.kind].name),
      progressText(progress),
    ],
    restore: () => restore(removed),
    remove: () => removeForGood(removed),
  };
}

function bookItem(book: BookRecord): EarlierItem {
  return {
    key: book.id,
    time: book.removed ?? book.updated,
    title: bookName(book),
    facts: [say("print.bookOf", { count: book.puzzles })],
    restore: () => bookStore().restore(book.id),
    remove: () => bookStore().removeForGood(book.id),
  };
}

function draftItem(draft: Draft, drafts: Draft[]): EarlierItem {
  const { id, view, description, edited } = draft;
  return {
    key: id,
    time: edited,
    title: description?.title.trim() || say("library.untitled"),
    facts: [
      say("library.draft", { view }),
      ...(isMessage(description?.detail) ? [say(description.detail)] : []),
    ],
    async restore() {
      if (await reopenDraft(id)) navigate(view);
      else toast(say("library.gone"), { tone: "error" });
    },
    async remove() {
      for (const copy of copiesOf(draft, drafts)) await draftStore().remove(copy.id);
    },
  };
}
