import { seeded } from "../../runtime/dice.js";
import { isRuleError, type ErrorCode } from "../../runtime/errors.js";
import {
  answerTo,
  byValue,
  questionOf,
  spreadOf,
  type Spread,
} from "../../runtime/odds/summary.js";
import type { Fields, Value } from "../../runtime/value.js";
import { formatOf } from "../model/names.js";
import type { Callable } from "../model/ruleset.js";
import type { Program } from "./program.js";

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

export interface Simulation {
  readonly runs: number;
  readonly seed: number;
  readonly of?: string;
  /** Called after each run. */
  readonly onRun?: () => void;
}

const Z_95 = 1.96;

/** The far end of Wilson's interval, which unlike the usual one holds near 0 and 1. */
function shareOf(count: number, runs: number): Share {
  const probability = count / runs;
  const pull = Z_95 ** 2 / runs;
  const centre = (probability + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * probability * (1 - probability) + pull ** 2 / 4) / (1 + pull);
  return { probability, margin: Math.abs(centre - probability) + half };
}

export function simulate(
  program: Program,
  callable: Callable,
  inputs: Fields,
  { runs, seed, of, onRun }: Simulation,
): Estimate {
  const question = questionOf(callable.name, formatOf(callable), { of });
  const rule = program.functionOf(callable);
  const dice = seeded(seed);
  const values = new Map<unknown, { value: Value; count: number }>();
  const errors = new Map<string, { code: ErrorCode; count: number }>();
  for (let run = 0; run < runs; run++) {
    try {
      const value = answerTo(question, rule(inputs, dice));
      const key = typeof value === "object" && value !== null ? JSON.stringify(value) : value;
      const known = values.get(key);
      if (known) known.count++;
      else values.set(key, { value, count: 1 });
    } catch (error) {
      if (!isRuleError(error)) throw error;
      errors.set(error.message, {
        code: error.code,
        count: (errors.get(error.message)?.count ?? 0) + 1,
      });
    }
    onRun?.();
  }
  const compare = byValue(question.format);
  let above = 0;
  let numbers = 0;
  const odds = [...values.values()]
    .sort((a, b) => compare(b.value, a.value))
    .map(({ value, count }) => {
      above += count;
      if (typeof value === "number") numbers = above;
      return {
        value,
        ...shareOf(count, runs),
        ...(typeof value === "number" && { atLeast: above / runs }),
      };
    })
    .reverse();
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
    errors: Array.from(errors, ([message, { code, count }]) => ({
      code,
      message,
      ...shareOf(count, runs),
    })),
  };
}
