import { mayCancelLarge, mayDrift } from "../../model/drift.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import { mayOverflow, rangeOf } from "../../model/range.js";
import { optional, present, type Type } from "../../model/type.js";
import { searchesLongList } from "../../model/work.js";
import { call, comparison, joined, not, helper, js, ts, type Code } from "../code.js";
import { rankOf } from "../enums.js";
import { typeOf } from "../types.js";
import { quoted } from "../values.js";
import { factor } from "./drift.js";
import type { Scope } from "./scope.js";

export function lowerArithmetic(e: ExpressionOf<"arithmetic">, scope: Scope): Code {
  const { operator, left, right } = e;
  const operand = (part: Expression): Code =>
    operator === "*" || operator === "/" ? factor(part, scope) : scope.lower(part);
  const a = operand(left);
  const b = operator === "/" ? divisor(right, scope) : operand(right);
  const code = mayCancelLarge(e)
    ? call(operator === "+" ? "plus" : "minus", a, b)
    : js`(${a} ${operator} ${b})`;
  return mayOverflow(e) ? call("exact", code, scope.rule) : code;
}

export function divisor(e: Expression, scope: Scope): Code {
  const { low, high } = rangeOf(e);
  const margin = mayDrift(e) ? 1e-9 : 0;
  const code = factor(e, scope);
  return low > margin || high < -margin ? code : call("nonZero", code, scope.rule);
}

/** A value that can be put in order: an enum value as its rank, and a number as it is. */
export function ranked(e: Expression, scope: Scope): Code {
  const code = scope.lower(e);
  return e.type.kind === "enum" ? js`${rankOf(e.type.enum)}(${code})` : code;
}

/** Whether `===` gives the right answer for values of this type. */
export function isExact(type: Type): boolean {
  return !["number", "dice", "list", "record"].includes(present(type).kind);
}

/** Whether an `==` or `!=` is written with JavaScript's own operator. */
export function isNativeEquality({ operator, left, right }: ExpressionOf<"compare">): boolean {
  if (operator !== "==" && operator !== "!=") return false;
  const withNone = [left, right].some(({ type }) => present(type).kind === "nothing");
  return withNone || (isExact(left.type) && isExact(right.type));
}

const MOST_NAMED = 2;

/** Where an input is compared with a value near one end of its enum: the few values that pass. */
export function valuesPassing({
  operator,
  left,
  right,
}: ExpressionOf<"compare">): string[] | undefined {
  if (left.type.kind !== "enum" || right.kind !== "literal" || !isInput(left)) return undefined;
  const values = [...left.type.enum.values.keys()];
  const at = values.findIndex((value) => value === right.value);
  const passing = {
    "<": values.slice(0, at),
    "<=": values.slice(0, at + 1),
    ">": values.slice(at + 1),
    ">=": values.slice(at),
    "==": [],
    "!=": [],
  }[operator];
  return passing.length > 0 && passing.length <= MOST_NAMED ? passing : undefined;
}

/** An input or a field of one can be read twice, since no pass makes it a draw. */
function isInput(e: Expression): boolean {
  return e.kind === "field" ? isInput(e.record) : e.kind === "local" && e.local.kind === "field";
}

export function lowerOtherwise({ left, right }: ExpressionOf<"otherwise">, scope: Scope): Code {
  const first: Code = { kind: "nullish", code: scope.lower(left) };
  // TypeScript refuses `??` after what looks, by its form alone, always or never null.
  const isPlain =
    left.kind === "field"
      ? left.field.type.kind === "optional" || left.field.default === undefined
      : ["local", "call", "constant"].includes(left.kind);
  const code = isPlain
    ? first
    : [ts`${helper("givenOr")}<${typeOf(optional(left.type))}>(`, first, ts`, null)`];
  return js`(${code} ?? ${scope.lower(right)})`;
}

export function lowerComparison(e: ExpressionOf<"compare">, scope: Scope): Code {
  const { operator, left, right } = e;
  if (isNativeEquality(e)) {
    const [a, b] = [scope.lower(left), scope.lower(right)];
    const testsAbsence = left.kind === "field" && right.kind === "literal" && right.value === null;
    return testsAbsence
      ? comparison({ kind: "nullish", code: a }, operator, b)
      : comparison(a, operator === "==" ? "===" : "!==", b);
  }
  if (operator === "==" || operator === "!=") {
    const equal = call("isEqual", factor(left, scope, true), factor(right, scope, true));
    return operator === "==" ? equal : not(equal);
  }
  const passing = valuesPassing(e);
  if (passing) {
    const tests = passing.map((value) => comparison(scope.lower(left), "===", quoted(value)));
    return js`(${joined(tests, " || ")})`;
  }
  const [a, b] = [ranked(left, scope), ranked(right, scope)];
  return isExact(left.type) && isExact(right.type)
    ? comparison(a, operator, b)
    : comparison(call("compare", a, b), operator, 0);
}

export function lowerMembership(e: ExpressionOf<"in">, scope: Scope): Code {
  const { left, right } = e;
  const item = scope.lower(left, true);
  if (right.kind === "range") {
    const test = left.type.kind === "integer" ? "isBetween" : "isWholeBetween";
    return call(test, item, scope.lower(right.left), scope.lower(right.right));
  }
  const items = scope.lower(right, true);
  const paid =
    scope.metered && searchesLongList(e) ? call("payTurns", items, 1, scope.rule) : items;
  const exact = isExact(left.type) && right.type.kind === "list" && isExact(right.type.of);
  return call(exact ? "isIn" : "isAmong", item, paid);
}
