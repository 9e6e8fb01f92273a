import type { Expression } from "../model/expression.js";
import { within } from "./brackets.js";
import { builtinPhrase } from "./builtins.js";
import { comparisonPhrase, membershipPhrase, parityPhrase } from "./comparison.js";
import { loopCondition } from "./loops.js";
import { flagPhrase } from "./names.js";
import { BINDS, logic, message, operandsOf, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { casesOf } from "./quantity.js";

/** A yes-or-no expression as a statement. A "not" is carried inward until a verb can take it. */
export function conditionPhrase(
  phraser: Phraser,
  expression: Expression,
  negated: boolean,
): Phrase {
  const part = (operand: Expression): Phrase => phraser.condition(operand, negated);
  switch (expression.kind) {
    case "not":
      return phraser.condition(expression.operand, !negated);
    case "logic":
      return logic((expression.operator === "and") === negated ? "or" : "and", [
        part(expression.left),
        part(expression.right),
      ]);
    case "compare":
      return comparisonPhrase(phraser, expression, negated);
    case "in":
      return membershipPhrase(phraser, expression, negated);
    case "local":
    case "field":
    case "owned":
    case "call":
      return flagPhrase(phraser, expression, negated ? "no" : "yes");
    case "loop":
      return loopCondition(phraser, expression, negated);
    case "builtin": {
      const [first] = expression.args;
      if (first && expression.name === "odd") return parityPhrase(phraser, first, !negated);
      const subject = within(builtinPhrase(phraser, expression), BINDS.sum);
      const object = message(negated ? "value.no" : "value.yes");
      return message("is", { subject, object }, BINDS.statement);
    }
    case "if":
      return { kind: "cases", ...casesOf(phraser, expression, part) };
    case "otherwise":
      return message(
        "fallback.condition",
        { stated: part(expression.left), instead: part(expression.right) },
        BINDS.cases,
      );
    default:
      return message(negated ? "value.no" : "value.yes");
  }
}

/** What a requirement asks, as separate demands. `not a or b` is the demand "if a, then b". */
export function demandsOf(phraser: Phraser, written: Expression): readonly Phrase[] {
  const expression = phraser.simplified(written);
  if (expression.kind === "logic" && expression.operator === "and") {
    return [expression.left, expression.right].flatMap((side) => demandsOf(phraser, side));
  }
  if (expression.kind === "logic") {
    const left = phraser.simplified(expression.left);
    if (
      left.kind === "not" ||
      (left.kind === "compare" && left.operator === "!=" && phraser.known(left.right) !== null)
    ) {
      const when = within(phraser.condition(left, true), BINDS.logic);
      return [
        message(
          "implies",
          { when, demand: within(phraser.condition(expression.right), BINDS.logic) },
          BINDS.clause,
        ),
      ];
    }
  }
  return operandsOf(phraser.condition(expression), "and");
}
