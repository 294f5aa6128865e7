/** What a printer would refuse or a reader would mind, each with its pages and its fix. */

import { say } from "../../messages/say";
import { Button } from "../../ui/button";
import { newSeed } from "../../work/draft";
import { formOf, styleFor } from "../style";
import { type Finding, type Layout, useFindings } from "./layout";
import { type BookSession, SPREAD } from "./session";

const PAGES_NAMED = 6;

interface CheckProps {
  session: BookSession;
  layout: Layout;
  /** The pages are changing, or Python is busy with something that the user waits for. */
  held: boolean;
}

export function Check({ session, layout, held }: CheckProps) {
  const { findings, current } = useFindings(layout, held);
  if (!findings?.length) {
    return (
      <p class="hint book-checked" aria-live="polite">
        {say(current ? "book.checked" : "book.checking")}
      </p>
    );
  }
  const heading = say("book.findings", { count: findings.length });
  return (
    <details class="fold book-check">
      <summary>{heading}</summary>
      <ul class="book-findings" aria-label={heading} inert={!current}>
        {findings.map((finding, index) => (
          <Item key={index} {...{ session, layout, finding }} />
        ))}
      </ul>
    </details>
  );
}

function Item({ session, layout, finding }: Omit<CheckProps, "held"> & { finding: Finding }) {
  const { work } = session;
  const { pages, problem, fix, parts, change, remake } = finding;
  const ids = parts.flatMap((index) => layout.parts[index]?.id ?? []);
  const restyle = () => {
    const { bookStyle } = work.state.peek();
    const changed = formOf({ ...styleFor(bookStyle, []), ...change });
    work.dispatch({ type: "choose", form: "bookStyle", change: changed });
  };
  const show = (page: number) => {
    const { starts } = session;
    const id = ids.find((id) => ((starts.peek().get(id) ?? 0) | 1) === (page | 1));
    if (id) session.select(id);
    session.turnTo(page, SPREAD);
  };
  return (
    <li>
      <p>
        {say(problem)} {say(fix)}
      </p>
      <p class="row">
        {pages.slice(0, PAGES_NAMED).map((number) => (
          <button key={number} type="button" class="link" onClick={() => show(number)}>
            {say("print.page", { number })}
          </button>
        ))}
        {pages.length > PAGES_NAMED && say("common.more", { count: pages.length - PAGES_NAMED })}
        {Object.keys(change).length > 0 && <Button onClick={restyle}>{say("ui.fix")}</Button>}
        {remake && (
          <Button
            onClick={() =>
              work.dispatch({ type: "shuffleParts", ids, seed: newSeed(), toFit: true })
            }
          >
            {say("book.remake")}
          </Button>
        )}
      </p>
    </li>
  );
}
