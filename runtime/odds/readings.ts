import type { End } from "../roll.js";
import { keyOf } from "./chances.js";
import { charge } from "./job.js";

/**
 * One thing that a rule asks of a pool, in a form that can be answered a few items at a time.
 * Pools that agree on every reading are alike to the rule, so one of them stands for the rest.
 */
export interface Reading<T> {
  /** A `bag` is the values in no order, a `set` has each once, and `whole` is the pool itself. */
  readonly gather: "sum" | "min" | "max" | "any" | "all" | "bag" | "set" | "whole";
  /** The values that some of the pool's items add. */
  read(items: readonly T[], keys: readonly unknown[]): readonly unknown[];
  /** It sees only the items of these ranks, counted from 0 at one end and not including `to`. */
  readonly ranks?: { readonly end: End; readonly from: number; readonly to: number };
  /** Of a bag of numbers: only this many, from one end, matter. */
  readonly keep?: { readonly end: End; readonly count: number };
  /** It counts matches, so `read` must be given all the items with one key together. */
  readonly matchBy?: (items: readonly T[]) => readonly unknown[];
  /** The keys that it asks about. `read` is given those that are the key at hand. */
  readonly among?: () => readonly unknown[];
}

/** The reading of a rule that may ask anything of a pool but its order. */
export function wholePool<T>(): Reading<T> {
  return { gather: "whole", read: (items) => items, matchBy: (items) => items };
}

/** A reading for a field of the result, which the caller may not want. */
export function onlyIf<T>(wanted: boolean, reading: Reading<T>): Reading<T>[] {
  return wanted ? [reading] : [];
}

/** Partial answers to a reading, each as one number that can be a key. */
export interface Summary {
  readonly empty: number;
  readonly add: (a: number, b: number) => number;
  readonly of: (values: readonly unknown[]) => number;
}

/** Numbers each different key, from 0. */
export function numbering(): (key: unknown) => number {
  const numbers = new Map<unknown, number>();
  return (key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}

export function summaryOf<T>({ gather, keep }: Reading<T>): Summary {
  switch (gather) {
    case "sum":
      return arithmetic(0, (a, b) => a + b);
    case "min":
    case "all":
      return arithmetic(gather === "all" ? 1 : Infinity, Math.min);
    case "max":
    case "any":
      return arithmetic(gather === "any" ? 0 : -Infinity, Math.max);
    case "whole":
      return paths();
    default:
      return bags(gather === "set", keep);
  }
}

function arithmetic(empty: number, add: Summary["add"]): Summary {
  return {
    empty,
    add,
    of: (values) => values.reduce((all: number, value) => add(all, Number(value)), empty),
  };
}

/** More numbers than any job has the room to make. */
const PAIR = 2 ** 24;

/** Where items always come in one order, the steps taken tell pools apart with no sorting. */
function paths(): Summary {
  const numberOf = numbering();
  let steps = 0;
  return {
    empty: 0,
    add: (a, b) => (a === 0 || b === 0 ? a + b : 2 * numberOf(a * PAIR + b) + 2),
    of: (values) => (values.length === 0 ? 0 : 2 * steps++ + 1),
  };
}

/** Values in order, as a node of a trie: the last of them, and the bag of those before it. */
interface Bag {
  readonly number: number;
  readonly size: number;
  readonly last: number;
  readonly rest?: Bag;
  longer?: Map<number, Bag>;
}

function bags(distinct: boolean, keep: Reading<unknown>["keep"]): Summary {
  const sign = keep?.end === "highest" ? -1 : 1;
  const most = keep?.count ?? Infinity;
  const none: Bag = { number: 0, size: 0, last: -Infinity };
  const all = [none];
  const numberOf = numbering();
  const followedBy = (rest: Bag, last: number): Bag => {
    if (rest.size >= most) return rest;
    let bag = (rest.longer ??= new Map()).get(last);
    if (bag === undefined) {
      charge(2, 2);
      all.push((bag = { number: all.length, size: rest.size + 1, last, rest }));
      rest.longer.set(last, bag);
    }
    return bag;
  };
  const inserted = (bag: Bag, value: number): Bag => {
    if (bag.rest && value < bag.last) return followedBy(inserted(bag.rest, value), bag.last);
    return distinct && value === bag.last ? bag : followedBy(bag, value);
  };
  const joined = (bag: Bag, more: Bag): Bag =>
    more.rest ? inserted(joined(bag, more.rest), more.last) : bag;
  return {
    empty: 0,
    add(a, b) {
      if (a === 0 || b === 0) return a + b;
      const first = all[a] ?? none;
      const second = all[b] ?? none;
      if (first.size > 4) charge((first.size * second.size) / 8);
      return joined(first, second).number;
    },
    of: (values) =>
      values.reduce(
        (bag: Bag, value) => inserted(bag, keep ? sign * Number(value) : numberOf(keyOf(value))),
        none,
      ).number,
  };
}

/** Several summaries as one. Its `of` takes one number from each. */
export function together(summaries: readonly Summary[]): Summary {
  const first = summaries[0];
  if (first === undefined) return { empty: 0, add: () => 0, of: () => 0 };
  if (summaries.length === 1) return { ...first, of: (parts) => Number(parts[0]) };
  return paired(first, together(summaries.slice(1)));
}

function paired(first: Summary, second: Summary): Summary {
  const numbers = new Map<number, Map<number, number>>();
  const firsts: number[] = [];
  const seconds: number[] = [];
  const pair = (a: number, b: number): number => {
    let row = numbers.get(a);
    if (row === undefined) numbers.set(a, (row = new Map()));
    let number = row.get(b);
    if (number === undefined) {
      charge(1, 1);
      row.set(b, (number = firsts.push(a) - 1));
      seconds.push(b);
    }
    return number;
  };
  return {
    empty: pair(first.empty, second.empty),
    add: (a, b) =>
      a === 0 || b === 0
        ? a + b
        : pair(
            first.add(firsts[a] ?? 0, firsts[b] ?? 0),
            second.add(seconds[a] ?? 0, seconds[b] ?? 0),
          ),
    of: (parts) => pair(Number(parts[0]), second.of(parts.slice(1))),
  };
}

/** What `times` items add, where one adds `single`. */
export function repeated({ add, empty }: Summary, single: number, times: number): number {
  let all = empty;
  for (let power = single; times > 0; times >>= 1) {
    if (times & 1) all = add(all, power);
    if (times > 1) power = add(power, power);
  }
  return all;
}
