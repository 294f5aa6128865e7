/** What the Create view needs from each kind of puzzle. */
import type { ComponentChildren } from "preact";
import type { Step } from "../board/geometry";
import type { CellLook } from "../board/marks";
import type { Engine, Failure } from "../engine/engine";
import type { Message, PlainCode } from "../messages/say";
import type { Kind, Position, Puzzle } from "../puzzle/types";
import type { Kinds } from "../shell/contracts";
import type { Catalogue } from "./catalogue";
import type { Choices, Ending, Found, Input, Made, Offer, Task } from "./work";

export interface Progress {
  label: Message;
  fraction?: number;
  offers?: readonly Offer[];
}

/** What a task is run with. */
export interface Run {
  engine: Engine;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
  /** A finished puzzle on the way to a better one. */
  onFound(found: Found): void;
}

export interface FormProps<Own extends Choices> {
  input: Input<Own>;
  /** The puzzle on show, which may be out of date. */
  puzzle: Puzzle | undefined;
  catalogue: Catalogue | undefined;
  /** With `typing`, a run of changes is one step for Undo. */
  choose(changes: Partial<Own>, typing?: boolean): void;
  /** Shows a component in place of the puzzle, until it closes itself. */
  openPanel(panel: (props: PanelProps<Own>) => ComponentChildren): void;
}

export interface PanelProps<Own extends Choices> extends FormProps<Own> {
  /** How the making is going, or why it ended. */
  status: ComponentChildren;
  /** Whether `puzzle` was made from `input`. */
  upToDate: boolean;
  onClose(): void;
}

export interface PreviewProps {
  puzzle: Puzzle;
  answers: boolean;
  /** The text of the entry that is picked out on the grid. */
  picked: string | undefined;
  setPicked(text: string | undefined): void;
}

export interface GalleryProps {
  made: Made;
  onChoose(index: number): void;
  /** Unset while a better layout cannot be asked for. */
  onImprove?(): void;
}

/** How a kind's board is edited by hand. */
export interface Editing {
  /** The directions in which a word may run. With none, words stay and any cell is typed over. */
  steps: readonly Step[];
  /** A frame of boxes, whose words may be moved outside it, and not a grid with filler. */
  boxed: boolean;
  lookOf(puzzle: Puzzle): (position: Position) => CellLook | undefined;
}

export interface Maker<Own extends Choices = Choices> {
  name: PlainCode;
  /** Goes under the Words box. */
  hint?: PlainCode;
  /** Unset for a kind that is made from no list. */
  example?: { title: PlainCode; words: PlainCode };
  /** Whether its list may have columns to choose from. */
  readsTables: boolean;
  answersAtFirst: boolean;

  /** Checks saved choices. What is missing or damaged takes its default. */
  restore(saved: unknown): Own;
  /** What a change of choices must make again. Otherwise words and filler stay. */
  remakes(before: Own, after: Own, puzzle: Puzzle): "layout" | "filler" | undefined;
  /** The list and choices that a puzzle from elsewhere shows. */
  inputOf(puzzle: Puzzle, engine: Engine): Promise<{ words: string; choices: Own }>;

  /** Choices as Python's options, which a book keeps, and back. Unset if they are the same. */
  options?: { of(choices: Own): object; toChoices(options: Record<string, unknown>): Own };

  /** Both reject with an OperationError. */
  make(task: Task<Own>, run: Run): Promise<Found & { ending?: Ending["type"] }>;
  edit(task: Task<Own>, run: Run): Promise<Found>;
  offersFor(failure: Failure, choices: Own): Offer[];

  summary(puzzle: Puzzle): Message;
  /** What is promised of a puzzle without faults. */
  guarantee(puzzle: Puzzle): Message | undefined;
  editing?: Editing;
  Form(props: FormProps<Own>): ComponentChildren;
  Preview(props: PreviewProps): ComponentChildren;
  List(props: PreviewProps): ComponentChildren;
  Gallery?(props: GalleryProps): ComponentChildren;
  /** Further buttons, under the list. */
  Extras?(props: FormProps<Own>): ComponentChildren;
}

export type Makers = Record<Kind, Maker>;

export async function loadMakers(kinds: Kinds): Promise<Makers> {
  const rows = Object.entries(kinds).map(async ([kind, row]) => [kind, await row.maker()]);
  return Object.fromEntries(await Promise.all(rows));
}

/** The props that tie a control to one choice: `picked` for a click, `typed` for a box. */
export function controlsOf<Own extends Choices>({ input, choose }: FormProps<Own>) {
  const bind =
    (typing: boolean) =>
    <Name extends keyof Own>(name: Name) => ({
      value: input.choices[name],
      onChange: (value: Own[Name]) => choose({ [name]: value } as unknown as Partial<Own>, typing),
    });
  return { picked: bind(false), typed: bind(true) };
}
