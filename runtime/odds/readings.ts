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

type Row = readonly number[];

/** Rows of numbers, each known by a number of its own. `start` is row 0, and changes nothing. */
function interned(start: Row, merge: (a: Row, b: Row) => Row): Summary {
  const rows = [start];
  const numbers = new Map([[start.join(), 0]]);
  const sums = new Map<number, number>();
  const numberOf = (row: Row): number => {
    const key = row.join();
    let number = numbers.get(key);
    charge(1 + (row.length >> 2), number === undefined ? 1 + (row.length >> 4) : 0.25);
    if (number === undefined) numbers.set(key, (number = rows.push(row) - 1));
    return number;
  };
  return {
    empty: 0,
    add(a, b) {
      if (a === 0 || b === 0) return a + b;
      let sum = sums.get(a * PAIR + b);
      if (sum === undefined)
        sums.set(a * PAIR + b, (sum = numberOf(merge(rows[a] ?? start, rows[b] ?? start))));
      return sum;
    },
    of: (values) => numberOf(merge(start, values.map(Number))),
  };
}

function bags(distinct: boolean, keep: Reading<unknown>["keep"]): Summary {
  const sign = keep?.end === "highest" ? -1 : 1;
  const order = (a: number, b: number): number => sign * (a - b);
  const summary = interned([], (a, b) => {
    const all = distinct ? [...new Set(a.concat(b))] : a.concat(b);
    return all.sort(order).slice(0, keep && Math.max(0, keep.count));
  });
  const numberOf = numbering();
  return keep
    ? summary
    : { ...summary, of: (values) => summary.of(values.map((value) => numberOf(keyOf(value)))) };
}

/** Several summaries as one. Its `of` takes one number from each. */
export function together(summaries: readonly Summary[]): Summary {
  const [only] = summaries;
  if (only && summaries.length === 1) return { ...only, of: ([part]) => Number(part) };
  return interned(
    summaries.map(({ empty }) => empty),
    (a, b) => summaries.map(({ add, empty }, index) => add(a[index] ?? empty, b[index] ?? empty)),
  );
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
