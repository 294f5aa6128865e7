/** Checks the shape of saved JSON. */
import { isObject } from "../puzzle/validate";

/** A type's name, a test, a list of one shape, or an object with at least these fields. */
export type Shape =
  | "string"
  | "number"
  | "boolean"
  | ((value: unknown) => boolean)
  | [item: Shape]
  | { [field: string]: Shape };

export function fits(value: unknown, shape: Shape): boolean {
  if (typeof shape === "string") return typeof value === shape;
  if (typeof shape === "function") return shape(value);
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((x) => fits(x, shape[0]));
  return isObject(value) && Object.entries(shape).every(([name, part]) => fits(value[name], part));
}

/** The fields of an object that have their shapes, without the rest. */
export function soundFields(given: unknown, shapes: Record<string, Shape>): object {
  const fields = Object.entries(shapes).flatMap(([name, shape]) => {
    const value = isObject(given) ? given[name] : undefined;
    return fits(value, shape) ? [[name, value]] : [];
  });
  return Object.fromEntries(fields);
}

/** Saved choices over their defaults. Each must have its shape, or else its default's type. */
export function soundChoices<Own extends object>(
  defaults: Own,
  saved: unknown,
  shapes: Partial<Record<keyof Own, Shape>>,
): Own {
  const types = Object.entries(defaults).map(([name, value]) => [name, typeof value]);
  return { ...defaults, ...soundFields(saved, { ...Object.fromEntries(types), ...shapes }) };
}

export const fieldsOf = (saved: unknown) => (isObject(saved) ? saved : {});
export const itemsOf = (saved: unknown): unknown[] => (Array.isArray(saved) ? saved : []);

export function oneOf(choices: readonly unknown[]): Shape {
  return (value) => choices.includes(value);
}

export function optional(shape: Shape): Shape {
  return (value) => value === undefined || fits(value, shape);
}

export function orNull(shape: Shape): Shape {
  return (value) => value === null || fits(value, shape);
}
