import { enoughFor } from "../lists.js";
import type { Each } from "../loops.js";
import { rulesOf, type Die } from "../roll.js";
import { called, certain, enumerate } from "./chances.js";
import { binomials, oneDie, throwChances } from "./dice.js";
import { charge, lengthOf } from "./job.js";
import { mapped, survivalOfAll, withFailures } from "./sums.js";
import { rowsOf, type Chances } from "./tally.js";

/** Some items of a pool that all come from one source. A pool is a list of groups. */
export interface Group<T> {
  readonly count: number;
  /** One item, or `undefined` for a turn of a loop that gives none. */
  readonly each: () => Chances<T | undefined>;
  /** Set for cards, which are not put back. */
  readonly deck?: readonly T[];
  /** Set for exploding dice, each of whose throws is an item. */
  readonly throws?: { readonly sides: number; readonly kind: Die; item(face: number): T };
}

export function diceGroup(count: number, sides: number, kind: Die): Group<number> {
  if (!rulesOf(kind).explodes) return { count, each: () => called(oneDie, count, sides, kind) };
  // Only the chance that it explodes past the cut-off is asked of such a die as a whole.
  const each = (): Chances<number> => throwChances(count, sides, kind, 0, () => 0);
  return { count, each, throws: { sides, kind, item: Number } };
}

export function itemGroup<T>(each: () => Chances<T>): Group<T> {
  return { count: 1, each };
}

export function fixedGroups<T>(items: readonly T[]): Group<T>[] {
  return items.map((item) => itemGroup(() => certain(item)));
}

export function cardGroup<T>(deck: readonly T[], count: number, rule: string): Group<T> {
  enoughFor(deck, count, rule);
  return { count, deck, each: () => evenly(deck) };
}

function evenly<T>(values: readonly T[]): Chances<T> {
  return { values, failures: [], weights: values.map(() => 1n), total: BigInt(values.length) };
}

/** The turns of a loop whose body rolls. Where they are `alike`, one is worked out for all. */
export function turnGroups<Item, T>(
  items: readonly Item[],
  each: Each<Item, T>,
  alike: boolean,
): Group<T>[] {
  return items.slice(0, alike ? 1 : undefined).map((item) => {
    let turn: Chances<T | undefined> | undefined;
    return { count: alike ? items.length : 1, each: () => (turn ??= enumerate(() => each(item))) };
  });
}

/** How many pools a group can make at the least, with no regard to order. */
export function poolsOf<T>({ count, deck, each }: Group<T>): number {
  const faces = deck ? 1 : each().values.length;
  let pools = 1;
  for (let k = 1; k < faces; k++) pools = (pools * (count + k)) / k;
  return pools;
}

/** Whether every item comes out with no failure, over the denominator of all the rolls. */
export function survivalOf<T>(groups: readonly Group<T>[]): Chances<null> {
  let all = certain(null);
  let passed = 1n;
  for (const { count, deck, each } of groups) {
    if (deck) charge(deck.length * (1 + deck.length / 512));
    const hands = deck && binomials(deck.length)[count];
    const group = hands
      ? { values: [null], failures: [], weights: [hands], total: hands }
      : survivalOfAll(each(), count);
    passed *= group.weights[0] ?? 0n;
    all = withFailures(all, group, [null], [passed]);
  }
  return all;
}

/** The highest item of some groups, or the lowest where `sign` is −1. Undefined where there is none. */
export function extremeOf(
  groups: readonly Group<number>[],
  sign: number,
): Chances<number | undefined> {
  const sources = groups.map(({ count, each }) => ({
    power: BigInt(count),
    reached: 0n,
    rows: rowsOf(each()),
  }));
  const rankOf = (value: number | undefined): number =>
    value === undefined ? -Infinity : sign * value;
  const faces = sources
    .flatMap((source) => source.rows.map(({ value, weight }) => ({ value, weight, source })))
    .sort((a, b) => rankOf(a.value) - rankOf(b.value) || 0);
  const survival = survivalOf(groups);
  const length = lengthOf(survival.total);
  const [values, weights]: [(number | undefined)[], bigint[]] = [[], []];
  // No item passes a value in as many ways as the product of each item's ways not to.
  let below = 0n;
  faces.forEach(({ value, weight, source }, index) => {
    source.reached += weight;
    const next = faces[index + 1];
    if (next && next.value === value) return;
    charge(sources.length * length ** 1.5, length);
    const atMost = sources.reduce((all, { reached, power }) => all * reached ** power, 1n);
    if (atMost === below) return;
    values.push(value);
    weights.push(atMost - below);
    below = atMost;
  });
  return groups.length === 0
    ? certain(undefined)
    : withFailures(survival, certain(null), values, weights);
}

/** `max` or `min` of several rolls. */
export function extremeOfRolls(sign: number, ...rolls: Chances<number>[]): Chances<number> {
  return mapped(
    extremeOf(
      rolls.map((each) => itemGroup(() => each)),
      sign,
    ),
    Number,
  );
}
