import { dieRulesOf, isCustom, keepingOf } from "../../../runtime/dice-term.js";
import { MOST_DICE, MOST_SIDES } from "../../../runtime/limits.js";
import type { DieRules } from "../../../runtime/roll.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import { lies, rangeOf } from "../../model/range.js";
import type { Ruleset } from "../../model/ruleset.js";
import { memoised } from "../../model/walk.js";
import { call, helper, js, type Code } from "../code.js";
import { declaration, type Declaration } from "../emitter.js";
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
  const fewestSides = explodes && !source.explodesOn ? 2 : 1;
  const sided = (e: Expression): Code => {
    const code = lies(rangeOf(e), fewestSides, MOST_SIDES)
      ? scope.lower(e)
      : call("dieSides", scope.lower(e), fewestSides, rule);
    return isCustom(source) && e.kind !== "literal"
      ? call("restingSides", code, rulesCode(source), rule)
      : code;
  };
  const args = [
    metered && count.kind !== "literal" ? call("payFor", counted(count), rule) : counted(count),
    sides ? sided(sides) : 3,
    ...(keep ? [quoted(keepingOf(keep)), counted(keep.count)] : []),
  ];
  return { kind: "dice", source, args, die: dieOf(source, scope.ruleset) };
}

function rulesCode(rules: DieRules): string {
  return JSON.stringify(dieRulesOf(rules));
}

const customDice = memoised<Ruleset, Map<string, Declaration>>(() => new Map());

/** The function for one die of a term. Equal custom dice share one, by which odds remember them. */
function dieOf(term: ExpressionOf<"dice">, ruleset: Ruleset): Code {
  if (term.sides === undefined) return helper("fudgeDie");
  if (!isCustom(term)) return helper(term.explodes ? "explodingDie" : "rollDie");
  const rules = rulesCode(term);
  const name = term.rerolls ? "rerolledDie" : term.explodes ? "bandedDie" : "digitDie";
  const value = js`/* @__PURE__ */ ${call("customDie", rules)}`;
  const declared =
    customDice(ruleset).get(rules) ??
    declaration("defaults", name, () => ({ kind: "constant", type: helper("Die"), value }));
  customDice(ruleset).set(rules, declared);
  return declared;
}
