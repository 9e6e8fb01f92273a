import { camelCase } from "../model/names.js";
import type {
  Callable,
  Enum,
  Field,
  Outcomes,
  RecordType,
  Rule,
  Setting,
} from "../model/ruleset.js";
import type { FigureKind } from "../model/scene.js";
import { innermost, NONE, present, typeName, type Type } from "../model/type.js";
import { memoised } from "../model/walk.js";
import { helper, joined, js, ts, type Code } from "./code.js";
import { docOf, fieldDoc } from "./docs.js";
import { declaration, type Context, type Declaration, type Definition } from "./emitter.js";
import { exportName, typeNameFor } from "./identifiers.js";
import { quoted } from "./values.js";

/** The types that have declarations of their own. */
export type NamedType = Extract<Type, { kind: "enum" | "record" | "figure" }>;

function declaredType(type: NamedType): Code {
  if (type.kind === "figure") return joined(type.kinds.map(figureType), " | ");
  return type.kind === "enum" ? enumType(type.enum) : recordType(type.record);
}

/** A type as TypeScript. */
export function typeOf(type: Type): Code {
  return spelledType(type, declaredType);
}

export function spelledType(type: Type, named: (type: NamedType) => Code): Code {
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
    case "record":
    case "figure":
      return named(type);
    case "list":
      return js`readonly (${spelledType(type.of, named)})[]`;
    case "optional":
      return type.of.kind === "nothing" ? "null" : js`${spelledType(type.of, named)} | null`;
  }
}

export function annotation(type: Type): Code {
  return ts`: ${typeOf(type)}`;
}

export function cast(code: Code, type: Type): Code {
  return js`(${code}${ts` as ${typeOf(type)}`})`;
}

/** An object that holds these values of a scene, and that its code may change. */
export function heldType(fields: Iterable<Field>): Code {
  const lines = Array.from(fields, ({ key, type }) => js`${key}: ${typeOf(type)};\n`);
  return lines.length === 0 ? "object" : js`{\n${lines}}`;
}

const figureType: (kind: FigureKind) => Declaration = memoised((kind: FigureKind) =>
  declaration("scenes", typeNameFor(`${kind.name}_in_play`), ({ ruleset }) => {
    const scene = [...ruleset.scenes.values()].find(({ kinds }) => kinds.get(kind.name) === kind);
    const stats = kind.record ? recordType(kind.record) : "object";
    const parts = [
      quoted(kind.name),
      stats,
      heldType(kind.tracks.values()),
      heldType(scene?.between.values() ?? []),
    ];
    return { kind: "alias", type: js`${helper("Figure")}<${joined(parts)}>` };
  }),
);

const SUFFIXES = {
  outcomes: "_outcome",
  requirements: "_requirement",
  kinds: "_kind",
  phases: "_phase",
  row: "_row",
  result: "_result",
};

/** The name of an enum or record, told apart from others made from the same rule or table. */
export function fullName({ name, origin }: Enum | RecordType): string {
  return origin ? name + SUFFIXES[origin] : name;
}

export const enumType: (of: Enum) => Declaration = memoised((of: Enum) =>
  declaration(
    "types",
    typeNameFor(fullName(of)),
    () => ({ kind: "alias", type: [...of.values.keys()].map(quoted).join(" | ") }),
    (context) => (of.origin ? `The ${of.origin} of ${functionName(of)}.` : docOf(of, context)),
  ),
);

export const recordType: (record: RecordType) => Declaration = memoised((record: RecordType) => {
  const ruleOf = ({ ruleset }: Context): Rule | undefined =>
    record.origin === "result" ? ruleset.rules.get(record.name) : undefined;
  return declaration(
    "types",
    typeNameFor(fullName(record)),
    (context) => {
      const rule = ruleOf(context);
      if (rule?.body.kind === "repeat") {
        const type = js`${typeOf(rule.body.callee.type)} & { readonly times: number }`;
        return { kind: "alias", type };
      }
      return rule?.body.kind === "outcomes"
        ? { kind: "alias", type: variants(rule, rule.body) }
        : interfaceOf(record.fields.values(), record.origin === undefined, context);
    },
    (context) => {
      const rule = ruleOf(context);
      if (rule?.body.kind === "outcomes") return resultDoc(rule, rule.body, context);
      if (rule?.body.kind === "repeat")
        return `The last result of ${functionName(rule.body.callee)}, and how many \`times\` it ran.`;
      return record.origin ? `A row of ${functionName(record)}.` : docOf(record, context);
    },
  );
});

