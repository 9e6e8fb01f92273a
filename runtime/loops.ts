import { compare, plus, tidy } from "./arithmetic.js";
import { ruleError } from "./errors.js";
import { exact } from "./guards.js";
import { MOST_WORK } from "./limits.js";
import { isSameDice } from "./notation.js";
import { same } from "./value.js";
import { spend, tooMuchWork } from "./work.js";

/** A loop's body. It gives undefined for an item that the loop's `if` leaves out. */
export type Each<Item, T> = (item: Item) => T | undefined;

/** The integers from `first` to `last`; none where `last` comes first. */
export function integersFrom(first: number, last: number, rule: string): number[] {
  if (last - first >= MOST_WORK) throw tooMuchWork(rule);
  const items = [];
  for (let item = first; item <= last; item++) items.push(item);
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
  let total = 0;
  for (let i = 0; i < items.length; i++) total = addExactly(total, each(items[i]!) ?? 0, rule);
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
  if (workEach > 0 && last >= first) spend((last - first + 1) * workEach, rule);
  let total = 0;
  for (let item = first; item <= last; item++) total = addExactly(total, each(item) ?? 0, rule);
  return total;
}

export function countOf<Item>(items: readonly Item[], each: Each<Item, boolean>): number {
  let count = 0;
  for (let i = 0; i < items.length; i++) if (each(items[i]!)) count++;
  return count;
}

export function listOf<Item, T>(items: readonly Item[], each: Each<Item, T>): T[] {
  return items.map(each).filter((value) => value !== undefined) as T[];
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
  return typeof a === "object" && same(a, b);
}

export function isIn(value: unknown, items: readonly unknown[]): boolean {
  return items.includes(value);
}

/** `isIn`, by `isEqual`. */
export function isAmong(value: unknown, items: readonly unknown[]): boolean {
  return items.some((item) => isEqual(value, item));
}

export function isBetween(value: number, first: number, last: number): boolean {
  return value >= first && value <= last;
}

/** `isBetween`, for a value that may have a fraction or be none. */
export function isWholeBetween(value: number | null, first: number, last: number): boolean {
  return value !== null && Number.isInteger(tidy(value)) && isBetween(tidy(value), first, last);
}
