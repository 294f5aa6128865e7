/** The book's pages, a spread at a time or as thumbnails. */
import { LOCALE } from "../../messages/language";
import { say } from "../../messages/say";
import { Button } from "../../ui/button";
import { PageFigure } from "../preview";
import { PageSvg } from "../svg";
import type { Shown } from "./layout";
import { type BookSession, COVER, SPREAD, THUMBNAILS } from "./session";

interface BookPagesProps {
  session: BookSession;
  shown: Shown;
  title: string;
  /** False while the pages do not match what was asked for. */
  ready: boolean;
}

export function BookPages({ session, shown, title, ready }: BookPagesProps) {
  const { first, total, pages, rtl, layout, starts } = shown;
  const { count } = shown.place;
  const wanted = session.place.value;
  const small = count === THUMBNAILS;
  const from = Math.max(first, 1);
  const range = { first: from, last: from + pages.length - 1, total };
  const place = pages.length > 1 ? say("print.pagesOf", range) : say("print.pageOf", range);
  // Turning goes on from where the last turn was headed, however slow the pages are to come.
  const at = wanted.partId ? first : Math.min(wanted.page, total);
  const turn = (page: number) => session.turnTo(Math.max(0, Math.min(page, total)));
  const choose = (number: number) => {
    const facing = starts.indexOf(number) < 0 ? number ^ 1 : number;
    const id = number === 1 && starts[0] !== 1 ? COVER : layout.parts[starts.indexOf(facing)]?.id;
    if (id) session.select(id);
    session.turnTo(number, SPREAD);
  };
  const spreads = Array.from({ length: count / 2 }, (_, n) => first + 2 * n).filter(
    (n) => n <= total,
  );
  return (
    <section class="print-preview" aria-label={say("print.preview")}>
      <div class="row print-pager">
        <Button
          look="quiet"
          icon="previous"
          label={say("print.earlierPages")}
          onClick={() => turn(at - count)}
        />
        <input
          type="range"
          aria-label={say("print.pagesShown")}
          aria-valuetext={place}
          max={Math.floor(total / count)}
          value={Math.floor(at / count)}
          onInput={(event) => turn(event.currentTarget.valueAsNumber * count)}
        />
        <Button
          look="quiet"
          icon="next"
          label={say("print.laterPages")}
          onClick={() => turn(at + count)}
        />
        <span class="hint" aria-live="polite">
          {place}
        </span>
        <Button
          look="quiet"
          icon="grid"
          pressed={wanted.count === THUMBNAILS}
          onClick={() => session.turnTo(at, small ? SPREAD : THUMBNAILS)}
        >
          {say("book.thumbnails")}
        </Button>
      </div>
      <div class={small ? "book-thumbnails" : "book-open"} dir={rtl ? "rtl" : "ltr"}>
        {spreads.map((left) => (
          <div class={small ? "book-spread" : "book-spread print-pages"} key={left}>
            {[left, left + 1].map((number) => {
              const page = pages[number - from];
              if (!page) return <span key={number} />;
              if (!small) return <PageFigure key={number} {...{ page, number, title, ready }} />;
              return (
                <button
                  type="button"
                  key={number}
                  dir="ltr"
                  class="hint"
                  aria-label={say("print.page", { number })}
                  onClick={() => choose(number)}
                >
                  <PageSvg page={page} />
                  {number.toLocaleString(LOCALE)}
                </button>
              );
            })}
          </div>
        ))}
      </div>
    </section>
  );
}
