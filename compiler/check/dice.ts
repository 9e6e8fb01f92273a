import { MOST_DICE, MOST_SIDES } from "../../runtime/limits.js";
import { isNotation, parseNotation } from "../../runtime/notation.js";
import { explodingDie, fudgeDie } from "../../runtime/roll.js";
import type { Expression } from "../model/expression.js";
import { DICE, INTEGER, listOf } from "../model/type.js";
import { textOf, type Span } from "../source/span.js";
import { fail } from "../source/stop.js";
import type { Syntax, SyntaxOf } from "../syntax/ast.js";
import type { Scope } from "./expression.js";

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
  const count = scope.require(syntax.count, INTEGER);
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
  const value = notationOf(syntax);
  return isNotation(value) ? { kind: "literal", value, type: DICE, span: syntax.span } : undefined;
}

function notationOf(syntax: Syntax): string {
  const NOT_NOTATION = "?";
  const digits = (part: Syntax): string =>
    part.kind === "number" ? String(part.value) : NOT_NOTATION;
  if (syntax.kind === "binary" && syntax.right.kind !== "binary") {
    return `${notationOf(syntax.left)}${syntax.operator}${notationOf(syntax.right)}`;
  }
  if (syntax.kind !== "dice") return digits(syntax);
  const { count, sides, explodes, keep } = syntax;
  const kept = keep ? `k${keep.end[0]}${digits(keep.count)}` : "";
  return `${digits(count)}d${sides ? digits(sides) : "F"}${explodes ? "!" : ""}${kept}`;
}

/** `roll(x)`. Dice that are known now become plain terms, so that no text is read at run time. */
export function rolled(operand: Expression, span: Span): Expression {
  const text =
    operand.kind === "constant"
      ? operand.constant.value
      : operand.kind === "literal"
        ? operand.value
        : undefined;
  if (typeof text !== "string") return { kind: "roll", operand, type: INTEGER, span };
  const { terms, bonus } = parseNotation(text)!;
  const number = (value: number): Expression => ({ kind: "literal", value, type: INTEGER, span });
  const signed = terms.map(({ sign, count, sides, kind, end, keep }): [number, Expression] => [
    sign,
    {
      kind: "dice",
      count: number(count),
      sides: kind === fudgeDie ? undefined : number(sides),
      explodes: kind === explodingDie,
      keep: keep < count ? { end, count: number(keep) } : undefined,
      faces: false,
      type: INTEGER,
      span,
    },
  ]);
  if (bonus !== 0 || signed.length === 0) signed.push([bonus, number(Math.abs(bonus))]);
  const [sign, first] = signed[0]!;
  return signed.slice(1).reduce<Expression>(
    (left, [termSign, right]) => ({
      kind: "arithmetic",
      operator: termSign < 0 ? "-" : "+",
      left,
      right,
      type: INTEGER,
      span,
    }),
    sign < 0 ? { kind: "negate", operand: first, type: INTEGER, span } : first,
  );
}
