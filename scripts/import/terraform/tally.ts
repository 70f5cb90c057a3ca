/** The items with the highest score. Those with none are left out. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number | undefined): Item[] {
  const scores = items.map(score);
  const top = scores.reduce<number>((a, b) => Math.max(a, b ?? a), Number.NEGATIVE_INFINITY);
  return items.filter((_, index) => scores[index] === top);
}

export function mostCommon(texts: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return best([...counts.keys()], (text) => counts.get(text))[0];
}

/** The text that makes up at least the given share of all. */
export function prevailing(texts: readonly string[], share: number): string | undefined {
  const top = mostCommon(texts);
  return texts.filter((text) => text === top).length >= texts.length * share ? top : undefined;
}
