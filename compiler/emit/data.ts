import type { Format } from "../../runtime/words.js";
import { camelCase, formatOf, pascalCase } from "../model/names.js";
import type { Constant, Enum, Measured, RecordType } from "../model/ruleset.js";
import { innermost } from "../model/type.js";
import { docComment, docOf } from "./docs.js";
import type { Declaration, Emitter, Writer } from "./emitter.js";
import { annotation, enumType, fullName, recordType } from "./types.js";
import { literal, objectOf, quoted } from "./values.js";

/** Up to this many keys, a `switch` is the quickest lookup. */
export const LONGEST_SWITCH = 16;

const PURE = "/* @__PURE__ */";

export function constantOf(constant: Constant, emitter: Emitter): Declaration {
  return emitter.declare(constant, "constants", camelCase(constant.name), (out) => {
    out.doc = docOf(constant, out);
    const value = literal(constant.value);
    const shared = typeof constant.value === "object" && constant.value !== null;
    return `const ${out.name}${annotation(constant.type, out)} = ${shared ? `${PURE} ${out.call("frozen", value)}` : value};`;
  });
}

export function presetsOf(record: RecordType, emitter: Emitter): Declaration {
  return emitter.declare(record, "presets", camelCase(record.name), (out) => {
    out.doc = docOf(record, out);
    const presets = [...record.presets.values()];
    const type = out.typed(() => {
      const member = out.use(recordType(record, emitter));
      return `: {\n${presets.map((preset) => `${docComment(docOf(preset, out))}readonly ${camelCase(preset.name)}: ${member};`).join("\n")}\n}`;
    });
    const values = `{\n${presets.map(({ name, value }) => `${camelCase(name)}: ${literal(value)},`).join("\n")}\n}`;
    return `const ${out.name}${type} = ${PURE} ${out.call("frozen", values)};`;
  });
}

function enumPart(
  prefix: string,
  declared: Enum,
  emitter: Emitter,
  write: (out: Writer, type: () => string) => string,
): Declaration {
  return emitter.declare(declared, "enums", prefix + pascalCase(fullName(declared)), (out) =>
    write(out, () => out.use(enumType(declared, emitter))),
  );
}

export function valuesOf(declared: Enum, emitter: Emitter): Declaration {
  return enumPart(
    "valuesOf",
    declared,
    emitter,
    (out, type) =>
      `const ${out.name}${out.typed(() => `: readonly ${type()}[]`)} = ${literal([...declared.values.keys()])};`,
  );
}

function ranksOf(declared: Enum, emitter: Emitter): Declaration {
  return enumPart("ranksOf", declared, emitter, (out) => {
    const pairs = literal(Array.from(declared.values.keys(), (name, rank) => [name, rank]));
    return `const ${out.name} = ${PURE} new Map${out.typed(() => "<unknown, number>")}(${pairs});`;
  });
}

export function rankOf(declared: Enum, emitter: Emitter): Declaration {
  return enumPart("rankOf", declared, emitter, (out, type) => {
    const cases = (): string[] =>
      Array.from(declared.values.keys(), (name, rank) => `case ${quoted(name)}: return ${rank};`);
    const body =
      declared.values.size > LONGEST_SWITCH
        ? `return ${out.use(ranksOf(declared, emitter))}.get(value)${out.typed(() => "!")};`
        : `switch (value) {\n${cases().join("\n")}\n}`;
    return `function ${out.name}(value${out.typed(() => `: ${type()}`)})${out.typed(() => ": number")} {\n${body}\n}`;
  });
}

export function isValueOf(declared: Enum, emitter: Emitter): Declaration {
  return enumPart("is", declared, emitter, (out) => {
    const test =
      declared.values.size > LONGEST_SWITCH
        ? `${out.use(ranksOf(declared, emitter))}.has(value)`
        : Array.from(declared.values.keys(), (name) => `value === ${quoted(name)}`).join(" || ");
    return `function ${out.name}(value${out.typed(() => ": unknown")})${out.typed(() => ": boolean")} {\nreturn ${test};\n}`;
  });
}

function labelsOf(declared: Enum, emitter: Emitter): Declaration {
  return enumPart(
    "labelsOf",
    declared,
    emitter,
    (out) =>
      `const ${out.name} = ${literal(formatOf({ type: { kind: "enum", enum: declared } }).labels)};`,
  );
}

function fieldsOf(record: RecordType, emitter: Emitter): Declaration {
  return emitter.declare(record, "enums", `fieldsOf${pascalCase(fullName(record))}`, (out) => {
    const fields = Array.from(
      record.fields.values(),
      (field) => [field.key, formatText(field, { label: field.label }, out)] as const,
    );
    return `const ${out.name} = ${objectOf(fields)};`;
  });
}

/** A `Format`, with more keys, as code. Labels are declared once and not written out at each use. */
export function formatText(
  measured: Measured,
  more: Readonly<Record<string, string | boolean | undefined>>,
  out: Writer,
): string {
  const inner = innermost(measured.type);
  const { unit, signed }: Format = formatOf(measured);
  const properties = Object.entries({ ...more, unit, signed }).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, literal(value)] as const],
  );
  if (inner.kind === "enum")
    properties.push(["labels", out.use(labelsOf(inner.enum, out.emitter))]);
  if (inner.kind === "record")
    properties.push(["fields", out.use(fieldsOf(inner.record, out.emitter))]);
  return objectOf(properties);
}
