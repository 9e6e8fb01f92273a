import { pascalCase } from "../model/names.js";
import type { Reads } from "../model/reads.js";
import type { Field, RecordType } from "../model/ruleset.js";
import type { Type } from "../model/type.js";
import { memoised } from "../model/walk.js";
import { call, helper, joined, js, variable, type Code } from "./code.js";
import { declaration, type Declaration } from "./emitter.js";
import { enumCheck } from "./enums.js";
import { boundArguments, isInherited, rawField } from "./fields.js";
import { recordType } from "./types.js";
import { quoted } from "./values.js";

/** An object whose fields are checked, and the runtime's `Holder` that names it in a message. */
export interface Checked {
  readonly object: Code;
  readonly holder: Code;
}

/** The statements that throw unless one field is sound, as far as it is read. */
export function fieldCheck({ object, holder }: Checked, field: Field, reads: Reads): Code {
  const raw = rawField(object, field);
  // TypeScript narrows a property but not a call, so the call's result is named.
  const value = isInherited(field) ? variable(field.key) : raw;
  const named = value === raw ? "" : js`const ${value} = ${raw};\n`;
  const { type, key, name } = field;
  if (field.default === undefined) return [named, valueCheck(value, holder, field, type, reads)];
  const [given, check] =
    type.kind === "optional"
      ? [js`${value} != null`, valueCheck(value, holder, field, type.of, reads)]
      : [js`${value} !== undefined`, valueCheck(value, holder, field, type, reads)];
  // Other keys are the app's own, but the ruleset's spelling of a key that is left out is a slip.
  const absent = type.kind === "optional" ? js`${value} === undefined && ` : "";
  const error = call("misspelt", holder, quoted(key), quoted(name));
  const spelling = js`else if (${absent}${quoted(name)} in ${object}) throw ${error};\n`;
  return js`${named}if (${given}) ${{ kind: "block", code: check }}${name === key ? "" : spelling}`;
}

function valueCheck(value: Code, holder: Code, field: Field, type: Type, reads: Reads): Code {
  const about = [value, holder, quoted(field.key)];
  switch (type.kind) {
    case "optional": {
      const code = valueCheck(value, holder, field, type.of, reads);
      return js`if (${value} !== null) ${{ kind: "block", code }}`;
    }
    case "list": {
      const [item, items] = [variable("item"), variable(`in${pascalCase(field.name)}`)];
      const code = valueCheck(item, items, field, type.of, "all");
      return js`const ${items} = ${call("checkList", ...about)};\nfor (const ${item} of ${value}) ${{ kind: "block", code }}`;
    }
    case "record": {
      if (reads === "all" || reads.size === type.record.fields.size)
        return js`${recordCheck(type.record)}(${joined(about)});\n`;
      const read = [...type.record.fields.values()].filter((each) => reads.has(each));
      return fieldsCheck(about, value, `in${pascalCase(field.name)}`, read);
    }
    case "enum":
      return js`${enumCheck(type.enum)}(${joined(about)});\n`;
    case "integer": {
      const { min, max } = field;
      const check =
        max !== undefined
          ? "checkIntegerIn"
          : min !== undefined
            ? "checkIntegerFrom"
            : "checkInteger";
      return js`${call(check, ...about, ...boundArguments(field))};\n`;
    }
    case "number":
      return js`${call("checkNumber", ...about, ...boundArguments(field))};\n`;
    case "boolean":
      return js`${call("checkBoolean", ...about)};\n`;
    case "dice":
      return js`${call("checkNotation", ...about)};\n`;
    default:
      return js`${call("checkText", ...about)};\n`;
  }
}

function fieldsCheck(about: readonly Code[], object: Code, name: string, fields: Field[]): Code {
  const holder = variable(name);
  return [
    fields.length > 0 ? js`const ${holder} = ` : "",
    js`${call("checkRecord", ...about)};\n`,
    fields.map((field) => fieldCheck({ object, holder }, field, "all")),
  ];
}

const recordCheck: (record: RecordType) => Declaration = memoised((record: RecordType) =>
  declaration("records", `check${pascalCase(record.name)}`, () => {
    const [value, holder, key] = [variable("value"), variable("holder"), variable("key")];
    return {
      kind: "function",
      parameters: [
        { name: value, type: recordType(record) },
        { name: holder, type: helper("Holder") },
        { name: key, type: "string" },
      ],
      returns: "void",
      body: fieldsCheck([value, holder, key], value, "at", [...record.fields.values()]),
    };
  }),
);
