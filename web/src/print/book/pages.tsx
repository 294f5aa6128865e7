/** The book's pages, a spread at a time or as thumbnails. */
import { say } from "../../messages/say";
import { Button } from "../../ui/button";
import type { NumberedPage } from "../page";
import { Pager, Pages } from "../preview";
import { PageSvg } from "../svg";
import type { Shown } from "./layout";
import { type BookSession, COVER, SPREAD, THUMBNAILS } from "./session";

export function numbered({ first, pages }: Shown): NumberedPage[] {
  return pages.map((page, index) => ({ page, number: Math.max(first, 1) + index }));
}

export function BookPages({ session, shown }: { session: BookSession; shown: Shown }) {
  const { first, total, rtl, layout, starts } = shown;
  const { count, page, partId } = shown.place;
  const sought = starts[layout.parts.findIndex(({ id }) => id === partId)] ?? page;
  const wanted = session.place.value;
  const small = count === THUMBNAILS;
  const pages = numbered(shown);
  // Turning goes on from where the last turn was headed, however slow the pages are to come.
  const at = wanted.partId ? first : Math.min(wanted.page, total);
  const choose = (number: number) => {
    const facing = starts.indexOf(number) < 0 ? number ^ 1 : number;
    const id = number === 1 && starts[0] !== 1 ? COVER : layout.parts[starts.indexOf(facing)]?.id;
    if (id) session.select(id);
    session.turnTo(number, SPREAD);
  };
  const spread = (left: number) =>
    [left, left + 1].map((number) => pages.find((page) => page.number === number));
  const thumbnail = ({ page, number }: NumberedPage) => (
    <button type="button" key={number} dir="ltr" class="hint" onClick={() => choose(number)}>
      <PageSvg page={page} />
      {say("book.onPage", { page: number })}
    </button>
  );
  const lefts = Array.from({ length: count / 2 }, (_, n) => first + 2 * n).filter(
    (n) => n <= total,
  );
  return (
    <section class="print-preview" aria-label={say("print.preview")}>
      <Pager
        shown={pages}
        total={total}
        at={Math.floor(at / count)}
        last={Math.floor(total / count)}
        onTurn={(to) => session.turnTo(to * count)}
      >
        <Button
          look="quiet"
          icon="grid"
          label={say("book.thumbnails")}
          pressed={wanted.count === THUMBNAILS}
          onClick={() => session.turnTo(at, small ? SPREAD : THUMBNAILS)}
        />
      </Pager>
      <div class={small ? "book-thumbnails" : "book-open"} dir={rtl ? "rtl" : "ltr"}>
        {small ? (
          lefts.map((left) => (
            <div class="book-spread" key={left}>
              {spread(left).map((page) => (page ? thumbnail(page) : <span />))}
            </div>
          ))
        ) : (
          <Pages pages={spread(first)} sought={sought} />
        )}
      </div>
    </section>
  );
}
