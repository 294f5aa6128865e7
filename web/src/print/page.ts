/** Pages as Python draws them: see pywordsearch/operations/pages.py. Lengths are points. */
import type { Progress, Result } from "../engine/engine";

export type Preview = Progress<"printing.pages">;
/** One that can be shown without the others. */
export type Page = Preview & { readonly complete: true };
export interface NumberedPage {
  page: Page;
  number: number;
}
export type Printout = Result<"printing.pages"> & { pages: Page[] };

/** Gives each page the pictures and fonts that came only with the first to have them. */
export function pagesFrom(previews: readonly Preview[]): Page[] {
  const [pictures, ownFonts] = [{}, {}];
  for (const preview of previews) {
    Object.assign(pictures, preview.pictures);
    Object.assign(ownFonts, preview.ownFonts);
  }
  return previews.map((preview) => ({ ...preview, pictures, ownFonts, complete: true }));
}

/** What goes inside the page's `svg` element. Python has escaped the user's text. */
export function drawingOf({ svg, pictures }: Page): string {
  return svg.replace(/href="#(\w+)"/g, (_, name) => `href="${pictures[name]}"`);
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
