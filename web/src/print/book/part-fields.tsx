/** The controls of one part of the book. */

import { say } from "../../messages/say";
import { KINDS, LEVELS } from "../../puzzle/types";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/feedback";
import { Checkbox, NumberField, Select, TextField } from "../../ui/fields";
import { TextArea } from "../../ui/text-area";
import { toastError } from "../../ui/toast";
import { newSeed } from "../../work/draft";
import { controlsOf } from "../editor";
import type { BookPage, BookPuzzle, Part } from "./document";
import type { BookSession } from "./session";

interface PartProps<Own extends Part> {
  session: BookSession;
  part: Own;
  index: number;
}

export function CoverFields({ session }: { session: BookSession }) {
  const control = controlsOf(session.work, "bookCover");
  return (
    <>
      <TextField label={say("print.subtitle")} {...control("subtitle")} />
      <TextField label={say("print.author")} {...control("author")} />
      <Checkbox label={say("book.withTitlePage")} {...control("titlePage")} />
    </>
  );
}

export function PageFields({ session, part, index }: PartProps<BookPage>) {
  const { id, page } = part;
  const write = (change: Partial<BookPage>) =>
    session.work.dispatch({ type: "writePart", id, change });
  const hasUsual = page !== "text" && page !== "section";
  const placeholder = hasUsual ? say("style.usualText") : undefined;
  return (
    <>
      {page !== "copyright" && (
        <TextField
          label={say("book.heading")}
          placeholder={placeholder}
          value={part.title}
          onChange={(title) => write({ title })}
        />
      )}
      {page !== "contents" && (
        <TextArea
          label={say("print.asText")}
          rows={page === "section" ? 2 : 6}
          placeholder={placeholder}
          value={part.text}
          onChange={(text) => write({ text })}
        />
      )}
      <div class="row">
        <Moves {...{ session, part, index }} />
      </div>
    </>
  );
}

export function PuzzleFields(props: PartProps<BookPuzzle> & { puzzles: readonly BookPuzzle[] }) {
  const { session, part, puzzles } = props;
  const { work, kinds } = session;
  const { id, recipe, report } = part;
  const level = LEVELS.find((name) => name === recipe.choices?.level);
  const offered = KINDS.filter((kind) => !kinds[recipe.kind].wordless || kinds[kind].wordless);
  const renumber = (number: number) => {
    const index = work.state.value.bookParts.indexOf(puzzles[number - 1] as Part);
    work.dispatch({ type: "movePart", id, index, typing: true });
  };
  return (
    <>
      {report?.problem && <Notice tone="error">{say(report.problem)}</Notice>}
      <div class="book-naming">
        {puzzles.includes(part) && (
          <NumberField
            label={say("book.number")}
            min={1}
            max={puzzles.length}
            value={puzzles.indexOf(part) + 1}
            onChange={renumber}
          />
        )}
        <TextField
          label={say("ui.title")}
          value={recipe.title}
          onChange={(title) => work.dispatch({ type: "writePart", id, change: { title } })}
        />
      </div>
      <TextField
        label={say("book.caption")}
        value={part.caption}
        onChange={(text) => work.dispatch({ type: "writePart", id, change: { text } })}
      />
      <div class="columns">
        <Select
          label={say("ui.kind")}
          choices={offered.map((kind) => [kind, say(kinds[kind].name)])}
          value={recipe.kind}
          onChange={(kind) => work.dispatch({ type: "choosePart", id, kind })}
        />
        <Select
          label={say("ui.level")}
          choices={[
            ...(level ? [] : [[undefined, say("book.asMade")] as const]),
            ...LEVELS.map((level) => [level, say("make.level", { level })] as const),
          ]}
          value={level}
          onChange={(level) => level && work.dispatch({ type: "choosePart", id, level })}
        />
      </div>
      <div class="row">
        <Button
          icon="shuffle"
          onClick={() => work.dispatch({ type: "shuffleParts", ids: [id], seed: newSeed() })}
        >
          {say("ui.shuffle")}
        </Button>
        <Button icon="edit" onClick={() => session.editInCreate(part).catch(toastError)}>
          {say("app.editInCreate")}
        </Button>
      </div>
      <div class="row">
        <Moves {...props} />
      </div>
    </>
  );
}

function Moves({ session: { work }, part: { id }, index }: PartProps<Part>) {
  const move = (by: number) => (event: MouseEvent) => {
    const button = event.currentTarget as HTMLElement;
    work.dispatch({ type: "movePart", id, index: index + by });
    setTimeout(() => button.focus({ preventScroll: true })); // an element that moves loses the focus
  };
  return (
    <>
      <Button look="quiet" icon="up" label={say("book.moveUp")} onClick={move(-1)} />
      <Button look="quiet" icon="down" label={say("book.moveDown")} onClick={move(1)} />
      <Button look="quiet" icon="trash" onClick={() => work.dispatch({ type: "removePart", id })}>
        {say("book.remove")}
      </Button>
    </>
  );
}
