import type { Expression } from "../model/expression.js";
import type { Step } from "../model/ruleset.js";
import { identityOf, memoised } from "../model/walk.js";

/** Asked of each step in turn as it is declared, so that a long chain is never followed back. */
export const provedByStep = memoised(({ formula }: Step) => ({
  true: provedPresent(formula, true),
  false: provedPresent(formula, false),
}));

/** The identities of the optionals that must hold a value if `condition` is `truth`. */
export function provedPresent(condition: Expression, truth: boolean): readonly string[] {
  switch (condition.kind) {
    case "not":
      return provedPresent(condition.operand, !truth);
    case "local":
      return condition.local.kind === "step" ? provedByStep(condition.local)[`${truth}`] : [];
    case "logic": {
      const left = provedPresent(condition.left, truth);
      const right = provedPresent(condition.right, truth);
      const both = (condition.operator === "and") === truth;
      return both
        ? [...new Set([...left, ...right])]
        : left.filter((proved) => right.includes(proved));
    }
    case "in": {
      const { left, right } = condition;
      const holdsNoNone = right.type.kind === "list" && right.type.of.kind !== "optional";
      const identity = left.type.kind === "optional" ? identityOf(left) : undefined;
      return truth && holdsNoNone && identity !== undefined ? [identity] : [];
    }
    case "compare": {
      const { operator, left, right } = condition;
      if (operator !== "==" && operator !== "!=") return [];
      const equal = (operator === "==") === truth;
      const proves = (other: Expression): boolean =>
        equal ? other.type.kind !== "optional" : other.kind === "literal" && other.value === null;
      return [proves(right) ? left : undefined, proves(left) ? right : undefined]
        .map((e) => (e?.type.kind === "optional" ? identityOf(e) : undefined))
        .filter((identity) => identity !== undefined);
    }
    default:
      return [];
  }
}
