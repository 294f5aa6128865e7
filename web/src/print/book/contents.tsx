/** The book's parts in order. The selected one shows its controls. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../../messages/say";
import { isPuzzle, numberedIn, type Part } from "./document";
import { CoverFields, PageFields, PuzzleFields } from "./part-fields";
import { type BookSession, COVER } from "./session";

const DRAGGED = "application/x-book-part";

export function Contents({ session }: { session: BookSession }) {
  const { bookParts, bookCover } = session.work.state.value;
  const [selected, starts] = [session.selected.value, session.starts.value];
  const puzzles = numberedIn(bookParts);
  let number = 0;
  const row = (part: Part, index: number) => {
    const common = { session, id: part.id, index, page: starts.get(part.id), key: part.id };
    const open = part.id === selected;
    if (!isPuzzle(part)) {
      const name = say("book.pageKind", { kind: part.page });
      return (
        <Row {...common} title={part.title || name} about={part.title && name} look={part.page}>
          {open && <PageFields {...{ session, part, index }} />}
        </Row>
      );
    }
    const isNumbered = puzzles[number] === part;
    if (isNumbered) number++;
    const { kind, choices } = part.recipe;
    const title = part.recipe.title || say("library.untitled");
    const level = typeof choices?.level === "string" && say("make.level", { level: choices.level });
    const facts = [say(session.kinds[kind].name), level, part.due && say("book.notMade")];
    return (
      <Row
        {...common}
        title={isNumbered ? say("book.numbered", { number, title }) : title}
        about={facts.filter(Boolean).join(" · ")}
        look={part.report?.problem ? "failed" : "puzzle"}
      >
        {open && <PuzzleFields {...{ session, part, index, puzzles }} />}
      </Row>
    );
  };
  return (
    <ol class="book-contents" aria-label={say("book.contents")}>
      <Row
        session={session}
        id={COVER}
        title={say("book.titlePage")}
        page={bookCover.titlePage ? 1 : 0}
      >
        {selected === COVER && <CoverFields session={session} />}
      </Row>
      {bookParts.map(row)}
    </ol>
  );
}

interface RowProps {
  session: BookSession;
  id: string;
  /** Unset if it cannot be moved. */
  index?: number;
  title: string;
  about?: string;
  page: number | undefined;
  look?: string;
  /** Its controls, if it is selected. */
  children: ComponentChildren;
}

function Row({ session, id, index, title, about, page, look, children }: RowProps) {
  const item = useRef<HTMLLIElement>(null);
  const open = Boolean(children);
  useEffect(() => {
    const [row, list] = [item.current, item.current?.parentElement];
    if (!open || !row || !list) return;
    // Only the list scrolls, so that the pages stay in view.
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest));
  }, [open, index]);
  // On entering too, since a quick drop may come before any dragover.
  const accept = (event: DragEvent) => {
    if (event.dataTransfer?.types.includes(DRAGGED)) event.preventDefault();
  };
  const drop = (event: DragEvent) => {
    const dragged = event.dataTransfer?.getData(DRAGGED);
    if (dragged) session.work.dispatch({ type: "movePart", id: dragged, index: index ?? 0 });
  };
  return (
    <li ref={item} data-look={look} onDragEnter={accept} onDragOver={accept} onDrop={drop}>
      <button
        type="button"
        aria-expanded={open}
        draggable={index !== undefined}
        onDragStart={(event) => event.dataTransfer?.setData(DRAGGED, id)}
        onClick={() => session.select(open ? undefined : id)}
      >
        <span class="book-row-title" dir="auto">
          {title}
        </span>
        {Boolean(page) && <span class="hint">{say("book.onPage", { page: page ?? 0 })}</span>}
        {about && <span class="hint book-row-about">{about}</span>}
      </button>
      {open && <div class="stack book-fields">{children}</div>}
    </li>
  );
}
