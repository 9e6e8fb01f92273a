import { compare, plus, tidy } from "./arithmetic.js";
import { ruleError } from "./errors.js";
import { exact } from "./guards.js";
import { MOST_WORK } from "./limits.js";
import { isSameDice } from "./notation.js";
import { same } from "./value.js";
import { countTurns, spend, tooMuchWork } from "./work.js";

/** A loop's body. It gives undefined for an item that the loop's `if` leaves out. */
export type Each<Item, T> = (item: Item) => T | undefined;

/** The integers from `first` to `last`; none where `last` comes first. */
export function integersFrom(first: number, last: number, rule: string): number[] {
  if (last - first >= MOST_WORK) throw tooMuchWork(rule);
  const items = [];
  for (let item = first; item <= last; item++) items.push(item);
  countTurns(items.length);
  return items;
}

export function addExactly(total: number, term: number, rule: string): number {
  const sum = exact(plus(total, term), rule);
  return Number.isInteger(sum) ? sum : tidy(sum);
}

export function sumOf<Item>(
  items: readonly Item[],
  each: Each<Item, number>,
  rule: string,
): number {
  countTurns(items.length);
  let total = 0;
  for (const item of items) total = addExactly(total, each(item) ?? 0, rule);
  return total;
}

/** `sumOf` a range, without making the list. */
export function sumOver(
  first: number,
  last: number,
  each: Each<number, number>,
  rule: string,
  workEach = 0,
): number {
  if (last < first) return 0;
  if (workEach > 0) spend((last - first + 1) * workEach, rule);
  countTurns(last - first + 1);
  let total = 0;
  for (let item = first; item <= last; item++) total = addExactly(total, each(item) ?? 0, rule);
  return total;
}

export function countOf<Item>(items: readonly Item[], each: Each<Item, boolean>): number {
  countTurns(items.length);
  let count = 0;
  for (const item of items) if (each(item)) count++;
  return count;
}

export function anyOf<Item>(items: readonly Item[], each: Each<Item, boolean>): boolean {
  const found = items.findIndex(each);
  countTurns(found < 0 ? items.length : found + 1);
  return found >= 0;
}

export function allOf<Item>(items: readonly Item[], each: Each<Item, boolean>): boolean {
  return !anyOf(items, (item) => !each(item));
}

export function listOf<Item, T>(items: readonly Item[], each: Each<Item, T>): T[] {
  countTurns(items.length);
  return items.map(each).filter((value) => value !== undefined);
}

export function lowestOf(values: readonly number[], rule: string): number {
  return notEmpty(values, rule).reduce((a, b) => Math.min(a, b));
}

export function highestOf(values: readonly number[], rule: string): number {
  return notEmpty(values, rule).reduce((a, b) => Math.max(a, b));
}

function notEmpty(values: readonly number[], rule: string): readonly number[] {
  if (values.length > 0) return values;
  throw ruleError("empty-list", `${rule} asked for the lowest or highest of an empty list.`);
}

/** `==`, for values that `===` would get wrong: fractions, dice, lists and records. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (typeof a === "number" && typeof b === "number") return compare(a, b) === 0;
  if (a === b) return true;
  if (typeof a === "string" && typeof b === "string") return isSameDice(a, b);
  if (typeof a !== "object") return false;
  // Comparing lists and records writes them out, which takes longer than a turn for each item.
  countTurns(8 + (Array.isArray(a) ? a.length : 0) + (Array.isArray(b) ? b.length : 0));
  return same(a, b);
}

export function isIn(value: unknown, items: readonly unknown[]): boolean {
  // A native search goes through many items in the time of one turn.
  if (items.length > 16) countTurns(items.length >> 4);
  return items.includes(value);
}

/** `isIn`, by `isEqual`. */
export function isAmong(value: unknown, items: readonly unknown[]): boolean {
  return anyOf(items, (item) => isEqual(value, item));
}

export function isBetween(value: number, first: number, last: number): boolean {
  return value >= first && value <= last;
}

/** `isBetween`, for a value that may have a fraction or be none. */
export function isWholeBetween(value: number | null, first: number, last: number): boolean {
  return value !== null && Number.isInteger(tidy(value)) && isBetween(tidy(value), first, last);
}
