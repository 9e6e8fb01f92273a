import type { Expression, ExpressionOf, Local } from "../../model/expression.js";
import type { Step } from "../../model/ruleset.js";
import { present } from "../../model/type.js";
import { partsOf } from "../../model/walk.js";
import { factOf, factsOf, rulesOut, subjectOf, type Facts } from "./facts.js";
import { isNativeEquality, valuesPassing } from "./operators.js";

// A rule may ask what an earlier test has already answered, as when two outcomes share a line. The
// code is right, but TypeScript narrows a value at each test, and then refuses the second one. This
// analysis follows its narrowing, and finds the few values that must be cast to their whole type.

/** Expressions in the order that a function works them out. */
export interface Flow {
  readonly early?: readonly Step[];
  readonly requires?: readonly Expression[];
  readonly steps?: readonly Step[];
  /** The first case whose condition holds is taken. */
  readonly cases: readonly { readonly when?: Expression; readonly values: readonly Expression[] }[];
}

export function expressionsToWiden({
  early = [],
  requires = [],
  steps = [],
  cases,
}: Flow): Set<Expression> {
  const analysis = new Narrowing();
  for (const step of early) analysis.declare(step, []);
  for (const when of requires) analysis.walk(when, []);
  let facts: Facts = [];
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
  /**
   * Records that might be narrowed to `never`, whose fields could then not be read. Every test of
   * one is cast, since a test of a cast narrows nothing.
   */
  readonly #contradicted = new Set<string>();
  /** Steps whose values TypeScript sees through, as it does `const two = 2`. */
  readonly #narrowSteps = new Set<Local>();

  widened(): Set<Expression> {
    for (const [subject, operand] of this.#tested)
      if (this.#contradicted.has(subject)) this.#widened.add(operand);
    return this.#widened;
  }

  declare(step: Step, facts: Facts): void {
    if (this.walk(step.formula, facts)) return;
    const mayBeAbsentRecord = step.type.kind === "optional" && step.type.of.kind === "record";
    if (mayBeAbsentRecord) this.#widened.add(step.formula);
    else this.#narrowSteps.add(step);
  }

  assume(facts: Facts, more: Facts): Facts {
    const all = [...facts];
    for (const fact of more) {
      if (fact.variants !== undefined) {
        const known = all.filter(({ subject }) => subject === fact.subject);
        const exhausted = known.length + 1 >= fact.variants && !fact.equal;
        if (exhausted || rulesOut(known, fact)) this.#contradicted.add(fact.subject);
      }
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
        const left = this.walk(e.left, facts);
        const absent = factOf(e.left, "null", true);
        if (absent) this.#tested.push([absent.subject, e.left]);
        return this.walk(e.right, absent ? this.assume(facts, [absent]) : facts) || left;
      }
      case "loop":
        this.walk(e.source, facts);
        if (e.filter) this.walk(e.filter, facts);
        this.walk(e.body, e.filter ? given(e.filter, true) : facts);
        return true;
      case "compare":
        if (valuesPassing(e)) this.#operand(e.left, e.left, facts);
        else if (isNativeEquality(e)) this.#compare(e, facts);
        else break;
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
    // A literal can be compared with anything whose type is whole.
    if (!isScalar(left) || isScalar(right)) this.#operand(left, right, facts);
    if (!isScalar(right)) this.#operand(right, left, facts);
  }

  #operand(e: Expression, other: Expression, facts: Facts): void {
    const value = other.kind === "literal" ? JSON.stringify(other.value) : undefined;
    const fact = factOf(e, value, true);
    // What is known of a subject is weighed below, where it is plain which values it rules out.
    const isWhole = this.walk(
      e,
      fact ? facts.filter(({ subject }) => subject !== fact.subject) : facts,
    );
    if (fact) this.#tested.push([fact.subject, e]);
    // Anything but a list or a record that is written out may be compared with null.
    if (value === "null" && (fact || isWhole)) return;
    const isRuledOut =
      fact &&
      rulesOut(
        facts.filter(({ subject }) => subject === fact.subject),
        fact,
      );
    // A boolean is also narrowed wherever it is a condition.
    if (!isWhole || isRuledOut || present(e.type).kind === "boolean") this.#widened.add(e);
  }
}

function isScalar(e: Expression): boolean {
  return e.kind === "literal" && !Array.isArray(e.value);
}
