import { ruleError } from "./errors.js";
import { MOST_WORK } from "./limits.js";

/** The turns that loops have taken. Odds charge for them, since they replay a rule many times. */
export let turns = 0;

export function countTurns(count: number): void {
  // Wrapping keeps it a small integer, which needs no allocation.
  turns = (turns + count) & 0x3fffffff;
}

export function resetTurns(): void {
  turns = 0;
}

// Only rules whose work the compiler cannot bound call the rest.

let workLeft = 0;

export function startWork(): void {
  workLeft = MOST_WORK;
}

export function spend(work: number, rule: string): void {
  workLeft -= work;
  if (workLeft < 0) throw tooMuchWork(rule);
}

/** Pays for `count` dice or turns, and hands the count back. */
export function payFor(count: number, rule: string): number {
  spend(count, rule);
  return count;
}

/** Pays for a loop over `items` before it starts. */
export function payTurns<T>(items: readonly T[], workEach: number, rule: string): readonly T[] {
  spend(items.length * workEach, rule);
  return items;
}

export function tooMuchWork(rule: string): Error {
  const limit = MOST_WORK.toLocaleString("en");
  return ruleError(
    "over-limit",
    `${rule} went past the limit of ${limit} loop turns, calls and dice.`,
  );
}
