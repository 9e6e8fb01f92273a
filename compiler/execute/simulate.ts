import { seeded } from "../../runtime/dice.js";
import { isRuleError } from "../../runtime/errors.js";
import { Counter, estimateOf, type Estimate } from "../../runtime/odds/estimate.js";
import { answerTo, questionOf } from "../../runtime/odds/summary.js";
import type { Fields } from "../../runtime/value.js";
import { formatOf } from "../model/names.js";
import type { Callable } from "../model/ruleset.js";
import type { Program } from "./program.js";

export type { Estimate };

export interface Simulation {
  readonly runs: number;
  readonly seed: number;
  readonly of?: string;
  /** Called after each run. */
  readonly onRun?: () => void;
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
  const counter = new Counter();
  for (let run = 0; run < runs; run++) {
    try {
      counter.add(answerTo(question, rule(inputs, dice)));
    } catch (error) {
      if (!isRuleError(error)) throw error;
      counter.fail(error);
    }
    onRun?.();
  }
  return estimateOf(counter.counts(runs), seed, question.format);
}
