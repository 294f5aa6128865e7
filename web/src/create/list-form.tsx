/** The controls that every kind of puzzle shares. */

import { useState } from "preact/hooks";
import { useJob } from "../engine/use-job";
import { say } from "../messages/say";
import { KINDS } from "../puzzle/types";
import { ThemePicker } from "../themes/picker";
import { linesOf, type Theme } from "../themes/themes";
import { Button, OpenFileLink } from "../ui/button";
import { Select, TextField } from "../ui/fields";
import { lazy } from "../ui/lazy";
import { TextArea } from "../ui/text-area";
import type { CreateHistory } from "./controller";
import type { Makers } from "./maker";
import { inputOf } from "./work";

interface ListFormProps {
  work: CreateHistory;
  makers: Makers;
  openFile(file: File): void;
}

const ListReading = lazy(async () => (await import("../lists/list-reading")).ListReading);
const PictureDialog = lazy(async () => (await import("./picture-dialog")).PictureDialog);

export function ListForm({ work, makers, openFile }: ListFormProps) {
  const { dispatch } = work;
  const { kind, words, title, example } = work.state.value;
  const [choosingPictures, setChoosingPictures] = useState(false);
  const pickTheme = (theme: Theme, count: number) => {
    const words = linesOf(theme).slice(0, count).join("\n");
    dispatch({ type: "list", words, title: theme.name, language: theme.language });
  };
  const tools = (
    <>
      <ThemePicker counts look="link" onPick={pickTheme}>
        {say("theme_picker.title")}
      </ThemePicker>
      <Button look="link" disabled={!words.trim()} onClick={() => setChoosingPictures(true)}>
        {say("make.pictures")}
      </Button>
      <OpenFileLink onFile={openFile} />
    </>
  );
  const { hint, readsTables } = makers[kind];
  return (
    <>
      <div class="create-naming">
        <Select
          label={say("make.kind")}
          choices={KINDS.map((name) => [name, say(makers[name].name)] as const)}
          value={kind}
          onChange={(kind) => dispatch({ type: "kind", kind })}
        />
        <TextField
          label={say("ui.title")}
          placeholder={say("ui.title")}
          value={title}
          onChange={(title) => dispatch({ type: "title", title, time: Date.now() })}
        />
      </div>
      {hint && (
        <div class="create-words" onFocusOut={() => dispatch({ type: "leaveWords" })}>
          <TextArea
            label={say("ui.words")}
            rows={8}
            value={words}
            onChange={(words) => dispatch({ type: "words", words })}
            example={example.words}
            hint={say(hint)}
            tools={tools}
          />
        </div>
      )}
      {readsTables && words.trim() && <Reading work={work} />}
      {choosingPictures && <PictureDialog work={work} onClose={() => setChoosingPictures(false)} />}
    </>
  );
}

/** How the list was read. If it is refused, the making of the puzzle says why. */
function Reading({ work }: { work: CreateHistory }) {
  const { words: text, corrections } = inputOf(work.state.value);
  const table = useJob("reading.words", { text, corrections }).result?.table;
  if (!table) return null;
  return (
    <ListReading
      {...{ table, corrections }}
      // “Word: clue” is what the hint asks for, so it needs no second look.
      folded={table.columns.length === 2 && /^[^\t,;|]*:/.test(text)}
      onChange={(corrections) => work.dispatch({ type: "correct", corrections })}
    />
  );
}
