import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { shortened } from "../messages/format";
import { say } from "../messages/say";
import type { Kinds, ViewProps } from "../shell/contracts";
import { navigate, RESULTS_ADDRESS } from "../shell/navigation";
import { type BookRecord, bookStore } from "../storage/books";
import { deletePuzzle, type LibraryRecord, type Listing, watchListing } from "../storage/library";
import { roundStore } from "../storage/rounds";
import { watch } from "../storage/watch";
import { Button, FileButton } from "../ui/button";
import { Notice } from "../ui/feedback";
import { TextField } from "../ui/fields";
import { toast } from "../ui/toast";
import { UndoBar } from "../work/undo-bar";
import { exportLibrary } from "./backup";
import { Books, bookName } from "./books";
import { LibraryChanges } from "./changes";
import { EarlierWork } from "./earlier-work";
import { Item } from "./item";
import "./library.css";
import { nameOf } from "./naming";

const SEARCHABLE_FROM = 10;
const PAGE_LENGTH = 48;

export function createLibraryView(): ComponentType<ViewProps> {
  const changes = new LibraryChanges();
  return (props) => <LibraryView {...props} changes={changes} />;
}

function LibraryView({ kinds, openFile, changes }: ViewProps & { changes: LibraryChanges }) {
  const [listing, setListing] = useState<Listing>();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => watchListing(setListing), []);
  const [books, setBooks] = useState<BookRecord[]>();
  useEffect(() => watch(bookStore().list, bookStore().onChange, setBooks), []);
  const [hasRounds, setHasRounds] = useState(false);
  useEffect(() => roundStore().watch((rounds) => setHasRounds(rounds.length > 0)), []);
  if (!listing || !books) return null;
  const { records, damaged } = listing;
  const isEmpty = !records.length && !books.length;
  const counts = [
    books.length > 0 && say("library.books", { count: books.length }),
    (records.length > 0 || isEmpty) && say("library.puzzleCount", { count: records.length }),
  ];
  const remove = (record: LibraryRecord) => {
    heading.current?.focus({ preventScroll: true }); // the focused button is about to go
    changes.delete(record);
    toast(say("library.deleted", { name: shortened(nameOf(record.puzzle, kinds)) }));
  };
  const removeBook = (book: BookRecord) => {
    heading.current?.focus({ preventScroll: true });
    changes.deleteBook(book.id);
    toast(say("library.deleted", { name: shortened(bookName(book)) }));
  };
  const removeDamaged = (
    <Button onClick={() => damaged.forEach(deletePuzzle)}>{say("library.removeForGood")}</Button>
  );
  return (
    <div class="stack library">
      {damaged.length > 0 && (
        <Notice tone="warning" remedy={removeDamaged}>
          {say("library.damaged", { count: damaged.length })}
        </Notice>
      )}
      <div class="row library-head">
        <h2 ref={heading} tabIndex={-1}>
          {counts.filter(Boolean).join(" · ")}
        </h2>
        {(changes.canUndo.value || changes.canRedo.value) && <UndoBar history={changes} />}
        <div class="row">
          <FileButton onFile={openFile}>{say("ui.openFile")}</FileButton>
          {(!isEmpty || hasRounds) && (
            <Button icon="download" onClick={exportLibrary}>
              {say("library.export")}
            </Button>
          )}
        </div>
      </div>
      {books.length > 0 && <Books books={books} onDelete={removeBook} />}
      {records.length > 0 && <Puzzles {...{ records, kinds, changes }} onDelete={remove} />}
      {isEmpty ? <Empty /> : <p class="hint">{say("library.localOnly")}</p>}
      <Button look="link" onClick={() => navigate(RESULTS_ADDRESS)}>
        {say("share.results")}
      </Button>
      <EarlierWork kinds={kinds} />
    </div>
  );
}

interface PuzzlesProps {
  records: LibraryRecord[];
  kinds: Kinds;
  changes: LibraryChanges;
  onDelete(record: LibraryRecord): void;
}

function Puzzles({ records, kinds, changes, onDelete }: PuzzlesProps) {
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState(PAGE_LENGTH);
  // A changed puzzle moves to the front, and an element that moves loses the focus.
  const focused = document.activeElement as HTMLElement | null;
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focused?.focus();
  }, [records]);
  const wanted = query.trim().toLowerCase();
  const matches = records.filter(({ puzzle }) =>
    [nameOf(puzzle, kinds), ...puzzle.entries.map(({ text }) => text)].some((text) =>
      text.toLowerCase().includes(wanted),
    ),
  );
  return (
    <>
      {(records.length >= SEARCHABLE_FROM || query) && (
        <div class="library-search">
          <TextField label={say("library.find")} value={query} onChange={setQuery} />
        </div>
      )}
      <ul class="library-puzzles" aria-label={say("library.savedPuzzles")}>
        {matches.slice(0, shown).map((record) => (
          <Item
            key={record.id}
            {...{ record, kinds }}
            onRename={(title) => changes.rename(record, title)}
            onDelete={() => onDelete(record)}
          />
        ))}
      </ul>
      {!matches.length && <p class="placeholder">{say("library.noMatch")}</p>}
      {matches.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_LENGTH)}>{say("library.showMore")}</Button>
      )}
    </>
  );
}

function Empty() {
  return (
    <div class="card placeholder library-empty">
      <img src="icon.svg" alt="" width={56} height={56} />
      <p>{say("library.emptyHint")}</p>
      <div class="row actions">
        <Button look="primary" icon="play" onClick={() => navigate("play")}>
          {say("library.playOne")}
        </Button>
        <Button icon="edit" onClick={() => navigate("create")}>
          {say("library.makeOne")}
        </Button>
      </div>
    </div>
  );
}
