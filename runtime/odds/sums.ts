import { certain } from "./chances.js";
import { charge, lengthOf } from "./job.js";
import { rowsOf, type Chances, type Failure } from "./tally.js";

// The commonest ways to combine independent rolls, which are spared the replays of `enumerate`.

/** What two independent parts give together, from the weights of their values. */
export function withFailures<T>(
  first: Chances<unknown>,
  second: Chances<unknown>,
  values: T[],
  weights: bigint[],
): Chances<T> {
  const total = first.total * second.total;
  if (first.failures.length + second.failures.length === 0)
    return { values, failures: [], weights, total };
  // The second part fails only where the first has not.
  const passed = rowsOf(first).reduce((sum, { weight }) => sum + weight, 0n);
  const failed = [...failuresOf(first, second.total), ...failuresOf(second, passed)];
  const merged = new Map<string, (typeof failed)[number]>();
  for (const { value, weight } of failed) {
    const known = merged.get(value.message)?.weight ?? 0n;
    if (weight > 0n) merged.set(value.message, { value, weight: known + weight });
  }
  const rows = [...merged.values()];
  return {
    values,
    failures: rows.map(({ value }) => value),
    weights: [...weights, ...rows.map(({ weight }) => weight)],
    total,
  };
}

function failuresOf(
  chances: Chances<unknown>,
  scale: bigint,
): { value: Failure; weight: bigint }[] {
  const weights = chances.weights.slice(chances.values.length).map((weight) => weight * scale);
  return rowsOf({ ...chances, values: chances.failures, weights });
}

/** The sum of two whole numbers that cannot overflow, with the second multiplied by `factor`. */
export function added(
  first: Chances<number>,
  second: Chances<number>,
  factor: number,
): Chances<number> {
  const length = lengthOf(first.total * second.total);
  const multiplying = Math.max(length, lengthOf(first.total) * lengthOf(second.total));
  charge((first.values.length * second.values.length * multiplying) / 2);
  const sums = new Map<number, bigint>();
  const seconds = rowsOf(second);
  for (const a of rowsOf(first)) {
    const before = sums.size;
    for (const b of seconds) {
      const sum = a.value + factor * b.value;
      sums.set(sum, (sums.get(sum) ?? 0n) + a.weight * b.weight);
    }
    charge(1, (sums.size - before) * length);
  }
  return withFailures(first, second, [...sums.keys()], [...sums.values()]);
}

/** The sum of `count` rolls of one kind. */
export function timesOver(each: Chances<number>, count: number): Chances<number> {
  let sum = certain(0);
  for (let rolled = 0; rolled < count; rolled++) sum = added(sum, each, 1);
  return sum;
}

/** The same odds with each value changed. Values that become equal are left for a sum to merge. */
export function mapped<T, U>(chances: Chances<T>, change: (value: T) => U): Chances<U> {
  return { ...chances, values: chances.values.map(change) };
}
