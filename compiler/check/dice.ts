import { MOST_DICE, MOST_SIDES } from "../../runtime/limits.js";
import { isNotation, notationOf } from "../../runtime/notation.js";
import { explodingDie, fudgeDie } from "../../runtime/roll.js";
import type { Expression } from "../model/expression.js";
import { DICE, INTEGER, listOf } from "../model/type.js";
import { PLAIN } from "../model/unit.js";
import { textOf, type Span } from "../source/span.js";
import { fail } from "../source/stop.js";
import type { Syntax, SyntaxOf } from "../syntax/ast.js";
import type { Scope } from "./expression.js";
import { inUnit } from "./units.js";

export function checkDice(syntax: SyntaxOf<"dice">, faces: boolean, scope: Scope): Expression {
  const { explodes, span } = syntax;
  const { reporter } = scope.context;
  if (scope.context.callables.has("d") && textOf(span).startsWith("d(")) {
    fail(reporter, "ambiguous-name", span, {
      name: "d",
      meanings: "a die, or the rule or table of that name",
      hint: "Write `1d(...)` for the die, or rename the other.",
    });
  }
  const count = inUnit(scope.require(syntax.count, INTEGER), PLAIN, reporter);
  const sides = syntax.sides && scope.require(syntax.sides, INTEGER);
  const keep = syntax.keep && {
    end: syntax.keep.end,
    count: scope.require(syntax.keep.count, INTEGER),
  };
  const written = (e: Expression | undefined): number =>
    e?.kind === "literal" ? Number(e.value) : NaN;
  const impossible = (problem: string, hint: string): never =>
    fail(reporter, "impossible-dice", span, { problem, hint });
  const overLimit = (what: string, limit: number): never =>
    fail(reporter, "over-limit", span, { what, limit, hint: "Roll fewer or smaller dice." });
  if (syntax.digits !== undefined) {
    const sixes = "6".repeat(syntax.digits);
    if (written(count) === 1 && !explodes && !keep && !faces) return spelledOut(`d${sixes}`, span);
    impossible(
      `a \`d${sixes}\` is a d6 for each digit, and is rolled alone`,
      `Write each roll by itself, as in \`d${sixes} + d${sixes}\`. A die of ${sixes} sides is \`d(${sixes})\`.`,
    );
  }
  if (written(count) < 0 || written(keep?.count) < 0)
    impossible("their number is negative", "To subtract them, write `- 2d6`.");
  if (written(sides) < 1)
    impossible(
      "a die needs at least one side",
      "Give the number of sides after the `d`, as in `d6`.",
    );
  if (explodes && written(sides) === 1) impossible("a d1 would explode for ever", "Drop the `!`.");
  if (explodes && sides === undefined) impossible("`dF` does not explode", "Drop the `!`.");
  if (written(count) > MOST_DICE) overLimit("dice in a term", MOST_DICE);
  if (written(sides) > MOST_SIDES) overLimit("the sides of a die", MOST_SIDES);
  return {
    kind: "dice",
    count,
    sides,
    explodes,
    keep,
    faces,
    type: faces ? listOf(INTEGER) : INTEGER,
    span,
  };
}

/** `2d6 + 1` as a value of type `dice`, where it is made of nothing but plain dice and numbers. */
export function diceValue(syntax: Syntax): Expression | undefined {
  const value = textOfDice(syntax);
  return isNotation(value) ? { kind: "literal", value, type: DICE, span: syntax.span } : undefined;
}

function textOfDice(syntax: Syntax): string {
  const NOT_NOTATION = "?";
  const number = (part: Syntax): string =>
    part.kind === "number" ? String(part.value) : NOT_NOTATION;
  if (syntax.kind === "binary" && syntax.right.kind !== "binary") {
    return `${textOfDice(syntax.left)}${syntax.operator}${textOfDice(syntax.right)}`;
  }
  if (syntax.kind !== "dice") return number(syntax);
  const { count, sides, explodes, keep, digits } = syntax;
  const shape = sides ? number(sides) : "F";
  // A die of 66 sides keeps the brackets that tell it from a d66.
  const die = /^666?$/.test(shape) && digits === undefined ? `(${shape})` : shape;
  const kept = keep ? `k${keep.end[0]}${number(keep.count)}` : "";
  const rolls = digits !== undefined && number(count) === "1" ? "" : number(count);
  return `${rolls}d${die}${explodes ? "!" : ""}${kept}`;
}

/** `roll(x)`. Dice that are known now become plain terms, so that no text is read at run time. */
export function rolled(operand: Expression, span: Span): Expression {
  const text =
    operand.kind === "constant"
      ? operand.constant.value
      : operand.kind === "literal"
        ? operand.value
        : undefined;
  return typeof text === "string"
    ? spelledOut(text, span)
    : { kind: "roll", operand, type: INTEGER, span };
}

/** A value of type `dice` as a sum of terms. */
function spelledOut(text: string, span: Span): Expression {
  const { terms, bonus } = notationOf(text);
  const typed = { type: INTEGER, span };
  const number = (value: number): Expression => ({ kind: "literal", value, ...typed });
  const parts: { readonly negative: boolean; readonly value: Expression }[] = [];
  let higherDigits: Expression | undefined;
  let sixes = "6";
  for (const { factor, count, sides, kind, end, keep } of terms) {
    let value: Expression = {
      kind: "dice",
      count: number(count),
      sides: kind === fudgeDie ? undefined : number(sides),
      explodes: kind === explodingDie,
      keep: keep < count ? { end, count: number(keep) } : undefined,
      faces: false,
      ...typed,
    };
    if (higherDigits) {
      const left: Expression = {
        kind: "arithmetic",
        operator: "*",
        left: higherDigits,
        right: number(10),
        ...typed,
      };
      sixes += "6";
      value = {
        kind: "arithmetic",
        operator: "+",
        left,
        right: value,
        notation: `d${sixes}`,
        ...typed,
      };
    }
    // The digits of a d66 come highest first, and the last has a factor of 1.
    if (Math.abs(factor) > 1) higherDigits = value;
    else {
      parts.push({ negative: factor < 0, value });
      [higherDigits, sixes] = [undefined, "6"];
    }
  }
  const flat = { negative: bonus < 0, value: number(Math.abs(bonus)) };
  const [first = flat, ...rest] = bonus === 0 ? parts : [...parts, flat];
  return rest.reduce<Expression>(
    (left, { negative, value: right }) => ({
      kind: "arithmetic",
      operator: negative ? "-" : "+",
      left,
      right,
      ...typed,
    }),
    first.negative ? { kind: "negate", operand: first.value, ...typed } : first.value,
  );
}
