import { listed } from "../../runtime/words.js";
import { offering, type Hint } from "./hint.js";

/** A longer list of quick fixes is slower to read than the name is to type. */
const MOST_OFFERED = 8;

/** The choice that `typed` is most likely a misspelling of, if any is close. */
export function closest(typed: string, choices: Iterable<string>): string | undefined {
  const wanted = typed
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[\s-]+/g, "_");
  let best: string | undefined;
  let bestDistance = Math.floor(wanted.length / 3) + 1;
  for (const choice of choices) {
    if (Math.abs(choice.length - wanted.length) >= bestDistance) continue;
    const distance = editDistance(wanted, choice.toLowerCase());
    if (distance < bestDistance) [best, bestDistance] = [choice, distance];
  }
  return best;
}

/** A hint for an unknown name: the likely one, or else what there is. A fix replaces `typed`. */
export function suggest(name: string, choices: Iterable<string>, typed = name): Hint {
  const all = [...new Set(choices)];
  const likely = closest(name, all);
  if (likely !== undefined) return didYouMean(likely, typed);
  if (all.length === 0) return "There is nothing to choose from here.";
  const quoted = all.map((choice) => `\`${choice}\``);
  const rewrites = all.length > MOST_OFFERED ? [] : all.map((text) => ({ typed, text }));
  return offering(`Choose from ${listed(quoted, "or")}.`, ...rewrites);
}

/** Without `typed`, what is meant replaces all that the diagnostic marks. */
export function didYouMean(meant: string, typed?: string): Hint {
  return offering(`Did you mean \`${meant}\`?`, { typed, text: meant });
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
