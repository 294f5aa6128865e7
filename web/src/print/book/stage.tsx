/** The book's pages, with what must be said about them and the ways to take them away. */
import { useEffect, useState } from "preact/hooks";
import { Working } from "../../engine/status";
import { say } from "../../messages/say";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/feedback";
import { download } from "../../ui/outgoing";
import { toastError } from "../../ui/toast";
import { OtherFormats } from "../formats";
import { KeepInLibrary } from "../from-library";
import { Outputs } from "../outputs";
import { printPages } from "../paper";
import { useShownWhenMade } from "../use-shown";
import { Check } from "./check";
import { fileOf, isAhead, puzzlesIn } from "./document";
import { pagesOf, useLayout, usePages } from "./layout";
import { BookPages, numbered } from "./pages";
import { type BookSession, SPREAD } from "./session";
import { BookStatus } from "./status";

export function BookStage({ session }: { session: BookSession }) {
  const { work, making, engine } = session;
  const state = work.state.value;
  const layout = useLayout(state);
  const { shown, refusal, pending } = usePages(layout, session.place.value);
  const [writing, setWriting] = useState(false);
  const running = Boolean(making.progress.value);
  const ready = !pending && !running && !isAhead(state);
  const stage = useShownWhenMade(running, !pending, !session.selected.value);
  const title = state.bookCover.title || say("print.bookName");
  useEffect(() => {
    const starts = shown?.layout.parts.map(({ id }, at) => [id, shown.starts[at] ?? 0] as const);
    session.starts.value = new Map(starts);
  }, [shown?.layout]);
  const allPages = async () => (layout ? (await pagesOf(layout, { count: 0, page: 0 })).pages : []);
  useEffect(() => {
    // The browser would print at once, and only the pages in view are at hand.
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      allPages().then(printPages).catch(toastError);
    };
    if (layout && ready) addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [layout, ready]);
  const saveFile = () =>
    download(
      title,
      "json",
      new Blob([JSON.stringify(fileOf(state))], { type: "application/json" }),
    );
  return (
    <div class="stage print-stage" ref={stage}>
      {state.bookParts.length > 0 && <BookStatus session={session} />}
      {layout && shown && (
        <Outputs
          {...{ ready, title }}
          warnings={shown.warnings}
          pdf={(options) => {
            setWriting(true);
            return engine.run("book.pdf", layout.request, options).finally(() => setWriting(false));
          }}
          pages={allPages}
        />
      )}
      {layout && shown && <Check {...{ session, layout }} held={pending || running || writing} />}
      {refusal && <Notice tone="error">{say(refusal)}</Notice>}
      {pending && !shown && <Working label={say("print.layingOut")} />}
      {shown && <BookPages {...{ session, shown }} />}
      {!layout && !running && (
        <div class="card">
          <p class="placeholder">{say("print.noBook")}</p>
        </div>
      )}
      {state.bookId && (
        <OtherFormats
          {...{ title, ready }}
          pages={shown?.place.count === SPREAD ? numbered(shown) : []}
        >
          <Button look="link" onClick={saveFile}>
            {say("book.saveFile")}
          </Button>
          {layout && ready && <KeepInLibrary puzzles={puzzlesIn(state.bookParts)} />}
        </OtherFormats>
      )}
    </div>
  );
}
