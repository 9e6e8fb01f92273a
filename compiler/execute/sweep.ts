import { isRuleError } from "../../runtime/errors.js";
import type { Odds } from "../../runtime/odds/index.js";
import type { Fields } from "../../runtime/value.js";
import type { Callable, Field } from "../model/ruleset.js";
import { present, type Type } from "../model/type.js";
import type { Program } from "./program.js";

/** Every value of an enum, a boolean or a record's presets, as it would be typed. */
export function everyChoice(type: Type): string[] | undefined {
  const inner = present(type);
  const none = type.kind === "optional" ? ["none"] : [];
  if (inner.kind === "enum") return [...none, ...inner.enum.values.keys()];
  if (inner.kind === "record" && inner.record.presets.size > 0)
    return [...none, ...inner.record.presets.keys()];
  return inner.kind === "boolean" ? [...none, "false", "true"] : undefined;
}

/** The fields within a value of this type: none, unless it is a record. */
export function fieldsWithin(type: Type): ReadonlyMap<string, Field> {
  const inner = present(type);
  return inner.kind === "record" ? inner.record.fields : new Map();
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
    const errors = [{ code: error.code, message: error.message, probability: 1, fraction: "1/1" }];
    return { odds: [], unresolved: 1, unresolvedFraction: "1/1", errors };
  }
}
