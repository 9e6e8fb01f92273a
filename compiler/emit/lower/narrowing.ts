import type { Expression, ExpressionOf, Local } from "../../model/expression.js";
import type { Step } from "../../model/ruleset.js";
import { present } from "../../model/type.js";
import { identityOf, partsOf, within } from "../../model/walk.js";
import { isNativeEquality } from "./operators.js";

// A rule may ask what an earlier test has already answered, as when two outcomes share a line. The
// code is right, but TypeScript narrows a value at each test, and then refuses the second one. This
// analysis follows its narrowing, and finds the few values that must be cast to their whole type.
// A test of a cast narrows nothing.

/** Expressions in the order that a function works them out. */
export interface Flow {
  readonly early?: readonly Step[];
  /** What follows runs only where all of these hold. */
  readonly requires?: readonly Expression[];
  readonly steps?: readonly Step[];
  /** The first case whose condition holds is taken. */
  readonly cases: readonly { readonly when?: Expression; readonly values: readonly Expression[] }[];
}

/** That a subject is not this literal or, with none given, that it is narrowed in some other way. */
interface Fact {
  readonly subject: string;
  readonly excluded?: string;
  /** How many exclusions leave nothing of a result, whose fields then cannot be read. */
  readonly outcomes?: number;
}

type Facts = readonly Fact[];

/** TypeScript follows a condition through this many constants that stand for others. */
const DEEPEST_ALIAS = 5;

export function expressionsToWiden({
  early = [],
  requires = [],
  steps = [],
  cases,
}: Flow): Set<Expression> {
  const analysis = new Narrowing();
  for (const step of early) analysis.declare(step, []);
  for (const when of requires) analysis.walk(when, []);
  let facts = analysis.assume(
    [],
    requires.flatMap((when) => factsOf(when, true)),
  );
  for (const step of steps) analysis.declare(step, facts);
  for (const { when, values } of cases) {
    if (when) analysis.walk(when, facts);
    const inside = when ? analysis.assume(facts, factsOf(when, true)) : facts;
    for (const value of values) analysis.walk(value, inside);
    if (when) facts = analysis.assume(facts, factsOf(when, false));
  }
  return analysis.widened();
}

class Narrowing {
  readonly #widened = new Set<Expression>();
  readonly #tested: [subject: string, operand: Expression][] = [];
  /** Subjects that are tested in ways that may contradict each other. */
  readonly #contested = new Set<string>();
  /** Steps whose values TypeScript sees through, as it does `const two = 2`. */
  readonly #narrowSteps = new Set<Local>();

