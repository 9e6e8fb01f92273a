import { givenOr, isObject, own } from "../../../runtime/inputs.js";
import { isEqual } from "../../../runtime/loops.js";
import type {
  FieldMeta,
  Meta,
  NamedMeta,
  PresetMeta,
  RecordMeta,
  TypeMeta,
} from "../../../runtime/meta.js";
import type { Fields, Value } from "../../../runtime/value.js";
import { nounText, say, series, valueText } from "./words.js";

type Measure = Pick<FieldMeta, "type" | "unit" | "signed">;

export function isFields(value: Value | undefined): value is Fields {
  return isObject(value);
}

export function isValueList(value: Value | undefined): value is readonly Value[] {
  return Array.isArray(value);
}

/** The values of an enum, from lowest to highest. Any other type has none. */
export function enumValuesOf(meta: Meta, type: TypeMeta): readonly NamedMeta[] {
  const inner = present(type);
  return (inner.kind === "enum" && meta.enums[inner.enum]?.values) || [];
}

export function present(type: TypeMeta): TypeMeta {
  return type.kind === "optional" ? type.of : type;
}

export function recordOf(meta: Meta, type: TypeMeta): RecordMeta | undefined {
  const inner = present(type);
  return inner.kind === "record" ? meta.records[inner.record] : undefined;
}

/** A value for a field that nobody has filled in. */
export function startOf(meta: Meta, field: FieldMeta): Value {
  return field.default === undefined ? blankOf(meta, field) : field.default;
}

/** The plainest value of a field's type. */
export function blankOf(meta: Meta, { type, min = -Infinity, max = Infinity }: FieldMeta): Value {
  switch (type.kind) {
    case "integer":
    case "number":
      return Math.min(Math.max(0, min), max);
    case "boolean":
      return false;
    case "text":
      return "";
    case "dice":
      return "1d6";
    case "list":
      return [];
    case "optional":
      return null;
  }
  const record = recordOf(meta, type);
  if (record) return record.presets[0]?.value ?? filledIn(meta, record.fields, {});
  const [lowest] = enumValuesOf(meta, type);
  return lowest ? lowest.name : null;
}

/** A value for each of the fields: the one given, or else its starting value. */
export function filledIn(meta: Meta, fields: readonly FieldMeta[], given: Fields): Fields {
  return Object.fromEntries(
    fields.map((field) => [field.key, givenOr(own(given, field.key), startOf(meta, field))]),
  );
}

export function differing(fields: readonly FieldMeta[], a: Fields, b: Fields): FieldMeta[] {
  const held = (values: Fields, field: FieldMeta): Value =>
    givenOr(own(values, field.key), field.default ?? null);
  return fields.filter((field) => !isEqual(held(a, field), held(b, field)));
}

/** The preset that has just these values, if there is one. */
export function presetOf({ presets, fields }: RecordMeta, value: Fields): PresetMeta | undefined {
  return presets.find((preset) => differing(fields, preset.value, value).length === 0);
}

/** What a form shows for the fields that have a default, or that are a list or may be none. */
export function defaultsOf(fields: readonly FieldMeta[]): Fields {
  return Object.fromEntries(
    fields.flatMap(({ key, type, default: value }): [string, Value][] => {
      if (value !== undefined) return [[key, value]];
      return type.kind === "list" ? [[key, []]] : type.kind === "optional" ? [[key, null]] : [];
    }),
  );
}

/** Each field in which a record differs from another, as "speed 60 ft" or "diving". */
export function changesFrom(meta: Meta, record: RecordMeta, from: Fields, to: Fields): string[] {
  return differing(record.fields, from, to).map((field) =>
    labelledValue(meta, field, givenOr(own(to, field.key), field.default ?? null)),
  );
}

/** A value with its label, for the middle of a sentence. */
export function labelledValue(meta: Meta, field: FieldMeta, value: Value): string {
  const label = nounText(field.label);
  if (typeof value === "boolean") return value ? label : say("form.not", { label });
  return say("ui.labelled", { label, value: wordsOf(meta, field, value) });
}

/** A value as a player reads it. A record goes by its preset, or else by the fields that are not at their defaults. */
export function wordsOf(meta: Meta, measure: Measure, value: Value): string {
  const type = present(measure.type);
  if (type.kind === "list" && isValueList(value)) {
    const item = { ...measure, type: type.of };
    return valueText(value.map((each) => wordsOf(meta, item, each)));
  }
  const named = enumValuesOf(meta, type).find(({ name }) => name === value);
  if (named) return named.label;
  const record = recordOf(meta, type);
  if (record === undefined || !isFields(value)) return valueText(value, measure);
  return (
    presetOf(record, value)?.label ?? (series(changesFrom(meta, record, {}, value)) || record.label)
  );
}
