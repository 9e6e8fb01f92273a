import { dieRulesOf } from "../../runtime/dice-term.js";
import { facesWithin, flawOf } from "../../runtime/faces.js";
import { MOST_DICE, MOST_SIDES } from "../../runtime/limits.js";
import type { Expression } from "../model/expression.js";
import { INTEGER, listOf } from "../model/type.js";
import { PLAIN } from "../model/unit.js";
import { textOf } from "../source/span.js";
import { fail } from "../source/stop.js";
import type { SyntaxOf } from "../syntax/ast.js";
import type { Scope } from "./expression.js";
import { inUnit } from "./units.js";

export function checkDice(syntax: SyntaxOf<"dice">, faces: boolean, scope: Scope): Expression {
  const { explodes, explodesOn, rerolls, digits, span } = syntax;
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
    ...syntax.keep,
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
  if (rerolls && sides === undefined)
    impossible("`dF` is not rerolled", "Reroll a d3, and take 2 from each die.");
  if (explodes && sides === undefined) impossible("`dF` does not explode", "Drop the `!`.");
  if (written(count) > MOST_DICE) overLimit("dice in a term", MOST_DICE);
  if (written(sides) > MOST_SIDES) overLimit("the sides of a die", MOST_SIDES);
  // Sides that are worked out may be any number.
  const most = written(sides) || MOST_SIDES;
  if ([rerolls, explodesOn].some((band) => band && facesWithin(band, most, digits) === 0))
    impossible("the die has none of those faces", "Write the lower end first, as in `(1-2)`.");
  const flaw = written(sides) > 0 ? flawOf(most, syntax) : undefined;
  if (flaw) impossible(flaw, most === 1 ? "Give it more sides." : "Name fewer faces.");
  return {
    kind: "dice",
    ...dieRulesOf(syntax),
    count,
    sides,
    keep,
    faces,
    type: faces ? listOf(INTEGER) : INTEGER,
    span,
  };
}
