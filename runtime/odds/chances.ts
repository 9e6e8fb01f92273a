import { isRuleError, type ErrorCode } from "../errors.js";
import { startWork } from "../work.js";
import { charge, job, recall, type Memo } from "./job.js";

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

/** One draw of the run under way: what was drawn from, which was picked, and the chance so far. */
interface Fork {
  readonly chances: Chances<unknown>;
  pick: number;
  weight: bigint;
  readonly before: bigint;
  readonly total: bigint;
}

let forks: Fork[] = [];
let depth = 0;
/** The failure that the run under way drew, while it unwinds. */
let drawnFailure: Failure | undefined;
const UNWIND = /* @__PURE__ */ new Error("A drawn failure escaped its enumeration.");

/** One value of a distribution. `enumerate` runs the code around it again for every other. */
export function draw<T>(chances: Chances<T>): T {
  let pick = 0;
  if (chances.weights.length > 1) {
    if (depth === forks.length) {
      const { weight: before, total } = forks[depth - 1] ?? { weight: 1n, total: 1n };
      forks.push({
        chances,
        pick,
        before,
        weight: before * chances.weights[0]!,
        total: total * chances.total,
      });
    }
    pick = forks[depth++]!.pick;
  }
  if (pick < chances.values.length) return chances.values[pick]!;
  drawnFailure = chances.failures[pick - chances.values.length];
  throw UNWIND;
}

function nextPath(): boolean {
  for (let fork = forks.at(-1); fork; fork = forks.at(-1)) {
    const weight = fork.chances.weights[++fork.pick];
    if (weight !== undefined) {
      fork.weight = fork.before * weight;
      return true;
    }
    forks.pop();
  }
  return false;
}

export function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

function keyOfValue(value: unknown): unknown {
  return typeof value === "object" && value !== null ? JSON.stringify(value) : value;
}

/** Adds up the weights of equal results, over a denominator that grows to suit them all. */
class Tally<T> {
  readonly #places = new Map<unknown, number>();
  readonly #failed = new Map<string, { failure: Failure; weight: bigint }>();
  readonly #values: T[] = [];
  #weights: bigint[] = [];
  #total = 1n;
  #lastTotal = 1n;
  #scale = 1n;
  /** Long numbers cost more to multiply and to keep. */
  cost = 1;

  add(key: unknown, value: T, weight: bigint, total: bigint): void {
    const scaled = this.#scaled(weight, total);
    const place = this.#places.get(key);
    if (place !== undefined) this.#weights[place]! += scaled;
    else {
      charge(1, this.cost + (typeof key === "string" ? key.length >> 4 : 0));
      this.#places.set(key, this.#values.push(value) - 1);
      this.#weights.push(scaled);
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
      const growth = total / greatestCommonDivisor(this.#total, total);
      if (growth !== 1n) {
        this.#total *= growth;
        this.#weights = this.#weights.map((each) => each * growth);
        for (const entry of this.#failed.values()) entry.weight *= growth;
        this.cost = 1 + (this.#total.toString(16).length >> 7);
        charge(this.#weights.length * this.cost);
      }
      this.#lastTotal = total;
      this.#scale = this.#total / total;
    }
    return this.#scale === 1n ? weight : weight * this.#scale;
  }

  chances(): Chances<T> {
    const failures = [];
    for (const { failure, weight } of this.#failed.values()) {
      failures.push(failure);
      this.#weights.push(weight);
    }
    if (this.#weights.length === 1)
      return { values: this.#values, failures, weights: [1n], total: 1n };
    return { values: this.#values, failures, weights: this.#weights, total: this.#total };
  }
}

/** Runs `code` once for every way its draws can fall, and merges results that have one key. */
export function enumerate<T>(code: () => T, keyOf: (value: T) => unknown = keyOfValue): Chances<T> {
  const [outerForks, outerDepth] = [forks, depth];
  const tally = new Tally<T>();
  charge(8, 3);
  forks = [];
  try {
    do {
      depth = 0;
      startWork();
      try {
        const value = code();
        const key = keyOf(value);
        const last = forks[depth - 1];
        charge(
          tally.cost +
            (typeof value === "object" && typeof key === "string" ? 2 + (key.length >> 3) : 0),
        );
        tally.add(key, value, last?.weight ?? 1n, last?.total ?? 1n);
      } catch (error) {
        const failure = failureOf(error);
        charge(30);
        tally.fail(failure, forks.at(-1)?.weight ?? 1n, forks.at(-1)?.total ?? 1n);
      }
    } while (nextPath());
  } finally {
    [forks, depth] = [outerForks, outerDepth];
  }
  return tally.chances();
}

function failureOf(error: unknown): Failure {
  if (error === UNWIND) return drawnFailure!;
  if (isRuleError(error) && error.code !== "odds-too-costly")
    return { code: error.code, message: error.message };
  throw error;
}

/** A part of a rule, enumerated once for each set of values that it reads. */
export function merged<Args extends unknown[], T>(
  place: string,
  code: (...args: Args) => T,
): (...args: Args) => Chances<T> {
  const memo: Memo = new Map();
  return (...args) =>
    recall(memo, args, () => {
      const outer = job.place;
      job.place = place;
      const chances = enumerate(() => code(...args));
      job.place = outer;
      return chances;
    });
}

/** Calls a rule, or a kind of dice, once for each set of arguments. */
export function called<Args extends unknown[], T>(
  rule: (...args: Args) => Chances<T>,
  ...args: Args
): Chances<T> {
  return recall(job.memos, [rule, ...args], () => rule(...args));
}

export function certain<T>(value: T): Chances<T> {
  return { values: [value], failures: [], weights: [1n], total: 1n };
}

function weightOfValues({ values, weights }: Chances<unknown>): bigint {
  return weights.slice(0, values.length).reduce((sum, weight) => sum + weight, 0n);
}

/** Draws only whether it fails, so that its value can be drawn later or never. */
export function survive(chances: Chances<unknown>): void {
  if (chances.failures.length > 0) draw(called(passOrFail, chances));
}

function passOrFail(chances: Chances<unknown>): Chances<unknown> {
  const { values, weights } = chances;
  if (values.length === 0) return chances;
  return {
    ...chances,
    values: [null],
    weights: [weightOfValues(chances), ...weights.slice(values.length)],
  };
}

/** A distribution once `survive` has dealt with its failures. */
export function survived<T>(chances: Chances<T>): Chances<T> {
  return chances.failures.length === 0 ? chances : called(withoutFailures<T>, chances);
}

function withoutFailures<T>(chances: Chances<T>): Chances<T> {
  const { values, weights } = chances;
  return {
    values,
    failures: [],
    weights: weights.slice(0, values.length),
    total: weightOfValues(chances),
  };
}
