import { FUNCTIONS } from "./builtins.js";
import type { Expression, ExpressionOf } from "./expression.js";
import type { Requirement, Rule, Setting } from "./ruleset.js";

/** A copy of an expression with each direct part replaced, in the order they are worked out. */
export function mapParts(e: Expression, map: (part: Expression) => Expression): Expression {
  const settings = (all: readonly Setting[]): Setting[] =>
    all.map((s) => ({ ...s, value: map(s.value) }));
  switch (e.kind) {
    case "literal":
    case "constant":
    case "preset":
    case "local":
      return e;
    case "field":
      return { ...e, record: map(e.record) };
    case "owned":
      return { ...e, figures: e.figures.map(map) };
    case "unwrap":
    case "negate":
    case "not":
    case "roll":
      return { ...e, operand: map(e.operand) };
    case "if":
      return { ...e, condition: map(e.condition), yes: map(e.yes), no: map(e.no) };
    case "list":
      return { ...e, items: e.items.map(map) };
    case "builtin":
      return { ...e, args: e.args.map(map) };
    case "call":
      return { ...e, args: settings(e.args) };
    case "record":
      return { ...e, base: e.base && map(e.base), sets: settings(e.sets) };
    case "dice":
      return {
        ...e,
        count: map(e.count),
        sides: e.sides && map(e.sides),
        keep: e.keep && { ...e.keep, count: map(e.keep.count) },
      };
    case "loop":
      return { ...e, source: map(e.source), filter: e.filter && map(e.filter), body: map(e.body) };
    default:
      return { ...e, left: map(e.left), right: map(e.right) };
  }
}

const NO_PARTS: readonly Expression[] = [];

/** The direct parts of an expression, in order. The commonest kinds are spared a copy. */
export function partsOf(e: Expression): readonly Expression[] {
  switch (e.kind) {
    case "literal":
    case "constant":
    case "preset":
    case "local":
      return NO_PARTS;
    case "field":
      return [e.record];
    case "owned":
      return e.figures;
    case "call":
      return e.args.map(({ value }) => value);
    case "arithmetic":
    case "compare":
    case "logic":
    case "in":
    case "otherwise":
      return [e.left, e.right];
    case "not":
    case "unwrap":
      return [e.operand];
    case "if":
      return [e.condition, e.yes, e.no];
    case "builtin":
      return e.args;
    default: {
      const parts: Expression[] = [];
      mapParts(e, (part) => (parts.push(part), part));
      return parts;
    }
  }
}

/** Visits an expression and everything within it. */
export function visit(e: Expression, visitor: (e: Expression) => void): void {
  visitor(e);
  for (const part of partsOf(e)) visit(part, visitor);
}

/** The expressions of one kind among these, or anywhere within them. */
export function within<Kind extends Expression["kind"]>(
  expressions: readonly Expression[],
  kind: Kind,
): ExpressionOf<Kind>[] {
  const found: ExpressionOf<Kind>[] = [];
  const isWanted = (e: Expression): e is ExpressionOf<Kind> => e.kind === kind;
  const note = (e: Expression): void => {
    if (isWanted(e)) found.push(e);
  };
  for (const e of expressions) visit(e, note);
  return found;
}

/** Every expression at the top of a rule: its steps, then its body. */
export function expressionsOf({ steps, body }: Pick<Rule, "steps" | "body">): Expression[] {
  if (body.kind === "repeat")
    return [...body.carried.map(({ value }) => value), body.run.formula, body.again.formula];
  const own =
    body.kind === "formula"
      ? [body.formula]
      : body.kind === "modifiers"
        ? body.modifiers.flatMap(({ when, add }) => [when, add])
        : body.outcomes.flatMap(({ when, sets }) => [when, ...sets.map(({ value }) => value)]);
  return [
    ...steps.map(({ formula }) => formula),
    ...requirementsOf({ body }).map(({ when }) => when),
    ...own.filter((e) => e !== undefined),
  ];
}

/** A rule's own requirements, and then those that it shares. */
export function requirementsOf({ body }: Pick<Rule, "body">): readonly Requirement[] {
  return body.kind === "repeat" ? [] : (body.requires ?? []);
}

/** Remembers an analysis of a part of the model, which never changes. */
export function memoised<Key extends object, T>(compute: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = compute(key)));
    return value;
  };
}

/** Whether working it out rolls dice. A step is rolled where it is declared, not where it is read. */
export function rolls(e: Expression): boolean {
  return (
    e.kind === "dice" ||
    e.kind === "roll" ||
    (e.kind === "builtin" && FUNCTIONS[e.name].rolls) ||
    (e.kind === "call" && e.callee.kind === "rule" && e.callee.rolls) ||
    partsOf(e).some(rolls)
  );
}

/** The steps that these expressions read, directly or through other steps, in the rule's order. */
export function stepsBehind(
  expressions: readonly Expression[],
  steps: Rule["steps"],
): Rule["steps"] {
  const read = new Set(within(expressions, "local").map(({ local }) => local));
  for (const step of steps.toReversed())
    if (read.has(step)) for (const { local } of within([step.formula], "local")) read.add(local);
  return steps.filter((step) => read.has(step));
}

/**
 * Text that is equal for expressions that must have equal values within one run of a rule.
 * Undefined where dice are rolled.
 */
export function identityOf(e: Expression): string | undefined {
  return rolls(e) ? undefined : spelled(e);
}

function spelled(e: Expression): string {
  const parts = partsOf(e).map(spelled).join();
  switch (e.kind) {
    case "literal":
      return JSON.stringify(e.value);
    case "constant":
      return `constant ${e.constant.name}`;
    case "preset":
      return `preset ${e.preset.record.name} ${e.preset.name}`;
    case "local":
      return e.local.kind === "item"
        ? `${e.local.name} ${e.local.source.span.start}`
        : e.local.name;
    case "unwrap":
      return parts;
    case "field":
      return `${parts}.${e.field.name}`;
    case "owned":
      return `owned (${parts}).${e.field.name}`;
    case "builtin":
      return `${e.name}(${parts})`;
    case "call":
      return `call ${e.callee.name} ${e.args.map(({ field }) => field.name).join()}(${parts})`;
    case "record":
      return `record ${e.sets.map(({ field }) => field.name).join()}(${parts})`;
    case "loop":
      return `loop ${e.gather}(${parts})`;
    default:
      return `${"operator" in e ? e.operator : e.kind}(${parts})`;
  }
}
