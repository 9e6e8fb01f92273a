import type { Fields, Value } from "../../runtime/value.js";
import { present, type Type } from "../model/type.js";

/** A value with its records' keys as the ruleset spells them. */
export function withYamlNames(value: Value, type: Type): Value {
  const inner = present(type);
  if (value === null) return null;
  if (inner.kind === "list")
    return (value as readonly Value[]).map((item) => withYamlNames(item, inner.of));
  if (inner.kind !== "record") return value;
  const fields = [...inner.record.fields.values()].filter(({ key }) =>
    Object.hasOwn(value as Fields, key),
  );
  return Object.fromEntries(
    fields.map((field) => [field.name, withYamlNames((value as Fields)[field.key]!, field.type)]),
  );
}

/** A value as it could be typed, on one line, in a ruleset or on the command line. */
export function asYaml(value: Value, type: Type): string {
  return flow(withYamlNames(value, type));
}

function flow(value: Value): string {
  if (value === null) return "none";
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (typeof value === "object")
    return `{${Object.entries(value)
      .map(([name, field]) => `${name}: ${flow(field)}`)
      .join(", ")}}`;
  return typeof value === "string" && !/^[\w+-]+$/.test(value)
    ? JSON.stringify(value)
    : String(value);
}
