import type { Expression, ExpressionOf } from "../model/expression.js";
import { measureOf } from "../model/names.js";
import { identityOf } from "../model/walk.js";
import { scaledIf } from "./adjustments.js";
import { within } from "./brackets.js";
import { wholeQuantity } from "./cases.js";
import { BINDS, figure, message, verbatim, type Message, type Phrase } from "./phrase.js";
import type { Phraser } from "./phraser.js";
import { isNeverNegative, spelledUnit } from "./values.js";

type Arithmetic = ExpressionOf<"arithmetic">;

/** Arithmetic for which a rulebook has a turn of phrase. */
export function idiom(phraser: Phraser, expression: Arithmetic): Phrase | undefined {
  return (
    stepsBetween(phraser, expression) ??
    percentage(phraser, expression) ??
    multiple(phraser, expression) ??
    rate(phraser, expression) ??
    square(phraser, expression) ??
    scaledIf(phraser, expression) ??
    inUnits(phraser, expression)
  );
}

/** An operand that must read as one word. */
export function tight(phraser: Phraser, expression: Expression): Phrase {
  return within(wholeQuantity(phraser, expression), BINDS.word);
}

/** `rank(a) - rank(b)`. */
function stepsBetween(phraser: Phraser, { operator, left, right }: Arithmetic): Phrase | undefined {
  const [to, from] = [left, right].map((side) =>
    side.kind === "builtin" && side.name === "rank" ? side.args[0] : undefined,
  );
  if (operator !== "-" || !to || !from) return undefined;
  return message(
    "steps.between",
    { from: tight(phraser, from), to: tight(phraser, to) },
    phraser.isTerse ? BINDS.product : BINDS.statement,
  );
}

/** `x * share / 100`, where the share is a percentage. */
function percentage(phraser: Phraser, { operator, left, right }: Arithmetic): Phrase | undefined {
  if (operator !== "/" || phraser.known(right) !== 100) return undefined;
  if (left.kind !== "arithmetic" || left.operator !== "*") return undefined;
  if (measureOf(phraser.simplified(left.right)).unit !== "%") return undefined;
  const [share, whole] = [tight(phraser, left.right), tight(phraser, left.left)];
  // "25% of speed", but not "least speed of speed".
  return share.kind === "number"
    ? message("share", { share, whole }, BINDS.product)
    : message("times", { left: whole, right: share }, BINDS.product);
}

/** `floor(x / step) * step`. */
function multiple(phraser: Phraser, { operator, left, right }: Arithmetic): Phrase | undefined {
  const [rounded, step] = left.kind === "builtin" ? [left, right] : [right, left];
  if (
    operator !== "*" ||
    rounded.kind !== "builtin" ||
    !["floor", "ceil", "round"].includes(rounded.name)
  )
    return undefined;
  const [quotient] = rounded.args;
  if (quotient?.kind !== "arithmetic" || quotient.operator !== "/") return undefined;
  if (phraser.known(step) === undefined || phraser.known(step) !== phraser.known(quotient.right))
    return undefined;
  if (
    step.unit !== quotient.right.unit &&
    [step, quotient.right].every(({ kind }) => kind === "literal")
  )
    return undefined;
  const value = within(phraser.quantity(quotient.left), BINDS.sum);
  return message(
    "rounded.multiple",
    { value, way: rounded.name, step: phraser.quantity(step) },
    BINDS.clause,
  );
}

/** `floor(height / drop)`: "1 for every full 10 ft of height". Below 0 that would round the wrong way. */
export function countOfSteps(phraser: Phraser, written: Expression): Message | undefined {
  const e = phraser.simplified(written);
  if (phraser.isTerse || e.kind !== "builtin" || (e.name !== "floor" && e.name !== "ceil"))
    return undefined;
  const [quotient] = e.args.map((arg) => phraser.simplified(arg));
  if (quotient?.kind !== "arithmetic" || quotient.operator !== "/") return undefined;
  if (
    !isNeverNegative(phraser.simplified(quotient.left)) ||
    phraser.known(quotient.right) === undefined
  )
    return undefined;
  const [step, whole] = [phraser.quantity(quotient.right), tight(phraser, quotient.left)];
  return step.kind === "number" && step.unit && step.value > 1
    ? message("rate", { amount: figure(1), step, whole, way: e.name }, BINDS.clause)
    : undefined;
}

/** `5 * floor(height / drop)`. */
function rate(phraser: Phraser, { operator, left, right }: Arithmetic): Phrase | undefined {
  const [steps, each] = phraser.known(left) === undefined ? [left, right] : [right, left];
  const count =
    operator === "*" && phraser.known(each) !== undefined
      ? countOfSteps(phraser, steps)
      : undefined;
  return count && { ...count, slots: { ...count.slots, amount: tight(phraser, each) } };
}

/** `x * x`. */
function square(phraser: Phraser, { operator, left, right }: Arithmetic): Phrase | undefined {
  if (operator !== "*" || left.kind !== "local" || identityOf(left) !== identityOf(right))
    return undefined;
  // In an explanation the name has a figure after it, and "24 ft²" would be an area.
  const id = phraser.isTerse ? "told.squared" : "squared";
  return message(id, { value: tight(phraser, left) }, BINDS.product);
}

/** `x / pound`, where the divisor is one of some unit and only takes that unit away. */
function inUnits(phraser: Phraser, { operator, left, right }: Arithmetic): Phrase | undefined {
  if (operator !== "/" || phraser.isTerse || phraser.known(right) !== 1) return undefined;
  const word = spelledUnit(measureOf(phraser.simplified(right)).unit);
  if (word === undefined) return undefined;
  return message("measured", { value: tight(phraser, left), unit: verbatim(word) }, BINDS.product);
}

/** `-max(0, x)`, which takes a bonus away and leaves a penalty. */
export function lossOf(phraser: Phraser, written: Expression): Phrase | undefined {
  const operand = phraser.simplified(written);
  if (operand.kind !== "builtin" || operand.name !== "max") return undefined;
  const [amount, ...more] = operand.args.filter((arg) => phraser.known(arg) !== 0);
  if (operand.args.length !== 2 || amount === undefined || more.length > 0) return undefined;
  return message("loss", { value: tight(phraser, amount) }, BINDS.clause);
}
