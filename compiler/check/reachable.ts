import type { Expression, ExpressionOf, Local } from "../model/expression.js";
import { rangeOf } from "../model/range.js";
import type { Outcome, Rule } from "../model/ruleset.js";
import {
  expressionsOf,
  identityOf,
  memoised,
  rolls,
  stepsBehind,
  visit,
  within,
} from "../model/walk.js";
import type { Reporter } from "../source/diagnostic.js";
import { textOf, type Span } from "../source/span.js";
import type { ComparisonOperator } from "../syntax/ast.js";
import type { Context } from "./context.js";

/** What the outcomes so far have left: conditions known to be false, and narrowed whole numbers. */
interface Remaining {
  readonly ruledOut: Set<string>;
  readonly ranges: Map<string, readonly [low: number, high: number]>;
}

const nothingKnown = (): Remaining => ({ ruledOut: new Set(), ranges: new Map() });

/** Constants count as unknown, since a ruling may switch an outcome off on purpose. */
export function warnOfUnreachable(outcomes: readonly Outcome[], reporter: Reporter): void {
  const remaining = nothingKnown();
  let exhausted = false;
  for (const { name, span, when } of outcomes) {
    if (exhausted || (when && truthOf(when, remaining) === false)) {
      const shadowed = when === undefined || truthOf(when, nothingKnown()) !== false;
      reporter.report("unreachable-outcome", span, { name, shadowed });
    }
    if (when === undefined) return;
    exhausted ||= truthOf(when, remaining) === true;
    ruleOut(when, remaining);
  }
}

/** False only where `second` provably fails whenever `first` holds. */
export function mayBothHold(first: Expression, second: Expression): boolean {
  const cases =
    first.kind === "logic" && first.operator === "or" ? [first.left, first.right] : undefined;
  if (cases) return cases.some((each) => mayBothHold(each, second));
  const known = nothingKnown();
  const assume = (e: Expression): void => {
    if (e.kind === "logic" && e.operator === "and") [e.left, e.right].forEach(assume);
    const test = e.kind === "compare" ? testIn(e, known) : undefined;
    if (test?.subject === undefined || test.negated) return;
    known.ranges.set(test.subject, [Math.max(test.low, test.from), Math.min(test.high, test.to)]);
  };
  assume(first);
  return truthOf(second, known) !== false;
}

/** Warns of a roll that is compared with a number beyond its reach, as after a change of dice. */
export function warnOfImpossible(
  rule: Pick<Rule, "steps" | "body">,
  { reporter, ownFiles, constantValues }: Context,
): void {
  const valueSpanOf = ({ constant }: ExpressionOf<"constant">): Span =>
    constantValues.get(constant.name)?.span ?? constant.span;
  // Dice are written in a step, or in a constant that the step rolls.
  const sourcesOf = (formula: Expression): Span[] => {
    const folded = within([formula], "dice").flatMap(({ foldedFrom }) => foldedFrom ?? []);
    return [formula.span, ...within(folded, "constant").map(valueSpanOf)];
  };
  const rolled = new Set<Local>();
  const isRolled = (e: Expression): boolean =>
    rolls(e) || within([e], "local").some(({ local }) => rolled.has(local));
  for (const step of rule.steps) if (isRolled(step.formula)) rolled.add(step);
  // In order, so that a long chain of steps is not followed back by recursion.
  for (const step of rule.steps) rangeOf(step.formula);
  // A `when` that fails as a whole has had its warning.
  const outcomes = rule.body.kind === "outcomes" ? rule.body.outcomes : [];
  const warned = new Set(
    outcomes
      .map(({ when }) => when)
      .filter((when) => when && truthOf(when, nothingKnown()) === false),
  );
  for (const test of within(
    expressionsOf(rule).filter((e) => !warned.has(e)),
    "compare",
  )) {
    const { operator, left, right } = test;
    if (left.type.kind !== "integer" || right.type.kind !== "integer" || operator === "!=")
      continue;
    const bound =
      right.kind === "constant" ? right.constant.value : right.kind === "literal" && right.value;
    if (typeof bound !== "number" || !isRolled(left)) continue;
    const [from, to] = valuesPassing(operator, bound);
    const { low, high } = rangeOf(left);
    if (to >= low && from <= high) continue;
    const facts = { condition: textOf(test.span), subject: textOf(left.span), low, high };
    // Where a house rule changed the dice, that is the line that its author can mend.
    const edited = stepsBehind([left], rule.steps)
      .flatMap(({ formula }) => sourcesOf(formula))
      .find(({ file }) => ownFiles.has(file));
    // A constant may be out of reach on purpose, unless it was written for other dice.
    if (right.kind === "constant" && (!edited || ownFiles.has(valueSpanOf(right).file))) continue;
    if (edited && !ownFiles.has(test.span.file))
      reporter.report("condition-never-holds", edited, facts, test.span);
    else reporter.report("condition-never-holds", test.span, facts);
  }
}

