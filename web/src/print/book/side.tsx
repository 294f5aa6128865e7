/** The book's controls. A first book needs only its lists and one button. */

import { say } from "../../messages/say";
import type { LibraryRecord } from "../../storage/record";
import { Button, OpenFileLink } from "../../ui/button";
import { Segmented, TextField } from "../../ui/fields";
import { newSeed } from "../../work/draft";
import { controlsOf } from "../editor";
import { StyleForm } from "../style-form";
import { AddMenu } from "./add";
import { Contents } from "./contents";
import { isPuzzle, puzzlesIn } from "./document";
import { ListsForm } from "./lists-form";
import type { BookSession } from "./session";
import "./book.css";

interface BookSideProps {
  session: BookSession;
  /** Unset until the library has been read. */
  records: LibraryRecord[] | undefined;
  openFile(file: File): void;
}

export function BookSide({ session, records, openFile }: BookSideProps) {
  const { work } = session;
  const { bookId, bookParts } = work.state.value;
  const tab = bookParts.length ? session.tab.value : undefined;
  const tools = bookId && (
    <>
      <Button look="link" onClick={() => work.dispatch({ type: "openBook" })}>
        {say("book.newBook")}
      </Button>
      <OpenFileLink onFile={openFile} />
    </>
  );
  const remakeAll = () => {
    const ids = bookParts.flatMap((part) => (isPuzzle(part) && !part.apart ? part.id : []));
    work.dispatch({ type: "shuffleParts", ids, seed: newSeed() });
  };
  return (
    <>
      <TextField
        label={say("print.bookTitle")}
        tools={tools}
        hint={bookId && say("book.kept")}
        {...controlsOf(work, "bookCover")("title")}
      />
      {tab && (
        <Segmented<typeof tab>
          label={say("book.partOfForm")}
          hideLabel
          choices={[
            ["contents", say("book.contents")],
            ["lists", say("book.lists")],
            ["design", say("book.design")],
          ]}
          value={tab}
          onChange={(tab) => (session.tab.value = tab)}
        />
      )}
      {tab === "contents" && <Contents session={session} />}
      {(tab === "lists" || !tab) && (
        <ListsForm session={session} openFile={bookId ? undefined : openFile} />
      )}
      {(tab === "contents" || !tab) && <AddMenu {...{ session, records }} />}
      {(tab === "design" || !tab) && (
        <StyleForm work={work} mode="book" puzzles={puzzlesIn(bookParts)} />
      )}
      {tab === "design" && (
        <>
          <Button icon="shuffle" onClick={remakeAll}>
            {say("book.refit")}
          </Button>
          <p class="hint print-made">{say("book.refitHint")}</p>
        </>
      )}
    </>
  );
}
