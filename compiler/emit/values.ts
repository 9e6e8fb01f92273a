import type { Value } from "../../runtime/value.js";
import type { Field } from "../model/ruleset.js";
import type { Writer } from "./emitter.js";

export function quoted(text: string): string {
  return JSON.stringify(text);
}

/** A value as JavaScript. The keys of a record are names, and need no quotes. */
export function literal(value: Value | undefined): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    return objectOf(
      Object.entries(value)
        .filter(([, field]) => field !== undefined)
        .map(([key, field]) => [key, literal(field)]),
    );
  }
  return typeof value === "string"
    ? quoted(value)
    : typeof value === "number" && value < 0
      ? `(${value})`
      : String(value);
}

export function objectOf(
  properties: readonly (readonly [key: string, code: string])[],
  spread?: string,
): string {
  const written = properties.map(([key, code]) => (key === code ? key : `${key}: ${code}`));
  return `{ ${(spread ? [`...${spread}`, ...written] : written).join(", ")} }`;
}

/** A field of an object as it stands: undefined where it is left out. */
export function rawField(object: string, { key }: Field, out: Writer): string {
  return key in Object.prototype ? out.call("own", object, quoted(key)) : `${object}.${key}`;
}

/** `raw`, or the field's default where that is undefined. */
function withDefault(raw: string, field: Field, out: Writer): string {
  if (field.default === undefined) return raw;
  const fallback = literal(field.default);
  // An optional may be given as null, which is then not a request for its default.
  if (field.type.kind === "optional" && field.default !== null)
    return out.call("givenOr", raw, fallback);
  return `(${raw} ?? ${fallback})`;
}

export function readField(object: string, field: Field, out: Writer): string {
  return withDefault(rawField(object, field, out), field, out);
}
