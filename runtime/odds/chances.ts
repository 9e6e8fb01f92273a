import { isRuleError } from "../errors.js";
import { startWork } from "../work.js";
import { charge, job, recall, type Memo } from "./job.js";
import { Tally, type Chances, type Failure } from "./tally.js";

/** One draw of the run under way: what was drawn from, which was picked, and the chance so far. */
interface Fork {
  readonly chances: Chances<unknown>;
  pick: number;
  weight: bigint;
  readonly before: bigint;
  readonly total: bigint;
}

const CERTAIN = { weight: 1n, total: 1n };

let forks: Fork[] = [];
let depth = 0;
/** The failure that the run under way drew, while it unwinds. */
let drawnFailure: Failure | undefined;
const UNWIND = /* @__PURE__ */ new Error("A drawn failure escaped its enumeration.");

/** One value of a distribution. `enumerate` runs the code around it again for every other. */
export function draw<T>(chances: Chances<T>): T {
  return picked(chances, chances.weights.length > 1 ? forkAt(chances).pick : 0);
}

/** `draw`, from a distribution that nothing remembers, and so is kept for the runs that follow. */
export function drawFrom<T>(compute: () => Chances<T>): T {
  const chances = (forks[depth]?.chances as Chances<T> | undefined) ?? compute();
  return picked(chances, forkAt(chances).pick);
}

function forkAt(chances: Chances<unknown>): Fork {
  let fork = forks[depth];
  if (fork === undefined) {
    const { weight: before, total } = (depth > 0 && forks[depth - 1]) || CERTAIN;
    const weight = before * chances.weights[0]!;
    forks.push((fork = { chances, pick: 0, before, weight, total: total * chances.total }));
  }
  depth++;
  return fork;
}

function picked<T>(chances: Chances<T>, pick: number): T {
  if (pick < chances.values.length) return chances.values[pick]!;
  drawnFailure = chances.failures[pick - chances.values.length];
  throw UNWIND;
}

function nextPath(): boolean {
  while (forks.length > 0) {
    const fork = forks[forks.length - 1];
    const weight = fork?.chances.weights[++fork.pick];
    if (fork && weight !== undefined) {
      fork.weight = fork.before * weight;
      return true;
    }
    forks.pop();
  }
  return false;
}

export function keyOf(value: unknown): unknown {
  return typeof value === "object" && value !== null ? JSON.stringify(value) : value;
}

/** Runs `code` once for every way its draws can fall, and merges results that have one key. */
export function enumerate<T>(code: () => T): Chances<T> {
  const outerForks = forks;
  const outerDepth = depth;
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
        const last = (depth > 0 && forks[depth - 1]) || CERTAIN;
        charge(
          tally.cost +
            (typeof value === "object" && typeof key === "string" ? 2 + (key.length >> 3) : 0),
        );
        tally.add(key, value, last.weight, last.total);
      } catch (error) {
        tallyError(tally, error);
      }
    } while (nextPath());
  } finally {
    forks = outerForks;
    depth = outerDepth;
  }
  return tally.chances();
}

function tallyError(tally: Tally<unknown>, error: unknown): void {
  const failure = failureOf(error);
  const { weight, total } = forks.at(-1) ?? CERTAIN;
  charge(30);
  tally.fail(failure, weight, total);
}

/** What an error counts as among the odds. Any that is not the ruleset's own is thrown on. */
export function failureOf(error: unknown): Failure {
  if (error === UNWIND && drawnFailure) return drawnFailure;
  if (isRuleError(error) && error.code !== "odds-too-costly")
    return { code: error.code, message: error.message };
  throw error;
}

/** Works out a part of a rule. A refusal of the work names `place`. */
export function inPlace<T>(place: string, compute: () => Chances<T>): Chances<T> {
  const outer = job.place;
  job.place = place;
  const chances = compute();
  job.place = outer;
  return chances;
}

/** `inPlace`, for a part that must be enumerated. */
export function enumerated<T>(place: string, code: () => T): Chances<T> {
  return inPlace(place, () => enumerate(code));
}

/** A part of a rule, worked out once for each set of values that it reads. */
export function remembered<Args extends unknown[], T>(
  place: string,
  compute: (...args: Args) => Chances<T>,
): (...args: Args) => Chances<T> {
  const memo: Memo = new Map();
  return (...args) => recall(memo, args, () => inPlace(place, () => compute(...args)));
}

/** `remembered`, for a part that must be enumerated. */
export function merged<Args extends unknown[], T>(
  place: string,
  code: (...args: Args) => T,
): (...args: Args) => Chances<T> {
  return remembered(place, (...args: Args) => enumerate(() => code(...args)));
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
