import { badInput, ruleError, type ErrorCode } from "../errors.js";
import { isObject } from "../inputs.js";
import type { Value } from "../value.js";
import type { Format } from "../words.js";
import { certain, draw, enumerate } from "./chances.js";
import { rowsOf, type Chances } from "./tally.js";
import type { Wanted } from "./fields.js";
import { chanceOver, ratioOver, type Chance } from "./fractions.js";
import { charge, endJob, job, startJob, tooCostly } from "./job.js";
import {
  answerTo,
  byValue,
  questionOf,
  spreadOf,
  wantedBy,
  type OddsOptions,
  type Question,
  type Spread,
} from "./summary.js";

export interface Odds<T = Value> extends Spread {
  /** Every value that can come up, in order. */
  readonly odds: readonly ValueChance<T>[];
  /** The chance of no value: of an error, or of explosions past the cut-off. With `odds` it makes 1. */
  readonly unresolved: number;
  readonly unresolvedFraction: string;
  /** The part of `unresolved` that is errors. */
  readonly errors: readonly ErrorChance[];
}

export interface ValueChance<T> extends Chance {
  readonly value: T;
  /** For a number: the chance of it or more. */
  readonly atLeast?: number;
}

export interface ErrorChance extends Chance {
  readonly code: ErrorCode;
  readonly message: string;
}

export interface OddsSubject extends Format {
  readonly name: string;
  /** The rule compares lists, so the order of a pool's faces may matter. */
  readonly comparesLists?: boolean;
  /** The effort of a turn of its longest dice-free loop, where that is long. */
  readonly turnEffort?: number;
}

/** The exact odds of a rule. Where every roll leads to an error, that error is thrown. */
export function exactOdds<T>(
  subject: OddsSubject,
  options: OddsOptions | undefined,
  rule: (wanted: Wanted) => Chances<unknown>,
): Odds<T> {
  if (options !== undefined) checkOptions(subject.name, options);
  const question =
    options === undefined && subject.fields === undefined
      ? undefined
      : questionOf(subject.name, subject, options);
  const solve = (ordered: boolean): Chances<Value> => {
    startJob(`\`${subject.name}\``, ordered, subject.turnEffort);
    return question ? answersTo(question, rule) : (rule(undefined) as Chances<Value>);
  };
  try {
    let chances = solve(subject.comparesLists ?? false);
    // Pools are counted without regard to order, which will not do if a list shows in the answer.
    if (job.pooled && !job.ordered && showsList(chances, question)) chances = solve(true);
    return tabulated(chances, question?.format ?? subject) as Odds<T>;
  } catch (error) {
    throw error instanceof RangeError ? tooCostly() : error;
  } finally {
    endJob();
  }
}

function answersTo(question: Question, rule: (wanted: Wanted) => Chances<unknown>): Chances<Value> {
  const results = rule(wantedBy(question));
  return question.path.length === 0 && !question.parts
    ? (results as Chances<Value>)
    : enumerate(() => answerTo(question, draw(results)));
}

function showsList({ values }: Chances<Value>, question: Question | undefined): boolean {
  return (question?.parts ? values.flat() : values).some(holdsList);
}

/** The odds of a rule that rolls nothing. */
export function certainOdds<T>(
  subject: OddsSubject,
  options: OddsOptions | undefined,
  result: unknown,
): Odds<T> {
  return exactOdds(subject, options, () => certain(result));
}

/** A field given bare, or under another key, would otherwise give the odds of something else. */
export function checkOptions(rule: string, options: OddsOptions | undefined): void {
  if (options === undefined || options === null) return;
  if (!isObject(options))
    throw badInput(rule, "the options", 'an object such as { of: "outcome" }', options);
  const unknown = Object.keys(options).find((key) => key !== "of");
  if (unknown !== undefined) throw badInput(rule, "each key of the options", "of", unknown);
}

export function holdsList(value: unknown): boolean {
  if (typeof value !== "object" || value === null || "toJSON" in value) return false;
  return (Array.isArray(value) && value.length > 1) || Object.values(value).some(holdsList);
}

function tabulated(chances: Chances<Value>, format: Format): Odds {
  const { values, failures, total } = chances;
  const length = 1 + total.toString(16).length / 128;
  charge(values.length * (5 + length ** 2), values.length * 2 * length);
  const chanceOf = chanceOver(total, job.sides);
  const ratio = ratioOver(total);
  const compare = byValue(format);
  let above = 0n;
  const odds = rowsOf(chances)
    .sort((a, b) => compare(a.value, b.value))
    .reverse()
    .map(({ value, weight }): ValueChance<Value> => {
      const { probability, fraction } = chanceOf(weight);
      above += weight;
      return typeof value === "number"
        ? { value, probability, fraction, atLeast: ratio(above) }
        : { value, probability, fraction };
    })
    .reverse();
  const unresolved = chanceOf(total - above);
  return {
    odds,
    ...spreadOf(odds),
    unresolved: unresolved.probability,
    unresolvedFraction: unresolved.fraction,
    errors: failures.length > 0 ? errorsOf(chances, chanceOf) : [],
  };
}

function errorsOf(chances: Chances<Value>, chanceOf: (weight: bigint) => Chance): ErrorChance[] {
  const { values, failures, weights } = chances;
  const first = failures[0];
  if (values.length === 0 && first && first.code !== "unresolved")
    throw ruleError(first.code, first.message);
  const failed = rowsOf({ ...chances, values: failures, weights: weights.slice(values.length) });
  return failed.flatMap(({ value: { code, message }, weight }) =>
    code === "unresolved" ? [] : [{ code, message, ...chanceOf(weight) }],
  );
}
