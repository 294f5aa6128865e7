const TURN_MS = 20;

/** Like `map`, but a long run gives way to the page now and then. */
export async function mapInTurns<Item, Result>(
  items: Iterable<Item>,
  convert: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let since = performance.now();
  for (const item of items) {
    if (performance.now() - since > TURN_MS) {
      await new Promise((resume) => setTimeout(resume));
      since = performance.now();
    }
    results.push(convert(item));
  }
  return results;
}
