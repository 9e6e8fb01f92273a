import type { Expression } from "../../model/expression.js";
import { present } from "../../model/type.js";
import { identityOf, within } from "../../model/walk.js";
import { isNativeEquality, valuesPassing } from "./operators.js";

/** Something that TypeScript learns of a variable, or of a field of one, from a test. */
export interface Fact {
  readonly subject: string;
  /** The literal that it is or is not, as JSON. With none, it is narrowed in some other way. */
  readonly value?: string;
  readonly equal: boolean;
  /** Set for a record: how many different values it can be told not to be, before none is left. */
  readonly variants?: number;
}

export type Facts = readonly Fact[];

/** TypeScript follows a condition through this many constants that stand for others. */
const DEEPEST_ALIAS = 5;

/** Whether what is known of a subject may leave no way for `fact` to be true. */
export function rulesOut(known: Facts, fact: Fact): boolean {
  return known.some(({ value, equal }) => {
    // That it is not null leaves every other value.
    if (value === "null" && !equal) return fact.value === "null" && fact.equal;
    if (value === undefined || fact.value === undefined) return true;
    return equal && fact.equal
      ? value !== fact.value
      : equal !== fact.equal && value === fact.value;
  });
}

function isResult({ type }: Expression): boolean {
  const inner = present(type);
  return inner.kind === "record" && inner.record.origin === "result";
}

/** What TypeScript narrows when `e` is tested. A result is a union, and is narrowed by its fields. */
export function subjectOf(e: Expression): string | undefined {
  if (e.kind === "unwrap") return subjectOf(e.operand);
  if (e.kind === "local") return e.local.name;
  if (e.kind === "constant" || e.kind === "preset") return identityOf(e);
  if (e.kind !== "field") return undefined;
  const holder = subjectOf(e.record);
  return holder === undefined || isResult(e.record) ? holder : `${holder}.${e.field.name}`;
}

/** That `e` is a value, or is not. Undefined where it is nothing that TypeScript narrows. */
export function factOf(e: Expression, value: string | undefined, equal: boolean): Fact | undefined {
  const subject = subjectOf(e);
  if (subject === undefined) return undefined;
  if (e.kind === "unwrap") return factOf(e.operand, value, equal);
  if (e.kind !== "field" || !isResult(e.record))
    return {
      subject,
      value,
      equal,
      variants: present(e.type).kind === "record" ? Infinity : undefined,
    };
  return e.field.name === "outcome" && e.type.kind === "enum"
    ? { subject, value, equal, variants: e.type.enum.values.size }
    : { subject, equal, variants: Infinity };
}

/** What TypeScript learns where a condition holds, or where it does not. */
export function factsOf(e: Expression, holds: boolean, depth = 0): Facts {
  switch (e.kind) {
    case "not":
      return factsOf(e.operand, !holds, depth);
    case "local":
      return e.local.kind === "step" && depth < DEEPEST_ALIAS
        ? factsOf(e.local.formula, holds, depth + 1)
        : [];
    case "compare": {
      // Such a test narrows its input to values that no one literal describes.
      if (valuesPassing(e))
        return [factOf(e.left, undefined, holds)].filter((fact) => fact !== undefined);
      if (!isNativeEquality(e)) return [];
      const equal = holds === (e.operator === "==");
      const about = (operand: Expression, other: Expression): Fact | undefined =>
        factOf(operand, other.kind === "literal" ? JSON.stringify(other.value) : undefined, equal);
      return [about(e.left, e.right), about(e.right, e.left)].filter((fact) => fact !== undefined);
    }
    case "logic": {
      const [left, right] = [factsOf(e.left, holds, depth), factsOf(e.right, holds, depth)];
      if (holds === (e.operator === "and")) return [...left, ...right];
      // Either side may have decided, so only what both narrow is narrowed, unless one is constant.
      const subjects = new Map([...left, ...right].map((fact) => [fact.subject, fact]));
      const hasConstant =
        subjects.size > 0 && within([e], "literal").some(({ type }) => type.kind === "boolean");
      const inBoth = ({ subject }: Fact): boolean =>
        [left, right].every((facts) => facts.some((fact) => fact.subject === subject));
      return [...subjects.values()]
        .filter((fact) => hasConstant || inBoth(fact))
        .map(({ subject, equal, variants }) => ({ subject, equal, variants }));
    }
    default:
      return [];
  }
}
