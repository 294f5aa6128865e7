/** The box for a class set's list or a book's lists, with how it was read. */
import { useJob } from "../engine/use-job";
import { ListReading } from "../lists/list-reading";
import { say } from "../messages/say";
import { ThemePicker } from "../themes/picker";
import { linesOf, type Theme } from "../themes/themes";
import { OpenFileLink } from "../ui/button";
import { Segmented } from "../ui/fields";
import { TextArea } from "../ui/text-area";
import type { Editor } from "./editor";
import type { List } from "./state";

const SHOWN_TITLES = 3;

function useList<Name extends "reading.words" | "reading.lists">(
  work: Editor,
  series: "set" | "book",
  operation: Name,
) {
  const list = work.state.value[`${series}List`];
  const { result, failure } = useJob(operation, list.text.trim() ? list : undefined);
  return {
    read: result,
    refusal: failure && say(failure),
    box: {
      value: list.text,
      table: list.text.includes("\t"),
      onChange: (text: string) => work.dispatch({ type: "text", series, text }),
    },
    corrections: list.corrections,
    onChange: (corrections: List["corrections"]) =>
      work.dispatch({ type: "correct", series, corrections }),
  };
}

interface BoxProps {
  work: Editor;
  /** Unset if the view offers Open file elsewhere. */
  openFile?(file: File): void;
}

export function SetListBox({ work, openFile }: BoxProps) {
  const { read, refusal, box, ...correcting } = useList(work, "set", "reading.words");
  const pickTheme = (theme: Theme, count: number) => {
    const text = linesOf(theme).slice(0, count).join("\n");
    work.dispatch({ type: "text", series: "set", text, opened: true });
    const change = { title: theme.name, language: theme.language };
    work.dispatch({ type: "choose", form: "setForm", change });
  };
  const tools = (
    <>
      <ThemePicker counts look="link" onPick={pickTheme}>
        {say("theme_picker.title")}
      </ThemePicker>
      {openFile && <OpenFileLink onFile={openFile} />}
    </>
  );
  return (
    <>
      <TextArea
        {...box}
        label={say("ui.wordList")}
        rows={5}
        tools={tools}
        placeholder={say("print.wordListExample")}
        hint={read ? say("ui.wordCount", { count: read.count }) : refusal}
      />
      {read && <ListReading table={read.table} {...correcting} />}
    </>
  );
}

export function BookListsBox({ work, openFile }: BoxProps) {
  const { read, refusal, box, ...correcting } = useList(work, "book", "reading.lists");
  const { corrections, onChange } = correcting;
  return (
    <>
      <TextArea
        {...box}
        label={say("print.wordLists")}
        rows={5}
        tools={openFile && <OpenFileLink onFile={openFile} />}
        placeholder={say("print.wordListsExample")}
        hint={read ? summary(read.lists) : (refusal ?? say("print.wordListsHint"))}
      />
      {read && <ListReading table={read.table} {...correcting} />}
      {read && read.layout !== "blocks" && (
        <Segmented<"blocks" | "columns" | "rows">
          label={say("print.eachListIs")}
          choices={[
            ["columns", say("print.aColumn")],
            ["rows", say("print.aRow")],
          ]}
          value={corrections.lists ?? read.layout}
          // Roles that were given to columns mean nothing once the table is turned.
          onChange={(lists) => onChange({ lines: corrections.lines ?? {}, lists })}
        />
      )}
    </>
  );
}

function summary(lists: readonly { title: string }[]): string {
  const titles = lists
    .slice(0, SHOWN_TITLES)
    .map(({ title }) => title.slice(0, 40) || say("library.untitled"));
  const more = lists.length - titles.length;
  if (more) titles.push(say("common.more", { count: more }));
  return say("print.listsRead", { count: lists.length, titles });
}
