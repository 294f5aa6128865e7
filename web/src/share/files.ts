/** The single HTML file and the course package. pywordsearch/handout.py writes the same two. */
import { strToU8, zipSync } from "fflate";
import { message, say, UserError } from "../messages/say";
import { puzzleLink } from "../puzzle/link";
import { type Handout, lettersOf } from "../puzzle/terms";
import type { Kind } from "../puzzle/types";
import { hash } from "../storage/hash";

/** From the build: the address of each kind's template. */
declare const PLAYERS: Record<Kind, string>;

/** The longest title that a manifest may have. */
const LONGEST_TITLE = 200;

/** Text as HTML and XML both read it, in an element or an attribute. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ")
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function titleOf({ puzzle }: Handout): string {
  return escaped(
    [...puzzle.title.trim()].slice(0, LONGEST_TITLE).join("") || say("handout.untitled"),
  );
}

/** In one pass, so that a mark inside a value stays as it is. */
async function filled(name: string, values: Record<string, string>): Promise<string> {
  const template = await fetch(name).then(
    (response) => response.text(),
    () => "",
  );
  if (!template.includes("@@title@@")) throw new UserError(message("share.offline"));
  return template.replace(/@@(\w+)@@/g, (mark, key) => values[key] ?? mark);
}

async function page(handout: Handout, scorm: boolean): Promise<string> {
  const { puzzle, terms, language } = handout;
  // A link's fragment is far smaller, but not every puzzle has one.
  const packed = await puzzleLink(puzzle).then(
    (link) => new URL(link).hash,
    () => puzzle,
  );
  const json = JSON.stringify({
    terms: lettersOf(terms),
    scorm,
    puzzle: packed,
    ...(language && { language }),
  });
  const values = { title: titleOf(handout), handout: json.replaceAll("<", "\\u003c") };
  return filled(PLAYERS[puzzle.kind], values);
}

export async function htmlFile(handout: Handout): Promise<Blob> {
  return new Blob([await page(handout, false)], { type: "text/html" });
}

export async function scormPackage(handout: Handout): Promise<Blob> {
  const index = await page(handout, true);
  const manifest = await filled("scorm-manifest.xml", { title: titleOf(handout), id: hash(index) });
  const zip = zipSync({ "imsmanifest.xml": strToU8(manifest), "index.html": strToU8(index) });
  return new Blob([zip.slice()], { type: "application/zip" });
}

export function embedCode(link: string, handout: Handout): string {
  const attributes = {
    src: escaped(link),
    title: titleOf(handout),
    width: "100%",
    height: 720,
    style: "border:0",
    allow: "clipboard-write",
  };
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return `<iframe ${written.join(" ")}></iframe>`;
}
