import type { Fields, Value } from "../../runtime/value.js";

/** A record as it is, and any other value as a record with no fields. */
export function asFields(value: Value | undefined): Fields {
  return typeof value === "object" && value !== null && !isList(value) ? value : {};
}

export function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}
