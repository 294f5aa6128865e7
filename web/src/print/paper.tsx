/** The browser's own printing, by the Print button or the browser's menu. */
import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadFonts } from "./fonts";
import type { Page } from "./page";
import { PageSvg } from "./svg";

const REPLACED = "print-replaced";

/** While this is in use, printing gives these pages and nothing of the app. */
export function usePaper(pages: Page[] | undefined): void {
  useLayoutEffect(() => {
    if (!pages) return;
    // Drawn only when needed, since a book is large.
    const draw = () => document.querySelector(".print-output") ?? putOnPaper(pages);
    addEventListener("beforeprint", draw);
    return () => {
      removeEventListener("beforeprint", draw);
      dispatchEvent(new Event(REPLACED));
    };
  }, [pages]);
}

export async function printPages(pages: Page[]): Promise<void> {
  await Promise.all(pages.map(loadFonts));
  putOnPaper(pages);
  print();
}

/**
 * They stay until the user does something else, since phones report the end of printing before
 * they have read the pages.
 */
function putOnPaper(pages: Page[]): void {
  dispatchEvent(new Event(REPLACED));
  const [first] = pages;
  if (!first) return;
  const output = document.createElement("div");
  output.className = "print-output";
  output.dir = "ltr"; // or each text of a page would be set on the other side of its anchor
  render(
    pages.map((page) => <PageSvg page={page} />),
    output,
  );
  document.body.append(output);
  // The security policy forbids a style element.
  const paper = new CSSStyleSheet();
  paper.replaceSync(`@page { size: ${first.width}pt ${first.height}pt; margin: 0 }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, paper];
  const listening = new AbortController();
  const remove = () => {
    listening.abort();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((x) => x !== paper);
    output.remove();
  };
  for (const type of [REPLACED, "hashchange", "input", "click"]) {
    addEventListener(type, remove, { signal: listening.signal, capture: true });
  }
}
