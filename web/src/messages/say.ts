/** Whatever the page says: a code with values, whose text stands once in a catalogue. */
import type { Arguments } from "../generated/messages/arguments";
import { formatter, Said } from "./format";
import { LOCALE, RIGHT_TO_LEFT, SPOKEN } from "./language";

const format = formatter(SPOKEN.texts, LOCALE, RIGHT_TO_LEFT);

export type Code = keyof Arguments;
/** The codes whose text takes no values. */
export type PlainCode = { [Key in Code]: Arguments[Key] extends [] ? Key : never }[Code];

/** Plain JSON, so it can be saved, and can come from Python or a worker. */
export interface Message {
  code: Code;
  values: Record<string, unknown>;
}

export function message<Key extends Code>(code: Key, ...values: Arguments[Key]): Message {
  return { code, values: values[0] ?? {} };
}

export function say(message: Message): string;
export function say<Key extends Code>(code: Key, ...values: Arguments[Key]): string;
export function say(what: Message | Code, given: object = {}): string {
  const { code, values } = typeof what === "string" ? { code: what, values: given } : what;
  const entries = Object.entries(values).map(([name, value]) => [name, sayInner(value)]);
  return format(code, Object.fromEntries(entries));
}

function sayInner(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sayInner);
  return typeof value === "object" && value !== null ? new Said(say(value as Message)) : value;
}

/** Whether a saved value is a message that this release can say. Its texts must be loaded. */
export function isMessage(value: unknown): value is Message {
  try {
    return typeof value === "object" && typeof say(value as Message) === "string";
  } catch {
    return false;
  }
}

/** A failure whose reason is written for the user. */
export class UserError extends Error {
  constructor(readonly reason: Message) {
    super();
  }

  /** Said only when asked for, since a worker has no texts. */
  override get message(): string {
    return say(this.reason);
  }
}

/** What to tell the user of any failure. One that was not written for them goes to the console. */
export function reasonOf(error: unknown): Message {
  if (error instanceof UserError) return error.reason;
  console.error(error);
  return message("ui.failed");
}
