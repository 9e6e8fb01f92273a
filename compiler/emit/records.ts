import { same, type Fields, type Value } from "../../runtime/value.js";
import { camelCase, pascalCase } from "../model/names.js";
import type { RecordType } from "../model/ruleset.js";
import { innermost, present, type Type } from "../model/type.js";
import { memoised } from "../model/walk.js";
import { call, js, ts, variable, type Code } from "./code.js";
import { docComment, docOf } from "./docs.js";
import { declaration, type Declaration } from "./emitter.js";
import { readField } from "./fields.js";
import { recordType } from "./types.js";
import { literal, objectCode } from "./values.js";

/** A record with every field and no other, so that it can be compared, copied and handed back. */
const wholeRecord: (record: RecordType) => Declaration = memoised((record: RecordType) =>
  declaration("records", `whole${pascalCase(record.name)}`, () => {
    const value = variable("value");
    const fields = objectCode(
      Array.from(record.fields.values(), (field) => [
        field.key,
        whole(readField(value, field), field.type),
      ]),
    );
    const type = recordType(record);
    return {
      kind: "function",
      parameters: [{ name: value, type }],
      returns: type,
      body: js`return ${fields};`,
    };
  }),
);

/** A value with each record in it made whole. */
export function whole(code: Code, type: Type): Code {
  if (innermost(type).kind !== "record") return code;
  if (type.kind === "record") return js`${wholeRecord(type.record)}(${code})`;
  if (type.kind === "optional") return js`(${code} && ${whole([code, ts`!`], type.of)})`;
  const item = variable("item");
  return type.kind === "list" ? js`${code}.map((${item}) => ${whole(item, type.of)})` : code;
}

/** A record's presets. Like the ruleset, the code gives only what differs from the defaults. */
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
      const values = presets.map(
        ({ name, value }) => `${camelCase(name)}: ${literal(withoutDefaults(value, record))},\n`,
      );
      const value = call("frozenEach", wholeRecord(record), js`{\n${values}}`);
      return { kind: "constant", type: js`{\n${members}}`, value: js`/* @__PURE__ */ ${value}` };
    },
    (context) => docOf(record, context),
  ),
);

function withoutDefaults(fields: Fields, record: RecordType): Fields {
  const given = [...record.fields.values()].flatMap(({ key, type, default: usual }) => {
    const value = fields[key] ?? null;
    if (usual !== undefined && record.origin === undefined && same(value, usual)) return [];
    const inner = present(type);
    const isNested = inner.kind === "record" && isFields(value);
    return [[key, isNested ? withoutDefaults(value, inner.record) : value] as const];
  });
  return Object.fromEntries(given);
}

function isFields(value: Value): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
