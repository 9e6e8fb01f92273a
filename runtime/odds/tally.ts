import type { ErrorCode } from "../errors.js";
import { charge, lengthOf } from "./job.js";

/** A way for a rule to give no value: an error, or an explosion followed no further. */
export interface Failure {
  readonly code: ErrorCode | "unresolved";
  readonly message: string;
}

/** An exact distribution. `weights` has one for each value, then one for each failure. */
export interface Chances<T> {
  readonly values: readonly T[];
  readonly failures: readonly Failure[];
  readonly weights: readonly bigint[];
  readonly total: bigint;
}

/** Each value of a distribution with its weight. */
export function rowsOf<T>({ values, weights }: Chances<T>): { value: T; weight: bigint }[] {
  return values.map((value, index) => ({ value, weight: weights[index]! }));
}

export function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  const [shorter, longer] = a < b ? [lengthOf(a), lengthOf(b)] : [lengthOf(b), lengthOf(a)];
  charge((shorter * longer) / 4);
  while (b !== 0n) {
    [a, b] = [b, a % b];
    charge(shorter / 4);
  }
  return a;
}

/** Adds up the weights of equal results, over a denominator that grows to suit them all. */
export class Tally<T> {
  readonly #rows = new Map<unknown, { readonly value: T; weight: bigint }>();
  readonly #failed = new Map<string, { failure: Failure; weight: bigint }>();
  #total = 1n;
  #lastTotal = 1n;
  #scale = 1n;
  /** Long weights take more room to keep, and more again in effort to multiply. */
  #length = 1;
  cost = 1;

  add(key: unknown, value: T, weight: bigint, total: bigint): void {
    const isScaled = total === this.#lastTotal && this.#scale === 1n;
    const scaled = isScaled ? weight : this.#scaled(weight, total);
    const row = this.#rows.get(key);
    if (row !== undefined) row.weight += scaled;
    else {
      charge(1, this.#length + (typeof key === "string" ? key.length >> 4 : 0));
      this.#rows.set(key, { value, weight: scaled });
    }
  }

  fail(failure: Failure, weight: bigint, total: bigint): void {
    const scaled = this.#scaled(weight, total);
    this.#failed.set(failure.message, {
      failure,
      weight: scaled + (this.#failed.get(failure.message)?.weight ?? 0n),
    });
  }

  #scaled(weight: bigint, total: bigint): bigint {
    if (total !== this.#lastTotal) {
      if (this.#rows.size + this.#failed.size === 0) this.#setTotal(total);
      else this.#grow(total / greatestCommonDivisor(this.#total, total));
      this.#lastTotal = total;
      this.#scale = this.#total / total;
    }
    return this.#scale === 1n ? weight : weight * this.#scale;
  }

  #setTotal(total: bigint): void {
    this.#total = total;
    this.#length = lengthOf(total);
    this.cost = this.#length ** 1.5;
  }

  #grow(growth: bigint): void {
    if (growth === 1n) return;
    this.#setTotal(this.#total * growth);
    for (const row of this.#rows.values()) row.weight *= growth;
    for (const entry of this.#failed.values()) entry.weight *= growth;
    charge(this.#rows.size * this.cost);
  }

  chances(): Chances<T> {
    const values: T[] = [];
    const failures: Failure[] = [];
    const weights: bigint[] = [];
    this.#rows.forEach(({ value, weight }) => {
      values.push(value);
      weights.push(weight);
    });
    this.#failed.forEach(({ failure, weight }) => {
      failures.push(failure);
      weights.push(weight);
    });
    if (weights.length === 1) return { values, failures, weights: [1n], total: 1n };
    return { values, failures, weights, total: this.#total };
  }
}
