import { writtenBounds } from "../../runtime/limits.js";
import { listed } from "../../runtime/words.js";
import { describeType } from "../model/describe.js";
import { pascalCase } from "../model/names.js";
import { readsOf, type Reads } from "../model/reads.js";
import type { Callable, Field, RecordType } from "../model/ruleset.js";
import { innermost, type Type } from "../model/type.js";
import { isValueOf } from "./data.js";
import type { Declaration, Emitter, Writer } from "./emitter.js";
import { rawField, readField } from "./fields.js";
import { exportName } from "./identifiers.js";
import { annotation, inputType } from "./types.js";
import { objectOf, quoted } from "./values.js";

/** Where a value is, for a message: the code of the rule's name, and a template for its path. */
interface Place {
  readonly rule: string;
  readonly path: string;
}

/** Throws unless the inputs that a rule reads are sound. */
export function inputCheck(callable: Callable, emitter: Emitter): Declaration {
  return emitter.declare(callable, "inputs", `check${pascalCase(callable.name)}`, (out) => {
    const input = out.variable("input", "input");
    const rule = quoted(exportName(callable.name));
    const reads = readsOf(callable);
    const checks = [...callable.inputs.values()]
      .filter((field) => reads.has(field))
      .map((field) => fieldCheck(input, field, reads.get(field)!, { rule, path: field.key }, out));
    const signature = `${out.name}(${input}${out.typed(() => `: ${out.use(inputType(callable, emitter))}`)})${out.typed(() => ": void")}`;
    return `function ${signature} {\n${refusal(out.call("isObject", input), input, "an object", { rule, path: "the input" }, out)}${checks.join("")}}`;
  });
}

function recordCheck(record: RecordType, emitter: Emitter): Declaration {
  return emitter.declare(record, "inputs", `verify${pascalCase(record.name)}`, (out) => {
    const [value, rule, path] = [
      out.variable(record, "value"),
      out.variable("rule", "rule"),
      out.variable("path", "path"),
    ];
    const text = out.typed(() => ": string");
    const checks = Array.from(record.fields.values(), (field) =>
      fieldCheck(value, field, "all", { rule, path: `\${${path}}.${field.key}` }, out),
    );
    const signature = `${out.name}(${value}${annotation({ kind: "record", record }, out)}, ${rule}${text}, ${path}${text})${out.typed(() => ": void")}`;
    return `function ${signature} {\n${checks.join("")}}`;
  });
}

function fieldCheck(object: string, field: Field, reads: Reads, place: Place, out: Writer): string {
  const raw = rawField(object, field, out);
  // TypeScript narrows a property but not a call, so the call's result is named.
  const value = raw.endsWith(")") ? out.variable(field, field.key) : raw;
  const naming = value === raw ? "" : `const ${value} = ${raw};\n`;
  const check = valueCheck(
    value,
    field.type,
    field,
    reads,
    place,
    out,
    field.default === undefined ? [] : [`${value} !== undefined`],
  );
  return naming ? `{\n${naming}${check}}\n` : check;
}

/** `given` holds the tests that must all pass before there is anything to check. */
function valueCheck(
  value: string,
  type: Type,
  field: Field,
  reads: Reads,
  place: Place,
  out: Writer,
  given: readonly string[],
): string {
  if (type.kind === "optional")
    return valueCheck(value, type.of, field, reads, place, out, [...given, `${value} !== null`]);
  if (type.kind !== "list" && type.kind !== "record") {
    const [test, wanted] = scalarTest(value, type, field, out);
    return refusal(test, value, wanted, place, out, given);
  }
  let checks: string;
  if (type.kind === "list") {
    const item = out.variable(type, "item");
    const each = valueCheck(
      item,
      type.of,
      field,
      "all",
      { ...place, path: `each of ${place.path}` },
      out,
      [],
    );
    checks = `${refusal(out.call("isList", value), value, "a list", place, out)}for (const ${item} of ${value}) {\n${each}}\n`;
  } else {
    const fields =
      reads === "all"
        ? [
            `${out.use(recordCheck(type.record, out.emitter))}(${value}, ${place.rule}, ${pathText(place)});\n`,
          ]
        : [...type.record.fields.values()]
            .filter((inner) => reads.has(inner))
            .map((inner) =>
              fieldCheck(
                value,
                inner,
                "all",
                { ...place, path: `${place.path}.${inner.key}` },
                out,
              ),
            );
    checks = refusal(out.call("isObject", value), value, "an object", place, out) + fields.join("");
  }
  return given.length === 0 ? checks : `if (${given.join(" && ")}) {\n${checks}}\n`;
}

function scalarTest(
  value: string,
  type: Type,
  field: Field,
  out: Writer,
): [test: string, wanted: string] {
  switch (type.kind) {
    case "integer":
    case "number": {
      const bounds = writtenBounds(field);
      return [
        out.call(type.kind === "integer" ? "isInteger" : "isNumber", value, ...bounds),
        `${describeType(type)} from ${bounds.join(" to ")}`,
      ];
    }
    case "enum":
      return [
        `${out.use(isValueOf(type.enum, out.emitter))}(${value})`,
        listed([...type.enum.values.keys()], "or"),
      ];
    case "dice":
      return [out.call("isNotation", value), describeType(type)];
    default:
      return [
        `typeof ${value} === "${type.kind === "boolean" ? "boolean" : "string"}"`,
        describeType(type),
      ];
  }
}

function pathText({ path }: Place): string {
  return path.includes("$") ? `\`${path}\`` : quoted(path);
}

function refusal(
  test: string,
  value: string,
  wanted: string,
  place: Place,
  out: Writer,
  given: readonly string[] = [],
): string {
  const fails = test.includes(" === ") ? test.replace(" === ", " !== ") : `!${test}`;
  return `if (${[...given, fails].join(" && ")}) throw ${out.call("badInput", place.rule, pathText(place), quoted(wanted), value)};\n`;
}

/** A record with every field and no other, so that it can be compared, copied and handed back. */
function wholeRecord(record: RecordType, emitter: Emitter): Declaration {
  return emitter.declare(record, "inputs", `whole${pascalCase(record.name)}`, (out) => {
    const value = out.variable(record, "value");
    const type = annotation({ kind: "record", record }, out);
    const fields = Array.from(
      record.fields.values(),
      (field) => [field.key, whole(readField(value, field, out), field.type, out)] as const,
    );
    return `function ${out.name}(${value}${type})${type} {\nreturn ${objectOf(fields)};\n}`;
  });
}

function whole(code: string, type: Type, out: Writer): string {
  if (innermost(type).kind !== "record") return code;
  if (type.kind === "record") return `${out.use(wholeRecord(type.record, out.emitter))}(${code})`;
  if (type.kind === "optional")
    return `(${code} && ${whole(code + out.typed(() => "!"), type.of, out)})`;
  const item = out.variable(type, "item");
  return type.kind === "list" ? `${code}.map((${item}) => ${whole(item, type.of, out)})` : code;
}

/** The arguments of a rule's own function, taken from a checked input object. */
export function argumentsFrom(input: string, callable: Callable, out: Writer): string[] {
  const reads = readsOf(callable);
  return Array.from(callable.inputs.values(), (field) => {
    const code = readField(input, field, out);
    return reads.get(field) === "all" ? whole(code, field.type, out) : code;
  });
}
