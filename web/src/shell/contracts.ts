/** What the parts of the page pass to each other, since features never import one another. */
import type { ComponentType } from "preact";
import type { Maker } from "../create/maker";
import type { Message, PlainCode } from "../messages/say";
import type { Game } from "../play/game";
import type { Kind } from "../puzzle/types";
import type { PuzzleWithRecipe } from "../storage/record";

/** The row under any puzzle: Play, Download PDF, Print, Share and the rest. */
export interface ActionsProps extends Partial<PuzzleWithRecipe> {
  /** The puzzle does not match its input. While it is being remade, an action waits for it. */
  outOfDate?: "working" | "stale";
  /** What the solver found wrong with it, of which printing and sharing warn. */
  faults?: readonly Message[];
  /** What Share puts in the link instead of the puzzle: the Solve view's input. */
  solveInput?: object;
}

/** All that the page knows of one kind of puzzle. kinds/table.ts has a row for each. */
export interface KindRow {
  name: PlainCode;
  /** Its picture: three rows of three cells. "-" is an empty cell, and "." a gap. */
  emblem: string;
  /** It can be played with a hidden list, with bonus words or for a message. */
  hasWays?: boolean;
  /** How its entries are counted. */
  count: "ui.wordCount" | "ui.phraseCount" | "ui.numberCount";
  /** Its letters are the secret: it starts as empty boxes, and Solve has nothing to find in it. */
  filledIn: boolean;
  /** It can be made from a plain word list, such as a theme. */
  fromWords: boolean;
  /** It is made from no list at all. */
  wordless?: boolean;
  maker(): Promise<Maker>;
  game(): Promise<Game>;
}

export type Kinds = Record<Kind, KindRow>;

export interface ViewProps {
  Actions: ComponentType<ActionsProps>;
  kinds: Kinds;
  /** Opens any file, in the view that suits it. */
  openFile(file: File): void;
}
