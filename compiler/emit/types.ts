import { camelCase } from "../model/names.js";
import type { Callable, Enum, Field, Outcomes, RecordType, Rule } from "../model/ruleset.js";
import { NONE, present, type Type } from "../model/type.js";
import { docComment, docOf, fieldDoc } from "./docs.js";
import type { Declaration, Emitter, Writer } from "./emitter.js";
import { exportName, typeNameFor } from "./identifiers.js";
import { quoted } from "./values.js";

/** A type as TypeScript. */
export function typeText(type: Type, out: Writer): string {
  switch (type.kind) {
    case "integer":
    case "number":
      return "number";
    case "boolean":
      return "boolean";
    case "text":
    case "dice":
      return "string";
    case "nothing":
      return "never";
    case "enum":
      return out.use(enumType(type.enum, out.emitter));
    case "record":
      return out.use(recordType(type.record, out.emitter));
    case "list":
      return `readonly (${typeText(type.of, out)})[]`;
    case "optional":
      return type.of.kind === "nothing" ? "null" : `${typeText(type.of, out)} | null`;
  }
}

/** `: T`, in TypeScript. */
export function annotation(type: Type, out: Writer): string {
  return out.typed(() => `: ${typeText(type, out)}`);
}

const SUFFIXES = {
  outcomes: "_outcome",
  requirements: "_requirement",
  row: "_row",
  result: "_result",
};

/** The name of an enum or record, told apart from others made from the same rule or table. */
export function fullName({ name, origin }: Enum | RecordType): string {
  return origin ? name + SUFFIXES[origin] : name;
}

export function enumType(declared: Enum, emitter: Emitter): Declaration {
  return emitter.declare(declared, "types", typeNameFor(fullName(declared)), (out) => {
    out.doc = declared.origin
      ? `The ${declared.origin} of ${functionName(declared)}.`
      : docOf(declared, out);
    return `type ${out.name} = ${[...declared.values.keys()].map(quoted).join(" | ")};`;
  });
}

export function recordType(record: RecordType, emitter: Emitter): Declaration {
  return emitter.declare(record, "types", typeNameFor(fullName(record)), (out) => {
    const rule = record.origin === "result" ? emitter.ruleset.rules.get(record.name) : undefined;
    if (rule?.body.kind === "outcomes") {
      out.doc = resultDoc(rule, rule.body, out);
      return `type ${out.name} =\n${variants(rule, rule.body, out).join("\n")};`;
    }
    out.doc = record.origin ? `A row of ${functionName(record)}.` : docOf(record, out);
    return `interface ${out.name} ${members(record.fields.values(), record.origin === undefined, out)}`;
  });
}

function functionName({ name }: Pick<Callable, "name">): string {
  return `\`${exportName(name)}\``;
}

function resultDoc(rule: Rule, { outcomes }: Outcomes, out: Writer): string {
  const meanings = outcomes.flatMap(({ name, text }) =>
    text ? [`- \`${name}\`: ${out.emitter.options.prose(text)}`] : [],
  );
  return [`What ${functionName(rule)} gives, told apart by \`outcome\`.`, ...meanings].join("\n");
}

export function inputType(callable: Callable, emitter: Emitter): Declaration {
  return emitter.declare(callable, "types", typeNameFor(`${callable.name}_input`), (out) => {
    out.doc = `What ${functionName(callable)} takes.`;
    return `interface ${out.name} ${members(callable.inputs.values(), true, out)}`;
  });
}

/** One interface that names what every rule and table takes and gives. */
export function signaturesType(callables: readonly Callable[], emitter: Emitter): Declaration {
  return emitter.declare(emitter.ruleset, "types", "Signatures", (out) => {
    out.doc = "What each rule and table takes and gives.";
    const lines = callables.map(
      (callable) =>
        `${camelCase(callable.name)}: { input: ${out.use(inputType(callable, emitter))}; result: ${typeText(callable.type, out)} };`,
    );
    return `interface ${out.name} {\n${lines.join("\n")}\n}`;
  });
}

function members(fields: Iterable<Field>, mayOmitDefaults: boolean, out: Writer): string {
  const lines = Array.from(fields, (field) => {
    const omissible = mayOmitDefaults && field.default !== undefined;
    // Every object has a `constructor`, so one that leaves such a key out has a function there.
    const inherited = omissible && field.key in Object.prototype ? " | Function" : "";
    return `${docComment(fieldDoc(field, out))}readonly ${field.key}${omissible ? "?" : ""}: ${typeText(field.type, out)}${inherited};`;
  });
  return `{\n${lines.join("\n")}\n}`;
}

/** Outcomes that set the same fields share one member of the union. */
function variants(
  { inputs }: Rule,
  { outcomes, requires, result }: Outcomes,
  out: Writer,
): string[] {
  const unmet = requires.length > 0 ? result.fields.get("unmet") : undefined;
  const fields = [...result.fields.values()].filter(
    (field) => field.name !== "outcome" && field !== unmet,
  );
  const shapes = new Map<string, string[]>();
  const add = (name: string, sets: Outcomes["outcomes"][number]["sets"], last: string): void => {
    const lines = fields.map((field) => {
      const set = sets.find((setting) => setting.field.name === field.name);
      const type = inputs.has(field.name)
        ? field.type
        : set === undefined
          ? NONE
          : set.value.type.kind === "optional"
            ? field.type
            : present(field.type);
      return `readonly ${field.key}: ${typeText(type, out)};`;
    });
    const shape = [...lines, last].join("\n");
    shapes.set(shape, [...(shapes.get(shape) ?? []), name]);
  };
  for (const { name, sets } of outcomes)
    add(name, sets, unmet ? "readonly unmet?: undefined;" : "");
  if (unmet) add("refused", [], `readonly unmet: ${typeText(unmet.type, out)};`);
  return Array.from(
    shapes,
    ([shape, names]) => `| {\nreadonly outcome: ${names.map(quoted).join(" | ")};\n${shape}\n}`,
  );
}
