/**
 * Stands in the page's head, in old syntax, so that it runs first and where nothing else does.
 * It fetches the texts while the browser fetches the app, and starts that or says why it cannot.
 */

import type { Texts } from "../messages/format";
import type { Spoken } from "../messages/known";
import type { Code } from "../messages/say";
import { wantedLanguages } from "../messages/wanted";
import oldest from "./browsers.json";
import { speak } from "./speak";

// From web/tools/bundle.mjs.
declare const MAIN_SCRIPT: string;
declare const TEXT_FOLDERS: Record<string, string>;
/** For each language, what to say if no texts arrive. */
declare const LAST_RESORT: Record<string, Texts>;

/** The newest features that the page relies on. Each came late to at least one browser. */
const FEATURES: Record<string, () => boolean> = {
  ":has()": () => CSS.supports("selector(:has(a))"),
  "color-mix()": () => CSS.supports("color", "color-mix(in srgb, red, blue)"),
  "Array.toSorted": () => "toSorted" in Array.prototype,
  DecompressionStream: () => "DecompressionStream" in window,
  OffscreenCanvas: () => "OffscreenCanvas" in window,
};

const lacking = Object.keys(FEATURES).filter((name) => !FEATURES[name]?.());
const app = () => document.getElementById("app") as HTMLElement;
let texts: Texts;

/** Offline, only a language that has been used on this device is there. */
function fetchTexts([language, ...others]: string[]): Promise<Spoken | undefined> {
  if (!language) return Promise.resolve(undefined);
  // The offline copy keeps a catalogue only as a whole.
  const whole = navigator.serviceWorker?.controller;
  return fetch(`${TEXT_FOLDERS[language]}${whole ? "all" : "first"}.json`)
    .then((response) => response.json())
    .then(
      (texts) => ({ language, texts, rest: whole ? undefined : TEXT_FOLDERS[language] }),
      () => fetchTexts(others),
    );
}

function said(code: Code): string {
  const values: Record<string, string> = { ...oldest, features: lacking.join(", ") };
  const text = texts[code] ?? "";
  if (typeof text === "string") return text;
  return text.map((piece) => (typeof piece === "string" ? piece : values[piece[0]])).join("");
}

function tell(text: Code, remedy: Code = "start.reload", onRemedy = () => location.reload()): void {
  const notice = app().appendChild(document.createElement("div"));
  notice.className = "notice error";
  notice.setAttribute("role", "alert");
  notice.appendChild(document.createElement("p")).textContent = said(text);
  const button = notice
    .appendChild(document.createElement("p"))
    .appendChild(document.createElement("button"));
  button.className = "button plain";
  button.textContent = said(remedy);
  button.onclick = onRemedy;
}

function load(): void {
  const script = document.createElement("script");
  script.type = "module";
  script.src = MAIN_SCRIPT;
  script.onerror = () => tell("start.notDownloaded");
  script.onload = () => app().firstChild || tell("start.failed");
  app().textContent = "";
  document.head.appendChild(script);
}

function start(fetched: Spoken | undefined): void {
  const [wanted] = wantedLanguages();
  const spoken = fetched ?? { language: wanted, texts: LAST_RESORT[wanted] ?? {} };
  speak(spoken);
  texts = spoken.texts;
  if (!fetched) {
    tell("start.notDownloaded");
    return;
  }
  document.querySelector("[name=description]")?.setAttribute("content", said("start.description"));
  if (spoken.language !== "en") {
    document
      .querySelector("[rel=manifest]")
      ?.setAttribute("href", `manifest-${spoken.language}.json`);
  }
  if (lacking.length) tell("start.tooOld", "start.tryAnyway", load);
  else load();
}

const styled = new Promise((resolve) => addEventListener("load", resolve));
fetchTexts(wantedLanguages()).then((fetched) => styled.then(() => start(fetched)));
