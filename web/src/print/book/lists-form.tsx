/** The lists, and the choices for all the puzzles that come from them. */
import { useState } from "preact/hooks";
import { say } from "../../messages/say";
import { KINDS, type Kind } from "../../puzzle/types";
import { Button } from "../../ui/button";
import { Fold } from "../../ui/containers";
import { Notice } from "../../ui/feedback";
import { Checkbox, Select } from "../../ui/fields";
import { toastError } from "../../ui/toast";
import { controlsOf } from "../editor";
import { BookListsBox } from "../list-box";
import { MakingProgress } from "../report";
import { BOOK_LEVELS, isAhead } from "./document";
import { KindChoices } from "./kind-choices";
import type { BookSession } from "./session";

interface ListsFormProps {
  session: BookSession;
  openFile?(file: File): void;
}

export function ListsForm({ session, openFile }: ListsFormProps) {
  const { work, kinds, making } = session;
  const state = work.state.value;
  const control = controlsOf(work, "bookMaking");
  const chosen = control("kinds");
  const [choosing, setChoosing] = useState<Kind>();
  const isFirst = !state.bookParts.length;
  const refusal = making.refusal.value;
  const toggle = (kind: Kind, on: boolean) => {
    const next = KINDS.filter((other) => (other === kind ? on : chosen.value.includes(other)));
    chosen.onChange(next.length ? next : [kind]);
  };
  const named = (kind: Kind) => say(kinds[kind].name);
  const several = say("book.severalKinds", { kinds: chosen.value.map(named) });
  return (
    <>
      <BookListsBox {...{ work, openFile }} />
      <div class="columns">
        <Select<Kind | undefined>
          label={say("ui.kind")}
          choices={[
            ...KINDS.map((kind) => [kind, named(kind)] as const),
            ...(chosen.value.length > 1 ? [[undefined, several] as const] : []),
          ]}
          value={chosen.value.length > 1 ? undefined : chosen.value[0]}
          onChange={(kind) => kind && chosen.onChange([kind])}
        />
        <Select
          label={say("ui.level")}
          choices={BOOK_LEVELS.map((level) => [
            level,
            level === "rising" ? say("book.rising") : say("make.level", { level }),
          ])}
          {...control("level")}
        />
      </div>
      <Fold title={say("make.moreChoices")}>
        <fieldset class="field">
          <legend>{say("book.eachListGives")}</legend>
          {KINDS.map((kind) => (
            <div class="row spread" key={kind}>
              <Checkbox
                label={named(kind)}
                value={chosen.value.includes(kind)}
                onChange={(on) => toggle(kind, on)}
              />
              {chosen.value.includes(kind) && (
                <button
                  type="button"
                  class="link"
                  aria-label={say("book.choicesFor", { kind: named(kind) })}
                  onClick={() => setChoosing(kind)}
                >
                  {say("book.choices")}
                </button>
              )}
            </div>
          ))}
        </fieldset>
        <p class="hint">{say("book.columnsHint", { names: say("book.columnNames") })}</p>
      </Fold>
      <Button
        look={isFirst || isAhead(state) ? "primary" : "plain"}
        disabled={Boolean(making.progress.value)}
        onClick={() => session.revise().catch(toastError)}
      >
        {say(isFirst ? "book.make" : "book.update")}
      </Button>
      {isFirst && <MakingProgress making={making} />}
      {isFirst && refusal && <Notice tone="error">{say(refusal)}</Notice>}
      {choosing && (
        <KindChoices session={session} kind={choosing} onClose={() => setChoosing(undefined)} />
      )}
    </>
  );
}
