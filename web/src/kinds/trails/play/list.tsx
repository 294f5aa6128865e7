import { markColour } from "../../../board/marks";
import { Picture } from "../../../clues/clue";
import { splitClue } from "../../../clues/pictures";
import { say } from "../../../messages/say";
import type { Session } from "../../../play/session";
import { WordList } from "../../../play/word-list";
import { compareWords } from "../../../puzzle/sorting";
import { SHORTEST_EXTRA, type TrailsLogic, wordsToHint } from "./logic";
import type { TrailsSelection, TrailsState } from "./state";

interface TrailsListProps {
  logic: TrailsLogic;
  session: Session<TrailsState, TrailsSelection>;
  /** Other words can earn hints. */
  earns: boolean;
}

export function TrailsList({ logic, session, earns }: TrailsListProps) {
  const { puzzle } = logic;
  const { entries, language, spanning } = puzzle;
  const state = session.state.value;
  const clued = entries.some(({ clue }) => clue);
  const items = entries.map(({ text, clue }, entry) => {
    const [done, split] = [state.done.has(entry), splitClue(clue, puzzle.images)];
    const prompt = logic.promptOf(entry).replace(split.picture, "");
    const open = entry === spanning ? say("play_trails.spanningItem", { prompt }) : prompt;
    const found = puzzle.wordBank ? <s>{text}</s> : <b>{text}</b>;
    const note = done ? say("play.foundItem") : undefined;
    const content = (
      <>
        <Picture {...split} word={text} /> {done ? found : open}
      </>
    );
    return { entry, done, note, content, colour: markColour(entry) };
  });
  const lengthOf = (entry: number) => logic.grid.answer(entry).length;
  if (!clued) items.sort((one, other) => lengthOf(one.entry) - lengthOf(other.entry));
  const bank = entries.map(({ text }) => text).sort(compareWords(language));
  return (
    <>
      <WordList
        {...{ puzzle, items }}
        picked={session.selection.value.picked}
        label={say("play.wordsToFind")}
        sentences={clued}
        onPick={(entry) => session.act((turn) => logic.pick(turn, entry))}
      />
      {clued && puzzle.wordBank && <p class="play-note">{say("play.bank", { words: bank })}</p>}
      {earns && !state.solved && (
        <p class="play-note hint">
          {say("play_trails.earn", { count: wordsToHint(state), least: SHORTEST_EXTRA })}
        </p>
      )}
      {state.extras.length > 0 && (
        <p class="play-note">{say("play_trails.extras", { words: state.extras })}</p>
      )}
    </>
  );
}
