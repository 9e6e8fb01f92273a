import type { Expression } from "../model/expression.js";
import { identityOf } from "../model/walk.js";

const DEEPEST_STEPS = 4;

/** The identities of the optionals that must hold a value if `condition` is `truth`. */
export function provedPresent(condition: Expression, truth: boolean, steps = 0): string[] {
  switch (condition.kind) {
    case "not":
      return provedPresent(condition.operand, !truth, steps);
    case "local": {
      const { local } = condition;
      return local.kind === "step" && steps < DEEPEST_STEPS
        ? provedPresent(local.formula, truth, steps + 1)
        : [];
    }
    case "logic":
      if ((condition.operator === "and") !== truth) return [];
      return [
        ...provedPresent(condition.left, truth, steps),
        ...provedPresent(condition.right, truth, steps),
      ];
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
