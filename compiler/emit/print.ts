import { isNode, type Code, type Variable } from "./code.js";
import type { Declaration, Definition, Emitter } from "./emitter.js";
import { localName, RESERVED } from "./identifiers.js";
import { helperNamed, type Helper } from "./runtime.js";

/** A declaration as text, with what it must import. */
export interface Printed {
  /** The name that it is declared by, which differs from its export where that is reserved. */
  readonly local: string;
  readonly definition: Definition<string>;
  readonly uses: ReadonlySet<Declaration>;
  readonly helpers: ReadonlySet<Helper>;
}

const LONGEST_UNBRACED = 94;

/** The last step of every pipeline: it names the variables of a definition, and joins its text. */
export function print(declared: Declaration, emitter: Emitter): Printed {
  const { typed } = emitter;
  const local = localName(emitter.nameOf(declared));
  const definition = declared.define(emitter.context, typed);
  const uses = new Set<Declaration>();
  const helpers = new Set<Helper>();
  const variables = new Set<Variable>();

  const reference = (used: Declaration): string => {
    if (!typed) return emitter.linkName(used);
    const name = emitter.nameOf(used);
    return used.module === declared.module ? localName(name) : `${used.module}.${name}`;
  };

  const collect = (code: Code): void => {
    if (typeof code !== "object") return;
    if (!isNode(code)) code.forEach(collect);
    else if (code.kind === "variable") variables.add(code);
    else if (code.kind === "declaration") uses.add(code);
    else if (code.kind === "helper") helpers.add(helperNamed(code.name));
    else if (!("code" in code)) throw new Error(`No pass dealt with a ${code.kind} in ${local}.`);
    else if (typed || code.kind !== "typeOnly") collect(code.code);
  };
  mapParts(definition, typed, collect);

  const imported = [...Array.from(uses, reference), ...Array.from(helpers, ({ name }) => name)];
  const names = nameVariables(variables, new Set(imported));

  const text = (code: Code): string => {
    if (typeof code !== "object") return String(code);
    if (!isNode(code)) {
      let all = "";
      for (const part of code) all += typeof part === "string" ? part : text(part);
      return all;
    }
    switch (code.kind) {
      case "variable":
        return names.get(code) ?? code.name;
      case "declaration":
        return reference(code);
      case "helper":
        return code.name;
      case "typeOnly":
        return typed ? text(code.code) : "";
      case "orNull":
        return `(${text(code.code)} ?? null)`;
      case "block": {
        const body = text(code.code).trimEnd();
        const isShort = body.length <= LONGEST_UNBRACED && !/\n|^if /.test(body);
        return isShort ? `${body}\n` : `{\n${body}\n}\n`;
      }
      case "property": {
        const value = text(code.code);
        return value === code.key ? value : `${code.key}: ${value}`;
      }
      default:
        return "code" in code ? text(code.code) : "";
    }
  };
  return { local, definition: mapParts(definition, typed, text), uses, helpers };
}

/** A variable keeps the ruleset's own name, unless that would hide something that is in use. */
function nameVariables(
  variables: Iterable<Variable>,
  imported: ReadonlySet<string>,
): Map<Variable, string> {
  const names = new Map<Variable, string>();
  const taken = new Set(imported);
  const lastNumbers = new Map<string, number>();
  for (const each of variables) {
    const hides = RESERVED.has(each.name) || imported.has(each.name);
    const base = hides ? `${each.name}Value` : each.name;
    let name = base;
    let number = lastNumbers.get(base) ?? 1;
    while (taken.has(name)) name = `${base}${++number}`;
    lastNumbers.set(base, number);
    taken.add(name);
    names.set(each, name);
  }
  return names;
}

/** Maps each part of a definition in the order of its text. JavaScript has no types to map. */
function mapParts<T>(
  definition: Definition,
  typed: boolean,
  map: (code: Code) => T,
): Definition<T> {
  const type = (code: Code): T => map(typed ? code : "");
  const optionalType = (code: Code | undefined): T | undefined =>
    code === undefined ? undefined : type(code);
  switch (definition.kind) {
    case "function":
      return {
        kind: "function",
        typeParameters: definition.typeParameters?.map(type),
        parameters: definition.parameters.map((each) => ({
          ...each,
          name: map(each.name),
          type: type(each.type),
        })),
        returns: optionalType(definition.returns),
        body: map(definition.body),
      };
    case "constant":
      return {
        kind: "constant",
        type: optionalType(definition.type),
        value: map(definition.value),
      };
    case "alias":
      return { kind: "alias", type: type(definition.type) };
    case "interface":
      return {
        kind: "interface",
        properties: definition.properties.map((each) => ({ ...each, type: type(each.type) })),
      };
  }
}

/** A printed function or constant as a JavaScript expression. */
export function javaScriptOf({ local, definition }: Printed): string {
  if (definition.kind === "constant") return definition.value;
  if (definition.kind !== "function") throw new Error(`${local} is a type, and has no value.`);
  const parameters = definition.parameters.map(({ name, initializer }) =>
    initializer ? `${name} = ${initializer}` : name,
  );
  return `function ${local}(${parameters.join(", ")}) {\n${definition.body}\n}`;
}
