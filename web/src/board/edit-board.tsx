/** A board whose words can be moved, turned and pinned, and whose other letters typed over. */
import { useId, useMemo, useState } from "preact/hooks";
import { type Message, message, say } from "../messages/say";
import { samePosition } from "../puzzle/paths";
import type { Path, Position } from "../puzzle/types";
import { Button } from "../ui/button";
import { Board } from "./board";
import "./edit-board.css";
import { type Editing, editDescriber, editScene } from "./edit-scene";
import {
  type Attempt,
  type BoardWord,
  fillerFrom,
  shift,
  startAt,
  turn,
  wordsAt,
  wordToDrag,
  wordToSelect,
} from "./editing";
import { LetterBox } from "./letter-box";
import type { Drag } from "./pointer";
import { arrowStep, SpokenGrid } from "./spoken-grid";
import { stepOf } from "./word-moves";
import { cellLabel, headingOf, placeOf } from "./wording";

export interface EditBoardProps extends Editing {
  rtl: boolean;
  label: string;
  onSelect(word: number | undefined): void;
  /** The cells are on the board, but other words may hold them. */
  onMove(word: number, cells: Path): void;
  onPin(word: number, pinned: boolean): void;
  /** A letter, as it was typed, for a cell that no word holds. */
  onType?(position: Position, letter: string): void;
}

/** Where the text box lies, and the letters typed from there. */
interface Caret {
  at: Position;
  letters: readonly string[];
  /** What stood in the cells from there on, before the first of them. */
  covered?: readonly (string | null | undefined)[];
  /** Counts the user's taps and keys, each of which brings the focus to the board. */
  summons: number;
}

