import { isRuleError } from "../../runtime/errors.js";
import type { Odds } from "../../runtime/odds/index.js";
import type { Fields, Value } from "../../runtime/value.js";
import { boundsOf } from "../model/range.js";
import type { Callable, Field } from "../model/ruleset.js";
import { present, type Type } from "../model/type.js";
import { certainFailure } from "./answer.js";
import type { Program } from "./program.js";

// A sweep asks for a rule's odds at each of several values of an input.

const STEPS = [1, 5, 10, 50, 100, 500];
const POINTS_EACH_SIDE = 5;

/** Every value of an enum, a boolean or a record's presets, by its name as it would be typed. */
export function everyChoice(type: Type): Map<string, Value> | undefined {
  const inner = present(type);
  const choices = new Map<string, Value>(type.kind === "optional" ? [["none", null]] : []);
  if (inner.kind === "boolean") return choices.set("false", false).set("true", true);
  if (inner.kind === "enum") for (const name of inner.enum.values.keys()) choices.set(name, name);
  else if (inner.kind === "record" && inner.record.presets.size > 0)
    for (const { name, value } of inner.record.presets.values()) choices.set(name, value);
  else return undefined;
  return choices;
}

/** The values to try where none are asked for: every choice, or some numbers round `value`. */
export function usualPoints(field: Field, value: Value | undefined): Value[] {
  const choices = everyChoice(field.type);
  if (choices) return [...choices.values()];
  if (typeof value !== "number") return [];
  const { low, high } = boundsOf(field);
  const count = 2 * POINTS_EACH_SIDE + 1;
  const step = STEPS.findLast((size) => size * POINTS_EACH_SIDE <= Math.abs(value)) ?? 1;
  // Near a bound, the points that one side lacks go to the other.
  const around = Array.from(
    { length: 2 * count - 1 },
    (_, at) => value + (at - count + 1) * step,
  ).filter((each) => each >= low && each <= high);
  const centred = around.indexOf(value) - POINTS_EACH_SIDE;
  const first = Math.max(0, Math.min(centred, around.length - count));
  return around.slice(first, first + count);
}

/** Odds at one point of a sweep, where inputs that always fail are a result like any other. */
export function oddsAtPoint(
  program: Program,
  callable: Callable,
  inputs: Fields,
  of?: string,
): Odds {
  try {
    return program.odds(callable, inputs, { of });
  } catch (error) {
    if (!isRuleError(error) || error.code === "odds-too-costly") throw error;
    return certainFailure(error);
  }
}
