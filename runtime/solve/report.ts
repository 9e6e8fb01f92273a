import { tidy } from "../arithmetic.js";
import { ruleError, type ErrorCode } from "../errors.js";
import { ratioOver } from "../odds/fractions.js";
import { byValue, spreadOf, type Spread } from "../odds/summary.js";
import type { Failure } from "../odds/tally.js";
import type { Value } from "../value.js";
import type { Format } from "../words.js";
import { Flow, type Absorption, type Amount } from "./absorption.js";
import { chainOf } from "./chain.js";
import type { Floats, Ints } from "./columns.js";
import { gcd } from "./exact-flow.js";
import type { Graph } from "./graph.js";
import { ROUNDING } from "./system.js";

/** `Odds`, but with `errorBound` in place of fractions where those would cost too much. */
export interface SolvedOdds<T = Value> extends Spread {
  /** Every value that can come up, in order. */
  readonly odds: readonly (SolvedChance & { readonly value: T; readonly atLeast?: number })[];
  /** The chance of no value: of an error, or of play that never ends. With `odds` it makes 1. */
  readonly unresolved: number;
  readonly unresolvedFraction?: string;
  /** The part of `unresolved` that is errors. */
  readonly errors: readonly (SolvedChance & {
    readonly code: ErrorCode;
    readonly message: string;
  })[];
  /** No probability is further from the truth than this share of its size. It is at most 1e-9. */
  readonly errorBound?: number;
}

export interface SolvedChance {
  readonly probability: number;
  /** Exact, in lowest terms: "1/2". */
  readonly fraction?: string;
}

/** Where play is over: with a value for the question, or with none. */
export type End =
  | { readonly value: Value; readonly failure?: undefined }
  | { readonly failure: Failure };

export interface Rounds {
  /** Set where the answer is the round in which play ends, and not the value of its end. */
  readonly ofRounds: boolean;
  /** For joint odds, which items of the answer are that round. */
  readonly roundsAt?: readonly boolean[];
}

/** The answer for play that ends with this value in this round. */
export function answerIn({ ofRounds, roundsAt }: Rounds, value: Value, round: number): Value {
  if (!ofRounds) return value;
  if (roundsAt === undefined || !Array.isArray(value)) return round;
  return value.map((item: Value, at) => (roundsAt[at] ? round : item));
}

export interface Question extends Rounds {
  readonly format: Format;
  /** The round in which play starts. */
  readonly firstRound: number;
  /** How much of the usual work may go on fractions. */
  readonly fractions: number;
  /** How far the policy's score can be from that of perfect play, as a share of its size. */
  readonly regret?: number;
}

const MOST_ERROR = 1e-9;
/** Below this, a chance is too near underflow for its bound to be a share of it. */
const LEAST_BOUNDED = 1e-250;

/** The odds of a graph's ends under a policy, with the flow for further questions. */
export function solve(
  graph: Graph<End>,
  policy: Ints,
  question: Question,
  room?: Floats,
): { odds: SolvedOdds; flow: Flow; meanRounds?: number } {
  const { ofRounds, firstRound, fractions, regret = 0 } = question;
  if (!(regret < MOST_ERROR / 2))
    throw graph.budget.refusal("it lasts too long for its best play to be proved");
  const flow = new Flow(chainOf(graph, policy), room);
  const oddsWith = (share: number): SolvedOdds =>
    tabulated(ofRounds ? flow.absorptionByRound(share) : flow.absorption(share), graph, question);
  const isProved = ({ errorBound = 0 }: SolvedOdds): boolean => errorBound <= MOST_ERROR;
  let odds = oddsWith(fractions);
  // Play that goes round millions of times defeats the bounds, but seldom has many states.
  if (!isProved(odds)) odds = oddsWith(20);
  if (!isProved(odds)) throw graph.budget.refusal("it lasts too long for its chances to be proved");
  const passed = flow.meanRounds((sink) => graph.sinks[sink]?.failure === undefined);
  const meanRounds = passed === undefined ? undefined : tidy(firstRound + passed);
  const isMean = ofRounds && question.roundsAt === undefined;
  return { odds: isMean && meanRounds ? { ...odds, mean: meanRounds } : odds, flow, meanRounds };
}

function sum(a: Amount | undefined, b: Amount): Amount {
  if (a === undefined) return b;
  const probability = a.probability + b.probability;
  return {
    probability,
    error: a.error + b.error + ROUNDING * probability,
    exact: a.exact && b.exact && { weight: a.exact.weight + b.exact.weight, total: a.exact.total },
  };
}

function chanceOf({ probability, exact }: Amount): SolvedChance {
  if (exact === undefined) return { probability: Math.min(probability, 1) };
  const { weight, total } = exact;
  const divisor = gcd(total, weight);
  return {
    probability: ratioOver(total)(weight),
    fraction: `${weight / divisor}/${total / divisor}`,
  };
}

function tabulated(
  { ends, rest }: Absorption,
  { sinks }: Graph<End>,
  question: Question,
): SolvedOdds {
  const { format, firstRound, regret = 0 } = question;
  const rows = new Map<string, { value: Value; amount: Amount }>();
  const failures = new Map<string, { failure: Failure; amount: Amount }>();
  let unresolved = rest;
  for (const amount of ends) {
    const end = sinks[amount.sink];
    if (end?.failure) {
      const { failure } = end;
      failures.set(failure.message, {
        failure,
        amount: sum(failures.get(failure.message)?.amount, amount),
      });
      unresolved = sum(unresolved, amount);
    } else if (end) {
      const value = answerIn(question, end.value, firstRound + amount.rounds);
      const key = JSON.stringify(value);
      rows.set(key, { value, amount: sum(rows.get(key)?.amount, amount) });
    }
  }
  const errors = [...failures.values()].flatMap(({ failure: { code, message }, amount }) =>
    code === "unresolved" ? [] : [{ code, message, ...chanceOf(amount) }],
  );
  const [first] = errors;
  if (first && rows.size === 0 && rest.probability === 0)
    throw ruleError(first.code, first.message);

  const compare = byValue(format);
  let above = 0;
  const odds = [...rows.values()]
    .toSorted((a, b) => compare(b.value, a.value))
    .map(({ value, amount }) => {
      const chance = chanceOf(amount);
      above += chance.probability;
      return {
        value,
        ...chance,
        ...(typeof value === "number" && { atLeast: Math.min(above, 1) }),
      };
    })
    .toReversed();
  const { probability, fraction } = chanceOf(unresolved);
  const amounts = [...rows.values(), ...failures.values()].map(({ amount }) => amount);
  return {
    odds,
    ...spreadOf(odds),
    unresolved: probability,
    ...(fraction && { unresolvedFraction: fraction }),
    errors,
    ...(fraction === undefined && { errorBound: boundOf([unresolved, ...amounts], regret) }),
  };
}

/** The worst error as a share of its chance, with the regret, rounded up to two digits. */
function boundOf(amounts: readonly Amount[], regret: number): number {
  const worst = amounts.reduce(
    (most, { probability, error }) => Math.max(most, error / Math.max(probability, LEAST_BOUNDED)),
    ROUNDING,
  );
  return Number(((worst + regret) * 1.1).toPrecision(2));
}
