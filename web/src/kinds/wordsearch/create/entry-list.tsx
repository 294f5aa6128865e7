import { markColour } from "../../../board/marks";
import { Picture } from "../../../clues/clue";
import { splitClue } from "../../../clues/pictures";
import type { PreviewProps } from "../../../create/maker";
import { WordButton } from "../../../create/word-button";
import { say } from "../../../messages/say";

/** The list as a solver will see it. */
export function EntryList({ puzzle, answers, picked, setPicked }: PreviewProps) {
  const { entries, message, bonus, language, rtl } = puzzle;
  const wide = entries.some(
    ({ text, clue }) => splitClue(clue, puzzle.images).rest || text.length > 14,
  );
  const heading = say("make_search.toFind");
  return (
    <section class="create-entries">
      <h2>{heading}</h2>
      <ul aria-label={heading} class={wide ? "wide" : undefined} dir={rtl ? "rtl" : "ltr"}>
        {entries.map((entry, index) => {
          const { text, clue } = entry;
          const split = splitClue(clue, puzzle.images);
          const revealed = answers || text === picked;
          return (
            <li key={text}>
              <WordButton {...{ entry, revealed, picked, setPicked }}>
                <i style={{ background: revealed ? markColour(index) : undefined }} />
                <span lang={language}>
                  <Picture {...split} word={text} /> {clue ? split.rest : text}
                  {clue && (revealed || (split.picture && puzzle.wordBank)) && (
                    <strong> {text}</strong>
                  )}
                </span>
              </WordButton>
            </li>
          );
        })}
      </ul>
      {bonus && (
        <p class="hint">
          {answers
            ? say("make_search.bonusShown", { words: bonus.map(({ text }) => text) })
            : say("make_search.bonusHidden", { count: bonus.length })}
        </p>
      )}
      {message && (
        <p class="hint">
          {say("make_search.spelled", {
            shown: answers,
            text: message.text,
          })}
        </p>
      )}
    </section>
  );
}
