/** The list as a solver will see it: words by length, or a crossword's numbered clues. */
import { useMemo } from "preact/hooks";
import { Picture } from "../../../clues/clue";
import { hasClues, splitClue } from "../../../clues/pictures";
import type { PreviewProps } from "../../../create/maker";
import { WordButton } from "../../../create/word-button";
import { say } from "../../../messages/say";
import { answerLengths, clueNumbers, isAcross } from "../../../puzzle/numbering";
import { ratingOf } from "../play/reasoning";
import "./crisscross.css";

export function WordGroups(props: PreviewProps) {
  const { puzzle, answers } = props;
  const { solution, wordBank, entries } = puzzle;
  return (
    <>
      {hasClues(puzzle) ? <Clues {...props} /> : <ByLength {...props} />}
      {wordBank && (
        <p class="hint">
          {say("make_crisscross.banked", { words: entries.map(({ text }) => text) })}
        </p>
      )}
      {solution && (
        <p class="hint">
          {say("make_crisscross.spelled", { shown: answers, text: solution.text })}
        </p>
      )}
    </>
  );
}

function ByLength({ puzzle, picked, setPicked }: PreviewProps) {
  const { entries, grid, language, rtl } = puzzle;
  // What it needs as it stands, whatever level was asked for.
  const rating = useMemo(() => ratingOf(puzzle), [puzzle]);
  const lengths = [...new Set(entries.map(({ cells }) => cells.length))];
  const digits = !grid.flat().some((cell) => cell && !/\d/.test(cell));
  return (
    <section class="crisscross-words">
      <h2>{say("make_crisscross.toPlace")}</h2>
      {entries.length > 0 && <p class="hint">{say("crisscross.rating", rating)}</p>}
      {lengths.map((length) => (
        <div key={length}>
          <h3>{say("make_crisscross.length", { length, digits })}</h3>
          <ul
            aria-label={say("make_crisscross.length", { length, digits })}
            dir={rtl ? "rtl" : "ltr"}
          >
            {entries
              .filter(({ cells }) => cells.length === length)
              .map((entry) => (
                <li key={entry.text}>
                  <WordButton {...{ entry, picked, setPicked }} revealed={entry.text === picked}>
                    <span lang={language}>{entry.text}</span>
                  </WordButton>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

function Clues({ puzzle, answers, picked, setPicked }: PreviewProps) {
  const { entries, language, rtl } = puzzle;
  const numbers = clueNumbers(entries);
  const clues = entries
    .map((entry, at) => ({ entry, number: numbers[at] ?? 0 }))
    .sort((one, other) => one.number - other.number);
  const list = (heading: string, across: boolean) => (
    <section class="create-entries">
      <h2>{heading}</h2>
      <ul class="wide" aria-label={heading} dir={rtl ? "rtl" : "ltr"}>
        {clues
          .filter(({ entry }) => isAcross(entry) === across)
          .map(({ entry, number }) => {
            const { text, clue } = entry;
            const split = splitClue(clue, puzzle.images);
            const revealed = answers || text === picked;
            return (
              <li key={text}>
                <WordButton {...{ entry, revealed, picked, setPicked }}>
                  <b class="crisscross-number">{number}</b>
                  <span lang={language}>
                    <Picture {...split} word={text} /> {clue ? split.rest : text} (
                    {answerLengths(entry).join(",")}){clue && revealed && <strong> {text}</strong>}
                  </span>
                </WordButton>
              </li>
            );
          })}
      </ul>
    </section>
  );
  return (
    <>
      {list(say("ui.across"), true)}
      {list(say("ui.down"), false)}
    </>
  );
}
