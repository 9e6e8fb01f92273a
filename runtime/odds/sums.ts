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
  const rows = failuresOfEither(first, second);
  const failures = rows.map(({ value }) => value);
  return { values, failures, weights: weights.concat(rows.map(({ weight }) => weight)), total };
}

type FailureRow = { value: Failure; weight: bigint };

function failuresOfEither(first: Chances<unknown>, second: Chances<unknown>): FailureRow[] {
  // The second part fails only where the first has not.
  const passed = rowsOf(first).reduce((sum, { weight }) => sum + weight, 0n);
  const failed = [...failuresOf(first, second.total), ...failuresOf(second, passed)];
  const merged = new Map<string, FailureRow>();
  for (const { value, weight } of failed) {
    const known = merged.get(value.message)?.weight ?? 0n;
    if (weight > 0n) merged.set(value.message, { value, weight: known + weight });
  }
  return [...merged.values()];
}

function failuresOf(chances: Chances<unknown>, scale: bigint): FailureRow[] {
  const weights = chances.weights.slice(chances.values.length).map((weight) => weight * scale);
  return rowsOf({ ...chances, values: chances.failures, weights });
}

/** Whether `count` rolls of one kind all come out with no failure. */
export function survivalOfAll(each: Chances<unknown>, count: number): Chances<null> {
  const { failures, total } = each;
  charge((lengthOf(total) * count) / 16);
  const all = total ** BigInt(count);
  return failures.length === 0
    ? { values: [null], failures, weights: [all], total: all }
    : sharedFailures(each, count, all);
}

function sharedFailures(
  { values, failures, weights, total }: Chances<unknown>,
  count: number,
  all: bigint,
): Chances<null> {
  const failing = weights.slice(values.length);
  const lost = failing.reduce((sum, weight) => sum + weight);
  const passed = (total - lost) ** BigInt(count);
  // Whichever roll is the first to fail, the failures keep their proportions.
  const shares = failing.map((weight) => (weight * (all - passed)) / lost);
  return { values: [null], failures, weights: [passed, ...shares], total: all };
}

// Weights that lie close together are written side by side as the digits of one long number. One
// multiplication then adds every pair of values, which is known as Kronecker substitution.

const FEW_PAIRS = 64;
/** A span may be this many times as long as the number of its values. */
const SPARSEST = 4;

function spanOf({ values }: Chances<number>): { low: number; size: number } {
  const low = values.reduce((a, b) => (a < b ? a : b), Infinity);
  return { low, size: values.reduce((a, b) => (a > b ? a : b), low) - low + 1 };
}

function isDense(chances: Chances<number>): boolean {
  return spanOf(chances).size <= SPARSEST * chances.values.length;
}

/** How many hexadecimal digits hold any weight of a result, which has `size` of them. */
function digitsFor(total: bigint, size: number): number {
  const digits = total.toString(16).length;
  charge(size * (1 + digits / 4), size * (1 + digits / 128));
  return digits;
}

function packed({ values, weights }: Chances<number>, low: number, digits: number): bigint {
  const byValue: bigint[] = [];
  values.forEach((value, index) => {
    byValue[value - low] = (byValue[value - low] ?? 0n) + (weights[index] ?? 0n);
  });
  let text = "0x";
  for (let place = byValue.length - 1; place >= 0; place--)
    text += (byValue[place] ?? 0n).toString(16).padStart(digits, "0");
  return BigInt(text);
}

function unpacked(number: bigint, low: number, digits: number): [number[], bigint[]] {
  const text = number.toString(16);
  const values: number[] = [];
  const weights: bigint[] = [];
  for (let end = text.length, value = low; end > 0; end -= digits, value++) {
    const weight = BigInt(`0x${text.substring(end - digits, end)}`);
    if (weight === 0n) continue;
    values.push(value);
    weights.push(weight);
  }
  return [values, weights];
}

/** The sum of two whole numbers that cannot overflow, with the second multiplied by `factor`. */
export function added(
  first: Chances<number>,
  second: Chances<number>,
  factor: number,
): Chances<number> {
  const pairs = first.values.length * second.values.length;
  return factor ** 2 === 1 && pairs > FEW_PAIRS && isDense(first) && isDense(second)
    ? addedAtOnce(first, factor === 1 ? second : mapped(second, (value) => 0 - value))
    : addedByPairs(first, second, factor);
}

function addedAtOnce(first: Chances<number>, second: Chances<number>): Chances<number> {
  const a = spanOf(first);
  const b = spanOf(second);
  const digits = digitsFor(first.total * second.total, a.size + b.size);
  const product = packed(first, a.low, digits) * packed(second, b.low, digits);
  return withFailures(first, second, ...unpacked(product, a.low + b.low, digits));
}

function addedByPairs(
  first: Chances<number>,
  second: Chances<number>,
  factor: number,
): Chances<number> {
  const pairs = first.values.length * second.values.length;
  const length = lengthOf(first.total * second.total);
  const multiplying = Math.max(length, lengthOf(first.total) * lengthOf(second.total));
  charge((pairs * multiplying) / 2);
  const sums = new Map<number, bigint>();
  const seconds = rowsOf(second);
  rowsOf(first).forEach((a) => {
    const before = sums.size;
    for (let index = 0, b = seconds[0]; b; b = seconds[++index]) {
      const sum = a.value + factor * b.value;
      sums.set(sum, (sums.get(sum) ?? 0n) + a.weight * b.weight);
    }
    charge(1, (sums.size - before) * length);
  });
  return withFailures(first, second, [...sums.keys()], [...sums.values()]);
}

/** The sum of `count` rolls of one kind. */
export function timesOver(each: Chances<number>, count: number): Chances<number> {
  if (count === 1) return each;
  if (isDense(each)) {
    const { low, size } = spanOf(each);
    const survival = survivalOfAll(each, count);
    const digits = digitsFor(survival.total, size * count);
    const power = packed(each, low, digits) ** BigInt(count);
    return withFailures(survival, certain(null), ...unpacked(power, low * count, digits));
  }
  let sum = certain(0);
  for (let rolled = 0; rolled < count; rolled++) sum = added(sum, each, 1);
  return sum;
}

/** The same odds with each value changed. Values that become equal are left for a sum to merge. */
export function mapped<T, U>(chances: Chances<T>, change: (value: T) => U): Chances<U> {
  return { ...chances, values: chances.values.map(change) };
}
