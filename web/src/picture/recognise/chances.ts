// Makes letters of shapes and marks. What the rest of the grid holds says which are to be expected:
// a speck over an A is a speck in English, and a ring where other cells have Ä and Ö.

import {
  FORMS_BY_SHAPE,
  type Form,
  type Glance,
  languagesOf,
  NOT_A_LETTER,
  OTHER_SCRIPT,
} from "./alphabets";
import { best, softmax, sum } from "./numbers";
import { caseWeight, otherScriptShare, type Style } from "./script";

/** The chance of each capital. What they lack of 1 is the chance that it is none of them. */
export type Chances = Map<string, number>;

export const surest = (chances: Chances): number => Math.max(0, ...chances.values());

export const likeliest = (chances: Chances): string => best(chances, ([, x]) => x)?.[0] ?? "";

// Weights beside 1 for an ordinary letter of the grid's script and case.
const OF_NO_LANGUAGE = 0.03;
const OF_THE_LANGUAGE = 0.7;
const STRAY_SCRIPT = 0.001;
const MIXED_SCRIPT = 0.1;
const UNKNOWN_MARK = 0.2;
// Most grids have no letters but the script's basic ones.
const ANY_LANGUAGE = 0.01;

/** A letter that a cell may be or, with no form, any shape under a mark that it does not take. */
type Option = { form?: Form; chance: number };

/** `chosen` says that the user chose the script, which leaves no room for letters of another. */
export function chancesOf(glances: Glance[], style: Style, chosen: boolean): Chances[] {
  const forms = weightedForms(style, chosen);
  const otherScript = 0.02 + otherScriptShare(glances);
  const options = glances.map((glance) => optionsOf(glance, forms));
  const languages = languageChances(options, style);
  const weighed = (i: number, copies: (form?: Form) => number): Option[] => {
    const shapes = glances[i]?.shapes ?? [];
    const weighted = (options[i] ?? []).map(({ form, chance }) => ({
      form,
      chance: chance * expectedness(form, languages[i] ?? new Map(), copies(form)),
    }));
    const rest = (shapes[NOT_A_LETTER] ?? 0) + otherScript * (shapes[OTHER_SCRIPT] ?? 0);
    const total = rest + sum(weighted.map(({ chance }) => chance));
    return weighted.map(({ form, chance }) => ({ form, chance: chance / total }));
  };
  const plain = glances.map((_, i) => weighed(i, () => 0).find(({ chance }) => chance > 0.9));
  const counts = new Map<Form | undefined, number>();
  for (const { form } of plain.flatMap((x) => x ?? []))
    counts.set(form, (counts.get(form) ?? 0) + 1);
  const turkish = style.case === "lower" && hasDotlessI(plain, languages);
  return plain.map((own, i) => {
    const copies = (form?: Form) => (counts.get(form) ?? 0) - Number(!!own && own.form === form);
    const chances: Chances = new Map();
    for (const { form, chance } of weighed(i, copies)) {
      if (!form) continue;
      const letter = turkish && form.printed === "i" ? "İ" : form.capital;
      chances.set(letter, (chances.get(letter) ?? 0) + chance);
    }
    return chances;
  });
}

/** A letter that only some languages have is expected in those, and where it is plain elsewhere. */
function expectedness(form: Form | undefined, languages: Languages, copies: number): number {
  if (!form) return Math.min(2, UNKNOWN_MARK + copies);
  if (!form.languages) return 1;
  const inLanguage = sum(form.languages.map((code) => languages.get(code) ?? 0));
  return Math.min(form.mark ? 2 : 1, OF_NO_LANGUAGE + OF_THE_LANGUAGE * inLanguage + copies);
}

type WeightedForm = { form: Form; weight: number };

/** For each shape, the letters that it may be in this grid, the likeliest first. */
function weightedForms(style: Style, chosen: boolean): WeightedForm[][] {
  const weightOf = ({ script }: Form) =>
    script === style.script ? 1 : style.mixedWith.includes(script) ? MIXED_SCRIPT : STRAY_SCRIPT;
  return FORMS_BY_SHAPE.map((forms) => {
    // A shape that scripts share goes to the likeliest of them, so that A is not doubted for Α.
    const likeliest = best(forms, weightOf);
    return forms
      .filter((form) => form.script === likeliest?.script)
      .filter((form) => !chosen || weightOf(form) > STRAY_SCRIPT)
      .map((form) => ({ form, weight: weightOf(form) * caseWeight(form, style.case) }))
      .sort((a, b) => b.weight - a.weight);
  });
}

function optionsOf({ shapes, marks }: Glance, forms: WeightedForm[][]): Option[] {
  const options: Option[] = [];
  let unknown = 0;
  const weights = forms.map((letters, shape) => (shapes[shape] ?? 0) * (letters[0]?.weight ?? 0));
  const negligible = 1e-4 * Math.max(...weights);
  for (const [shape, letters] of forms.entries()) {
    if ((weights[shape] ?? 0) < negligible) continue;
    const ofShape = shapes[shape] ?? 0;
    for (const { form, weight } of letters) {
      options.push({ form, chance: ofShape * weight * (marks[form.mark] ?? 0) });
    }
    const taken = sum([...new Set(letters.map(({ form }) => form.mark))].map((x) => marks[x] ?? 0));
    unknown += (weights[shape] ?? 0) * Math.max(0, 1 - taken);
  }
  return [...options, { chance: unknown }];
}

/** The chance of each language, by its code. */
type Languages = Map<string, number>;

/** For each cell, the languages as the other cells have them, so that no speck vouches for itself. */
function languageChances(cells: Option[][], { script }: Style): Languages[] {
  const codes = ["", ...languagesOf(script)];
  const fits = cells.map((options) => {
    const likely = options.filter(({ chance }) => chance > 1e-6);
    return codes.map((code) => {
      const only = new Map([[code, 1]]);
      return Math.log(1e-5 + sum(likely.map((x) => x.chance * expectedness(x.form, only, 0))));
    });
  });
  const totals = codes.map(
    (code, k) => Math.log(code ? ANY_LANGUAGE : 1) + sum(fits.map((fit) => fit[k] ?? 0)),
  );
  return fits.map((fit) => {
    const shares = softmax(Float32Array.from(totals, (total, k) => total - (fit[k] ?? 0)));
    return new Map(codes.map((code, k) => [code, shares[k] ?? 0]));
  });
}

/** One ı may be an i whose dot was lost, unless the other letters are Turkish too. */
function hasDotlessI(plain: (Option | undefined)[], languages: Languages[]): boolean {
  return plain.some(
    (option, i) =>
      option?.form?.printed === "ı" &&
      expectedness(option.form, languages[i] ?? new Map(), 0) > 0.2,
  );
}
