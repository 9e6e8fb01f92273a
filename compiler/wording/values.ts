import type { Fields, Value } from "../../runtime/value.js";
import { formatOf } from "../model/names.js";
import type { Measured } from "../model/ruleset.js";
import { innermost } from "../model/type.js";
import { message, noun, series, title, verbatim, type Phrase } from "./phrase.js";

/** A value with its unit, its sign or its label. `label` words the value of an enum. */
export function valuePhrase(value: Value | undefined, measured: Measured, label = title): Phrase {
  if (value === null || value === undefined) return message("value.none");
  if (typeof value === "boolean") return message(value ? "value.yes" : "value.no");
  if (typeof value === "number") {
    const { unit, signed } = formatOf(measured);
    return { kind: "number", value, unit, signed };
  }
  const type = innermost(measured.type);
  if (typeof value === "string") {
    if (type.kind === "dice") return { kind: "dice", notation: value };
    const declared = type.kind === "enum" ? type.enum.values.get(value) : undefined;
    return declared ? label(declared.label) : verbatim(value);
  }
  if (!isRecord(value)) {
    const items = value.map((item) => valuePhrase(item, measured, label));
    return items.length === 0 ? message("value.none") : series(items, "comma");
  }
  const fields = type.kind === "record" ? [...type.record.fields.values()] : [];
  const settings = fields
    .filter(({ key }) => value[key] !== null)
    .map((field) =>
      message("setting.value", {
        label: noun(field.label),
        value: valuePhrase(value[field.key], field),
      }),
    );
  return series(settings, "comma");
}

export function isRecord(value: Value | undefined): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether a value adds nothing: 0, "no", none or an empty list. */
export function isNothing(value: Value | undefined): boolean {
  return (
    value === 0 || value === false || value === null || (Array.isArray(value) && value.length === 0)
  );
}
