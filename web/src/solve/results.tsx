import { markColour } from "../board/marks";
import { withCommas } from "../messages/format";
import { say } from "../messages/say";
import { Button } from "../ui/button";
import { Checkbox } from "../ui/fields";
import { LongList } from "../ui/long-list";
import { toastError } from "../ui/toast";
import type { Finding } from "./answer";
import { copyResult } from "./copy";
import type { Display } from "./display";
import { headlineOf } from "./headline";
import { pathText, positionText } from "./places";
import type { SolveAction } from "./reducer";
import type { AnswerProps } from "./stage";

const PLACES_LISTED = 4;

interface ResultsProps extends AnswerProps {
  onSelect(action: SolveAction): void;
}

export function Results(props: ResultsProps) {
  const { controller, display } = props;
  const { hidden, selection } = controller.state;
  const [title, ...details] = headlineOf(controller, display);
  const order = [...display.missingRows, ...display.foundRows];
  const found = display.foundRows.length > 0;
  return (
    <div class="aside solve-results">
      <div aria-live="polite">
        <h2 class={controller.state.grid ? undefined : "visually-hidden"}>{say(title)}</h2>
        {details.length > 0 && <p class="hint">{details.map((detail) => say(detail)).join(" ")}</p>}
      </div>
      {controller.stopped && (
        <Button icon="restart" onClick={controller.searchAgain}>
          {say("solve.searchAgain")}
        </Button>
      )}
      {found && hidden && <RevealOne {...props} />}
      <LongList
        label={say("solve.results")}
        count={order.length}
        current={selection && order.indexOf(selection.row)}
      >
        {(index) => <Result {...props} row={order[index] ?? 0} />}
      </LongList>
      {found && !hidden && <Tools {...props} headline={say(title)} />}
      {found && !hidden && !display.isPhrase && <Leftovers {...props} />}
    </div>
  );
}

function RevealOne({ display, onSelect }: ResultsProps) {
  const next = display.nextHidden;
  return (
    <Button
      icon="eye"
      disabled={next === undefined}
      onClick={() => onSelect(display.select(next ?? 0))}
    >
      {say("solve.revealOne")}
    </Button>
  );
}

function Tools({ controller, display: { rows }, headline }: AnswerProps & { headline: string }) {
  const { options, reading } = controller.state;
  const copy = () => reading && copyResult(headline, reading.input, rows).catch(toastError);
  const useAsList = () =>
    controller.work.dispatch({ type: "openWords", text: rows.map(({ text }) => text).join("\n") });
  return (
    <div class="row">
      <Button icon="copy" onClick={copy}>
        {say("ui.copy")}
      </Button>
      {options.mode === "dictionary" && (
        <Button onClick={useAsList}>{say("solve.sendToWords")}</Button>
      )}
    </div>
  );
}

function Result({ controller, display, onSelect, row }: ResultsProps & { row: number }) {
  const finding = display.rows[row] as Finding;
  const { isPhrase } = display;
  const selected = controller.state.selection?.row === row;
  return (
    <button
      type="button"
      class={`solve-result${finding.count ? "" : " missing"}`}
      aria-pressed={selected}
      onClick={() =>
        selected ? controller.work.dispatch({ type: "select" }) : onSelect(display.select(row))
      }
    >
      <span
        class="swatch"
        style={{ "--colour": markColour(display.colourOf(row)) }}
        aria-hidden="true"
      >
        {isPhrase && row + 1}
      </span>
      <bdi>{finding.text}</bdi> <span class="hint">{describe(finding, row, display)}</span>
    </button>
  );
}

function describe(finding: Finding, row: number, display: Display): string {
  const { paths, count, capped = false, withoutAccents } = finding;
  if (count && !display.isShown(row)) return say("solve.hidden");
  if (!count) {
    const miss = display.isShown(row) && display.missAt(row);
    if (!miss) return say("finding.notFound");
    return say("solve.oneLetterOff", { cell: positionText(miss.cell), letter: miss.letter });
  }
  const more = count - Math.min(paths.length, PLACES_LISTED);
  const places = [
    ...paths.slice(0, PLACES_LISTED).map(pathText),
    (more > 0 || capped) && say(capped ? "solve.overMore" : "common.more", { count: more }),
    withoutAccents && say("solve.withoutAccents"),
  ];
  return withCommas(places.filter((place) => typeof place === "string"));
}

function Leftovers({ controller, display }: AnswerProps) {
  const { options, reading } = controller.state;
  const { leftovers, leftoverCount = 0 } = display.found.summary ?? {};
  const letters = leftovers?.map(([row, column]) => reading?.grid[row]?.[column]).join("");
  return (
    <>
      <Checkbox
        label={say("solve.showLeftovers")}
        value={options.leftovers}
        onChange={(wanted) =>
          controller.work.dispatch({ type: "choose", options: { leftovers: wanted } })
        }
      />
      {options.leftovers && display.rows.some(({ capped }) => capped) && (
        <p class="hint">{say("solve.leftoversUnknown")}</p>
      )}
      {leftovers && (
        <p class="solve-leftovers" dir="auto">
          {letters && leftoverCount > leftovers.length
            ? say("solve.someLeftovers", { letters, count: leftoverCount })
            : letters || say("solve.noLeftovers")}
        </p>
      )}
    </>
  );
}
