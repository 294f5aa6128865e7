import { type Message, message, say } from "../../messages/say";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/feedback";
import { toastError } from "../../ui/toast";
import { Lines, MakingProgress } from "../report";
import { type BookPuzzle, isAhead, isPuzzle, numberedIn } from "./document";
import type { BookSession } from "./session";

export function BookStatus({ session }: { session: BookSession }) {
  const { work, making } = session;
  const state = work.state.value;
  const puzzles = state.bookParts.filter(isPuzzle);
  const numbered = numberedIn(puzzles);
  const remarks = (said: (part: BookPuzzle) => readonly Message[]) =>
    puzzles.flatMap((part) =>
      said(part).map((remark) => {
        const [number, { title }] = [numbered.indexOf(part) + 1, part.recipe];
        return message("books.about", { number, title, remark });
      }),
    );
  const problems = remarks(({ report }) => (report?.problem ? [report.problem] : []));
  const notes = [...state.bookNotes, ...remarks(({ report }) => report?.notices ?? [])];
  const [stopped, refusal] = [making.stopped.value, making.refusal.value];
  const busy = Boolean(making.progress.value);
  const update = (
    <Button look="primary" disabled={busy} onClick={() => session.revise().catch(toastError)}>
      {say("book.update")}
    </Button>
  );
  const revert = (
    <Button onClick={() => work.dispatch({ type: "revertLists" })}>{say("print.revert")}</Button>
  );
  const goOn = <Button onClick={() => making.goOn()}>{say("book.goOn")}</Button>;
  const dismiss = (
    <Button onClick={() => work.dispatch({ type: "dismissNotes" })}>{say("ui.dismiss")}</Button>
  );
  return (
    <>
      <MakingProgress making={making} />
      {isAhead(state) && (
        <Notice tone={refusal ? "error" : "warning"} remedy={[update, revert]}>
          {say(refusal ?? message("book.behind"))}
        </Notice>
      )}
      {stopped.length > 0 && !busy && (
        <Notice tone="warning" remedy={goOn}>
          {say("book.stopped", { count: stopped.length })}
        </Notice>
      )}
      {problems.length > 0 && (
        <Notice tone="error">
          {say("book.failed", { count: problems.length })}
          <Lines label={say("print.problems")} lines={problems} />
        </Notice>
      )}
      {notes.length > 0 && !busy && (
        <Notice remedy={dismiss}>
          <Lines label={say("print.notes")} lines={notes} />
        </Notice>
      )}
    </>
  );
}
