import type { Message } from "../messages/say";
import type { Extra, Failure } from "./engine";

/** The name of a worker that replaces a dead one. The snapshot may be to blame, so it makes another. */
export const AFRESH = "afresh";

export type ToWorker =
  | { type: "start"; job: number; operation: string; request: string; needs?: Extra }
  | { type: "cancel"; job: number };

export type FromWorker =
  | { type: "loading"; fraction: number }
  /** The worker holds `lock` for as long as it lives. */
  | { type: "ready"; lock: string }
  | { type: "reply"; job: number; json: string }
  /** A job asked for these extras, and they have arrived. */
  | { type: "added"; extras: string[] }
  | { type: "cancelled" }
  | { type: "fatal"; reason?: Message };

/** What pywordsearch/bridge.py says after a slice of work. */
export interface Reply {
  progress: unknown[];
  result?: unknown;
  error?: Failure;
}
