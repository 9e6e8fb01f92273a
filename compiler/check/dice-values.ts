import { tidy } from "../../runtime/arithmetic.js";
import { bonusOf, diceOf, leastOf, meanOf, mostOf } from "../../runtime/dice-figures.js";
import { dieRulesOf, suffixOf } from "../../runtime/dice-term.js";
import { isRuleError } from "../../runtime/errors.js";
import { isNotation, notationOf } from "../../runtime/notation.js";
import type { Notation, NotationDice } from "../../runtime/notation.js";
import type { Value } from "../../runtime/value.js";
import { FUNCTIONS, type Builtin } from "../model/builtins.js";
import type { Expression } from "../model/expression.js";
import { DICE, INTEGER, listOf } from "../model/type.js";
import type { Reporter } from "../source/diagnostic.js";
import type { Span } from "../source/span.js";
import { fail } from "../source/stop.js";
import type { ArithmeticOperator, Syntax } from "../syntax/ast.js";

// Values of type `dice`. Those that are known now are taken apart now, so that they cost nothing.

/** `2d6 + 1` as a value of type `dice`, where it is made of nothing but dice and numbers. */
export function diceValue(syntax: Syntax): Expression | undefined {
  const value = textOfDice(syntax);
  return isNotation(value) ? { kind: "literal", value, type: DICE, span: syntax.span } : undefined;
}

function textOfDice(syntax: Syntax): string {
  const tight = (part: Syntax, bare: readonly string[]): string =>
    bare.includes(part.kind === "binary" ? part.operator : part.kind)
      ? textOfDice(part)
      : `(${textOfDice(part)})`;
  const operand = (part: Syntax): string => tight(part, ["number", "dice", "*"]);
  const amount = (part: Syntax): string => tight(part, ["number"]);
  switch (syntax.kind) {
    case "number":
      return String(syntax.value);
    case "unary":
      return syntax.operator + operand(syntax.operand);
    case "binary": {
      const { left, operator, right } = syntax;
      return (operator === "*" ? operand : textOfDice)(left) + operator + operand(right);
    }
    case "dice": {
      const { count, sides, keep, digits } = syntax;
      const shape = sides ? amount(sides) : "F";
      // A die of 66 sides keeps the brackets that tell it from a d66.
      const die = /^666?$/.test(shape) && digits === undefined ? `(${shape})` : shape;
      const kept = keep ? `${keep.drops ? "d" : "k"}${keep.end[0]}${amount(keep.count)}` : "";
      const rolls = digits !== undefined && amount(count) === "1" ? "" : amount(count);
      return `${rolls}d${die}${suffixOf(syntax)}${kept}`;
    }
    default:
      return "?";
  }
}

function knownText(e: Expression): string | undefined {
  const value = e.kind === "constant" ? e.constant.value : e.kind === "literal" ? e.value : null;
  return e.type.kind === "dice" && typeof value === "string" ? value : undefined;
}

/** Keeps the link to a constant, so that prose which quotes it holds for any dice. */
function folded(call: Expression, operand: Expression, result: Expression): Expression {
  return operand.kind === "constant" ? { ...result, foldedFrom: call } : result;
}

/** `roll(x)`. */
export function rolled(operand: Expression, span: Span): Expression {
  const text = knownText(operand);
  const call: Expression = { kind: "roll", operand, type: INTEGER, span };
  return text === undefined ? call : folded(call, operand, spelledOut(notationOf(text), span));
}

/** `faces(x)`. Undefined unless `x` is known to be one term of dice. */
export function facesOfKnown(operand: Expression, span: Span): Expression | undefined {
  const term = rolled(operand, span);
  if (term.kind !== "dice") return undefined;
  const type = listOf(INTEGER);
  const call: Expression = { kind: "list", items: [term], type, span };
  return folded(call, operand, { ...term, faces: true, type });
}

const FIGURES: Partial<Record<Builtin, (text: string, rule: string) => Value>> = {
  least: leastOf,
  most: mostOf,
  mean: (text, rule) => tidy(meanOf(text, rule)),
  dice_of: diceOf,
  bonus_of: bonusOf,
};

/** `max(x)`, `mean(x)` and their kin. */
export function checkDiceFunction(
  name: Builtin,
  operand: Expression,
  span: Span,
  reporter: Reporter,
): Expression {
  const { gives = "integer", usage } = FUNCTIONS[name];
  const typed = { type: { kind: gives }, span };
  const text = knownText(operand);
  try {
    const value = text === undefined ? undefined : FIGURES[name]?.(text, "It");
    const call: Expression = { kind: "builtin", name, args: [operand], ...typed };
    return value === undefined ? call : folded(call, operand, { kind: "literal", value, ...typed });
  } catch (error) {
    if (!isRuleError(error)) throw error;
    return fail(reporter, "no-such-figure", span, { usage, reason: error.message });
  }
}

/** A value of type `dice` as the formula that it spells. */
function spelledOut({ terms, bonus }: Notation, span: Span): Expression {
  const typed = { type: INTEGER, span };
  const number = (value: number): Expression => ({ kind: "literal", value, ...typed });
  const join = (left: Expression, operator: ArithmeticOperator, right: Expression): Expression => ({
    kind: "arithmetic",
    operator,
    left,
    right,
    ...typed,
  });
  const spelled = (part: Notation | NotationDice): Expression =>
    "terms" in part
      ? spelledOut(part, span)
      : {
          kind: "dice",
          ...dieRulesOf(part),
          count: spelled(part.count),
          sides: part.sides && spelled(part.sides),
          keep: part.keep && { ...part.keep, count: spelled(part.keep.count) },
          faces: false,
          ...typed,
        };
  const products = terms.map(({ factor, parts }) => {
    const factors = [
      ...parts.map(spelled),
      ...(factor ** 2 === 1 ? [] : [number(Math.abs(factor))]),
    ];
    return { negative: factor < 0, value: factors.reduce((left, right) => join(left, "*", right)) };
  });
  const [first, ...rest] = products;
  if (first === undefined) return number(bonus);
  if (bonus !== 0) rest.push({ negative: bonus < 0, value: number(Math.abs(bonus)) });
  return rest.reduce<Expression>(
    (left, { negative, value }) => join(left, negative ? "-" : "+", value),
    first.negative ? { kind: "negate", operand: first.value, ...typed } : first.value,
  );
}
