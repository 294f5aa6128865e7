/** A pupil's result as a line that can be sent or copied by hand. See docs/formats.md. */
import { hasRightToLeft } from "../messages/format";
import { RESULTS_ADDRESS } from "../shell/navigation";
import { attempt } from "../storage/attempt";
import { hash } from "../storage/hash";
import { OUTCOMES, type Result } from "./attempt";

export interface NamedResult extends Result {
  name: string;
  /** The start of the puzzle's id. */
  puzzle: string;
}

export const LONGEST_NAME = 40;

/** Crockford's base 32, which has no two signs that look alike. */
const SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const [GROUP, SHORTEST, TAG_DIGITS] = [4, 16, 5];
/** As it is typed from paper, or "corrected" by a word processor. */
const CODE = /[:：\s]\s{0,4}((?:[0-9a-z]{4}\p{Pd}?){3,9}[0-9a-z]{4})(?![0-9a-z])/giu;
const LINK = new RegExp(`^.*?#${RESULTS_ADDRESS}/([\\w%.~!*'():-]+)`);

export const tagOf = (puzzleId: string) => puzzleId.slice(0, TAG_DIGITS);

function tidy(name: string): string {
  const plain = name.normalize("NFC").replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ");
  return [...plain.trim()].slice(0, LONGEST_NAME).join("").trim();
}

/** Twenty bits, given in hexadecimal, as four signs. */
function fourSigns(hexadecimal: string): string {
  const bits = Number.parseInt(hexadecimal, 16);
  return [15, 10, 5, 0].map((shift) => SIGNS[(bits >> shift) & 31]).join("");
}

function checkOf(name: string, body: string): string {
  return fourSigns(hash(`${body}${name.toLowerCase()}`).slice(-TAG_DIGITS));
}

/** Four bits to a sign, the lowest first. The fifth bit says that more follow. */
function signsOf(count: number): string {
  return count < 16
    ? `${SIGNS[count]}`
    : SIGNS[16 + (count % 16)] + signsOf(Math.floor(count / 16));
}

function countsIn(values: number[]): number[] {
  const counts = [];
  let [count, place] = [0, 1];
  for (const value of values) {
    count += (value % 16) * place;
    place *= 16;
    if (value >= 16) continue;
    counts.push(count);
    [count, place] = [0, 1];
  }
  return counts;
}

/** "Ana María: 18ZS-1CBQ-F300-2MZQ". */
export function resultLine(result: NamedResult): string {
  const { outcome, total, found, seconds, hints } = result;
  const counts = [OUTCOMES.indexOf(outcome), total, found, seconds, hints];
  const signs = fourSigns(result.puzzle) + counts.map(signsOf).join("");
  const body = signs.padEnd(
    Math.max(SHORTEST - GROUP, Math.ceil(signs.length / GROUP) * GROUP),
    "0",
  );
  const name = tidy(result.name);
  // After a name that runs from the right, groups of digits would be shown in reverse order.
  const mark = hasRightToLeft(name) ? "\u200e" : "";
  return `${name}: ${mark}${(body + checkOf(name, body)).match(/.{4}/g)?.join("-")}`;
}

export function resultLink(result: NamedResult, site: string): string {
  const line = resultLine(result).replace(/: \u200e?(?=\S+$)/, ":");
  return new URL(`./#${RESULTS_ADDRESS}/${encodeURIComponent(line)}`, site).href;
}

/** The text, with each result link in it written as its line. */
export function withoutLinks(text: string): string {
  if (!text.includes(`#${RESULTS_ADDRESS}/`)) return text;
  const line = (link: string, encoded: string) =>
    attempt(() => decodeURIComponent(encoded).replace(/:(?=[^:]*$)/, ": ")) ?? link;
  return text.replace(/\S+/g, (word) => word.replace(LINK, line));
}

/** The name is whichever end of the text before the code agrees with the code's check. */
function resultAfter(before: string, code: string): NamedResult | undefined {
  const signs = code
    .toUpperCase()
    .replace(/\p{Pd}/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  const body = signs.slice(0, -GROUP);
  const characters = [...before.slice(-4 * LONGEST_NAME).normalize("NFC")];
  const name = characters
    .map((_, start) => tidy(characters.slice(-1 - start).join("")))
    .find((name) => checkOf(name, body) === signs.slice(-GROUP));
  const values = [...body].map((sign) => SIGNS.indexOf(sign));
  const [number = -1, total = 0, found = 0, seconds = 0, hints = 0] = countsIn(values.slice(GROUP));
  const outcome = OUTCOMES[number];
  if (!name || !outcome || values.includes(-1)) return undefined;
  const tag = values.slice(0, GROUP).reduce((sum, value) => sum * 32 + value);
  const puzzle = tag.toString(16).padStart(TAG_DIGITS, "0");
  return { name, puzzle, outcome, total, found, seconds, hints };
}

export interface ReadLine {
  results: NamedResult[];
  /** It holds something like a code, which does not agree with its name. */
  damaged: boolean;
}

/** A line may hold several results, among other words, as a chat or a mail does. */
export function readLine(given: string): ReadLine {
  const line = withoutLinks(given).replace(/\p{Bidi_Control}/gu, "");
  const results = [...line.matchAll(CODE)]
    .map(({ 1: code = "", index }) => resultAfter(line.slice(0, index), code))
    .filter((result) => result !== undefined);
  const begun = line.match(/(?<![\w-])[0-9a-z]{3,5}(\p{Pd}[0-9a-z]{3,5}){2,}/giu) ?? [];
  return { results, damaged: begun.length > results.length };
}
