/** The library's books. */
import { say } from "../messages/say";
import { sendTo } from "../shell/incoming";
import { type BookRecord, fileIn } from "../storage/books";
import { Button } from "../ui/button";
import { Menu } from "../ui/containers";
import { download } from "../ui/outgoing";
import { dateText } from "./naming";

export function bookName({ title }: BookRecord): string {
  return title.trim() || say("print.bookName");
}

export function Books(props: { books: BookRecord[]; onDelete(book: BookRecord): void }) {
  return (
    <ul class="library-puzzles" aria-label={say("library.savedBooks")}>
      {props.books.map((book) => (
        <Book key={book.id} book={book} onDelete={() => props.onDelete(book)} />
      ))}
    </ul>
  );
}

function Book({ book, onDelete }: { book: BookRecord; onDelete(): void }) {
  const name = bookName(book);
  const open = (event: Event) => {
    event.preventDefault();
    sendTo("print", { type: "book", id: book.id, file: fileIn(book) });
  };
  const save = () => download(name, "json", new Blob([book.json], { type: "application/json" }));
  return (
    <li class="library-item">
      <svg class="library-preview library-book" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 6.5C10 5 6.5 4.5 3 5v13c3.5-.5 7 0 9 1.5 2-1.5 5.5-2 9-1.5V5c-3.5-.5-7 0-9 1.5v13" />
      </svg>
      <div class="library-about">
        <h3>
          {/* biome-ignore lint/a11y/useValidAnchor: it leads to the Print view, as its address says */}
          <a href="#print" dir="auto" onClick={open}>
            {name}
          </a>
        </h3>
        <p class="hint">
          {say("print.bookOf", { count: book.puzzles })} · {dateText(book.updated)}
        </p>
      </div>
      <Menu title={say("library.actionsFor", { name })}>
        <Button look="quiet" icon="download" onClick={save}>
          {say("book.saveFile")}
        </Button>
        <Button look="quiet" icon="trash" onClick={onDelete}>
          {say("ui.delete")}
        </Button>
      </Menu>
    </li>
  );
}
