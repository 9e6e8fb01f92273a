import type { Format } from "../../runtime/words.js";
import { camelCase, formatOf, pascalCase } from "../model/names.js";
import type { Callable, Measured, RecordType } from "../model/ruleset.js";
import { innermost, present, type Type } from "../model/type.js";
import { memoised } from "../model/walk.js";
import { declaration, type Declaration } from "./emitter.js";
import { labelsOf, valuesOf } from "./enums.js";
import type { Code } from "./code.js";
import { fullName } from "./types.js";
import { literal, objectCode, type Entry } from "./values.js";

type Keys = Readonly<Record<string, string | number | boolean | undefined>>;

function entriesOf(keys: Keys): Entry[] {
  return Object.entries(keys).flatMap(([key, value]): Entry[] =>
    value === undefined ? [] : [[key, literal(value)]],
  );
}

/** A `Format`, with more keys, as code. Labels are declared once and not written out at each use. */
export function formatCode(measured: Measured, more: Keys = {}): Code {
  const inner = innermost(measured.type);
  const { unit, signed }: Format = formatOf(measured);
  const entries = entriesOf({ ...more, unit, signed });
  if (inner.kind === "enum") entries.push(["labels", labelsOf(inner.enum)]);
  if (inner.kind === "record") entries.push(["fields", fieldsOf(inner.record)]);
  return objectCode(entries);
}

const fieldsOf: (record: RecordType) => Declaration = memoised((record: RecordType) =>
  declaration("records", `fieldsOf${pascalCase(fullName(record))}`, () => ({
    kind: "constant",
    value: objectCode(
      Array.from(record.fields.values(), (field) => [
        field.key,
        formatCode(field, { label: field.label }),
      ]),
    ),
  })),
);

/** A rule as the runtime's `OddsSubject`. One whose result has fields is declared apart. */
export function subjectCode({ name, type }: Callable, more: Keys): Code {
  const value = (): Code => shapeCode(type, { name, ...more });
  return innermost(type).kind === "record"
    ? declaration("subjects", camelCase(name), () => ({ kind: "constant", value: value() }))
    : value();
}

/** The part of a `Format` that odds need: the order of an enum's values, and a record's fields. */
function shapeCode(type: Type, more: Keys = {}): Code {
  const [inner, item] = [present(type), innermost(type)];
  const entries = entriesOf(more);
  if (inner.kind === "enum") {
    const { origin, values } = inner.enum;
    entries.push(["values", origin ? literal([...values.keys()]) : valuesOf(inner.enum)]);
  }
  if (item.kind === "record") {
    const { record } = item;
    entries.push([
      "fields",
      record.origin && record.name === more["name"] ? fieldShapes(record) : shapeOf(record),
    ]);
  }
  return objectCode(entries);
}

function fieldShapes({ fields }: RecordType): Code {
  return objectCode(Array.from(fields.values(), ({ key, type }) => [key, shapeCode(type)]));
}

const shapeOf: (record: RecordType) => Declaration = memoised((record: RecordType) =>
  declaration("subjects", `fieldsOf${pascalCase(fullName(record))}`, () => ({
    kind: "constant",
    value: fieldShapes(record),
  })),
);
