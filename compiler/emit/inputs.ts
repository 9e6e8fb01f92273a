import { pascalCase } from "../model/names.js";
import { readsOf, type Reads } from "../model/reads.js";
import type { Callable, Field, RecordType } from "../model/ruleset.js";
import { innermost, type Type } from "../model/type.js";
import { memoised } from "../model/walk.js";
import { call, joined, js, ts, variable, type Code } from "./code.js";
import { isValueOf, valuesOf } from "./data.js";
import { declaration, type Declaration } from "./emitter.js";
import { boundArguments, isInherited, rawField, readField } from "./fields.js";
import { exportName } from "./identifiers.js";
import { inputType, recordType } from "./types.js";
import { objectCode, quoted } from "./values.js";

/** The parameter of every function that an app calls. */
export const INPUT = variable("input");
const [RULE, PATH, VALUE] = [variable("rule"), variable("path"), variable("value")];

/** A value to check. `path` is its place as a message gives it, as the inside of a template. */
interface Place {
  readonly value: Code;
  readonly path: readonly Code[];
  /** The field whose bounds it must keep. */
  readonly field: Field;
}

/** Throws unless the inputs that a rule reads are sound. */
export const inputCheck: (callable: Callable) => Declaration = memoised((callable: Callable) =>
  declaration("inputs", `check${pascalCase(callable.name)}`, () => {
    const reads = readsOf(callable);
    const checks = Array.from(callable.inputs.values(), (field) => {
      const read = reads.get(field);
      return read === undefined ? "" : fieldCheck(INPUT, [], field, read);
    });
    const rule = quoted(exportName(callable.name));
    return {
      kind: "function",
      parameters: [{ name: INPUT, type: inputType(callable) }],
      returns: "void",
      body: [js`const ${RULE} = ${rule};\n`, objectCheck(INPUT, ["the input"]), checks],
    };
  }),
);

const recordCheck: (record: RecordType) => Declaration = memoised((record: RecordType) =>
  declaration("inputs", `verify${pascalCase(record.name)}`, () => {
    const path = ["${", PATH, "}"];
    const checks = Array.from(record.fields.values(), (field) =>
      fieldCheck(VALUE, [...path, "."], field, "all"),
    );
    return {
      kind: "function",
      parameters: [
        { name: VALUE, type: recordType(record) },
        { name: RULE, type: "string" },
        { name: PATH, type: "string" },
      ],
      returns: "void",
      body: [
        js`if (!${call("isObject", VALUE)}) throw ${call("notObject", RULE, PATH, VALUE)};\n`,
        checks,
      ],
    };
  }),
);

function pathCode(path: readonly Code[]): Code {
  return path.every((part) => typeof part === "string") ? quoted(path.join("")) : ["`", path, "`"];
}

function objectCheck(value: Code, path: readonly Code[]): Code {
  return js`if (!${call("isObject", value)}) throw ${call("notObject", RULE, pathCode(path), value)};\n`;
}

function fieldCheck(object: Code, prefix: readonly Code[], field: Field, reads: Reads): Code {
  const raw = rawField(object, field);
  // TypeScript narrows a property but not a call, so the call's result is named.
  const value = isInherited(field) ? variable(field.key) : raw;
  const path = [...prefix, field.key];
  const omissible = field.default !== undefined;
  // Other keys are the app's own, but the ruleset's spelling of a key that is left out is a slip.
  const spelling =
    omissible && field.name !== field.key
      ? js`if (${value} === undefined) ${call("refuseSpelling", object, quoted(field.name), RULE, pathCode(path))};\nelse `
      : undefined;
  const given = omissible && !spelling ? [js`${value} !== undefined`] : [];
  const check = valueCheck(
    { value, path, field },
    field.type,
    reads,
    given,
    spelling !== undefined,
  );
  return [value === raw ? "" : js`const ${value} = ${raw};\n`, spelling ?? "", check];
}

