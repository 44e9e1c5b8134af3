/** The items whose text has every word of the query, those in which the words come early and whole first. */
export function search<T>(items: readonly T[], query: string, textOf: (item: T) => string): T[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const found: { item: T; cost: number }[] = [];
  for (const item of items) {
    const text = textOf(item).toLowerCase();
    let cost = 0;
    for (const word of words) {
      const place = text.indexOf(word);
      cost += place < 0 ? Infinity : place + (/[a-z]/.test(text[place - 1] ?? "") ? 100 : 0);
    }
    if (cost < Infinity) found.push({ item, cost });
  }
  return found.sort((a, b) => a.cost - b.cost).map(({ item }) => item);
}
