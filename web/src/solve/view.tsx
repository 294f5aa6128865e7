import type { ComponentType } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { engine } from "../engine/client";
import { message, say } from "../messages/say";
import { dictionaryLoader } from "../offline/dictionary";
import { recogniser } from "../picture/client";
import { hasSizeOf } from "../picture/picture";
import { solveInputFromLink } from "../puzzle/link";
import type { ViewProps } from "../shell/contracts";
import { type Incoming, useIncoming } from "../shell/incoming";
import { fragment, navigate } from "../shell/navigation";
import { FileButton } from "../ui/button";
import { lazy } from "../ui/lazy";
import { toastError } from "../ui/toast";
import { keepFile, keptFile } from "../work/files";
import { openWork } from "../work/open";
import { UndoBar } from "../work/undo-bar";
import { Controller } from "./controller";
import { Display } from "./display";
import { isExample, type SolvedExample } from "./example";
import { GridBox } from "./grid-box";
import { Onward } from "./onward";
import { isOpening, type SolveAction } from "./reducer";
import { Results } from "./results";
import { useScrolling } from "./scrolling";
import { SearchForm } from "./search-form";
import { type AnswerProps, Stage } from "./stage";
import { Welcome } from "./welcome";
import { solveWork } from "./work";
import "./solve.css";

const PicturePanel = lazy(async () => (await import("../picture/panel")).PicturePanel);

/** The controller outlives the view, so a picture goes on being read while another view is open. */
export async function openSolveView(example: SolvedExample): Promise<ComponentType<ViewProps>> {
  const controller = new Controller(await openWork(solveWork(example)), {
    engine,
    recognise: recogniser(),
    keptFile,
    builtInDictionary: dictionaryLoader(),
  });
  return (props) => <SolveView {...props} controller={controller} />;
}

function SolveView({ Actions, openFile, controller }: ViewProps & { controller: Controller }) {
  const { state, work } = controller;
  const found = controller.found.value;
  const display = useMemo(() => new Display(state, found), [state, found]);
  const opening = useOpening(controller);
  const welcoming = isExample(state) && state.options.mode === "words";
  const { side, stage, card, showStage, showBoard } = useScrolling(
    welcoming,
    controller.awaitsPicture,
  );
  const select = (action: SolveAction) => {
    work.dispatch(action);
    showBoard();
  };
  const begin = () => {
    work.dispatch({ type: "clear" });
    side.current?.querySelector("textarea")?.focus({ preventScroll: true });
  };
  const parts = { controller, display };
  return (
    <div class={`view solve${welcoming ? " welcoming" : ""}`}>
      {welcoming && <Welcome onSolve={begin} />}
      <div class="side" ref={side}>
        <div class="row solve-tools">
          <FileButton onFile={openFile}>{say("ui.openFile")}</FileButton>
          <FileButton onFile={openFile} icon="camera" accept="image/*" camera>
            {say("solve.photo")}
          </FileButton>
          <UndoBar history={work} />
        </div>
        <GridBox controller={controller} />
        <SearchForm controller={controller} onAnswers={welcoming ? undefined : showStage} />
      </div>
      <div class={`stage${controller.awaitsPicture ? " awaits-picture" : ""}`} ref={stage}>
        {!controller.awaitsPicture && <Stage {...parts} card={card} opening={opening} />}
        <Picture {...parts} />
      </div>
      <Results {...parts} onSelect={select} />
      <div class="stack solve-onward">
        {!controller.awaitsPicture && <Onward {...parts} Actions={Actions} />}
      </div>
    </div>
  );
}

/** Takes in files, links and other views' puzzles. True while a puzzle waits for Python. */
function useOpening(controller: Controller): boolean {
  const { dispatch } = controller.work;
  const [opening, setOpening] = useState(false);
  const open = async (incoming: Incoming) => {
    if (incoming.type === "picture") {
      if (incoming.words) dispatch({ type: "openWords", text: incoming.words });
      dispatch({ type: "readPicture", file: await keepFile(incoming.file) });
    } else if (incoming.type === "puzzle") {
      setOpening(true);
      await controller
        .openPuzzle(incoming.puzzle, incoming.recipe)
        .finally(() => setOpening(false));
    } else if ("text" in incoming) {
      dispatch({ type: incoming.type === "grid" ? "openGrid" : "openWords", text: incoming.text });
    }
  };
  useIncoming("solve", (incoming) => open(incoming).catch(toastError));
  const address = fragment.value;
  useEffect(() => {
    if (!address.startsWith("s=")) return;
    solveInputFromLink(address)
      .then((input) => dispatch({ type: "openLink", input }), toastError)
      // Or a reload would undo the edits made since.
      .finally(() => navigate("solve", { replace: true }));
  }, [address]);
  return opening;
}

function Picture({ controller, display }: AnswerProps) {
  const { state, guess } = controller;
  const task = state.picture?.guess === "wanted" && !state.pending ? guess : controller.picture;
  const doing =
    task === guess ? { doing: message("picture.guessing") } : controller.pictureProgress.value;
  const file = (state.pending ?? state.picture)?.file;
  if (!file) return null;
  const picture = isOpening(state) ? undefined : state.picture;
  const grid = state.reading?.grid;
  return (
    <PicturePanel
      key={file}
      file={file}
      picture={picture}
      chosen={state.pending ?? picture?.chosen ?? {}}
      fits={!!picture && (!grid || hasSizeOf(picture, grid))}
      words={state.words}
      hasOwnDictionary={!!state.dictionary}
      marks={display.marks}
      allMarks={display.allMarks}
      marked={state.marked}
      progress={task.status.value === "running" ? doing : undefined}
      failure={task.failure.value}
      stopped={task.status.value === "stopped"}
      checking={controller.busy || controller.check.status.value === "running"}
      dispatch={controller.work.dispatch}
      onStop={task.stop}
      onRetry={task.restart}
    />
  );
}
