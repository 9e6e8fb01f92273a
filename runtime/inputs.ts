import { badInput, ruleError } from "./errors.js";
import { LARGEST_NUMBER, writtenBounds } from "./limits.js";
import { listed } from "./words.js";

// These give plain booleans, so that the types an app declared are not narrowed away.

export function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): boolean {
  return Array.isArray(value);
}

export function isNumber(value: unknown, min = -LARGEST_NUMBER, max = LARGEST_NUMBER): boolean {
  return typeof value === "number" && value >= min && value <= max;
}

export function isInteger(value: unknown, min = -LARGEST_NUMBER, max = LARGEST_NUMBER): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

/** Reads a key such as `constructor`, which every object would otherwise seem to have. */
export function own<T extends object, Key extends keyof T>(
  object: T,
  key: Key,
): Exclude<T[Key], Function> {
  return (Object.hasOwn(object, key) ? object[key] : undefined) as Exclude<T[Key], Function>;
}

export function givenOr<T>(value: T | undefined, fallback: NoInfer<T>): T {
  return value === undefined ? fallback : value;
}

/** For a key that is left out: its spelling in the ruleset would otherwise be silently ignored. */
export function refuseSpelling(object: object, spelling: string, rule: string, path: string): void {
  if (spelling in object) throw ruleError("bad-input", `${rule}: write ${path}, not ${spelling}.`);
}

// The errors for a value that fails its test. `path` is its place in the input of `rule`.

export function notObject(rule: string, path: string, given: unknown): Error {
  return badInput(rule, path, "an object", given);
}

export function notList(rule: string, path: string, given: unknown): Error {
  return badInput(rule, path, "a list", given);
}

export function notInteger(
  rule: string,
  path: string,
  given: unknown,
  min?: number,
  max?: number,
): Error {
  return badInput(
    rule,
    path,
    `a whole number from ${writtenBounds({ min, max }).join(" to ")}`,
    given,
  );
}

export function notNumber(
  rule: string,
  path: string,
  given: unknown,
  min?: number,
  max?: number,
): Error {
  return badInput(rule, path, `a number from ${writtenBounds({ min, max }).join(" to ")}`, given);
}

export function notBoolean(rule: string, path: string, given: unknown): Error {
  return badInput(rule, path, "true or false", given);
}

export function notText(rule: string, path: string, given: unknown): Error {
  return badInput(rule, path, "text", given);
}

export function notDice(rule: string, path: string, given: unknown): Error {
  return badInput(rule, path, "dice, such as 2d6+3", given);
}

export function notAmong(
  rule: string,
  path: string,
  given: unknown,
  values: readonly string[],
): Error {
  return badInput(rule, path, listed(values, "or"), given);
}
