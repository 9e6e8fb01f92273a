import { listed } from "../../runtime/words.js";

/** The choice that `typed` is most likely a misspelling of, if any is close. */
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

/** How many letters must be added, dropped, changed or swapped with a neighbour to make `a` into `b`. */
function editDistance(a: string, b: string): number {
  // Each row holds the distances from a prefix of `a` to every prefix of `b` but the empty one.
  let beforeLast: number[] = [];
  let last = Array.from({ length: b.length }, (_, j) => j + 1);
  let distance = b.length;
  for (let i = 0; i < a.length; i++) {
    let diagonal = i;
    distance = i + 1;
    const row = last.map((above, j) => {
      const changed = diagonal + (a[i] === b[j] ? 0 : 1);
      const isSwap = i > 0 && j > 0 && a[i] === b[j - 1] && a[i - 1] === b[j];
      const beforeSwap = j === 1 ? i - 1 : beforeLast[j - 2];
      distance = Math.min(above + 1, distance + 1, changed);
      if (isSwap && beforeSwap !== undefined) distance = Math.min(distance, beforeSwap + 1);
      diagonal = above;
      return distance;
    });
    [beforeLast, last] = [last, row];
  }
  return distance;
}
