import { own } from "../../runtime/inputs.js";
import type { Value } from "../../runtime/value.js";
import { isList } from "../model/fields.js";
import { fieldsWithin, present, type Type } from "../model/type.js";

/** A value with its records' keys as the ruleset spells them. */
export function withYamlNames(value: Value, type: Type): Value {
  const inner = present(type);
  if (typeof value !== "object" || value === null) return value;
  if (isList(value))
    return inner.kind === "list" ? value.map((item) => withYamlNames(item, inner.of)) : value;
  return Object.fromEntries(
    [...fieldsWithin(type).values()].flatMap((field) => {
      const each = own(value, field.key);
      return each === undefined ? [] : [[field.name, withYamlNames(each, field.type)]];
    }),
  );
}

/** A value as it could be typed, on one line, in a ruleset or on the command line. */
export function asYaml(value: Value, type: Type): string {
  return flow(withYamlNames(value, type));
}

/** A value whose keys are already as they should be printed. */
export function flow(value: unknown): string {
  if (value === null) return "none";
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (typeof value === "object")
    return `{${Object.entries(value)
      .map(([name, field]) => `${name}: ${flow(field)}`)
      .join(", ")}}`;
  return typeof value === "string" && /^[\w+-]+$/.test(value) ? value : JSON.stringify(value);
}
