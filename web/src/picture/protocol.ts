// What the page and the recogniser's worker say to each other.

import type { Message } from "../messages/say";
import type { Frame } from "./recognise/geometry";
import type { Outline } from "./recognise/outline";

export const SCRIPTS = ["latin", "greek", "cyrillic", "digits"] as const;
export type Script = (typeof SCRIPTS)[number];

export type ReadCell = {
  letter: string;
  /** What the cell read as alone, where its look-alikes said otherwise. */
  alone?: string;
  doubtful: boolean;
  /** The letters that it may be, the likeliest first. */
  options: string[];
};

export type GridReading = {
  outline: Outline;
  /** Row by row. A gap is null. */
  cells: (ReadCell | null)[][];
  /** Where each cell is in the picture. */
  frames: Frame[][];
  /** Absent from older saved readings, which are all Latin. */
  script?: Script;
  /** Other scripts that fit the grid nearly as well. */
  rivals?: Script[];
};

export type PrintedLine = { text: string; confidence: number };

/** What the user has said of a picture. The rest is found. */
export type Choices = { outline?: Outline; script?: Script };

export type Request = Choices & { file: Blob };

/** What the worker is given: the decoded picture, and the languages that the user knows. */
export type Order = Choices & { bitmap: ImageBitmap; languages: readonly string[] };

export type Reply =
  | { kind: "progress"; doing: Message; done?: number }
  | { kind: "grid"; grid: GridReading }
  | { kind: "text"; blocks: PrintedLine[][]; script?: Script }
  | { kind: "refused"; reason: Message }
  | { kind: "crashed" };

export type Progress = Extract<Reply, { kind: "progress" }>;

/** Resolves with the print around the grid, which is read last. Rejects with a UserError. */
export type Recognise = (
  request: Request,
  signal: AbortSignal,
  onReply: (reply: Extract<Reply, { kind: "progress" | "grid" }>) => void,
) => Promise<PrintedLine[][]>;
