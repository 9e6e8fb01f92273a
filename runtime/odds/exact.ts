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
  checkOptions(subject.name, options);
  const question = questionOf(subject.name, subject, options);
  const solve = (ordered: boolean): Chances<Value> => {
    startJob(`\`${subject.name}\``, ordered, subject.turnEffort);
    const results = rule(wantedBy(question));
    return question.path.length === 0 && !question.parts
      ? (results as Chances<Value>)
      : enumerate(() => answerTo(question, draw(results)));
  };
  try {
    let chances = solve(subject.comparesLists ?? false);
    // Pools are counted without regard to order, which will not do if a list shows in the answer.
    const shown = question.parts ? chances.values.flat() : chances.values;
    if (job.pooled && !job.ordered && shown.some(holdsList)) chances = solve(true);
    return tabulated(chances, question) as Odds<T>;
  } catch (error) {
    throw error instanceof RangeError ? tooCostly() : error;
  } finally {
    endJob();
  }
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

function tabulated(chances: Chances<Value>, { format }: Question): Odds {
  const { values, failures, weights, total } = chances;
  const [first] = failures;
  if (values.length === 0 && first && first.code !== "unresolved")
    throw ruleError(first.code, first.message);
  const length = 1 + total.toString(16).length / 128;
  charge(values.length * (4 + length ** 2), values.length * 2 * length);
  const chanceOf = chanceOver(total, job.sides);
  const ratio = ratioOver(total);
  const compare = byValue(format);
  const rows = rowsOf(chances).sort((a, b) => compare(a.value, b.value));
  const odds: ValueChance<Value>[] = [];
  let above = 0n;
  for (const { value, weight } of rows.reverse()) {
    const { probability, fraction } = chanceOf(weight);
    above += weight;
    charge(1);
    odds.push(
      typeof value === "number"
        ? { value, probability, fraction, atLeast: ratio(above) }
        : { value, probability, fraction },
    );
  }
  const failed = rowsOf({ ...chances, values: failures, weights: weights.slice(values.length) });
  const errors = failed.flatMap(({ value: { code, message }, weight }) =>
    code === "unresolved" ? [] : [{ code, message, ...chanceOf(weight) }],
  );
  const unresolved = chanceOf(total - above);
  return {
    odds: odds.reverse(),
    ...spreadOf(odds),
    unresolved: unresolved.probability,
    unresolvedFraction: unresolved.fraction,
    errors,
  };
}
