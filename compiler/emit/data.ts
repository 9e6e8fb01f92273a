import type { Format } from "../../runtime/words.js";
import { camelCase, formatOf, pascalCase } from "../model/names.js";
import type { Constant, Enum, Measured, RecordType } from "../model/ruleset.js";
import { innermost } from "../model/type.js";
import { memoised } from "../model/walk.js";
import { joined, js, ts, type Code } from "./code.js";
import { docComment, docOf } from "./docs.js";
import { declaration, type Declaration, type Definition } from "./emitter.js";
import { frozenCode } from "./fields.js";
import { enumType, fullName, recordType, typeOf } from "./types.js";
import { literal, objectCode, quoted, type Entry } from "./values.js";

/** Up to this many keys, a `switch` is the quickest lookup. */
export const LONGEST_SWITCH = 16;

export const constantOf: (constant: Constant) => Declaration = memoised((constant: Constant) =>
  declaration(
    "constants",
    camelCase(constant.name),
    () => {
      const value = literal(constant.value);
      const shared = typeof constant.value === "object" && constant.value !== null;
      const type = typeOf(constant.type);
      return { kind: "constant", type, value: shared ? frozenCode(value) : value };
    },
    (context) => docOf(constant, context),
  ),
);

export const presetsOf: (record: RecordType) => Declaration = memoised((record: RecordType) =>
  declaration(
    "presets",
    camelCase(record.name),
    (context, typed) => {
      const presets = [...record.presets.values()];
      const members = presets.map((preset) => {
        const doc = typed ? docComment(docOf(preset, context)) : "";
        return js`${doc}readonly ${camelCase(preset.name)}: ${recordType(record)};\n`;
      });
      const values = presets.map(({ name, value }) => `${camelCase(name)}: ${literal(value)},\n`);
      return { kind: "constant", type: js`{\n${members}}`, value: frozenCode(js`{\n${values}}`) };
    },
    (context) => docOf(record, context),
  ),
);

/** Something that is declared once for each enum that needs it, such as `rankOfSize`. */
function enumPart(prefix: string, define: (of: Enum) => Definition): (of: Enum) => Declaration {
  return memoised((of: Enum) =>
    declaration("enums", prefix + pascalCase(fullName(of)), () => define(of)),
  );
}

export const valuesOf: (of: Enum) => Declaration = enumPart("valuesOf", (of) => ({
  kind: "constant",
  type: js`readonly ${enumType(of)}[]`,
  value: literal([...of.values.keys()]),
}));

const ranksOf = enumPart("ranksOf", (of) => {
  const pairs = literal(Array.from(of.values.keys(), (name, rank) => [name, rank]));
  return { kind: "constant", value: js`/* @__PURE__ */ new Map${ts`<unknown, number>`}(${pairs})` };
});

export const rankOf: (of: Enum) => Declaration = enumPart("rankOf", (of) => {
  const cases = (): string[] =>
    Array.from(of.values.keys(), (name, rank) => `case ${quoted(name)}: return ${rank};\n`);
  return {
    kind: "function",
    parameters: [{ name: "value", type: enumType(of) }],
    returns: "number",
    body:
      of.values.size > LONGEST_SWITCH
        ? js`return ${ranksOf(of)}.get(value)${ts`!`};`
        : js`switch (value) {\n${cases()}}`,
  };
});

export const isValueOf: (of: Enum) => Declaration = enumPart("is", (of) => {
  const test =
    of.values.size > LONGEST_SWITCH
      ? js`${ranksOf(of)}.has(value)`
      : joined(
          Array.from(of.values.keys(), (name) => `value === ${quoted(name)}`),
          " || ",
        );
  return {
    kind: "function",
    parameters: [{ name: "value", type: "unknown" }],
    returns: "boolean",
    body: js`return ${test};`,
  };
});

const labelsOf = enumPart("labelsOf", (of) => ({
  kind: "constant",
  value: literal(formatOf({ type: { kind: "enum", enum: of } }).labels),
}));

const fieldsOf: (record: RecordType) => Declaration = memoised((record: RecordType) =>
  declaration("enums", `fieldsOf${pascalCase(fullName(record))}`, () => ({
    kind: "constant",
    value: objectCode(
      Array.from(record.fields.values(), (field) => [
        field.key,
        formatCode(field, { label: field.label }),
      ]),
    ),
  })),
);

/** A `Format`, with more keys, as code. Labels are declared once and not written out at each use. */
export function formatCode(
  measured: Measured,
  more: Readonly<Record<string, string | number | boolean | undefined>> = {},
): Code {
  const inner = innermost(measured.type);
  const { unit, signed }: Format = formatOf(measured);
  const entries = Object.entries({ ...more, unit, signed }).flatMap(([key, value]): Entry[] =>
    value === undefined ? [] : [[key, literal(value)]],
  );
  if (inner.kind === "enum") entries.push(["labels", labelsOf(inner.enum)]);
  if (inner.kind === "record") entries.push(["fields", fieldsOf(inner.record)]);
  return objectCode(entries);
}
