import { ruleError } from "../errors.js";
import { resetTurns, turns } from "../work.js";

// Work is counted and never timed, so that a job is refused on every machine or on none.
// One unit of effort is about the cost of one draw.

/** About a second of work, and 150 MB. */
const MOST_EFFORT = 6_000_000;
const MOST_STORED = 1_200_000;
/** The effort of one turn of a loop that rolls nothing and has a short body. */
export const TURN_EFFORT = 1 / 8;

/** One request for odds. */
export interface Job {
  effort: number;
  stored: number;
  /** What each turn of a dice-free loop is charged. */
  readonly turnEffort: number;
  /** What is being worked out, to name in a refusal. */
  place: string;
  /** Whether the order of a pool's faces can show in the result. */
  readonly ordered: boolean;
  pooled: boolean;
  /** The sides of every die, from which come the primes of every denominator. */
  readonly sides: Set<number>;
  readonly memos: Memo;
}

/** Results by their arguments, one level for each. */
export type Memo = Map<unknown, unknown>;

export let job: Job;

export function startJob(place: string, ordered: boolean, turnEffort = TURN_EFFORT): void {
  resetTurns();
  job = {
    effort: 0,
    stored: 0,
    turnEffort,
    place,
    ordered,
    pooled: false,
    sides: new Set(),
    memos: new Map(),
  };
}

export function endJob(): void {
  job.memos.clear();
}

/** Charges for work about to be done, and for values about to be kept. */
export function charge(effort: number, stored = 0): void {
  job.effort += effort;
  job.stored += stored;
  if (job.effort + turns * job.turnEffort > MOST_EFFORT || job.stored > MOST_STORED)
    throw tooCostly();
}

/** How many times longer a number is than a short one, of up to 512 bits. */
export function lengthOf(number: bigint): number {
  return number < LONG ? 1 : 1 + (number.toString(16).length >> 7);
}

const LONG = /* @__PURE__ */ BigInt(2 ** 508);

export function tooCostly(): Error {
  return ruleError(
    "odds-too-costly",
    `There are too many possibilities in ${job.place} to count exactly.`,
  );
}

const RESULT = Symbol();

/** The result for these arguments, which `compute` gives the first time. */
export function recall<T>(memo: Memo, args: readonly unknown[], compute: () => T): T {
  let level = memo;
  for (let index = 0; index < args.length; index++) {
    const argument = args[index];
    let next = level.get(argument) as Memo | undefined;
    if (next === undefined) {
      charge(1, 2);
      level.set(argument, (next = new Map()));
    }
    level = next;
  }
  let result = level.get(RESULT) as T | undefined;
  if (result === undefined) level.set(RESULT, (result = compute()));
  return result;
}

/** Generated code calls this before a long stretch that draws nothing. */
export function addEffort(effort: number): void {
  charge(effort);
}

/** Long code, which is charged for each time that it runs. */
export function withEffort<Args extends unknown[], T>(
  effort: number,
  code: (...args: Args) => T,
): (...args: Args) => T {
  return (...args) => {
    charge(effort);
    return code(...args);
  };
}
