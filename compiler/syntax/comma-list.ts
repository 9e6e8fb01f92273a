/** A label with more commas than this must be given by its name. */
const MOST_COMMAS = 8;

/** A list that was split at its commas, with each longest run that makes one label joined again. */
export function withLabelsWhole(
  words: readonly string[],
  isLabel: (text: string) => boolean,
): string[] {
  const items: string[] = [];
  for (let at = 0; at < words.length;) {
    const run = (count: number): string => words.slice(at, at + count).join(", ");
    let count = Math.min(MOST_COMMAS + 1, words.length - at);
    while (count > 1 && !isLabel(run(count))) count--;
    items.push(run(count));
    at += count;
  }
  return items;
}
