/** Choosing what to print from the library, and keeping there what was made for print. */
import { say } from "../messages/say";
import type { Puzzle } from "../puzzle/types";
import type { Kinds } from "../shell/contracts";
import { savePuzzle } from "../storage/library";
import { type LibraryRecord, type PuzzleWithRecipe, puzzleId } from "../storage/record";
import { Button, FileButton, OpenFileLink } from "../ui/button";
import { Checkbox, Select } from "../ui/fields";
import { toast } from "../ui/toast";

interface ChooserProps<Value> {
  /** Unset until the library has been read. */
  records: LibraryRecord[] | undefined;
  kinds: Kinds;
  value: Value;
}

function describe({ title, kind, entries }: Puzzle, kinds: Kinds): string {
  return say("print.libraryLine", {
    title: title || say("library.untitled"),
    kind: say(kinds[kind].name),
    count: say(kinds[kind].count, { count: entries.length }),
  });
}

export function LibraryPicker(
  props: ChooserProps<Puzzle | undefined> & {
    onChange(sheet: PuzzleWithRecipe): void;
    openFile(file: File): void;
  },
) {
  const { records, kinds, value: open, onChange, openFile } = props;
  if (!records) return null;
  if (!records.length && !open) {
    return <FileButton onFile={openFile}>{say("ui.openFile")}</FileButton>;
  }
  const current = open && puzzleId(open);
  const choices = records.map(({ id, puzzle }) => [id, describe(puzzle, kinds)] as const);
  const unkept = [current, open ? describe(open, kinds) : say("print.chooseFromLibrary")] as const;
  return (
    <Select
      label={say("print.puzzle")}
      tools={<OpenFileLink onFile={openFile} />}
      value={current}
      choices={records.some(({ id }) => id === current) ? choices : [unkept, ...choices]}
      onChange={(chosen) => {
        const record = records.find(({ id }) => id === chosen);
        if (record) onChange({ puzzle: record.puzzle, recipe: record.recipe });
      }}
    />
  );
}

export function LibraryChecklist(
  props: ChooserProps<readonly string[]> & { onChange(ids: readonly string[]): void },
) {
  const { records, kinds, value: ids, onChange } = props;
  if (!records) return null;
  if (!records.length) return <p class="hint">{say("print.libraryEmpty")}</p>;
  const count = records.filter(({ id }) => ids.includes(id)).length;
  const everything = count === records.length;
  const oldestFirst = records.map(({ id }) => id).reverse();
  return (
    <div class="field">
      <div class="row spread hint">
        {say("print.chosen", { count })}
        <Button look="link" onClick={() => onChange(everything ? [] : oldestFirst)}>
          {say(everything ? "print.chooseNone" : "print.chooseAll")}
        </Button>
      </div>
      <ul class="print-checklist" aria-label={say("print.libraryPuzzles")}>
        {records.map(({ id, puzzle }) => (
          <li key={id}>
            <Checkbox
              label={describe(puzzle, kinds)}
              value={ids.includes(id)}
              onChange={(on) => onChange(on ? [...ids, id] : ids.filter((other) => other !== id))}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function KeepInLibrary({ puzzles }: { puzzles: readonly Puzzle[] }) {
  const keep = async () => {
    for (const puzzle of puzzles) await savePuzzle({ puzzle });
    toast(say("library.added", { count: puzzles.length }));
  };
  return (
    <Button look="link" onClick={keep}>
      {say("print.addToLibrary")}
    </Button>
  );
}