/** The whole numbers that pass a comparison with `n`; for `!=`, those that fail it. */
function valuesPassing(operator: ComparisonOperator, n: number): [from: number, to: number] {
  return [
    operator === ">" ? n + 1 : operator.startsWith("<") ? -Infinity : n,
    operator === "<" ? n - 1 : operator.startsWith(">") ? Infinity : n,
  ];
}

function truthOf(e: Expression, remaining: Remaining): boolean | undefined {
  if (remaining.ruledOut.has(identityOf(e) ?? "")) return false;
  if (e.kind === "literal") return e.value === true;
  if (e.kind === "not") {
    const truth = truthOf(e.operand, remaining);
    return truth === undefined ? undefined : !truth;
  }
  if (e.kind === "logic") {
    const decisive = e.operator === "or";
    const sides = [truthOf(e.left, remaining), truthOf(e.right, remaining)];
    return sides.includes(decisive) ? decisive : sides.includes(undefined) ? undefined : !decisive;
  }
  const test = e.kind === "compare" ? testIn(e, remaining) : undefined;
  if (test === undefined) return undefined;
  const { low, high, from, to, negated } = test;
  if (to < low || from > high) return negated;
  return from <= low && to >= high ? !negated : undefined;
}

function ruleOut(e: Expression, remaining: Remaining): void {
  if (e.kind === "logic" && e.operator === "or")
    for (const side of [e.left, e.right]) ruleOut(side, remaining);
  const test = e.kind === "compare" ? testIn(e, remaining) : undefined;
  if (test?.subject !== undefined && !test.negated) {
    const { subject, low, high, from, to } = test;
    remaining.ranges.set(subject, [
      from <= low ? Math.max(low, to + 1) : low,
      to >= high ? Math.min(high, from - 1) : high,
    ]);
  }
  const identity = identityOf(e);
  if (identity !== undefined) remaining.ruledOut.add(identity);
}

/** A whole number, now between `low` and `high`, is asked whether it lies from `from` to `to`. */
interface Test {
  readonly subject?: string;
  readonly low: number;
  readonly high: number;
  readonly from: number;
  readonly to: number;
  readonly negated: boolean;
}

function testIn(
  { operator, left, right }: ExpressionOf<"compare">,
  remaining: Remaining,
): Test | undefined {
  if (left.type.kind !== "integer" || right.kind !== "literal" || right.type.kind !== "integer")
    return undefined;
  const subject = identityOf(left);
  const whole = restsOnSettings(left) ? { low: -Infinity, high: Infinity } : rangeOf(left);
  const [low, high] = remaining.ranges.get(subject ?? "") ?? [whole.low, whole.high];
  const [from, to] = valuesPassing(operator, Number(right.value));
  return { subject, low, high, from, to, negated: operator === "!=" };
}

/** Whether its range comes from anything that a house rule could change in one line. */
function restsOnSettings(e: Expression, throughSteps = 2): boolean {
  const steps = new Set<Expression>();
  let found = false;
  visit(e, (part) => {
    found ||= part.kind === "constant" || part.kind === "call";
    if (part.kind === "local" && part.local.kind === "step") steps.add(part.local.formula);
  });
  // A chain of steps that is too long to follow is taken to rest on a setting.
  const rests = stepRests[throughSteps - 1];
  return found || [...steps].some((step) => rests === undefined || rests(step));
}

const stepRests = [0, 1].map((through) =>
  memoised((e: Expression): boolean => restsOnSettings(e, through)),
);
