import { seeded } from "../../runtime/dice.js";
import { isRuleError } from "../../runtime/errors.js";
import { Counter, estimateOf, type Counts, type Estimate } from "../../runtime/odds/estimate.js";
import { answerTo, questionOf } from "../../runtime/odds/summary.js";
import type { Fields } from "../../runtime/value.js";
import { formatOf } from "../model/names.js";
import type { Callable } from "../model/ruleset.js";
import { sumOf } from "./answer.js";
import type { Program } from "./program.js";

export type { Estimate };

export interface Simulation {
  readonly runs: number;
  readonly seed: number;
  readonly of?: string;
}

/** Runs in blocks. Each block has its own seed, so any thread may play any block. */
export interface Blocks<Block extends Counts, Result> {
  readonly blocks: number;
  play(index: number): Block;
  /** Takes the blocks in order. */
  estimate(blocks: readonly Block[]): Result;
}

const BLOCK_SIZE = 1000;

export function ruleSimulator(
  program: Program,
  callable: Callable,
  inputs: Fields,
  { runs, seed, of }: Simulation,
): Blocks<Counts, Estimate> {
  const question = questionOf(callable.name, formatOf(callable), { of });
  const rule = program.functionOf(callable);
  // Mixed, so that neighbouring seeds share no block.
  const mixer = seeded(seed);
  const firstSeed = mixer.roll(2 ** 26) * 2 ** 26 + mixer.roll(2 ** 26);
  return {
    blocks: Math.ceil(runs / BLOCK_SIZE),
    play(index) {
      const count = Math.min(BLOCK_SIZE, runs - index * BLOCK_SIZE);
      const [dice, counter] = [seeded(firstSeed + index), new Counter()];
      for (let run = 0; run < count; run++) {
        try {
          counter.add(answerTo(question, rule(inputs, dice)));
        } catch (error) {
          if (!isRuleError(error)) throw error;
          counter.fail(error);
        }
      }
      return counter.counts(count);
    },
    estimate(blocks) {
      const counter = new Counter();
      for (const { values, errors } of blocks) {
        for (const { value, count } of values) counter.add(value, count);
        for (const error of errors) counter.fail(error, error.count);
      }
      const total = sumOf(blocks, (block) => block.runs);
      return estimateOf(counter.counts(total), seed, question.format);
    },
  };
}

export function playedOut<Block extends Counts, Result>(simulator: Blocks<Block, Result>): Result {
  const { blocks: length } = simulator;
  return simulator.estimate(Array.from({ length }, (_, index) => simulator.play(index)));
}
