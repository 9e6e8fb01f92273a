import type { Local } from "../model/expression.js";
import { camelCase } from "../model/names.js";
import type { Field } from "../model/ruleset.js";
import { innermost } from "../model/type.js";
import { memoised } from "../model/walk.js";
import { call, helper, js, variable, type Code, type Variable } from "./code.js";
import { declaration, type Parameter } from "./emitter.js";
import { typeOf } from "./types.js";
import { literal, quoted } from "./values.js";

/** The variable of an input, a step or a loop's item. */
export const variableOf: (local: Local) => Variable = memoised((local: Local) =>
  variable(camelCase(local.name)),
);

/** Inputs of a rule or a table as parameters, in order. */
export function parametersOf(inputs: Iterable<Field>): Parameter[] {
  return Array.from(inputs, (input) => ({
    name: variableOf(input),
    type: typeOf(input.type),
  }));
}

/** Data that every caller shares. A bundler may drop it where no one reads it. */
export function frozenCode(value: Code): Code {
  return js`/* @__PURE__ */ ${call("frozen", value)}`;
}

/** A field's default. One that holds records is declared once, and not written out at each use. */
export const defaultOf: (field: Field) => Code = memoised((field: Field): Code => {
  const value = literal(field.default);
  if (innermost(field.type).kind !== "record" || !value.includes("{")) return value;
  return declaration("defaults", field.key, () => ({
    kind: "constant",
    type: typeOf(field.type),
    value: frozenCode(value),
  }));
});

/** Whether every object seems to have this key, as it does `constructor`. */
export function isInherited({ key }: Field): boolean {
  return key in Object.prototype;
}

/** A field of an object as it stands: undefined where it is left out. */
export function rawField(object: Code, field: Field): Code {
  return isInherited(field) ? call("own", object, quoted(field.key)) : [object, ".", field.key];
}

/** A field of an object, or its default where it is left out. */
export function readField(object: Code, field: Field): Code {
  const raw = rawField(object, field);
  if (field.default === undefined) return raw;
  if (field.default === null) return { kind: "orNull", code: raw };
  // An optional may be given as null, which is then not a request for its default.
  if (field.type.kind === "optional") return call("givenOr", raw, defaultOf(field));
  return js`(${raw} ?? ${defaultOf(field)})`;
}

/** A field's bounds as the last arguments of a helper, which knows the widest ones itself. */
export function boundArguments({ min, max }: Field): Code[] {
  if (max === undefined) return min === undefined ? [] : [min];
  return [min ?? js`-${helper("LARGEST_NUMBER")}`, max];
}