/** `given` holds the tests that must pass before there is anything to check. */
function valueCheck(
  place: Place,
  type: Type,
  reads: Reads,
  given: readonly Code[],
  afterElse = false,
): Code {
  const { value, path } = place;
  if (type.kind === "optional")
    return valueCheck(place, type.of, reads, [...given, js`${value} !== null`], afterElse);
  if (type.kind !== "list" && type.kind !== "record") {
    const [fails, error] = scalarCheck(place, type);
    return js`if (${joined([...given, fails], " && ")}) throw ${error};\n`;
  }
  const when = given.length > 0 ? js`if (${joined(given, " && ")}) ` : "";
  if (type.kind === "record" && reads === "all")
    return js`${when}${recordCheck(type.record)}(${value}, ${RULE}, ${pathCode(path)});\n`;
  let checks: Code;
  if (type.kind === "list") {
    const item = variable("item");
    const each = valueCheck(
      { ...place, value: item, path: ["each of ", ...path] },
      type.of,
      "all",
      [],
    );
    const error = call("notList", RULE, pathCode(path), value);
    checks = js`if (!${call("isList", value)}) throw ${error};\nfor (const ${item} of ${value}) {\n${each}}\n`;
  } else {
    const read = [...type.record.fields.values()].filter(
      (field) => reads === "all" || reads.has(field),
    );
    checks = [
      objectCheck(value, path),
      read.map((field) => fieldCheck(value, [...path, "."], field, "all")),
    ];
  }
  return given.length > 0 || afterElse ? js`${when}{\n${checks}}\n` : checks;
}

function scalarCheck({ value, path, field }: Place, type: Type): [fails: Code, error: Code] {
  const about = [RULE, pathCode(path), value];
  const bounds = boundArguments(field);
  switch (type.kind) {
    case "integer":
      return [js`!${call("isInteger", value, ...bounds)}`, call("notInteger", ...about, ...bounds)];
    case "number":
      return [js`!${call("isNumber", value, ...bounds)}`, call("notNumber", ...about, ...bounds)];
    case "enum":
      return [
        js`!${isValueOf(type.enum)}(${value})`,
        call("notAmong", ...about, valuesOf(type.enum)),
      ];
    case "dice":
      return [js`!${call("isNotation", value)}`, call("notDice", ...about)];
    case "boolean":
      return [js`typeof ${value} !== "boolean"`, call("notBoolean", ...about)];
    default:
      return [js`typeof ${value} !== "string"`, call("notText", ...about)];
  }
}

/** A record with every field and no other, so that it can be compared, copied and handed back. */
const wholeRecord: (record: RecordType) => Declaration = memoised((record: RecordType) =>
  declaration("inputs", `whole${pascalCase(record.name)}`, () => {
    const fields = objectCode(
      Array.from(record.fields.values(), (field) => [
        field.key,
        whole(readField(VALUE, field), field.type),
      ]),
    );
    const type = recordType(record);
    return {
      kind: "function",
      parameters: [{ name: VALUE, type }],
      returns: type,
      body: js`return ${fields};`,
    };
  }),
);

function whole(code: Code, type: Type): Code {
  if (innermost(type).kind !== "record") return code;
  if (type.kind === "record") return js`${wholeRecord(type.record)}(${code})`;
  if (type.kind === "optional") return js`(${code} && ${whole([code, ts`!`], type.of)})`;
  const item = variable("item");
  return type.kind === "list" ? js`${code}.map((${item}) => ${whole(item, type.of)})` : code;
}

/** The arguments of a rule's own function, taken from the checked `INPUT`. */
export function argumentsOf(callable: Callable): Code[] {
  const reads = readsOf(callable);
  return Array.from(callable.inputs.values(), (field) => {
    const code = readField(INPUT, field);
    return reads.get(field) === "all" ? whole(code, field.type) : code;
  });
}

/** Checks an input and gives the rule's arguments as a list, where speed matters less than length. */
export const argumentList: (callable: Callable) => Declaration = memoised((callable: Callable) =>
  declaration("inputs", `read${pascalCase(callable.name)}`, () => ({
    kind: "function",
    parameters: [{ name: INPUT, type: inputType(callable) }],
    body: js`${inputCheck(callable)}(${INPUT});\nreturn [${joined(argumentsOf(callable))}]${ts` as const`};`,
  })),
);
