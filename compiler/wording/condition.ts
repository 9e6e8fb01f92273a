import type { Expression, ExpressionOf } from "../model/expression.js";
import { identityOf, rolls } from "../model/walk.js";
import { within } from "./brackets.js";
import { builtinPhrase } from "./builtins.js";
import { casesOf } from "./cases.js";
import { comparisonPhrase, parityPhrase } from "./comparison.js";
import { conditional } from "./deeds.js";
import { flagPhrase } from "./flags.js";
import { loopCondition } from "./loops.js";
import { membershipPhrase, withChoicesJoined } from "./membership.js";
import { mergedStatements } from "./merge.js";
import { BINDS, logic, message, operandsOf, type Logic, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";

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
    case "logic": {
      const inclusive = inclusiveOf(phraser, expression);
      if (inclusive) return comparisonPhrase(phraser, inclusive, negated);
      const joiner = (expression.operator === "and") === negated ? "or" : "and";
      return joined(phraser, joiner, termsOf(phraser, expression, expression.operator), negated);
    }
    case "compare": {
      const { left, right, operator } = expression;
      const areTests = [left, right].every(
        (side) => side.type.kind === "boolean" && phraser.known(side) === undefined,
      );
      return areTests && !rolls(expression)
        ? eitherCase(phraser, left, right, right, (operator === "!=") !== negated, true)
        : comparisonPhrase(phraser, expression, negated);
    }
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
    case "if": {
      const { condition, yes, no } = expression;
      const isChain = [yes, no].some((branch) => phraser.simplified(branch).kind === "if");
      return isChain || rolls(condition)
        ? { kind: "cases", ...casesOf(phraser, expression, part) }
        : eitherCase(phraser, condition, yes, no, negated);
    }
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

/** The operands of a chain of one operator. */
export function termsOf(
  phraser: Phraser,
  written: Expression,
  operator: Logic["joiner"],
): Expression[] {
  const e = phraser.simplified(written);
  return e.kind === "logic" && e.operator === operator && !inclusiveOf(phraser, e)
    ? withChoicesJoined(
        phraser,
        [e.left, e.right].flatMap((side) => termsOf(phraser, side, operator)),
        operator,
      )
    : [e];
}

/** Tests joined by one word, in which neighbours share their subject. */
export function joined(
  phraser: Phraser,
  joiner: Logic["joiner"],
  tests: readonly Expression[],
  negated = false,
): Phrase {
  const parts = tests.flatMap((test) => operandsOf(phraser.condition(test, negated), joiner));
  return logic(joiner, tests.some(rolls) ? parts : mergedStatements(phraser, joiner, parts));
}

/** `a > b or a == b` as `a >= b`. */
function inclusiveOf(
  phraser: Phraser,
  { operator, left, right }: ExpressionOf<"logic">,
): ExpressionOf<"compare"> | undefined {
  const [strict, equal] = [phraser.simplified(left), phraser.simplified(right)];
  if (operator !== "or" || strict.kind !== "compare" || equal.kind !== "compare") return undefined;
  if (equal.operator !== "==" || (strict.operator !== "<" && strict.operator !== ">"))
    return undefined;
  const isSame = (side: "left" | "right"): boolean =>
    !rolls(strict[side]) && identityOf(strict[side]) === identityOf(equal[side]);
  return isSame("left") && isSame("right")
    ? { ...strict, operator: `${strict.operator}=` }
    : undefined;
}

/** `if test then yes else no` as the two ways in which it can hold. `isOpposed` denies `no`. */
function eitherCase(
  phraser: Phraser,
  test: Expression,
  yes: Expression,
  no: Expression,
  negated: boolean,
  isOpposed = false,
): Phrase {
  const [ifSo, ifNot] = [phraser.known(yes), phraser.known(no)];
  const [holds, fails] = [phraser.condition(test), phraser.condition(test, true)];
  const [first, second] = [
    phraser.condition(yes, negated),
    phraser.condition(no, negated !== isOpposed),
  ];
  if (ifSo !== undefined && ifNot !== undefined) return ifSo === negated ? fails : holds;
  if (ifSo !== undefined)
    return ifSo === negated ? logic("and", [fails, second]) : logic("or", [holds, second]);
  if (ifNot !== undefined)
    return ifNot === negated ? logic("and", [holds, first]) : logic("or", [fails, first]);
  return logic("or", [logic("and", [holds, first]), logic("and", [fails, second])]);
}

/** What a requirement asks, as separate demands. `not a or b` is the demand "if a, then b". */
export function demandsOf(phraser: Phraser, written: Expression): readonly Phrase[] {
  return termsOf(phraser, written, "and").flatMap((demand) => {
    const varying = varyingLimit(phraser, demand);
    if (varying) return [varying];
    const choices = termsOf(phraser, demand, "or");
    const count = choices.findIndex((choice) => !isExemption(phraser, choice));
    const cut = count === -1 ? 1 : count;
    if (cut === 0 || cut === choices.length) return operandsOf(phraser.condition(demand), "and");
    const slots = {
      when: within(joined(phraser, "and", choices.slice(0, cut), true), BINDS.logic),
      demand: within(joined(phraser, "or", choices.slice(cut)), BINDS.logic),
    };
    return [message("implies", slots, BINDS.clause)];
  });
}

/** `a <= (if b then 1 else 2)`: "if b, a is at most 1; otherwise a is at most 2". */
function varyingLimit(phraser: Phraser, test: Expression): Phrase | undefined {
  const limit = test.kind === "compare" ? phraser.simplified(test.right) : undefined;
  if (test.kind !== "compare" || limit?.kind !== "if") return undefined;
  if (rolls(test) || [limit.yes, limit.no].some((each) => phraser.simplified(each).kind === "if"))
    return undefined;
  const against = (right: Expression): Phrase => phraser.condition({ ...test, right });
  const first = conditional(phraser.condition(limit.condition), [against(limit.yes)]);
  return message("change.either", { first, otherwise: against(limit.no) }, BINDS.cases);
}

/** Whether a test says that something is not the case, or is not there. */
function isExemption(phraser: Phraser, test: Expression): boolean {
  if (test.kind !== "compare") return test.kind === "not";
  return test.operator === (phraser.known(test.right) === null ? "==" : "!=");
}
