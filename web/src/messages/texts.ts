/** Fetches the parts of the catalogue that the page began without. See web/tools/texts.mjs. */
import { SPOKEN } from "./language";

const loading = new Map<string, Promise<void>>();

/**
 * The build calls this for every `import()`. Call it yourself only before saying a message that
 * the code does not name: "python" for Python's, "all" for one that was saved.
 */
export function loadTexts(part: "python" | "all"): Promise<void> {
  if (!SPOKEN.rest) return Promise.resolve();
  // The offline copy keeps a catalogue only as a whole.
  const name = navigator.serviceWorker?.controller ? "all" : part;
  const loaded = loading.get(name) ?? load(name);
  loading.set(name, loaded);
  return loaded;
}

async function load(name: string): Promise<void> {
  try {
    Object.assign(SPOKEN.texts, await (await fetch(`${SPOKEN.rest}${name}.json`)).json());
    if (name === "all") SPOKEN.rest = undefined;
  } catch (error) {
    loading.delete(name);
    throw error;
  }
}
