/** What the results say of themselves. */
import { type Message, message } from "../messages/say";
import type { Controller } from "./controller";
import type { Display } from "./display";

type Headline = [title: Message, ...details: Message[]];

export function headlineOf(controller: Controller, display: Display): Headline {
  const { summary, occurrences } = display.found;
  const { options, dictionary } = controller.state;
  const soFar = occurrences.length > 0 && message("solve.soFar", { count: occurrences.length });
  if (controller.stopped) return [message("solve.stopped"), soFar || message("solve.noAnswer")];
  if (!summary) return soFar ? [soFar] : [message("ui.answers"), ...waitingFor(controller)];
  if (display.isPhrase) return phraseHeadline(display, options.all);
  const { foundRows, missingRows, rows, drawLimit } = display;
  const [count, { minLength }] = [foundRows.length, options];
  const limited = (code: "solve.longestDrawn" | "solve.firstDrawn") =>
    count > drawLimit ? [message(code, { count: drawLimit })] : [];
  if (options.mode === "dictionary") {
    const title = message("solve.dictionaryFound", { count, minLength });
    if (count) return [title, ...limited("solve.longestDrawn")];
    return [
      title,
      message("solve.tryShorter"),
      ...(dictionary ? [] : [message("solve.englishOnly")]),
    ];
  }
  const words = missingRows.map((row) => rows[row]?.text ?? "");
  return [
    message("solve.wordsFound", { count, listed: rows.length }),
    ...(words.length ? [message("solve.missing", { words })] : []),
    ...(summary.tiled ? [message("finding.tiled")] : []),
    ...limited("solve.firstDrawn"),
    ...(display.nextHidden === undefined ? [] : [message("solve.chooseToReveal")]),
  ];
}

function waitingFor({ reading, search, state, busy, awaitsPicture }: Controller): Message[] {
  if (busy || awaitsPicture || search.failure.value) return [];
  if (reading.failure.value) return [message("solve.afterReading")];
  if (!state.reading) return [];
  return [message(state.options.mode === "phrase" ? "solve.promptPhrase" : "solve.promptWords")];
}

function phraseHeadline({ found, rows }: Display, all: boolean): Headline {
  const { summary, occurrences, words } = found;
  const count = occurrences.length;
  if (summary?.capped)
    return [message("solve.firstOccurrences", { count }), message("solve.capped")];
  if (count) {
    const title = all ? message("solve.occurrences", { count }) : message("solve.phraseFound");
    return summary?.withoutAccents ? [title, message("finding.withoutAccents")] : [title];
  }
  const word = rows.at(-1)?.text;
  return [
    message("solve.phraseNotFound"),
    word
      ? message("solve.getsThrough", { reached: rows.length, count: words.length, word })
      : message("solve.noFirstWord"),
  ];
}