function functionName({ name }: Pick<Callable, "name">): string {
  return `\`${exportName(name)}\``;
}

function resultDoc(rule: Rule, { outcomes }: Outcomes, context: Context): string {
  const meanings = outcomes.flatMap(({ name, text }) =>
    text ? [`- \`${name}\`: ${context.prose(text)}`] : [],
  );
  return [`What ${functionName(rule)} gives, told apart by \`outcome\`.`, ...meanings].join("\n");
}

export const inputType: (callable: Callable) => Declaration = memoised((callable: Callable) =>
  declaration("types", typeNameFor(`${callable.name}_input`), (context) =>
    interfaceOf(callable.inputs.values(), true, context),
  ),
);

/** One interface that names what every rule and table takes and gives. */
export function signaturesType(callables: readonly Callable[]): Declaration {
  return declaration(
    "types",
    "Signatures",
    () => ({
      kind: "interface",
      properties: callables.map((callable) => ({
        name: camelCase(callable.name),
        type: js`{ input: ${inputType(callable)}; result: ${typeOf(callable.type)} }`,
      })),
    }),
    () => "What each rule and table takes and gives.",
  );
}

function interfaceOf(
  fields: Iterable<Field>,
  mayOmitDefaults: boolean,
  context: Context,
): Definition {
  const properties = Array.from(fields, (field) => {
    const optional = mayOmitDefaults && field.default !== undefined;
    // Every object has a `constructor`, so one that leaves such a key out has a function there.
    const inherited = optional && field.key in Object.prototype ? " | Function" : "";
    const type = [typeOf(field.type), inherited];
    return { name: field.key, type, optional, doc: fieldDoc(field, context) };
  });
  return { kind: "interface", properties };
}

/** Outcomes that set the same fields share one member of the union. What all have is said once. */
function variants({ inputs }: Rule, { outcomes, requires, result }: Outcomes): Code {
  const unmet = requires.length > 0 ? result.fields.get("unmet") : undefined;
  const fields = [...result.fields.values()].filter(
    (field) => field.name !== "outcome" && field !== unmet,
  );
  const typeIn = (sets: readonly Setting[], field: Field): Type => {
    if (inputs.has(field.name)) return field.type;
    const set = sets.find((setting) => setting.field.name === field.name);
    if (set === undefined) return NONE;
    return set.value.type.kind === "optional" ? field.type : present(field.type);
  };
  const shapes = new Map<string, { names: string[]; sets: readonly Setting[] }>();
  for (const { name, sets } of outcomes) {
    const shape = fields.map((field) => typeName(typeIn(sets, field))).join();
    if (!shapes.get(shape)?.names.push(name)) shapes.set(shape, { names: [name], sets });
  }
  const members = [
    ...Array.from(shapes.values(), (shape) => ({
      ...shape,
      last: unmet ? "readonly unmet?: undefined;" : "",
    })),
    ...(unmet
      ? [{ names: ["refused"], sets: [], last: js`readonly unmet: ${typeOf(unmet.type)};` }]
      : []),
  ];
  const isShared = (field: Field): boolean =>
    members.length > 1 &&
    new Set(members.map(({ sets }) => typeName(typeIn(sets, field)))).size === 1;
  const lines = (some: readonly Field[], sets: readonly Setting[] = []): Code =>
    some.map((field) => js`readonly ${field.key}: ${typeOf(typeIn(sets, field))}; `);
  const [shared, own] = [fields.filter(isShared), fields.filter((field) => !isShared(field))];
  const union = members.map(
    ({ names, sets, last }) =>
      js`| { readonly outcome: ${names.map(quoted).join(" | ")}; ${lines(own, sets)}${last} }`,
  );
  return shared.length > 0 ? js`{ ${lines(shared, members[0]?.sets)} } & (${union})` : union;
}

/** The list of a rule's unmet requirements. */
export function unmetType({ type }: Rule, access: "readonly" | "mutable" = "readonly"): Code {
  const unmet = type.kind === "record" ? type.record.fields.get("unmet") : undefined;
  const item = unmet ? typeOf(innermost(unmet.type)) : "never";
  return js`${access === "readonly" ? "readonly " : ""}${item}[]`;
}
