import { measureOf } from "../../model/names.js";
import type { Expression, ExpressionOf } from "../../model/expression.js";
import { rolls } from "../../model/walk.js";
import { BINDS, phrase, within, type Phrase, type Voice } from "./phrase.js";

/** Arithmetic for which a rulebook has a turn of phrase. */
export function idiom(voice: Voice, expression: ExpressionOf<"arithmetic">): Phrase | undefined {
  return (
    stepsBetween(voice, expression) ?? percentage(voice, expression) ?? multiple(voice, expression)
  );
}

/** `rank(a) - rank(b)`. */
function stepsBetween(
  voice: Voice,
  { operator, left, right }: ExpressionOf<"arithmetic">,
): Phrase | undefined {
  const [to, from] = [left, right].map((side) =>
    side.kind === "builtin" && side.name === "rank" ? side.args[0] : undefined,
  );
  if (operator !== "-" || !to || !from) return undefined;
  const [start, end] = [from, to].map((side) => within(voice.quantity(side), BINDS.word));
  return phrase(`steps from ${start} up to ${end}`, BINDS.product);
}

/** `x * share / 100`, where the share is a percentage. */
function percentage(
  voice: Voice,
  { operator, left, right }: ExpressionOf<"arithmetic">,
): Phrase | undefined {
  if (operator !== "/" || voice.known(right) !== 100) return undefined;
  if (left.kind !== "arithmetic" || left.operator !== "*") return undefined;
  if (measureOf(voice.settled(left.right)).unit !== "%") return undefined;
  const [whole, share] = [left.left, left.right].map((side) =>
    within(voice.quantity(side), BINDS.word),
  );
  return phrase(`${share} of ${whole}`, BINDS.product);
}

/** `floor(x / step) * step`. */
function multiple(
  voice: Voice,
  { operator, left, right }: ExpressionOf<"arithmetic">,
): Phrase | undefined {
  const [rounded, step] = left.kind === "builtin" ? [left, right] : [right, left];
  if (operator !== "*" || rounded.kind !== "builtin" || !["floor", "ceil"].includes(rounded.name))
    return undefined;
  const quotient = rounded.args[0]!;
  if (quotient.kind !== "arithmetic" || quotient.operator !== "/") return undefined;
  if (voice.known(step) === undefined || voice.known(step) !== voice.known(quotient.right))
    return undefined;
  const [value, way] = [
    within(voice.quantity(quotient.left), BINDS.sum),
    rounded.name === "floor" ? "down" : "up",
  ];
  return phrase(
    `${value}, rounded ${way} to a multiple of ${voice.quantity(step).text}`,
    BINDS.clause,
  );
}

/** `-max(0, x)`, which takes a bonus away and leaves a penalty. */
export function lossOf(voice: Voice, written: Expression): Phrase | undefined {
  const operand = voice.settled(written);
  if (operand.kind !== "builtin" || operand.name !== "max") return undefined;
  const [amount, ...more] = operand.args.filter((arg) => voice.known(arg) !== 0);
  if (operand.args.length !== 2 || amount === undefined || more.length > 0) return undefined;
  return phrase(`minus ${within(voice.quantity(amount), BINDS.word)}, if above 0`, BINDS.clause);
}

/** `(n)d6` as a whole formula. A step that only works out `n` is spelt out in its place. */
export function poolWords(voice: Voice, term: Expression): string | undefined {
  if (term.kind !== "dice" || term.keep || term.explodes || !term.sides) return undefined;
  const [count, sides] = [voice.settled(term.count), voice.known(term.sides)];
  if (voice.known(count) !== undefined || typeof sides !== "number") return undefined;
  const step = count.kind === "local" && count.local.kind === "step" ? count.local : undefined;
  const isBare = step && !step.text && !step.summary && !rolls(step.formula);
  return `a number of d${sides} equal to ${voice.quantity(isBare ? step.formula : count).text}`;
}
