import type { Dice } from "./dice.js";
import { ruleError } from "./errors.js";
import { isEqual } from "./loops.js";
import { rollDie } from "./roll.js";
import { countTurns } from "./work.js";

/** What puts items in order: a number itself, or the rank of an enum's value. */
type Rank<T> = (item: T) => number;

export function sorted<T>(items: readonly T[], rank: Rank<T> = Number): T[] {
  countTurns(items.length);
  return [...items].sort((a, b) => rank(a) - rank(b));
}

export function lowest<T>(items: readonly T[], count: number, rank?: Rank<T>): T[] {
  return sorted(items, rank).slice(0, count);
}

export function highest<T>(items: readonly T[], count: number, rank?: Rank<T>): T[] {
  return sorted(items, rank).reverse().slice(0, count);
}

/** A guard on how many items are asked for. */
export function itemCount(count: number, rule: string): number {
  if (count >= 0) return count;
  throw ruleError(
    "out-of-bounds",
    `${rule} asked for ${count} items; the number cannot be negative.`,
  );
}

/** The item at a position, from 1. */
export function itemAt<T>(items: readonly T[], position: number, rule: string): T {
  const item = items[position - 1];
  if (item !== undefined) return item;
  const hint = position === 0 ? " The first is item 1." : "";
  throw ruleError(
    "out-of-bounds",
    `${rule} asked for item ${position} of a list of ${items.length}.${hint}`,
  );
}

export function both<T>(first: readonly T[], second: readonly T[]): T[] {
  countTurns((first.length + second.length) >> 2);
  return [...first, ...second];
}

/** Each of `gone` takes away the first item that equals it. `exact` says that `===` can tell. */
export function without<T>(items: readonly T[], gone: readonly unknown[], exact = true): T[] {
  countTurns(items.length + gone.length);
  const owed = new Map<unknown, number>();
  for (const item of gone) owed.set(item, (owed.get(item) ?? 0) + 1);
  return items.filter((item) => {
    const key = exact ? item : [...owed].find(([other, n]) => n > 0 && isEqual(item, other))?.[0];
    const count = owed.get(key) ?? 0;
    if (count > 0) owed.set(key, count - 1);
    return count === 0;
  });
}

export function isOdd(value: number): boolean {
  return value % 2 !== 0;
}

/** A guard on a list that `count` items are to come from. */
export function enoughFor<T>(items: readonly T[], count: number, rule: string): readonly T[] {
  if (itemCount(count, rule) <= items.length) return items;
  throw items.length === 0
    ? ruleError("empty-list", `${rule} drew from an empty list.`)
    : ruleError("out-of-bounds", `${rule} drew ${count} items from a list of ${items.length}.`);
}

/** One item at random. The die's face is its position. */
export function pickItem<T>(dice: Dice, items: readonly T[], rule: string): T {
  return itemAt(items, rollDie(dice, enoughFor(items, 1, rule).length), rule);
}

/** Items at random, with none put back. Each face is a position among those that are left. */
export function drawItems<T>(dice: Dice, items: readonly T[], count: number, rule: string): T[] {
  const left = [...enoughFor(items, count, rule)];
  return Array.from({ length: count }).flatMap(() =>
    left.splice(rollDie(dice, left.length) - 1, 1),
  );
}
