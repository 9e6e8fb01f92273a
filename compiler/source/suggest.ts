import { listed } from "../../runtime/words.js";

/** The choice that `typed` is most likely a slip for, if any is close. */
export function closest(typed: string, choices: Iterable<string>): string | undefined {
  const wanted = typed.toLowerCase().replaceAll(/[\s-]+/g, "_");
  let best: string | undefined;
  let bestDistance = Math.floor(wanted.length / 3) + 1;
  for (const choice of choices) {
    if (Math.abs(choice.length - wanted.length) >= bestDistance) continue;
    const distance = editDistance(wanted, choice.toLowerCase());
    if (distance < bestDistance) [best, bestDistance] = [choice, distance];
  }
  return best;
}

/** A hint for an unknown name: the likely one, or else what there is. */
export function suggest(typed: string, choices: Iterable<string>): string {
  const all = [...new Set(choices)];
  const likely = closest(typed, all);
  if (likely !== undefined) return `Did you mean \`${likely}\`?`;
  if (all.length === 0) return "There is nothing to choose from here.";
  return `Choose from ${listed(
    all.map((choice) => `\`${choice}\``),
    "or",
  )}.`;
}

/** Letters added, dropped, changed or swapped with a neighbour. */
function editDistance(a: string, b: string): number {
  let beforeLast: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = last[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        last[j]! + 1,
        row[j - 1]! + 1,
        changed,
        swapped ? beforeLast[j - 2]! + 1 : i + j,
      );
    }
    [beforeLast, last] = [last, row];
  }
  return last[b.length]!;
}
