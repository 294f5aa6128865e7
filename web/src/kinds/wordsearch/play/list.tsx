import { markColour } from "../../../board/marks";
import { Clue, Picture } from "../../../clues/clue";
import { hasPictures, splitClue } from "../../../clues/pictures";
import { say } from "../../../messages/say";
import type { Session } from "../../../play/session";
import { WordList } from "../../../play/word-list";
import { lettersOf } from "../../../puzzle/letters";
import { answerLengths } from "../../../puzzle/numbering";
import { compareWords } from "../../../puzzle/sorting";
import type { Entry, Puzzle } from "../../../puzzle/types";
import { ListSwitch } from "./hidden-list";
import type { SearchLogic } from "./logic";
import type { SearchSelection, SearchState } from "./state";

interface SearchListProps extends Pick<SearchSelection, "picked" | "listHidden"> {
  logic: SearchLogic;
  session: Session<SearchState, SearchSelection>;
}

export function SearchList({ logic, session, picked, listHidden }: SearchListProps) {
  const { puzzle, grid, paths } = logic;
  const state = session.state.value;
  const length = (entry: number) => grid.answer(entry).length;
  // In the alphabet's order, the places of hidden words would hint at their first letters.
  const order = listHidden
    ? [...puzzle.entries.keys()].sort((one, other) => length(one) - length(other))
    : logic.order;
  const items = order.map((entry) => {
    const done = state.done.has(entry);
    const count = done ? 0 : paths.words(entry, state.found.get(entry)).length;
    const partly = count > 0 ? say("play.wordsFound", { count }) : undefined;
    return {
      entry,
      done,
      content:
        listHidden && !done ? (
          <span class="hint">{say("play.letterCount", { length: length(entry) })}</span>
        ) : (
          <Prompt puzzle={puzzle} entry={grid.entry(entry)} done={done} wordsFound={count} />
        ),
      note: done ? say("play.foundItem") : partly,
      colour: markColour(entry),
    };
  });
  const clues = puzzle.entries.map((entry) => ({
    ...entry,
    ...splitClue(entry.clue, puzzle.images),
  }));
  const clued = clues.some(({ picture, rest }) => rest && !(picture && puzzle.wordBank));
  const bank = clues
    .flatMap(({ text, picture }) => (picture ? [] : [text]))
    .sort(compareWords(puzzle.language));
  const bonus = [...state.found.keys()].filter((entry) => entry >= items.length);
  return (
    <>
      <WordList
        {...{ puzzle, items, picked }}
        label={say("play.wordsToFind")}
        sentences={!listHidden && (clued || logic.hasPhrases)}
        pictured={!listHidden && hasPictures(puzzle)}
        onPick={(entry) => session.act((turn) => logic.pick(turn, entry))}
      />
      {clued && puzzle.wordBank && bank.length > 0 && !listHidden && (
        <p class="play-note">{say("play.bank", { words: bank })}</p>
      )}
      {grid.entries.length > items.length && (
        <p class="play-note">
          {say(logic.bonusStatus(state))}{" "}
          <b dir="auto" lang={puzzle.language}>
            {bonus.map((entry) => grid.entry(entry).text).join(" · ")}
          </b>
        </p>
      )}
      {puzzle.message && !state.solved && (
        <p class="play-note">
          {say("ways.messageWaits")}{" "}
          <b class="play-blanks" dir={puzzle.rtl ? "rtl" : "ltr"} aria-hidden="true">
            {answerLengths(puzzle.message)
              .map((count) => "_".repeat(count))
              .join(" ")}
          </b>
        </p>
      )}
      {!state.solved && <ListSwitch {...{ session, listHidden }} />}
    </>
  );
}

interface PromptProps {
  puzzle: Puzzle;
  entry: Entry;
  done: boolean;
  wordsFound: number;
}

function Prompt({ puzzle: { images, wordBank }, entry, done, wordsFound }: PromptProps) {
  const split = splitClue(entry.clue, images);
  const clue = <Clue {...{ entry, images }} />;
  if (split.picture && (done || wordBank)) {
    return (
      <>
        <Picture {...split} word={entry.text} /> {done ? <s>{entry.text}</s> : entry.text}
      </>
    );
  }
  if (done) {
    return (
      <>
        <s>{clue}</s>
        {entry.clue && <b> {entry.text}</b>}
      </>
    );
  }
  if (!wordsFound) return clue;
  const words = [...entry.text.matchAll(/\S+/g)].filter(([word]) => lettersOf(word).length);
  const last = words[wordsFound - 1];
  const begun = entry.text.slice(0, last ? last.index + last[0].length : 0);
  return entry.clue ? (
    <>
      {clue} <b>{begun}…</b>
    </>
  ) : (
    <>
      <s>{begun}</s>
      {entry.text.slice(begun.length)}
    </>
  );
}
