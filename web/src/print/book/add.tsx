/** Adding to the book: a new puzzle, puzzles from the library, or a page of another sort. */

import { useState } from "preact/hooks";
import { say } from "../../messages/say";
import { KINDS, type Kind, LEVELS } from "../../puzzle/types";
import type { LibraryRecord } from "../../storage/record";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/containers";
import { NumberField, Select, TextField } from "../../ui/fields";
import { TextArea } from "../../ui/text-area";
import { toastError } from "../../ui/toast";
import { newId, newSeed } from "../../work/draft";
import { LibraryChecklist } from "../from-library";
import { type BookPage, type BookPuzzle, choicesFor, isPuzzle, PAGE_KINDS } from "./document";
import type { BookSession } from "./session";

/** A book has one of each, at its front and in this order. */
const FRONT: readonly string[] = ["copyright", "contents", "howToPlay"];

interface AddProps {
  session: BookSession;
  /** Unset until the library has been read. */
  records: LibraryRecord[] | undefined;
}

export function AddMenu({ session, records }: AddProps) {
  const [dialog, setDialog] = useState<"puzzle" | "library">();
  const { bookParts } = session.work.state.value;
  const pages = bookParts.map((part) => (isPuzzle(part) ? "" : part.page));
  const addPage = (page: BookPage["page"]) => {
    const earlier = FRONT.slice(0, FRONT.indexOf(page));
    const front = Math.max(...earlier.map((name) => pages.indexOf(name as typeof page)), -1) + 1;
    const selected = bookParts.findIndex(({ id }) => id === session.selected.value);
    const heading = selected < 0 ? pages.indexOf("") : selected;
    const index = FRONT.includes(page)
      ? front
      : page === "section"
        ? Math.max(0, heading)
        : undefined;
    session.add([{ id: newId(), page, title: "", text: "" }], index);
  };
  const offered = PAGE_KINDS.filter((page) => !(FRONT.includes(page) && pages.includes(page)));
  const close = () => setDialog(undefined);
  const button = (label: string, onClick: () => void) => (
    <Button key={label} look="quiet" icon="plus" onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <>
      <details class="fold">
        <summary>{say(bookParts.length ? "book.add" : "book.startOtherwise")}</summary>
        <div class="book-additions">
          {button(say("book.newPuzzle"), () => setDialog("puzzle"))}
          {button(say("book.fromLibrary"), () => setDialog("library"))}
          {bookParts.length > 0 &&
            offered.map((kind) => button(say("book.pageKind", { kind }), () => addPage(kind)))}
        </div>
      </details>
      {dialog === "puzzle" && <NewPuzzle session={session} onClose={close} />}
      {dialog === "library" && <FromLibrary {...{ session, records }} onClose={close} />}
    </>
  );
}

function NewPuzzle({ session, onClose }: { session: BookSession; onClose(): void }) {
  const { work, kinds, engine } = session;
  const { bookMaking, bookBasis } = work.state.value;
  const [kind, setKind] = useState<Kind>(bookMaking.kinds[0] ?? KINDS[0]);
  const [title, setTitle] = useState("");
  const [text, setText] = useState("");
  const [count, setCount] = useState(1);
  const { wordless } = kinds[kind];
  const add = async () => {
    const words = wordless ? [] : await engine.run("book.words", { kind, text, corrections: {} });
    const making = bookBasis.listed.length ? bookBasis.making : bookMaking;
    const copies = wordless ? count : 1;
    const parts = Array.from({ length: copies }, (_, at): BookPuzzle => {
      const rising = LEVELS[Math.floor((at * LEVELS.length) / copies)];
      const choices = choicesFor(making, kind, {}, copies > 1 ? rising : undefined);
      const recipe = { kind, title, words, choices, pins: [], seed: newSeed() };
      return {
        id: newId(),
        recipe,
        puzzle: null,
        due: "afresh",
        caption: "",
        ownChoices: {},
        apart: false,
      };
    });
    session.add(parts);
    onClose();
  };
  return (
    <Dialog title={say("book.newPuzzle")} onClose={onClose}>
      <Select
        label={say("ui.kind")}
        choices={KINDS.map((kind) => [kind, say(kinds[kind].name)])}
        value={kind}
        onChange={setKind}
      />
      <TextField label={say("ui.title")} value={title} onChange={setTitle} />
      {wordless ? (
        <NumberField
          label={say("book.howMany")}
          min={1}
          max={MAX_BOOK_PUZZLES}
          value={count}
          onChange={setCount}
        />
      ) : (
        <TextArea
          label={say("ui.words")}
          rows={6}
          placeholder={say("print.wordListExample")}
          value={text}
          onChange={setText}
        />
      )}
      <Button
        look="primary"
        disabled={!wordless && !text.trim()}
        onClick={() => add().catch(toastError)}
      >
        {say("app.addToBook")}
      </Button>
    </Dialog>
  );
}

function FromLibrary({ session, records, onClose }: AddProps & { onClose(): void }) {
  const [ids, setIds] = useState<readonly string[]>([]);
  const chosen = ids.flatMap((id) => records?.filter((record) => record.id === id) ?? []);
  const add = () => {
    onClose();
    session.addPuzzles(chosen).catch(toastError);
  };
  return (
    <Dialog title={say("book.fromLibrary")} onClose={onClose}>
      <LibraryChecklist records={records} kinds={session.kinds} value={ids} onChange={setIds} />
      <Button look="primary" disabled={!chosen.length} onClick={add}>
        {say("app.addToBook")}
      </Button>
    </Dialog>
  );
}
