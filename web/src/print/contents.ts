/** The puzzles that are to be printed, each under the one title that it has everywhere. */
import { laterTitle } from "../storage/merging";
import { type LibraryRecord, type PuzzleWithRecipe, puzzleId } from "../storage/record";
import { isOutOfDate } from "./set/series";
import type { PrintWork } from "./state";
import { chosenLanguage } from "./wording";

export function contentsOf(work: PrintWork, records: readonly LibraryRecord[]): PuzzleWithRecipe[] {
  if (work.mode !== "set") return work.sheet ? [withLibraryTitle(work.sheet, records)] : [];
  const library = new Map(records.map((record) => [record.id, record]));
  const title = setTitle(work, records);
  const levelled = work.set && "countOnly" in work.set.input;
  const anyRenamed = records.some((record) => record.titled);
  return (work.set?.puzzles ?? []).map((puzzle, index) => {
    const record = anyRenamed ? library.get(puzzleId(puzzle)) : undefined;
    const usual =
      title === undefined || !levelled ? title : `${title} ${"★".repeat(index + 1)}`.trim();
    const own = record?.titled ? record.puzzle.title : (usual ?? puzzle.title);
    return { puzzle: own === puzzle.title ? puzzle : { ...puzzle, title: own } };
  });
}

/** The language that was chosen for the words of the sheet or the set, if one was. */
export function languageOf({ mode, sheet, set, setForm }: PrintWork): string | undefined {
  if (mode !== "set" || !set) return chosenLanguage([sheet?.recipe]);
  return "model" in set.input ? chosenLanguage([set.input.model.recipe]) : setForm.language;
}

export function withLibraryTitle(
  sheet: PuzzleWithRecipe,
  records: readonly LibraryRecord[],
): PuzzleWithRecipe {
  const id = puzzleId(sheet.puzzle);
  const record = records.find((other) => other.id === id);
  if (!record) return sheet;
  const { title, titled } = laterTitle(record, sheet);
  return { ...sheet, puzzle: { ...sheet.puzzle, title }, titled };
}

/** A title is no reason to make a set again. One that is out of date keeps the title it had. */
function setTitle(work: PrintWork, records: readonly LibraryRecord[]): string | undefined {
  const input = work.set?.input;
  if (!input || isOutOfDate(work)) return undefined;
  if (!("model" in input)) return work.setForm.title;
  return withLibraryTitle(work.sheet ?? input.model, records).puzzle.title;
}
