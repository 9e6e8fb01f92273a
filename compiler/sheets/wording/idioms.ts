import { measureOf } from "../../model/names.js";
import type { ExpressionOf } from "../../model/expression.js";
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
