import type { Fields, Value } from "../value.js";

/** Whether a value is an object with keys, such as JSON gives. */
export function isKeyed(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isFields(value: Value | undefined): value is Fields {
  return isKeyed(value);
}

export function isListOf<T>(value: unknown, test: (item: unknown) => item is T): value is T[] {
  return Array.isArray(value) && value.every(test);
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

/** A copy that shares nothing with what a caller still holds, and has no undefined in it. */
export function copied<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** Whether two JSON values hold the same, in whatever order a store gave their keys. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSameJson(item, b[index]));
  if (!isKeyed(a) || !isKeyed(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && isSameJson(a[key], b[key]))
  );
}
