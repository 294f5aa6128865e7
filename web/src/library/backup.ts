/** The whole library as one file. See docs/formats.md. */
import { message, say, UserError } from "../messages/say";
import { bookStore, fileIn, isBookFile } from "../storage/books";
import { getRecord, importRecord, listRecords } from "../storage/library";
import { parseRecord } from "../storage/record";
import { parseRound, roundStore } from "../storage/rounds";
import { mapInTurns } from "../storage/turns";
import { download } from "../ui/outgoing";
import { toast } from "../ui/toast";

const FORMAT = 1;
export const MAX_LIBRARY_BYTES = 200_000_000;

export async function exportLibrary(): Promise<void> {
  const { records } = await listRecords();
  const books = (await bookStore().list()).map(fileIn);
  const rounds = await roundStore().list();
  const json = JSON.stringify({
    library: FORMAT,
    records: records.map(({ id, ...rest }) => rest),
    ...(rounds.length > 0 && { rounds }),
    ...(books.length > 0 && { books }),
  });
  const date = new Date().toLocaleDateString("sv"); // year, month, day
  download(
    say("library.fileName", { date }),
    "json",
    new Blob([json], { type: "application/json" }),
  );
}

/** Merges in a library file's records, and says what came of it. */
export async function importLibrary(file: Record<string, unknown>, name: string): Promise<void> {
  if (Number(file.library) > FORMAT) throw new UserError(message("library.newer", { name }));
  if (!Array.isArray(file.records)) throw new UserError(message("app.cutShort", { name }));
  const sound = (await mapInTurns(file.records, parseRecord)).filter(
    (record) => record !== undefined,
  );
  const before = await Promise.all(sound.map(({ id }) => getRecord(id)));
  await Promise.all(await mapInTurns(sound, importRecord));
  const known = before.filter(Boolean).length;
  const given: unknown[] = Array.isArray(file.books) ? file.books : [];
  const books = given.filter(isBookFile);
  let newBooks = 0;
  for (const book of books.reverse()) newBooks += Number(!(await bookStore().add(book)).known);
  const damaged = file.records.length - sound.length + given.length - books.length;
  const results = await importRounds(file.rounds);
  const sentences = [
    say("library.added", { count: sound.length - known }),
    known && say("library.known", { count: known }),
    newBooks && say("library.addedBooks", { count: newBooks }),
    results && say("today.imported", { count: results }),
    damaged && say("library.skipped", { count: damaged }),
  ];
  toast(sentences.filter(Boolean).join(" "), { tone: damaged ? "error" : "info" });
}

/** Gives how many of them have a result. */
async function importRounds(given: unknown): Promise<number> {
  const rounds = (Array.isArray(given) ? given : []).flatMap((round) => parseRound(round) ?? []);
  await Promise.all(rounds.map((round) => roundStore().import(round)));
  return rounds.filter(({ result }) => result).length;
}