  widened(): Set<Expression> {
    for (const [subject, operand] of this.#tested)
      if (this.#contested.has(subject)) this.#widened.add(operand);
    return this.#widened;
  }

  declare(step: Step, facts: Facts): void {
    if (!this.walk(step.formula, facts)) this.#narrowSteps.add(step);
  }

  assume(facts: Facts, more: Facts): Facts {
    const all = [...facts];
    for (const fact of more) {
      if (this.#contested.has(fact.subject)) continue;
      const known = all.filter(({ subject }) => subject === fact.subject);
      if (contradicts(known, fact) || known.length + 1 === fact.outcomes)
        this.#contested.add(fact.subject);
      all.push(fact);
    }
    return all;
  }

  /** Notes the tests within an expression. It gives whether TypeScript sees its whole type. */
  walk(e: Expression, facts: Facts): boolean {
    const given = (condition: Expression, holds: boolean): Facts =>
      this.assume(facts, factsOf(condition, holds));
    switch (e.kind) {
      case "if": {
        this.walk(e.condition, facts);
        const yes = this.walk(e.yes, given(e.condition, true));
        return this.walk(e.no, given(e.condition, false)) || yes;
      }
      case "logic":
        this.walk(e.left, facts);
        this.walk(e.right, given(e.left, e.operator === "and"));
        return false;
      case "otherwise": {
        const subject = subjectOf(e.left);
        const left = this.walk(e.left, facts);
        if (subject !== undefined) this.#noteTest(subject, e.left);
        const absent = subject === undefined ? facts : this.assume(facts, [{ subject }]);
        return this.walk(e.right, absent) || left;
      }
      case "loop":
        this.walk(e.source, facts);
        if (e.filter) this.walk(e.filter, facts);
        this.walk(e.body, e.filter ? given(e.filter, true) : facts);
        return true;
      case "compare":
        if (!isNativeEquality(e)) break;
        this.#compare(e, facts);
        return true;
    }
    const parts = partsOf(e).map((part) => this.walk(part, facts));
    if (["literal", "negate", "not", "list", "record"].includes(e.kind)) return false;
    // These may give an operand as it stands.
    if (e.kind === "unwrap" || e.kind === "builtin") return parts.some(Boolean) || parts.length > 1;
    if (e.kind === "local" && this.#narrowSteps.has(e.local)) return false;
    const subject = facts.length > 0 ? subjectOf(e) : undefined;
    return !facts.some((fact) => fact.subject === subject);
  }

  #compare({ left, right }: ExpressionOf<"compare">, facts: Facts): void {
    const operand = (e: Expression, other: Expression): void => {
      const isWhole = this.walk(e, facts);
      const subject = subjectOf(e);
      // A literal can be compared with anything whose type is whole.
      if (e.kind === "literal" && other.kind !== "literal" && !Array.isArray(e.value)) return;
      if (e === right && e.kind === "literal" && !Array.isArray(e.value)) return;
      // A boolean is also narrowed wherever it is a condition.
      if (present(e.type).kind === "boolean" && !isNone(other)) this.#widened.add(e);
      else if (subject === undefined) {
        if (!isWhole) this.#widened.add(e);
      } else {
        this.#noteTest(subject, e);
        const known = facts.filter((fact) => fact.subject === subject);
        if (contradicts(known, exclusion(subject, e, other))) this.#contested.add(subject);
      }
    };
    operand(left, right);
    operand(right, left);
  }

  #noteTest(subject: string, e: Expression): void {
    this.#tested.push([subject, e]);
    const held = e.kind === "unwrap" ? e.operand : e;
    if (held.kind === "local" && held.local.kind === "step" && this.#narrowSteps.has(held.local))
      this.#widened.add(held.local.formula);
  }
}

function isNone(e: Expression): boolean {
  return e.kind === "literal" && e.value === null;
}

/** Only exclusions of different values, and repeated tests for none, are sure to agree. */
function contradicts(known: Facts, { excluded }: Fact): boolean {
  return known.some(
    (fact) =>
      fact.excluded === undefined ||
      (fact.excluded !== "null" && (excluded === undefined || fact.excluded === excluded)),
  );
}

function isResult({ type }: Expression): boolean {
  const inner = present(type);
  return inner.kind === "record" && inner.record.origin === "result";
}

/** What TypeScript narrows when `e` is tested. A result is a union, and is narrowed by its fields. */
function subjectOf(e: Expression): string | undefined {
  if (e.kind === "unwrap") return subjectOf(e.operand);
  if (e.kind === "local") return e.local.name;
  if (e.kind === "constant" || e.kind === "preset") return identityOf(e);
  if (e.kind !== "field") return undefined;
  const holder = subjectOf(e.record);
  return holder === undefined || isResult(e.record) ? holder : `${holder}.${e.field.name}`;
}

/** What is learnt of `e` where it differs from `other`. */
function exclusion(subject: string, e: Expression, other: Expression): Fact {
  if (other.kind !== "literal") return { subject };
  const excluded = JSON.stringify(other.value);
  if (e.kind !== "field" || !isResult(e.record)) return { subject, excluded };
  if (e.field.name !== "outcome" || e.type.kind !== "enum") return { subject };
  return { subject, excluded, outcomes: e.type.enum.values.size };
}

/** What TypeScript learns where a condition holds, or where it does not. */
function factsOf(e: Expression, holds: boolean, depth = 0): Facts {
  switch (e.kind) {
    case "not":
      return factsOf(e.operand, !holds, depth);
    case "local":
      return e.local.kind === "step" && depth < DEEPEST_ALIAS
        ? factsOf(e.local.formula, holds, depth + 1)
        : [];
    case "compare": {
      if (!isNativeEquality(e)) return [];
      const differs = holds === (e.operator === "!=");
      const about = (operand: Expression, other: Expression): Facts => {
        const subject = subjectOf(operand);
        if (subject === undefined) return [];
        return [differs ? exclusion(subject, operand, other) : { subject }];
      };
      return [...about(e.left, e.right), ...about(e.right, e.left)];
    }
    case "logic": {
      const [left, right] = [factsOf(e.left, holds, depth), factsOf(e.right, holds, depth)];
      if (holds === (e.operator === "and")) return [...left, ...right];
      // Either side may have decided, so only what both narrow is narrowed, unless one is constant.
      const subjects = new Set([...left, ...right].map(({ subject }) => subject));
      const isConstant =
        subjects.size > 0 && within([e], "literal").some(({ type }) => type.kind === "boolean");
      const inBoth = (subject: string): boolean =>
        [left, right].every((facts) => facts.some((fact) => fact.subject === subject));
      return [...subjects]
        .filter((each) => isConstant || inBoth(each))
        .map((subject) => ({ subject }));
    }
    default:
      return [];
  }
}
