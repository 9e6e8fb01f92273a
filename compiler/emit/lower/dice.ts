import { MOST_DICE, MOST_SIDES } from "../../../runtime/limits.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import { lies, rangeOf } from "../../model/range.js";
import { call, type Code } from "../code.js";
import { quoted } from "../values.js";
import type { Scope } from "./scope.js";

/** A roll, with what the runtime's functions take: count, sides and what to keep, or a notation. */
export function lowerDice(source: ExpressionOf<"dice" | "roll">, scope: Scope): Code {
  const { metered, rule } = scope;
  if (source.kind === "roll") {
    const text = scope.lower(source.operand);
    return { kind: "dice", source, args: [metered ? call("payForNotation", text, rule) : text] };
  }
  const { count, sides, explodes, keep } = source;
  const counted = (e: Expression): Code =>
    lies(rangeOf(e), 0, MOST_DICE) ? scope.lower(e) : call("diceCount", scope.lower(e), rule);
  const fewestSides = explodes ? 2 : 1;
  const sided = (e: Expression): Code =>
    lies(rangeOf(e), fewestSides, MOST_SIDES)
      ? scope.lower(e)
      : call("dieSides", scope.lower(e), fewestSides, rule);
  const args = [
    metered && count.kind !== "literal" ? call("payFor", counted(count), rule) : counted(count),
    sides ? sided(sides) : 3,
    ...(keep ? [quoted(keep.end), counted(keep.count)] : []),
  ];
  return { kind: "dice", source, args };
}

/** The runtime's function for one die of a term. */
export function dieKind({
  sides,
  explodes,
}: ExpressionOf<"dice">): "fudgeDie" | "explodingDie" | "rollDie" {
  if (sides === undefined) return "fudgeDie";
  return explodes ? "explodingDie" : "rollDie";
}
