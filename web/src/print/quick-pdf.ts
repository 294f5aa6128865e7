/** The Download PDF button under any puzzle. */
import { engine } from "../engine/client";
import { type Message, say } from "../messages/say";
import { sendTo } from "../shell/incoming";
import type { PuzzleWithRecipe } from "../storage/record";
import { toast, toastError } from "../ui/toast";
import { openWork } from "../work/open";
import { savePdf } from "./save-pdf";
import { styleFor, worksheetStyle } from "./style";
import { chosenLanguage } from "./wording";
import { printWork } from "./work";

/** A plain worksheet and its key. A puzzle with faults is downloaded only after a warning. */
export async function downloadPdf(sheet: PuzzleWithRecipe, known: readonly Message[]) {
  if (engine.state.peek().phase !== "ready") toast(say("print.pdfFollows"));
  const { puzzle } = sheet;
  const { sheetStyle } = (await openWork(printWork)).state.peek();
  const style = styleFor(worksheetStyle(sheetStyle), [puzzle], chosenLanguage([sheet.recipe]));
  const layout = { puzzles: [puzzle], style };
  const { faults, warnings } = await engine.run("printing.remarks", { ...layout, check: true });
  const run = () => sendTo("print", { type: "puzzle", ...sheet });
  const action = { label: say("print.openPrint"), run };
  const save = async () => {
    const title = puzzle.title || say("print.puzzle");
    await savePdf(title, () => engine.run("printing.pdf", { ...layout, title }));
    for (const warning of warnings) toast(say(warning), { action });
  };
  const [fault] = [...known, ...faults];
  if (!fault) return save();
  toast(say("print.faultyPdf", { fault }), {
    tone: "error",
    action: { label: say("print.downloadAnyway"), run: () => save().catch(toastError) },
  });
}
