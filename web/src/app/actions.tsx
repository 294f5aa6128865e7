import { useEffect, useState } from "preact/hooks";
import { KINDS } from "../kinds/table";
import { say } from "../messages/say";
import { loadTexts } from "../messages/texts";
import type { ActionsProps } from "../shell/contracts";
import { bookPlace, lastShown, sendTo, setBookPlace } from "../shell/incoming";
import { currentView, navigate, type ViewName } from "../shell/navigation";
import { faultsIn, type PuzzleWithRecipe } from "../storage/record";
import { Button } from "../ui/button";
import { Menu } from "../ui/containers";
import type { IconName } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { toast, toastError } from "../ui/toast";

const ShareDialog = lazy(async () => (await import("../share/dialog")).ShareDialog);

type Action = Exclude<ViewName, "library"> | "pdf" | "share" | "save" | "book" | "back";

/**
 * The same row under every puzzle, so that it moves between views without retyping. Any action
 * also saves the puzzle. Given only `solveInput`, the row offers only Share.
 */
export function Actions({ puzzle, recipe, titled, solveInput, outOfDate, faults }: ActionsProps) {
  const [sharing, setSharing] = useState<Partial<PuzzleWithRecipe>>();
  const [makingPdf, setMakingPdf] = useState(false);
  const [waiting, setWaiting] = useState<Action>();
  const view = currentView.value;
  const known = () => faults ?? faultsIn(recipe);
  const from = view === "create" ? bookPlace() : undefined;
  const shown = puzzle && { puzzle, recipe, titled };

  const perform = async (action: Action) => {
    if (!shown) return setSharing({});
    if (action === "book" || action === "back") {
      if (action === "back") setBookPlace(undefined);
      return sendTo("print", { type: "bookPuzzle", ...shown, ...(action === "back" && { from }) });
    }
    const { savePuzzle, isStored } = await import("../storage/library");
    const saved = await savePuzzle(shown);
    if (recipe) await loadTexts("python"); // for its faults
    const named = { ...shown, puzzle: { ...shown.puzzle, title: saved.puzzle.title } };
    if (action === "share") setSharing(named);
    else if (action === "save") confirmSaved(isStored(saved.id));
    else if (action === "pdf") await downloadPdf(named);
    else sendTo(action, { type: "puzzle", ...named, recipe: saved.recipe });
  };
  const downloadPdf = async (named: PuzzleWithRecipe) => {
    setMakingPdf(true);
    try {
      await (await import("../print/quick-pdf")).downloadPdf(named, known());
    } finally {
      setMakingPdf(false);
    }
  };
  useEffect(() => {
    if (view === "create" || view === "play") lastShown.value = outOfDate ? undefined : shown;
  }, [puzzle, recipe, titled, outOfDate]);
  useEffect(() => {
    if (!waiting || outOfDate === "working") return;
    setWaiting(undefined);
    if (!outOfDate) perform(waiting).catch(toastError);
  }, [waiting, outOfDate]);

  const pdfLook = view === "create" && !from ? "primary" : undefined;
  const leaveBook = () => {
    setBookPlace(undefined);
    lastShown.value = undefined;
    navigate("print");
  };
  const button = (action: Action, icon: IconName, label: string, look?: "quiet" | "primary") =>
    action !== view && (
      <Button
        {...{ icon, look }}
        disabled={outOfDate === "stale" || (action === "pdf" && makingPdf)}
        onClick={() => (outOfDate ? setWaiting(action) : perform(action).catch(toastError))}
      >
        {label}
      </Button>
    );
  return (
    <div class="row actions">
      {from && (
        <div class="row actions actions-note">
          {button("back", "check", say("app.backToBook"), "primary")}
          <Button onClick={leaveBook}>{say("ui.cancel")}</Button>
        </div>
      )}
      {puzzle && button("play", "play", say("ui.play"))}
      {puzzle && view !== "print" && button("pdf", "download", say("ui.downloadPdf"), pdfLook)}
      {button("share", "share", say("ui.share"))}
      {puzzle && (
        <Menu title={say("app.moreActions")}>
          {view !== "play" && button("save", "save", say("app.save"), "quiet")}
          {button("print", "print", say("app.printOrExport"), "quiet")}
          {button("book", "plus", say("app.addToBook"), "quiet")}
          {button("create", "edit", say("app.editInCreate"), "quiet")}
          {!KINDS[puzzle.kind].filledIn &&
            button("solve", "search", say("app.openInSolve"), "quiet")}
        </Menu>
      )}
      {outOfDate === "stale" && <p class="hint actions-note">{say("app.outOfDate")}</p>}
      {waiting && outOfDate === "working" && (
        <p class="hint actions-note" aria-live="polite">
          {say("app.waitingForPuzzle")}
        </p>
      )}
      {sharing && (
        <ShareDialog
          faults={faults || recipe ? known() : undefined}
          puzzle={sharing.puzzle}
          solveInput={solveInput}
          onClose={() => setSharing(undefined)}
        />
      )}
    </div>
  );
}

function confirmSaved(stored: boolean): void {
  toast(say(stored ? "app.saved" : "app.savedForNow"), {
    action: { label: say("app.show"), run: () => navigate("library") },
  });
  // Asks the browser not to clear the library when the disk runs low.
  navigator.storage?.persist?.().catch(() => {});
}
