import { isRuleError, type RuleError } from "../../runtime/errors.js";
import type { Counts } from "../../runtime/odds/estimate.js";
import type { Setup } from "../../runtime/scene/index.js";
import type { Fields } from "../../runtime/value.js";
import type { Answer, Refusal } from "./answer.js";
import type { Program } from "./program.js";
import { playedOut, ruleSimulator, type Blocks } from "./simulate.js";

/** A rule with the inputs of each case, or a scene with their setups. */
export type Cases =
  | { readonly rule: string; readonly all: readonly Fields[] }
  | { readonly scene: string; readonly all: readonly Setup[] };

/** One question, asked of some cases. It is plain JSON, so that it can pass between threads. */
export interface Batch {
  readonly cases: Cases;
  readonly of?: string;
  /** `either` solves each case that it can, and simulates the rest. */
  readonly method: "solve" | "simulate" | "either";
  readonly maxStates?: number;
  /** False where a user gave that limit, and so asks for a try whatever a sample shows. */
  readonly forecast?: boolean;
  readonly fractions?: boolean;
  readonly runs: number;
  readonly seed: number;
}

export type Outcome = { readonly answer: Answer } | { readonly refusal: Refusal };

/** What one task gives: a whole case, or a block of one. */
export type Piece = Outcome | { readonly block: Counts };

type OnStates = (count: number) => void;

interface Case {
  solve(): Answer;
  simulator(): Blocks<Counts, Answer>;
}

/** A batch cut into numbered tasks, which give the same whoever does them and in whatever order. */
export class Tasks {
  readonly count: number;
  readonly #method: Batch["method"];
  readonly #cases: readonly Case[];
  readonly #perCase: number;
  /** A simulator is costly to ready, and a refusal to reach, so the last one is kept. */
  #latest?: { readonly of: Case; made: Blocks<Counts, Answer> | { refusal: Refusal } };

  constructor(program: Program, batch: Batch, onStates?: OnStates) {
    this.#method = batch.method;
    this.#cases = casesOf(program, batch, onStates);
    // Many cases keep every thread busy without being cut into blocks.
    const made =
      batch.method === "simulate" && this.#cases.length < FEW_CASES
        ? this.#cases.map((each) => refusable(() => each.simulator()))
        : [];
    this.#perCase = Math.max(1, ...made.map((each) => ("refusal" in each ? 1 : each.blocks)));
    this.count = this.#cases.length * this.#perCase;
  }

  perform(task: number): Piece {
    const one = this.#cases[Math.floor(task / this.#perCase)];
    if (one === undefined) throw new RangeError(`There is no task ${task}.`);
    if (this.#perCase === 1) return refusable(() => ({ answer: this.#whole(one) }));
    if (this.#latest?.of !== one)
      this.#latest = { of: one, made: refusable(() => one.simulator()) };
    const { made } = this.#latest;
    if ("refusal" in made) return made;
    const piece = refusable(() => ({ block: made.play(task % this.#perCase) }));
    if ("refusal" in piece) this.#latest.made = piece;
    return piece;
  }

  /** One for each case, from the pieces of all the tasks in order. */
  outcomes(pieces: readonly Piece[]): Outcome[] {
    return this.#cases.map((one, index) => {
      const blocks: Counts[] = [];
      for (const piece of pieces.slice(index * this.#perCase, (index + 1) * this.#perCase)) {
        if (!("block" in piece)) return piece;
        blocks.push(piece.block);
      }
      return { answer: one.simulator().estimate(blocks) };
    });
  }

  #whole(one: Case): Answer {
    try {
      if (this.#method !== "simulate") return one.solve();
    } catch (error) {
      if (this.#method === "solve" || !isTooCostly(error)) throw error;
    }
    return playedOut(one.simulator());
  }
}

const FEW_CASES = 64;

/** Does a whole batch on this thread. */
export function outcomesOf(program: Program, batch: Batch): Outcome[] {
  const tasks = new Tasks(program, batch);
  return tasks.outcomes(Array.from({ length: tasks.count }, (_, task) => tasks.perform(task)));
}

function isTooCostly(error: unknown): error is RuleError {
  return isRuleError(error) && error.code === "odds-too-costly";
}

function refusable<T>(task: () => T): T | { refusal: Refusal } {
  try {
    return task();
  } catch (error) {
    if (!isRuleError(error)) throw error;
    return { refusal: { code: error.code, message: error.message } };
  }
}

function casesOf(
  program: Program,
  { cases, of, maxStates, forecast, fractions, runs, seed }: Batch,
  onStates?: OnStates,
): Case[] {
  const { rules, tables, scenes } = program.ruleset;
  if ("rule" in cases) {
    const callable = rules.get(cases.rule) ?? tables.get(cases.rule);
    if (callable === undefined) throw new Error(`There is no rule ${cases.rule}.`);
    return cases.all.map((inputs) => ({
      solve: () => program.odds(callable, inputs, { of }),
      simulator: () => ruleSimulator(program, callable, inputs, { runs, seed, of }),
    }));
  }
  const scene = scenes.get(cases.scene);
  if (scene === undefined) throw new Error(`There is no scene ${cases.scene}.`);
  const solver = program.solver(scene);
  return cases.all.map((setup) => ({
    solve: () => solver.odds(setup, { of, maxStates, forecast, fractions, onStates }),
    simulator: () => solver.simulator(setup, { runs, seed, of }),
  }));
}