export function EditBoard(props: EditBoardProps) {
  const { grid, rtl, words, faults, selected, onSelect, onType } = props;
  const [caret, setCaret] = useState<Caret>({ at: [0, 0], letters: [], summons: 0 });
  const [carried, setCarried] = useState<string>();
  const [dragged, setDragged] = useState<Path>();
  const [refusal, setRefusal] = useState<Message>();
  const [usesKeys, setUsesKeys] = useState(false);
  const keysId = useId();

  const word = words[selected ?? -1];
  const placing = word !== undefined && (!word.cells.length || carried === word.text);
  // The grid may have shrunk since the caret was set.
  const start: Position = grid[caret.at[0]]?.[caret.at[1]] === undefined ? [0, 0] : caret.at;
  const filler = onType && !word ? fillerFrom(props, start) : [];
  const typing = samePosition(filler[0], start);
  const cursor = typing ? ((filler[caret.letters.length] ?? filler.at(-1)) as Position) : start;
  const typingAt = typing && caret.summons ? cursor : undefined;

  const goTo = (at: Position) => {
    setCaret({ at, letters: [], summons: caret.summons + 1 });
    setRefusal(undefined);
  };
  const carryOut = (attempt: Attempt, index = selected as number) => {
    setRefusal("refusal" in attempt ? attempt.refusal : undefined);
    if ("refusal" in attempt) return;
    setCarried(undefined);
    setCaret((now) => ({ ...now, at: attempt.cells[0] ?? now.at, covered: undefined }));
    if (String(attempt.cells) !== String(words[index]?.cells)) props.onMove(index, attempt.cells);
  };
  const letGo = () => {
    setCarried(undefined);
    setRefusal(undefined);
    onSelect(undefined);
  };
  const onTap = (position: Position) => {
    goTo(position);
    if (placing) carryOut(startAt(props, word, position));
    else onSelect(wordToSelect(props, position));
  };
  const onDrag = ({ from, to, phase }: Drag) => {
    const index = wordToDrag(props, from);
    if (index === undefined) return;
    const attempt = shift(props, words[index] as BoardWord, [to[0] - from[0], to[1] - from[1]]);
    if (index !== selected) onSelect(index);
    setDragged(phase === "moving" && "cells" in attempt ? attempt.cells : undefined);
    if (phase !== "dropped") return;
    goTo(to);
    carryOut(attempt, index);
  };
  const onLetters = (letters: string[]) => {
    const cells = typing ? filler : [];
    const covered = caret.covered ?? cells.map(([row, column]) => grid[row]?.[column]);
    // An input method spells a letter with several, and then takes them back.
    for (const [at, cell] of cells.entries()) {
      const letter = letters[at] ?? covered[at];
      if (letter && letters[at] !== caret.letters[at]) onType?.(cell, letter);
    }
    setCaret({ ...caret, letters: typing ? letters : [], covered: typing ? covered : undefined });
  };

  const commands = word?.cells.length
    ? {
        turn: () => carryOut(turn(props, word)),
        pin: () => props.onPin(selected as number, !word.pinned),
      }
    : undefined;
  const onKey = (event: KeyboardEvent) => {
    const { key, shiftKey } = event;
    const step = shiftKey && arrowStep(key, rtl);
    if (arrowStep(key, rtl)) setUsesKeys(true);
    if (key === "Escape") letGo();
    else if (key === "Enter" && !shiftKey) onTap(cursor);
    else if (!word || !commands) return;
    else if (step) carryOut(shift(props, word, step));
    else if (key === " ") commands.turn();
    else if (key === "Enter") commands.pin();
    else return;
    event.preventDefault();
  };
  const onCursor = (position: Position) => {
    goTo(position);
    if (!placing && !wordsAt(props, position).includes(selected ?? -1)) onSelect(undefined);
  };

  const describe = useMemo(() => editDescriber(props), [grid, words, faults]);
  const box = (
    <LetterBox
      key={caret.summons}
      label={cellLabel(describe(cursor), cursor)}
      describedBy={keysId}
      letters={caret.letters}
      onLetters={onLetters}
      idle={!typing}
    />
  );
  const movable = props.steps.length > 0;
  const moveHelp = onType ? "board.editAndTypeHelp" : "board.editHelp";
  const help = message(movable ? moveHelp : "board.typeHelp");
  const prompt = word
    ? wordPrompt(word, placing, rtl)
    : typingPrompt(movable ? typingAt : undefined);
  return (
    <>
      <Board
        {...editScene(
          props,
          dragged?.length === word?.cells.length ? dragged : undefined,
          typingAt,
        )}
        {...{ rtl, onTap, onDrag }}
        draggable={(position) => wordsAt(props, position).length > 0}
        reveal={placing || !word ? cursor : word.cells[0]}
      >
        <SpokenGrid
          {...{ grid, rtl, describe, cursor, onCursor, onKey }}
          label={props.label}
          describedBy={keysId}
          summons={caret.summons}
          editor={{ at: start, node: box }}
        />
      </Board>
      <div class="edit-tools">
        <p class="hint" aria-live="polite">
          {say(refusal ?? prompt ?? help)}
        </p>
        {movable && (
          <div class="row">
            <Button
              disabled={!commands}
              pressed={placing}
              onClick={() => {
                setCarried(placing ? undefined : word?.text);
                goTo(word?.cells[0] ?? start);
              }}
            >
              {say("board.move")}
            </Button>
            <Button disabled={!commands} onClick={() => commands?.turn()}>
              {say("board.turn")}
            </Button>
            <Button disabled={!commands} pressed={!!word?.pinned} onClick={() => commands?.pin()}>
              {say("board.pin")}
            </Button>
          </div>
        )}
        <p class="hint" id={keysId} hidden={!usesKeys || !movable}>
          {movable ? say("board.editKeys") : say(help)}
        </p>
      </div>
    </>
  );
}

function wordPrompt({ text, cells, pinned = false }: BoardWord, placing: boolean, rtl: boolean) {
  if (placing) return message("board.chooseStart", { word: text });
  const heading = headingOf(stepOf(cells) ?? [0, 1], rtl);
  const place = placeOf(cells[0] as Position);
  return message("board.wordLies", { word: text, heading, place, pinned });
}

function typingPrompt(position: Position | undefined): Message | undefined {
  return position && message("board.typeOver", { place: placeOf(position) });
}
