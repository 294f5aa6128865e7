/** Pages on show, and the turning of them. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../messages/say";
import { Button } from "../ui/button";
import type { NumberedPage } from "./page";
import { PageSvg } from "./svg";

interface PagerProps {
  shown: readonly NumberedPage[];
  total: number;
  /** Which screenful of pages is shown, from 0 to `last`. */
  at: number;
  last: number;
  onTurn(to: number): void;
  children?: ComponentChildren;
}

export function Pager({ shown, total, at, last, onTurn, children }: PagerProps) {
  const range = { first: shown[0]?.number ?? 0, last: shown.at(-1)?.number ?? 0, total };
  const place = shown.length > 1 ? say("print.pagesOf", range) : say("print.pageOf", range);
  const turn = (to: number) => onTurn(Math.max(0, Math.min(to, last)));
  return (
    <div class="row print-pager">
      <Button
        look="quiet"
        icon="previous"
        label={say("print.earlierPages")}
        onClick={() => turn(at - 1)}
      />
      <div>
        <input
          type="range"
          aria-label={say("print.pagesShown")}
          aria-valuetext={place}
          max={last}
          value={at}
          onInput={(event) => turn(event.currentTarget.valueAsNumber)}
        />
        <span class="hint" aria-live="polite">
          {place}
        </span>
      </div>
      <Button
        look="quiet"
        icon="next"
        label={say("print.laterPages")}
        onClick={() => turn(at + 1)}
      />
      {children}
    </div>
  );
}

interface PagesProps {
  pages: readonly (NumberedPage | undefined)[];
  /** The number of the page to show where there is room for only one. */
  sought?: number;
}

/** Side by side. On a phone they scroll, so the keyboard must be able to reach them. */
export function Pages({ pages, sought }: PagesProps) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const page = row.current?.children[pages.findIndex((one) => one && one.number === sought)];
    if (!row.current || !page) return;
    // scrollIntoView would move the window too, away from the control in use.
    const left = page.getBoundingClientRect().left - row.current.getBoundingClientRect().left;
    row.current.scrollBy({ left });
  }, [sought]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div class="print-pages" tabIndex={0} key={pages.find(Boolean)?.number} ref={row}>
      {pages.map((one, at) => (
        <div key={at} dir="ltr" class={!one || one.page.blank ? "print-blank" : undefined}>
          {one && <PageSvg page={one.page} />}
        </div>
      ))}
    </div>
  );
}
