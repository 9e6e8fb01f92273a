import { badInput, ruleError } from "./errors.js";
import { LARGEST_NUMBER, writtenBounds } from "./limits.js";
import { listed } from "./words.js";

// These give plain booleans, so that the types an app declared are not narrowed away.

export function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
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

/**
 * What holds a value: the input of the rule with this name, or a record within it. With no key,
 * the value is an item of a list. It becomes text only for a message, which keeps checks quick.
 */
export type Holder = string | { readonly holder: Holder; readonly key?: string };

function placeOf(holder: Holder, key: string): [rule: string, path: string] {
  if (typeof holder === "string") return [holder, key];
  if (holder.key !== undefined) return placeOf(holder.holder, `${holder.key}.${key}`);
  const [rule, path] = placeOf(holder.holder, key);
  return [rule, `each of ${path}`];
}

function wrong(value: unknown, holder: Holder, key: string, wanted: string): Error {
  return badInput(...placeOf(holder, key), wanted, value);
}

// V8 inlines only so much code into one function. The usual checks call nothing of ours until they
// fail, and take no optional arguments, so that a short rule is inlined whole.

const MOST = LARGEST_NUMBER;

export function checkInput(input: unknown, rule: string): Holder {
  if (typeof input === "object" && input !== null && !Array.isArray(input)) return rule;
  throw notInput(input, rule);
}

function notInput(input: unknown, rule: string): Error {
  return badInput(rule, "the input", "an object", input);
}

export function checkRecord(value: unknown, holder: Holder, key: string): Holder {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return { holder, key };
  throw wrong(value, holder, key, "an object");
}

/** It gives the holder of the list's items. */
export function checkList(value: unknown, holder: Holder, key: string): Holder {
  if (!Array.isArray(value)) throw wrong(value, holder, key, "a list");
  return { holder };
}

export function checkInteger(value: number, holder: Holder, key: string): void {
  if (!Number.isInteger(value) || value < -MOST || value > MOST)
    throw notInteger(value, holder, key);
}

export function checkIntegerFrom(value: number, holder: Holder, key: string, min: number): void {
  if (!Number.isInteger(value) || value < min || value > MOST)
    throw notInteger(value, holder, key, min);
}

export function checkIntegerIn(
  value: number,
  holder: Holder,
  key: string,
  min: number,
  max: number,
): void {
  if (!Number.isInteger(value) || value < min || value > max)
    throw notInteger(value, holder, key, min, max);
}

function notInteger(
  value: unknown,
  holder: Holder,
  key: string,
  min?: number,
  max?: number,
): Error {
  return wrong(value, holder, key, `a whole number ${span(min, max)}`);
}

export function checkNumber(
  value: unknown,
  holder: Holder,
  key: string,
  min?: number,
  max?: number,
): void {
  if (!isNumber(value, min, max)) throw wrong(value, holder, key, `a number ${span(min, max)}`);
}

function span(min?: number, max?: number): string {
  return `from ${writtenBounds({ min, max }).join(" to ")}`;
}

export function checkBoolean(value: unknown, holder: Holder, key: string): void {
  // V8 would compile `typeof` to a branch on the value, which a processor often guesses wrongly.
  if (+(value === true) === +(value === false)) throw wrong(value, holder, key, "true or false");
}

export function checkText(value: unknown, holder: Holder, key: string): void {
  if (typeof value !== "string") throw wrong(value, holder, key, "text");
}

export function notDice(value: unknown, holder: Holder, key: string): Error {
  return wrong(value, holder, key, "dice, such as 2d6+3");
}

export function notAmong(
  value: unknown,
  holder: Holder,
  key: string,
  values: readonly string[],
): Error {
  return wrong(value, holder, key, listed(values, "or"));
}

/** For a key that is left out, whose spelling in the ruleset would otherwise be silently ignored. */
export function misspelt(holder: Holder, key: string, spelling: string): Error {
  const [rule, path] = placeOf(holder, key);
  return ruleError("bad-input", `${rule}: write ${path}, not ${spelling}.`);
}
