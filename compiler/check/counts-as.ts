import type { Value } from "../../runtime/value.js";
import type { Expression, ExpressionOf } from "../model/expression.js";
import type { Enum } from "../model/ruleset.js";
import { BOOLEAN, listOf, present, type Type } from "../model/type.js";
import type { Reporter } from "../source/diagnostic.js";
import type { Span } from "../source/span.js";
import { fail } from "../source/stop.js";
import { suggest } from "../source/suggest.js";
import { scalarAt, type Entry } from "../source/tree.js";
import type { ComparisonOperator } from "../syntax/ast.js";
import type { Scope } from "./expression.js";

// An outcome that `counts_as` another passes every test for that other. The tests are widened
// here, so that no later stage needs to know.

/** A place where a rule or a sheet asks whether another rule's outcome is `value`. */
export interface OutcomeTest {
  /** Set where it is a scene that tests. */
  readonly scene?: string;
  readonly outcomes: Enum;
  readonly value: string;
  readonly span: Span;
  readonly caller?: string;
}

/** An outcome, then the one that it counts as, then the one that that counts as, and so on. */
export function lineOf(outcome: Entry, all: readonly Entry[], reporter: Reporter): Entry[] {
  const line = [outcome];
  for (let named = scalarAt(outcome.value, "counts_as"); named && named.text !== "none";) {
    const { text: name, span } = named;
    const next =
      all.find(({ key }) => key.text === name) ??
      fail(reporter, "unknown-name", span, () => ({
        what: "outcome of this rule",
        name,
        hint: suggest(
          name,
          all.map(({ key }) => key.text),
        ),
      }));
    if (line.includes(next)) {
      const chain = [...line.slice(line.indexOf(next)), next].map(({ key }) => key.text);
      // Every outcome in the circle finds it. They agree on one place, so it is reported once.
      const first = all.find(({ key }) => chain.includes(key.text)) ?? next;
      fail(reporter, "circular-definition", first.key.span, { chain });
    }
    reporter.references.add({ name, span: next.key.span }, span);
    line.push(next);
    named = scalarAt(next.value, "counts_as");
  }
  return line;
}

/** The outcomes among `values`, with each that counts as one of them. It notes each as tested. */
export function withKinds<T extends Value>(
  values: readonly T[],
  type: Type,
  span: Span,
  { context, rule }: Scope,
): (T | string)[] {
  const outcomes = outcomesIn(type);
  if (outcomes === undefined) return [...values];
  const found = new Set<T | string>(values);
  for (const value of values) {
    if (typeof value === "string")
      context.outcomeTests.push({ outcomes, value, span, caller: rule });
  }
  // A set visits what is added to it meanwhile, which brings in the kinds of kinds.
  for (const value of found) {
    for (const { name, countsAs } of outcomes.values.values())
      if (countsAs && countsAs === value) found.add(name);
  }
  return [...found];
}

function outcomesIn(type: Type): Enum | undefined {
  const inner = present(type);
  return inner.kind === "enum" && inner.enum.origin === "outcomes" ? inner.enum : undefined;
}

/** `x in [hit]` as `x in [hit, critical]`. */
export function widenMembership(e: ExpressionOf<"in">, scope: Scope): Expression {
  const { left, right } = e;
  if (right.kind !== "list" || outcomesIn(left.type) === undefined) return e;
  const named = right.items.flatMap((item) => (item.kind === "literal" ? [item.value] : []));
  const kinds = withKinds(named, left.type, e.span, scope).filter(
    (value) => !named.includes(value),
  );
  const items = [...right.items, ...literals(kinds, present(left.type), right.span)];
  return { ...e, right: { ...right, items }, foldedFrom: e };
}

const HOLDS: Readonly<Record<ComparisonOperator, (a: number, b: number) => boolean>> = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

/** `x == hit` as `x in [hit, critical]`, and `x != hit` as the opposite of that. */
export function widenComparison(e: ExpressionOf<"compare">, scope: Scope): Expression {
  const { operator, left, right, span } = e;
  const [subject, named] = right.kind === "literal" ? [left, right] : [right, left];
  const outcomes = outcomesIn(subject.type);
  if (outcomes === undefined || named.kind !== "literal" || typeof named.value !== "string")
    return e;
  const pivot = outcomes.values.get(named.value);
  if (pivot === undefined) return e;
  const all = [...outcomes.values.values()];
  const passing = all.filter(({ rank }) =>
    named === right ? HOLDS[operator](rank, pivot.rank) : HOLDS[operator](pivot.rank, rank),
  );
  // In an ordering, a kind stands where the outcome that it counts as does.
  const roots = passing
    .filter((value) => value === pivot || !value.countsAs)
    .map(({ name }) => name);
  const values = withKinds(roots, subject.type, span, scope);
  if (values.length === passing.length && passing.every(({ name }) => values.includes(name)))
    return e;
  const items = literals(values, named.type, named.span);
  const list: Expression = { kind: "list", items, type: listOf(named.type), span: named.span };
  const test: Expression = { kind: "in", left: subject, right: list, type: BOOLEAN, span };
  const whole: Expression =
    operator === "!=" ? { kind: "not", operand: test, type: BOOLEAN, span } : test;
  // Prose that tells of a hit is as true of a kind of hit.
  return { ...whole, foldedFrom: e };
}

function literals(values: readonly Value[], type: Type, span: Span): Expression[] {
  return values.map((value) => ({ kind: "literal", value, type, span }));
}
