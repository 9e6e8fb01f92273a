import type { ErrorCode } from "../errors.js";
import type { Value } from "../value.js";
import type { Format } from "../words.js";
import { byValue, spreadOf, type Spread } from "./summary.js";

/** Odds from random runs. It has no fractions, so that it cannot be taken for exact. */
export interface Estimate extends Spread {
  readonly estimate: true;
  readonly runs: number;
  readonly seed: number;
  readonly odds: readonly (Share & { readonly value: Value; readonly atLeast?: number })[];
  readonly meanMargin?: number;
  readonly unresolved: number;
  readonly errors: readonly (Share & { readonly code: ErrorCode; readonly message: string })[];
}

interface Share {
  readonly probability: number;
  /** The true chance is within this of `probability`, 19 times in 20. */
  readonly margin: number;
}

/** How often each value and each error came up. It is plain JSON. */
export interface Counts {
  readonly runs: number;
  readonly values: readonly { readonly value: Value; readonly count: number }[];
  readonly errors: readonly {
    readonly code: ErrorCode;
    readonly message: string;
    readonly count: number;
  }[];
}

/** Counts the results of random runs. */
export class Counter {
  readonly #values = new Map<unknown, { value: Value; count: number }>();
  readonly #errors = new Map<string, { code: ErrorCode; message: string; count: number }>();

  add(value: Value, count = 1): void {
    const key = typeof value === "object" && value !== null ? JSON.stringify(value) : value;
    const known = this.#values.get(key);
    if (known) known.count += count;
    else this.#values.set(key, { value, count });
  }

  fail({ code, message }: { code: ErrorCode; message: string }, count = 1): void {
    const known = this.#errors.get(message);
    if (known) known.count += count;
    else this.#errors.set(message, { code, message, count });
  }

  counts(runs: number): Counts {
    return { runs, values: [...this.#values.values()], errors: [...this.#errors.values()] };
  }
}

export const Z_95 = 1.96;

/** The far end of Wilson's interval, which unlike the usual one holds near 0 and 1. */
function shareOf(count: number, runs: number): Share {
  const probability = count / runs;
  const pull = Z_95 ** 2 / runs;
  const centre = (probability + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * probability * (1 - probability) + pull ** 2 / 4) / (1 + pull);
  return { probability, margin: Math.abs(centre - probability) + half };
}

export function estimateOf(
  { runs, values, errors }: Counts,
  seed: number,
  format: Format,
): Estimate {
  const compare = byValue(format);
  let above = 0;
  let numbers = 0;
  const odds = values
    .toSorted((a, b) => compare(b.value, a.value))
    .map(({ value, count }) => {
      above += count;
      if (typeof value === "number") numbers = above;
      return {
        value,
        ...shareOf(count, runs),
        ...(typeof value === "number" && { atLeast: above / runs }),
      };
    })
    .toReversed();
  const spread = spreadOf(odds);
  return {
    estimate: true,
    runs,
    seed,
    odds,
    ...spread,
    ...(spread.standardDeviation !== undefined && {
      meanMargin: (Z_95 * spread.standardDeviation) / Math.sqrt(numbers),
    }),
    unresolved: (runs - above) / runs,
    errors: errors.map(({ code, message, count }) => ({
      code,
      message,
      ...shareOf(count, runs),
    })),
  };
}
