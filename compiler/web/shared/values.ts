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
import { inWords, midSentence } from "../../../runtime/words.js";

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

/** The preset that a record's value most likely began as: the nearest, if it shares half its fields. */
export function presetLike({ presets, fields }: RecordMeta, value: Fields): PresetMeta | undefined {
  const distances = presets.map((preset) => differing(fields, preset.value, value).length);
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return least <= fields.length / 2 ? presets[distances.indexOf(least)] : undefined;
}

/** Each field in which a record differs from another, as "speed 60 ft" or "diving". */
export function changesFrom(meta: Meta, record: RecordMeta, from: Fields, to: Fields): string[] {
  return differing(record.fields, from, to).map((field) =>
    labelledValue(meta, field, givenOr(own(to, field.key), field.default ?? null)),
  );
}

/** A value with its label, for the middle of a sentence. */
export function labelledValue(meta: Meta, field: FieldMeta, value: Value): string {
  const label = midSentence(field.label);
  if (typeof value === "boolean") return value ? label : `${label}: no`;
  return `${label} ${wordsOf(meta, field, value)}`;
}

/** A value as a player reads it. A record is named by its preset and the fields that differ. */
export function wordsOf(meta: Meta, measure: Measure, value: Value): string {
  const type = present(measure.type);
  if (value === null) return inWords(value);
  if (type.kind === "list" && isValueList(value)) {
    const item = { ...measure, type: type.of };
    return inWords(value.map((each) => wordsOf(meta, item, each)));
  }
  if (type.kind === "enum")
    return enumValuesOf(meta, type).find(({ name }) => name === value)?.label ?? inWords(value);
  const record = recordOf(meta, type);
  if (record === undefined || !isFields(value)) return inWords(value, measure);
  const preset = presetLike(record, value);
  const changes = changesFrom(meta, record, preset?.value ?? {}, value).join(", ");
  if (preset === undefined) return changes;
  return changes ? `${preset.label} (${changes})` : preset.label;
}
