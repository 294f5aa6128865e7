import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { engine } from "../engine/client";
import { say } from "../messages/say";
import { loadTexts } from "../messages/texts";
import type { Kinds, ViewProps } from "../shell/contracts";
import { lastShown, useIncoming } from "../shell/incoming";
import { bookStore } from "../storage/books";
import { listRecords, watchListing } from "../storage/library";
import type { LibraryRecord } from "../storage/record";
import { thisTab } from "../storage/tab";
import { Segmented } from "../ui/fields";
import { toastError } from "../ui/toast";
import { openWork } from "../work/open";
import { UndoBar } from "../work/undo-bar";
import { BookSession } from "./book/session";
import { BookSide } from "./book/side";
import { BookStage } from "./book/stage";
import { contentsOf, withLibraryTitle } from "./contents";
import type { Editor } from "./editor";
import { LibraryPicker } from "./from-library";
import { SetForm } from "./set/form";
import { Making } from "./set/making";
import { Stage } from "./stage";
import { MODES } from "./state";
import { StyleForm } from "./style-form";
import { printWork } from "./work";
import "./print.css";

const MODE_NAMES = { sheet: "print.sheet", set: "print.classSet", book: "print.book" } as const;

export async function loadPrintView(kinds: Kinds): Promise<ComponentType<ViewProps>> {
  const work = await openWork(printWork);
  // They outlive the view, so that a long book goes on being made behind another.
  const [making, session] = [
    new Making(work, engine),
    new BookSession(work, kinds, engine, bookStore()),
  ];
  session.making.start();
  session.saving.start();
  thisTab().onLeave(() => session.saving.flush());
  const [{ records }, books] = await Promise.all([listRecords(), bookStore().list()]);
  if (records.length || books.length) await loadTexts("python"); // for the faults saved with them
  if (work.state.peek().bookChosen) await session.saving.gather(records);
  return (props) => <PrintView {...props} {...{ work, making, session }} />;
}

interface PrintViewProps extends ViewProps {
  work: Editor;
  making: Making;
  session: BookSession;
}

function PrintView({ work, making, session, kinds, openFile, Actions }: PrintViewProps) {
  useArrivals(session);
  const [records, setRecords] = useState<LibraryRecord[]>();
  useEffect(() => watchListing((listing) => setRecords(listing.records)), []);
  const state = work.state.value;
  const { mode, sheet } = state;
  // Nothing is shown before the library has been read, since it may have other titles.
  const contents = useMemo(
    () => (records ? contentsOf(state, records) : undefined),
    [records, mode, sheet, state.set, state.setForm, state.setList],
  );
  const shared = { work, kinds, records, openFile };
  const modelTitle = sheet && records ? withLibraryTitle(sheet, records).puzzle.title : "";
  return (
    <div class="view">
      <div class="side print-side">
        <div class="row print-head">
          <Segmented
            label={say("print.whatToPrint")}
            hideLabel
            choices={MODES.map((mode) => [mode, say(MODE_NAMES[mode])])}
            value={mode}
            onChange={(mode) => work.dispatch({ type: "mode", mode })}
          />
          <UndoBar history={work} />
        </div>
        <div class="stack print-choices">
          {mode === "sheet" && (
            <LibraryPicker
              {...shared}
              value={contents?.[0]?.puzzle}
              onChange={(sheet) => work.dispatch({ type: "open", sheet, show: false })}
            />
          )}
          {mode === "set" && <SetForm {...shared} {...{ making, modelTitle }} />}
          {mode === "book" && <BookSide {...{ session, records, openFile }} />}
          {(mode === "set" || (mode === "sheet" && sheet)) && (
            <StyleForm {...{ work, mode }} puzzles={contents?.map(({ puzzle }) => puzzle) ?? []} />
          )}
        </div>
      </div>
      {mode === "book" && <BookStage session={session} />}
      {mode !== "book" && contents && (
        <Stage
          key={mode}
          {...{ work, contents, Actions }}
          making={mode === "set" ? making : undefined}
        />
      )}
    </div>
  );
}

function useArrivals(session: BookSession): void {
  const { work } = session;
  // Someone who comes by the tab expects the puzzle that they were just looking at.
  useLayoutEffect(() => {
    const sheet = lastShown.peek();
    lastShown.value = undefined;
    if (sheet) work.dispatch({ type: "open", sheet, show: false });
  }, []);
  useIncoming("print", (incoming) => {
    if (incoming.type === "puzzle") {
      const { puzzle, recipe, titled } = incoming;
      work.dispatch({ type: "open", sheet: { puzzle, recipe, titled }, show: true });
    } else if (incoming.type === "words") {
      const series = work.state.peek().mode === "set" ? "set" : "book";
      work.dispatch({ type: "text", series, text: incoming.text, opened: true });
      session.tab.value = "lists";
    } else if (incoming.type === "book") {
      session.saving.open(incoming.file, incoming.id).then(() => session.begin(), toastError);
    } else if (incoming.type === "bookPuzzle") {
      session.receive(incoming, incoming.from).catch(toastError);
    }
  });
}
