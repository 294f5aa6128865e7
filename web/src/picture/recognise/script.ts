// Decides a grid's script and case from all its cells, since many letters look alike.

import { SCRIPTS, type Script } from "../protocol";
import {
  FORMS_BY_SHAPE,
  type Form,
  type Glance,
  languagesOf,
  NOT_A_LETTER,
  OTHER_SCRIPT,
} from "./alphabets";
import { best, dot, mean, sum } from "./numbers";

export type Style = {
  script: Script;
  case: "upper" | "lower" | "mixed";
  /** Scripts that a fair part of the cells is plainly in, as digits among letters may be. */
  mixedWith: Script[];
  /** Scripts that fit nearly as well, or are mixed in. */
  rivals: Script[];
};

// Case is all that tells "I" from "l" in many fonts.
const OTHER_CASE = 0.005;
// No one cell may rule a script out.
const STRAY = 0.003;
const MIXED_FROM = 0.08;
const RIVAL_WITHIN = 8;

export function caseWeight({ printed, lower }: Form, letterCase: Style["case"]): number {
  if (printed >= "0" && printed <= "9") return 1;
  return letterCase === "mixed" ? 0.5 : lower === (letterCase === "lower") ? 1 : OTHER_CASE;
}

/** How well each shape suits a script and case. */
function shapeWeights(script: Script, letterCase: Style["case"]): Float32Array {
  const all = languagesOf(script).length;
  const weight = (form: Form) =>
    caseWeight(form, letterCase) * (form.languages ? form.languages.length / all : 1);
  return Float32Array.from(FORMS_BY_SHAPE, (forms) =>
    Math.max(0, ...forms.filter((form) => form.script === script).map(weight)),
  );
}

const CHOICES = SCRIPTS.flatMap((script) =>
  (["upper", "lower", "mixed"] as const).map((letterCase) => ({
    script,
    case: letterCase,
    weights: shapeWeights(script, letterCase),
  })),
);

/** The style that best explains these cells. Of scripts that fit equally, Latin is taken. */
export function styleOf(glances: Glance[], chosen?: Script): Style {
  const fits = CHOICES.map((choice) => {
    const chances = glances.map(({ shapes }) => dot(choice.weights, shapes));
    const head = choice.script === "latin" ? 1 : 0;
    return { ...choice, chances, score: head + sum(chances.map((x) => Math.log(x + STRAY))) };
  });
  const bestOf = (script?: Script) =>
    best(fits, (fit) =>
      script && fit.script !== script ? -Infinity : fit.score,
    ) as (typeof fits)[0];
  const main = bestOf(chosen);
  const others = SCRIPTS.filter((script) => script !== main.script).map(bestOf);
  const strays = main.chances.flatMap((chance, i) => (chance < STRAY ? [i] : []));
  const mixed = others.filter(
    ({ chances }) =>
      strays.filter((i) => (chances[i] ?? 0) > 0.5).length >=
      Math.max(4, MIXED_FROM * glances.length),
  );
  const rivals = others.filter(
    (fit) => mixed.includes(fit) || fit.score > main.score - RIVAL_WITHIN,
  );
  return {
    script: main.script,
    case: main.case,
    // The user's choice leaves room for digits, but for no other letters.
    mixedWith: mixed.map(({ script }) => script).filter((script) => !chosen || script === "digits"),
    rivals: rivals.map(({ script }) => script).filter((script) => script !== "digits"),
  };
}

/** The share of these cells that is in a script that cannot be read. */
export function otherScriptShare(glances: Glance[]): number {
  return mean(glances.map(({ shapes }) => shapes[OTHER_SCRIPT] ?? 0));
}

/** A first reading of a cell, without its mark: enough to tell where a grid is. */
export type Guess = {
  letter: string;
  /** The chance that it is this letter. */
  sure: number;
  /** The chance that it is any letter of the grid's script. */
  any: number;
};

export function guesser(style: Style): (glance: Glance) => Guess {
  const scripts = [style.script, ...style.mixedWith];
  const options = FORMS_BY_SHAPE.map((forms) => {
    const [own] = scripts.flatMap((script) => forms.filter((each) => each.script === script));
    const weight = own ? caseWeight(own, style.case) * (own.languages ? 0.3 : 1) : 0.02;
    // A stray letter is still a letter, but stray digits are the numbers of rows and columns.
    return { letter: own?.capital, weight, counts: !!own || forms[0]?.script !== "digits" };
  });
  const letters = [...new Set(options.flatMap(({ letter }) => letter ?? []))];
  const places = options.map(({ letter }) => letters.indexOf(letter ?? ""));
  return ({ shapes }) => {
    const chances = new Float32Array(letters.length);
    let [any, none] = [0, (shapes[NOT_A_LETTER] ?? 0) + 0.02 * (shapes[OTHER_SCRIPT] ?? 0)];
    options.forEach(({ weight, counts }, shape) => {
      const [chance, place] = [weight * (shapes[shape] ?? 0), places[shape] ?? -1];
      if (counts) any += chance;
      else none += chance;
      if (place >= 0) chances[place] = (chances[place] ?? 0) + chance;
    });
    const surest = Math.max(...chances);
    const letter = letters[chances.indexOf(surest)] ?? "";
    return { letter, sure: surest / (any + none), any: any / (any + none) };
  };
}
