/** The puzzle, with the tools that change it and the actions that take it elsewhere. */

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Working } from "../engine/status";
import { say } from "../messages/say";
import type { Kind } from "../puzzle/types";
import type { ViewProps } from "../shell/contracts";
import { useTitled } from "../storage/titles";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { newSeed } from "../work/draft";
import { UndoBar } from "../work/undo-bar";
import type { Controller, CreateHistory } from "./controller";
import type { FormProps, Maker, PanelProps, PreviewProps } from "./maker";
import { recipeOf } from "./recipe";
import { Status } from "./status";
import { undoable } from "./undoing";
import { type Choices, type Layout, madeOf, matchesInput, outOfDate, shownLayout } from "./work";

const Editor = lazy(async () => (await import("./editor")).Editor);

export interface Panel {
  kind: Kind;
  Panel(props: PanelProps<Choices>): ComponentChildren;
}

interface StageProps extends Pick<ViewProps, "Actions"> {
  work: CreateHistory;
  maker: Maker;
  controller: Controller;
  form: FormProps<Choices>;
  preview: PreviewProps | undefined;
  isOpening: boolean;
  panel: Panel | undefined;
  closePanel(): void;
}

export function Stage(props: StageProps) {
  const { work, maker, controller, form, preview, panel } = props;
  const [wantsEditor, setWantsEditor] = useState(false);
  const history = useMemo(() => undoable(work), [work]);
  const state = work.state.value;
  const layout = preview && shownLayout(state);
  const upToDate = matchesInput(state);
  const isFaulty = Boolean(layout?.faults?.length);
  const editing = wantsEditor || isFaulty ? maker.editing : undefined;
  const status = props.isOpening ? (
    <Working label={say("ui.openingPuzzle")} />
  ) : (
    <Status {...{ work, controller }} />
  );
  const board = useRef<HTMLDivElement>(null);
  // On a phone, the editor's buttons would be out of sight.
  const reveal = () => board.current?.scrollIntoView({ block: "nearest" });
  const toggleEditor = () => {
    if (upToDate) controller.stop(); // or a denser layout would take this one's place
    setWantsEditor(!editing);
  };
  return (
    <div class="stage create-stage">
      <div class="create-tools">
        <UndoBar history={history} />
        {preview && !panel && (
          <>
            <Button
              icon="eye"
              pressed={preview.answers || Boolean(editing)}
              disabled={Boolean(editing)}
              onClick={() => work.dispatch({ type: "answers", shown: !preview.answers })}
            >
              {say("ui.answers")}
            </Button>
            {maker.editing && (
              <Button
                icon="edit"
                pressed={Boolean(editing)}
                disabled={isFaulty}
                onClick={toggleEditor}
              >
                {say("make.edit")}
              </Button>
            )}
            <Button icon="shuffle" onClick={() => form.choose({ seed: newSeed() })}>
              {say("ui.shuffle")}
            </Button>
          </>
        )}
      </div>
      {panel ? (
        <panel.Panel {...form} {...{ status, upToDate }} onClose={props.closePanel} />
      ) : (
        <div
          class={layout ? `card ${upToDate ? "create-current" : "create-outdated"}` : "card"}
          aria-busy={outOfDate(state) === "working"}
        >
          {layout && <Heading title={state.title} {...{ layout, maker }} />}
          {layout && preview && (
            <div
              class={`create-board${editing ? " create-editing" : ""}`}
              ref={board}
              inert={Boolean(editing) && !upToDate}
            >
              {editing ? (
                <Editor
                  {...{ work, layout, editing, preview }}
                  onShown={wantsEditor ? reveal : undefined}
                />
              ) : (
                <maker.Preview {...preview} />
              )}
            </div>
          )}
          <div class={layout ? "create-status" : "placeholder"}>{status}</div>
        </div>
      )}
      {layout && !panel && <LayoutActions {...{ work, layout }} Actions={props.Actions} />}
    </div>
  );
}

function Heading({ title, layout, maker }: { title: string; layout: Layout; maker: Maker }) {
  const { puzzle, faults } = layout;
  const guarantee = faults?.length === 0 && maker.guarantee(puzzle);
  return (
    <div class="create-heading create-summary">
      {title && <h2 dir="auto">{title}</h2>}
      <p class="hint">{say(maker.summary(puzzle))}</p>
      {guarantee && (
        <p class="hint">
          <Icon name="check" /> {say(guarantee)}
        </p>
      )}
    </div>
  );
}

function LayoutActions({
  work,
  layout,
  Actions,
}: Pick<StageProps, "work" | "Actions"> & { layout: Layout }) {
  const state = work.state.value;
  const { pins } = madeOf(state);
  const puzzle = useMemo(() => ({ ...layout.puzzle, title: state.title }), [layout, state.title]);
  const recipe = useMemo(() => recipeOf(layout, pins), [layout, pins]);
  const { titled } = state;
  const title = useTitled(matchesInput(state) ? puzzle : undefined, titled)?.title;
  useEffect(() => {
    if (title !== undefined && title !== puzzle.title) work.dispatch({ type: "renamed", title });
  }, [title, puzzle]);
  return (
    <Actions {...{ puzzle, recipe, titled }} faults={recipe.faults} outOfDate={outOfDate(state)} />
  );
}
