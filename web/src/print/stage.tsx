/** The pages, with what must be said about them and the ways to take them away. */
import { useMemo, useState } from "preact/hooks";
import { engine } from "../engine/client";
import { Working } from "../engine/status";
import { message, say } from "../messages/say";
import type { ViewProps } from "../shell/contracts";
import { faultsIn, type PuzzleWithRecipe } from "../storage/record";
import { Notice } from "../ui/feedback";
import { languageOf } from "./contents";
import type { Editor } from "./editor";
import { OtherFormats, PuzzleFormats } from "./formats";
import { KeepInLibrary } from "./from-library";
import { Outputs } from "./outputs";
import { usePaper } from "./paper";
import { Pager, Pages } from "./preview";
import { Lines } from "./report";
import type { Making } from "./set/making";
import { isOutOfDate } from "./set/series";
import { SeriesWarning } from "./set/status";
import { styleFor } from "./style";
import { usePrintout } from "./use-printout";
import { useShownWhenMade } from "./use-shown";

const EMPTY = { sheet: "print.noSheet", set: "print.noSet" } as const;

interface StageProps extends Pick<ViewProps, "Actions"> {
  work: Editor;
  contents: PuzzleWithRecipe[];
  /** Set if the puzzles are those of the set that it makes. */
  making?: Making;
}

export function Stage({ work, contents, making, Actions }: StageProps) {
  const state = work.state.value;
  const mode = making ? "set" : "sheet";
  const style = state[`${mode}Style`];
  const puzzles = useMemo(() => contents.map(({ puzzle }) => puzzle), [contents]);
  const layout = { puzzles, style: styleFor(style, puzzles, languageOf(state)) };
  const { printout, refusal, pending } = usePrintout({ ...layout, check: !making });
  const outOfDate = making !== undefined && isOutOfDate(state);
  const ready = !pending && !outOfDate;
  usePaper(ready ? printout?.pages : undefined);
  const stage = useShownWhenMade(Boolean(making?.progress.value), !pending, !making?.setback.value);
  const name = puzzles[0]?.title || say("print.puzzle");
  const sheet = mode === "sheet" ? contents[0] : undefined;
  const [wanted, setWanted] = useState(0);
  const all = (printout?.pages ?? []).map((page, index) => ({ page, number: index + 1 }));
  const last = Math.max(0, Math.ceil(all.length / 2) - 1);
  const at = Math.min(wanted, last);
  const shown = all.slice(2 * at, 2 * at + 2);
  const notices = (making && !outOfDate && state.set?.notices) || [];
  const faults = [...recordedFaults(contents), ...(printout?.faults ?? [])];
  return (
    <div class="stage print-stage" ref={stage}>
      {making && <SeriesWarning work={work} making={making} />}
      {faults.length > 0 && (
        <Notice tone="warning">
          {say("print.faulty", { count: puzzles.length })}
          <Lines label={say("print.faults")} lines={faults} />
        </Notice>
      )}
      {printout && (
        <Outputs
          warnings={printout.warnings}
          ready={ready}
          title={name}
          pdf={(options) => engine.run("printing.pdf", { ...layout, title: name }, options)}
          pages={async () => printout.pages}
        />
      )}
      {notices.length > 0 && (
        <Notice>
          <Lines label={say("print.notes")} lines={notices} />
        </Notice>
      )}
      {refusal && <Notice tone="error">{say(refusal)}</Notice>}
      {pending && <Working label={say("print.layingOut")} />}
      {printout && (
        <section
          class={`print-preview${outOfDate ? " print-outdated" : ""}`}
          aria-label={say("print.preview")}
        >
          {last > 0 && <Pager {...{ shown, at, last }} total={all.length} onTurn={setWanted} />}
          <Pages pages={shown} />
        </section>
      )}
      {!puzzles.length && (
        <div class="card">
          <div class="placeholder">
            <p>{say(EMPTY[mode])}</p>
            {mode === "sheet" && <a href="#create">{say("print.createOne")}</a>}
          </div>
        </div>
      )}
      {puzzles.length > 0 && (
        <OtherFormats pages={shown} title={name} ready={ready}>
          {sheet && <PuzzleFormats puzzle={sheet.puzzle} answers={style.keysPerPage > 0} />}
          {making && ready && <KeepInLibrary puzzles={puzzles} />}
        </OtherFormats>
      )}
      {sheet && <Actions {...sheet} faults={faults} outOfDate={pending ? "working" : undefined} />}
    </div>
  );
}

/** Those that Create found, which knows the banned words and the words that were left out too. */
function recordedFaults(contents: PuzzleWithRecipe[]) {
  return contents.flatMap(({ recipe }, index) =>
    faultsIn(recipe).map((warning) =>
      contents.length > 1
        ? message("sheets.aboutSome", { numbers: [index + 1], warning })
        : warning,
    ),
  );
}
