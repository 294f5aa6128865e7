/** The entry of the single HTML file. The build bundles it once for each game. */
import "./ui/theme.css";
import "./ui/layout.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import { render } from "preact";
import { KINDS } from "./kinds/table";
import type { Texts } from "./messages/format";
import { ranked } from "./messages/known";
import { speak } from "./start/speak";
import { attempt } from "./storage/attempt";

const main = document.querySelector("main") as HTMLElement;
const held = (id: string) => document.getElementById(id)?.textContent ?? "";

function unpackTexts(): Promise<Record<string, Texts>> {
  const bytes = Uint8Array.from(atob(held("texts")), (character) => character.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(json).json();
}

async function start(): Promise<void> {
  const texts = await unpackTexts();
  const fixed = attempt(() => JSON.parse(held("handout")).language);
  const [language] = ranked([fixed, ...navigator.languages]);
  speak({ language, texts: texts[language] ?? {} });
  // Only now, since the app reads its language as it loads.
  const { filePage } = await import("./classroom/file-page");
  const page = await filePage(held("handout"), KINDS);
  main.textContent = "";
  render(page, main);
}

// Its advice, in every language, is only for a browser in which this fails.
main.style.visibility = "hidden";
start().finally(() => (main.style.visibility = ""));
