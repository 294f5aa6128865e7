export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: number[]): number => sum(values) / Math.max(1, values.length);

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? 0;
}

export const median = (values: number[]): number => quantile(values, 0.5);

/** How many times the larger of two sizes holds the smaller. */
export const ratio = (a: number, b: number): number => Math.max(a / b, b / a);

/** The whole numbers from `first` to `last`, both included. */
export function span(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i);
}

/** The first of the items with the highest score. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let [winner, highest]: [T | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const value = score(item);
    if (value > highest) [winner, highest] = [item, value];
  }
  return winner;
}

/** At most `count` of the items, taken evenly from first to last. */
export function spread<T>(items: T[], count: number): T[] {
  const stride = Math.max(1, items.length / count);
  return items.filter((_, i) => Math.floor(i / stride) !== Math.floor((i - 1) / stride));
}

export function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] ?? 0) * (b[i] ?? 0);
  return total;
}

/** Chances from their logarithms, which may all be off by the same amount. */
export function softmax(scores: Float32Array): Float32Array {
  const highest = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - highest));
  const total = powers.reduce((all, power) => all + power, 0);
  return powers.map((power) => power / total);
}
