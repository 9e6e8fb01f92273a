import { ruleError } from "./errors.js";
import { LARGEST_NUMBER, MOST_DICE, MOST_SIDES } from "./limits.js";

// Each guard hands its value back. Generated code has one only where the value could be at fault.

export function nonZero(divisor: number, rule: string): number {
  if (divisor === 0) throw ruleError("division-by-zero", `${rule} divided by zero.`);
  return divisor;
}

export function exact(x: number, rule: string): number {
  if (Math.abs(x) <= Number.MAX_SAFE_INTEGER) return x;
  throw ruleError("overflow", `${rule} reached a number too large to work with exactly.`);
}

/** Holds a number, or each number in a list, to a field's bounds. */
export function within<T>(
  value: T,
  rule: string,
  field: string,
  min = -LARGEST_NUMBER,
  max = LARGEST_NUMBER,
): T {
  if (typeof value === "number") {
    if (value >= min && value <= max) return value;
    const bound = value < min ? `less than ${min}` : `more than ${max}`;
    throw ruleError("out-of-bounds", `${rule} made ${field} ${value}, but it cannot be ${bound}.`);
  }
  if (Array.isArray(value)) for (const item of value) within(item, rule, field, min, max);
  return value;
}

export function diceCount(count: number, rule: string): number {
  if (count >= 0 && count <= MOST_DICE) return count;
  throw count < 0
    ? ruleError("bad-dice", `${rule} asked for ${count} dice; the number cannot be negative.`)
    : ruleError(
        "over-limit",
        `${rule} asked for ${count} dice; the limit is ${MOST_DICE.toLocaleString("en")}.`,
      );
}

/** `fewest` is 2 for a die that explodes, since a d1 would never stop. */
export function dieSides(sides: number, fewest: number, rule: string): number {
  if (sides >= fewest && sides <= MOST_SIDES) return sides;
  throw sides < fewest
    ? ruleError(
        "bad-dice",
        `${rule} asked for a die of ${sides} sides; it needs ${fewest} or more.`,
      )
    : ruleError(
        "over-limit",
        `${rule} asked for a die of ${sides} sides; the limit is ${MOST_SIDES.toLocaleString("en")}.`,
      );
}
