/** The one way in for a file, from any view: finds out what it is, and sends it where it suits. */
import { readFile } from "../engine/files";
import { importLibrary, MAX_LIBRARY_BYTES } from "../library/backup";
import { message, UserError } from "../messages/say";
import { isObject, isWhole, parsePuzzle } from "../puzzle/validate";
import { type Incoming, sendTo } from "../shell/incoming";
import { currentView, navigate, type ViewName } from "../shell/navigation";
import { attempt } from "../storage/attempt";
import { isBookFile } from "../storage/books";
import { imageFormatOf } from "../ui/image-formats";

/** The views that take each sort of thing. From any other view it goes to the first. */
const TAKERS: Record<Incoming["type"], [ViewName, ...ViewName[]]> = {
  puzzle: ["play", "create", "print"],
  bookPuzzle: ["print"],
  book: ["print"],
  picture: ["solve"],
  grid: ["solve"],
  words: ["create", "solve", "print"],
};

/** Rejects with a message for the user. Nothing is opened once `signal` has aborted. */
export async function openAnyFile(file: File, signal: AbortSignal): Promise<void> {
  const view = currentView.peek();
  const json = await ownJson(file);
  if (json && isWhole(json.library)) {
    await importLibrary(json, file.name);
    return navigate("library");
  }
  const incoming = await contentOf(file, view, json);
  const takers = TAKERS[incoming.type];
  if (!signal.aborted) sendTo(takers.includes(view) ? view : takers[0], incoming);
}

async function contentOf(
  file: File,
  view: ViewName,
  json?: Record<string, unknown>,
): Promise<Incoming> {
  if (isBookFile(json)) return { type: "book", file: json };
  if (json) return { type: "puzzle", puzzle: parsePuzzle(json) };
  if (file.type.startsWith("image/") || (await imageFormatOf(file))) {
    return { type: "picture", file };
  }
  const content = await readFile(file, view === "solve");
  if (content.type === "puzzle") return { type: "puzzle", puzzle: parsePuzzle(content.puzzle) };
  if (content.type !== "picture") return { ...content, name: file.name };
  const bytes = Uint8Array.from(atob(content.content), (byte) => byte.charCodeAt(0));
  return { type: "picture", file: new File([bytes], file.name), words: content.words };
}

/** A puzzle, a book or a library, which open without Python. */
async function ownJson(file: File): Promise<Record<string, unknown> | undefined> {
  const start = await file
    .slice(0, 200)
    .text()
    .catch(() => "");
  if (!/^\s*\{/.test(start)) return undefined;
  const [name, megabytes] = [file.name, MAX_LIBRARY_BYTES / 1e6];
  if (file.size > MAX_LIBRARY_BYTES)
    throw new UserError(message("engine.fileTooLarge", { file: name, megabytes }));
  const text = await file.text();
  const json = attempt(() => JSON.parse(text));
  if (!isObject(json) && /^\s*\{\s*"(format|library|book)"\s*:\s*\d/.test(start)) {
    throw new UserError(message("app.cutShort", { name }));
  }
  const isOurs =
    isObject(json) &&
    (isWhole(json.library) || isBookFile(json) || (isWhole(json.format) && "kind" in json));
  return isOurs ? json : undefined;
}
