import type { Expression, ExpressionOf } from "./expression.js";
import { rangeOf } from "./range.js";
import { isNumeric, present } from "./type.js";
import { memoised } from "./walk.js";

// Where doubles can part from pencil and paper, so that generated code mends only those places.

/** Whether it may have a fraction that has drifted in its last digits. */
export const mayDrift: (e: Expression) => boolean = memoised((e: Expression): boolean => {
  if (present(e.type).kind !== "number") return false;
  switch (e.kind) {
    case "arithmetic":
      return true;
    case "builtin":
      return e.name === "mean" || e.args.some(mayDrift);
    case "local":
      return e.local.kind === "step" && mayDrift(e.local.formula);
    default:
      return passedOn(e).some(mayDrift);
  }
});

/** Whether it may be a fractional sum, whose drift can be large beside what is left of it. */
export function mayCancel(e: Expression): boolean {
  if (present(e.type).kind !== "number") return false;
  if (e.kind === "arithmetic" && e.onlyShown) return mayCancel(e.left);
  return e.kind === "arithmetic"
    ? e.operator === "+" || e.operator === "-"
    : passedOn(e).some(mayCancel);
}

/** Whether it may add two large fractions of opposite signs, and so lose more than `tidy` mends. */
export function mayCancelLarge({
  operator,
  left,
  right,
  type,
}: ExpressionOf<"arithmetic">): boolean {
  if (type.kind !== "number" || operator === "*" || operator === "/") return false;
  const [a, b] = [rangeOf(left), rangeOf(right)];
  const [low, high] = operator === "+" ? [b.low, b.high] : [-b.high, -b.low];
  return (a.high > 1e3 && low < -900) || (a.low < -1e3 && high > 900);
}

/** Whether it may be −0, which JavaScript tells apart from 0. */
export const mayBeMinusZero: (e: Expression) => boolean = memoised((e: Expression): boolean => {
  const { low, high } = rangeOf(e);
  if (!isNumeric(present(e.type)) || low > 0 || high < 0) return false;
  switch (e.kind) {
    case "local":
      return e.local.kind === "step" ? mayBeMinusZero(e.local.formula) : !isOfScene(e);
    case "field":
    case "owned":
      return !isOfScene(e);
    case "negate":
      return true;
    case "loop":
      return e.gather === "min" || e.gather === "max";
    case "arithmetic":
      if (e.operator === "+") return mayBeMinusZero(e.left) && mayBeMinusZero(e.right);
      return e.operator !== "-" || (mayBeMinusZero(e.left) && rangeOf(e.right).low <= 0);
    case "builtin":
      return e.name !== "abs" && e.name !== "rank";
    default:
      return passedOn(e).some(mayBeMinusZero);
  }
});

/** A scene's values, choices and results were finished as they were made. */
function isOfScene(e: Expression): boolean {
  if (e.kind === "field") return isOfScene(e.record);
  if (e.kind === "unwrap") return isOfScene(e.operand);
  return e.kind === "owned" || (e.kind === "local" && "from" in e.local);
}

/** The parts whose value, but for its sign, an expression may give as it stands. */
function passedOn(e: Expression): readonly Expression[] {
  switch (e.kind) {
    case "if":
      return [e.yes, e.no];
    case "otherwise":
      return [e.left, e.right];
    case "unwrap":
    case "negate":
      return [e.operand];
    case "builtin":
      return e.args;
    default:
      return [];
  }
}
