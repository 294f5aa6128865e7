/** Fills in a text. The build has parsed its ICU MessageFormat: see web/tools/catalogue.mjs. */

export type Text = string | (string | Placeholder)[];
export type Texts = Record<string, Text>;

type Placeholder =
  | [name: string, format?: "number" | "list" | "list or" | "quoted"]
  | [name: string, format: "plural" | "select", branches: Texts];

const MOST_QUOTED = 8;
const LONGEST_QUOTED = 60;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LEFT_TO_RIGHT = /(?![\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc])\p{L}/u;

/** A message within a message. It runs the page's way, whatever it begins with. */
export class Said {
  constructor(readonly text: string) {}
}

export const hasRightToLeft = (text: string) => RIGHT_TO_LEFT.test(text);

/** A list with no "and". The comma follows the items' script, whatever the page's language. */
export function withCommas(items: readonly string[]): string {
  return items.join(items.some((item) => /\p{Script=Arabic}/u.test(item)) ? "، " : ", ");
}

export function shortened(text: string): string {
  const characters = [...text];
  return characters.slice(0, LONGEST_QUOTED).join("") + (characters[LONGEST_QUOTED] ? "…" : "");
}

/** Gives the function that says a code's text. That throws if `texts` lacks the code. */
export function formatter(texts: Texts, locale: string, rightToLeft: boolean) {
  // Each takes milliseconds to make the first time, and many pages need none.
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;

  function format(code: string, values: Record<string, unknown>): string {
    const text = texts[code];
    if (text === undefined) throw new RangeError(`No text for ${code}`);
    return fill(text, values);
  }

  function fill(text: Text, values: Record<string, unknown>): string {
    if (typeof text === "string") return text;
    return text.map((x) => (typeof x === "string" ? x : placed(x, values))).join("");
  }

  function placed([name, style, branches]: Placeholder, values: Record<string, unknown>): string {
    const value = values[name];
    const branch = (...keys: string[]) => {
      const key = keys.find((key) => Object.hasOwn(branches ?? {}, key)) ?? "other";
      return fill(branches?.[key] ?? "", values);
    };
    switch (style) {
      case "number":
        numbers ??= new Intl.NumberFormat(locale);
        return numbers.format(value as number);
      case "plural":
        plurals ??= new Intl.PluralRules(locale);
        return branch(`=${value}`, plurals.select(value as number));
      case "select":
        return branch(String(value));
      case "list":
        return listed((value as unknown[]).map(isolated), "conjunction");
      case "list or":
        return listed((value as unknown[]).map(isolated), "disjunction");
      case "quoted":
        return listed(quoted(value as string[]), "conjunction");
      default:
        // Whole numbers stay bare here, as sizes and years do.
        return typeof value === "number" && !Number.isInteger(value)
          ? placed([name, "number"], values)
          : isolated(value);
    }
  }

  function listed(items: string[], type: Intl.ListFormatType): string {
    return new Intl.ListFormat(locale, { type }).format(items);
  }

  function quoted(all: string[]): string[] {
    const quote = (text: string) => format("common.quoted", { text: shortened(text) });
    const count = all.length - MOST_QUOTED;
    const more = count > 0 ? [format("common.more", { count })] : [];
    return [...all.slice(0, MOST_QUOTED).map(quote), ...more];
  }

  /** Words that run the other way would take the signs and numbers beside them along. */
  function isolated(value: unknown): string {
    if (value instanceof Said) return value.text;
    const text = String(value);
    return (rightToLeft ? LEFT_TO_RIGHT : RIGHT_TO_LEFT).test(text) ? `\u2068${text}\u2069` : text;
  }

  return format;
}
